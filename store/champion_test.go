package store

import (
	"maps"
	"math/rand/v2"
	"testing"
)

func setChampionRole(tx *Tx, role string) {
	settings := tx.Server("kanto")
	settings.ChampionRole = role
	tx.PutServer("kanto", settings)
}

type holding struct{ user, role string }

// roleModel is Discord, and who should hold what there.
type roleModel struct {
	*Tx
	dice *rand.Rand
	held map[holding]bool
	// asked is the change that is on its way, if any.
	asked    Grant
	champion string
	event    ID
}

func (m *roleModel) ask() bool {
	m.asked = m.DueRoleChanges()["kanto"]
	switch h := (holding{m.asked.User, m.asked.Role}); m.asked.Change {
	case GiveRole:
		m.held[h] = true
	case TakeRole:
		delete(m.held, h)
	}
	return m.asked.Change != ""
}

func (m *roleModel) step() {
	member := rival(m.dice.IntN(3))
	switch m.dice.IntN(8) {
	case 0:
		m.champion = member.ID
		m.event = holdEvent(m.Tx, Placing{member, 1, 1})
	case 1:
		setChampionRole(m.Tx, []string{"", "gold", "silver"}[m.dice.IntN(3)])
	case 2:
		m.SetBanned(member.ID, "kanto", m.dice.IntN(3) == 0)
	case 3:
		m.Erase(member.ID, noon)
		if m.champion == member.ID {
			m.champion = ""
		}
	case 4:
		m.Void(m.event, noon)
		m.champion = ""
	case 5, 6:
		m.ask() // The answer to any earlier request is lost.
	default:
		if m.asked.Change != "" {
			m.SettleRoleChange("kanto", m.asked, "")
			m.asked = Grant{}
		}
	}
}

func TestOnlyTheLatestChampionEndsUpWithTheRole(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		m := roleModel{Tx: s.Tx, dice: rand.New(rand.NewPCG(1, 2)), held: map[holding]bool{}}
		withAHolder := 0
		for range 400 {
			for range m.dice.IntN(12) {
				m.step()
			}
			for m.ask() {
				m.SettleRoleChange("kanto", m.asked, "")
			}
			want := map[holding]bool{}
			if role := m.Server("kanto").ChampionRole; role != "" && m.champion != "" && !m.Banned(m.champion, "kanto") {
				want[holding{m.champion, role}] = true
				withAHolder++
			}
			if grants := m.Champion("kanto").Grants; !maps.Equal(m.held, want) || len(grants) != len(want) {
				t.Errorf("held: %v, want %v; grants: %v", m.held, want, grants)
				return
			}
		}
		equal(t, "rounds that ended with a holder are many", withAHolder > 40, true)
	})
}

func TestRefusedGrantsDoNotPileUp(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		setChampionRole(s.Tx, "gold")
		for n := range 5 {
			holdEvent(s.Tx, Placing{rival(n), 1, 1})
			s.SettleRoleChange("kanto", s.DueRoleChanges()["kanto"], RoleTooHigh)
		}
		equal(t, "grants", s.Champion("kanto").Grants, []Grant{{User: rival(4).ID, Role: "gold", Change: GiveRole, Fault: RoleTooHigh}})
		equal(t, "refused", s.Champion("kanto").RoleRefused(), true)
		equal(t, "due", len(s.DueRoleChanges()), 0)
	})
}

func TestARestoreErasesAChampionAgain(t *testing.T) {
	inEachWayToRestore(t, func(t *testing.T, b Backups, restore func(string)) {
		backup := b.DailyPath(noon)
		session(t, b, func(s *Store) {
			update(t, s, func(tx *Tx) {
				setChampionRole(tx, "gold")
				holdEvent(tx, Placing{leaver, 1, 10}, Placing{misty, 2, 6})
				tx.SettleRoleChange("kanto", tx.DueRoleChanges()["kanto"], "")
			})
			check(t, s.Backup(backup))
			update(t, s, func(tx *Tx) { tx.Erase(leaver.ID, noon) })
		})
		restore(backup)
		session(t, b, func(s *Store) {
			update(t, s, func(tx *Tx) {
				equal(t, "export", tx.Export(leaver.ID), Export{UserID: leaver.ID})
				seasonTest{tx, t}.expectEvents(1, "1. Misty 6 {1 0 2}")
				due := tx.DueRoleChanges()["kanto"]
				equal(t, "due", due, Grant{User: leaver.ID, Role: "gold", Change: TakeRole, Given: true, Erased: true})
				tx.SettleRoleChange("kanto", due, "")
				equal(t, "grants left", tx.Champion("kanto").Grants, nil)
			})
		})
	})
}
