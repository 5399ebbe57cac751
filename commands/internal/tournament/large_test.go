package tournament_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func TestABattleInALargeRoundHasNoCard(t *testing.T) {
	tr := startTournament(commandtest.New(t), 16)
	pairs := tr.pairs()
	bystander := tr.come(pairs[2][0])
	tr.Settle()
	posted, edits := len(tr.publicMessages()), len(bystander.Versions())

	d := tr.meet(pairs[0])
	watched := tr.Misty.Choose(tr.Current(tr.card), d.id.String())
	expect.Whispers(t, watched, "Turn 1", pairs[0][0].Name)
	away := tr.come(pairs[1][0])
	tr.come(pairs[1][1])
	expect.Says(t, tr.Current(away), "Your battle has begun")
	expect.Equal(t, "public messages", len(tr.publicMessages()), posted)

	// Only the one who has not opened their battle is pinged, before its first turn is up.
	tr.Wait(40 * time.Second)
	expect.Announces(t, tr.lastPing(), "your battle has begun")
	expect.Equal(t, "pinged", tr.lastPing().Pinged, []string{pairs[1][0].ID})
	_, panel := pairs[1][0].FollowUp(tr.lastPing(), "Play my match")
	expect.Whispers(t, panel, "Turn 1")

	// The event goes on editing its own panels, and never a battle's.
	result := d.forfeit(1)
	expect.Says(t, tr.Current(d.panels[0]), pairs[0][0].Name+" wins")
	expect.Says(t, tr.Current(result), pairs[0][0].Name+" wins")
	expect.Says(t, tr.Current(tr.card), "Round of 16")
	expect.Equal(t, "edits of a bystander's panel", len(bystander.Versions()), edits)
	expect.Equal(t, "public messages", len(tr.publicMessages()), posted+1)
}

// upheaval is a large event in which something goes wrong at every stage.
type upheaval struct {
	*tournamentRun
	dice    *rand.Rand
	removed []member
}

// remove bans one entrant and erases another.
func (u *upheaval) remove(banned, erased member) {
	u.ban(banned)
	u.Erase(erased)
	u.removed = append(u.removed, banned, erased)
}

func (u *upheaval) checkIn() {
	u.remove(u.entrants[0], u.entrants[1])
	u.entrants = append(u.entrants[2:], u.Member("late one"), u.Member("late two"))
	u.RestartAfter(45 * time.Minute)
	reminded := 0
	for _, m := range u.publicMessages() {
		reminded += len(m.Pinged)
	}
	expect.Equal(u.T, "reminded", reminded, len(u.entrants)-2)
	for _, entrant := range u.entrants {
		entrant.Press(u.lastPing(), "Check in")
	}
	u.Wait(15 * time.Minute)
	u.card = u.Current(u.card)
}

// playRound fights some of its matches, and has one entrant come to each of the rest. The bot is killed in the middle,
// and is away until every token has expired.
func (u *upheaval) playRound() {
	pairs := u.pairs()
	var duels []*duel
	for i, pair := range pairs {
		if i < 6 {
			duels = append(duels, u.meet(pair))
		} else {
			pair[u.dice.IntN(2)].Press(u.lastPing(), "Play my match")
		}
	}
	u.RestartAfter(16 * time.Minute)
	if len(duels) > 2 {
		u.remove(duels[0].players[0], duels[1].players[1])
		duels = duels[2:]
	}
	for _, d := range duels {
		loser := u.dice.IntN(2)
		d.panels[loser] = u.come(d.players[loser])
		d.forfeit(loser)
	}
	if len(pairs) > 6 {
		u.Wait(timeToCome)
	}
}

func TestAFullEventSurvivesUpheaval(t *testing.T) {
	t.Parallel()
	entrants := league.MaxEntrants
	if testing.Short() {
		entrants = 20
	}
	for _, system := range []string{"knockout", "swiss"} {
		t.Run(system, func(t *testing.T) {
			w := commandtest.New(t)
			u := upheaval{tournamentRun: openSignUps(w, entrants, options{"system": system, "start": "1h"}), dice: rand.New(rand.NewPCG(1, 2))}
			u.checkIn()
			expect.Equal(t, "entrants", len(u.room().Seats), entrants)
			rounds := 0
			for ; u.room().Phase == store.PhaseRunning; rounds++ {
				expect.FitsAPhone(t, system+"-full", w.Current(u.card))
				u.playRound()
			}

			seats := u.room().Seats
			first := slices.IndexFunc(seats, func(s store.Seat) bool { return s.Place == 1 })
			u.expectChampion(w.Member(seats[first].Name))
			for _, m := range u.removed {
				expect.Equal(t, m.Name+"'s points", u.points(m), 0)
			}
			standings := w.Misty.Press(w.Current(u.card), "Standings")
			expect.Equal(t, "rows in the file", len(readCSV(t, standings, ',')), 1+entrants)

			// One card, two reminders, up to two pings a round, the last rounds' battles and the crowning.
			posted := u.publicMessages()
			t.Logf("%d entrants and %d rounds took %d public messages", entrants, rounds, len(posted))
			if len(posted) > 1+2+2*rounds+12+1 {
				t.Errorf("%d public messages in %d rounds", len(posted), rounds)
			}
			cards := slices.DeleteFunc(posted, func(m *message) bool { return !strings.Contains(m.Text(), " entrants") })
			expect.Equal(t, "cards", len(cards), 1)
		})
	}
}
