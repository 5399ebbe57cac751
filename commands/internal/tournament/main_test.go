package tournament_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

type (
	options = fakediscord.Options
	fields  = fakediscord.Fields
	message = fakediscord.Message
	member  = commandtest.Member
)

const (
	timeToCome = 5 * time.Minute
	day        = 24 * time.Hour
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func roomByID(w *commandtest.World, id store.ID) (room store.Room) {
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		room, _ = tx.Room(id)
		return nil
	}))
	return room
}

func newestRoom(w *commandtest.World, m member) (id store.ID) {
	w.Settle()
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		for _, room := range tx.OpenRooms(m.ID) {
			id = room.ID
		}
		return nil
	}))
	return id
}

// tournamentRun is a live tournament that Ash hosts and does not play in.
type tournamentRun struct {
	*commandtest.World
	id       store.ID
	card     *message
	entrants []member
}

// openSignUps has one Pokémon a side, unless rules are given.
func openSignUps(w *commandtest.World, entrants int, given options) *tournamentRun {
	typed := options{"format": "live"}
	if given["rules"] == nil {
		typed["size"] = 1
	}
	maps.Copy(typed, given)
	tr := &tournamentRun{World: w, card: w.Ash.Run("tournament", typed)}
	tr.id = newestRoom(w, w.Ash)
	for n := range entrants {
		tr.entrants = append(tr.entrants, w.Member(fmt.Sprintf("trainer%02d", n)))
		tr.entrants[n].Press(tr.card, "Join")
	}
	w.Settle()
	return tr
}

func (tr *tournamentRun) start() *tournamentRun {
	tr.card = tr.Ash.Press(tr.card, "Start")
	return tr
}

func startTournament(w *commandtest.World, entrants int) *tournamentRun {
	return openSignUps(w, entrants, nil).start()
}

func (tr *tournamentRun) room() store.Room {
	tr.Settle()
	return roomByID(tr.World, tr.id)
}

func (tr *tournamentRun) draw() *league.Tournament {
	var state struct{ Draw league.Tournament }
	must(tr.T, json.Unmarshal(tr.room().State, &state))
	return &state.Draw
}

// pairs lists the matches that are open.
func (tr *tournamentRun) pairs() (pairs [][2]member) {
	seats := tr.room().Seats
	at := func(seat int) member {
		return tr.entrants[slices.IndexFunc(tr.entrants, func(m member) bool { return m.ID == seats[seat].ID })]
	}
	for _, bout := range tr.draw().Round() {
		if bout.Winner == league.Undecided {
			pairs = append(pairs, [2]member{at(bout.Entrants[0]), at(bout.Entrants[1])})
		}
	}
	return pairs
}

// come presses Play my match on the card, and returns the message that follows.
func (tr *tournamentRun) come(m member) *message {
	tr.T.Helper()
	_, next := m.FollowUp(tr.card, "Play my match")
	return next
}

// duel is a live battle. One in a large round has no card.
type duel struct {
	*commandtest.World
	id      store.ID
	players [2]member
	card    *message
	panels  [2]*message
}

// meet has both of a pair come to their match, and open its battle.
func (tr *tournamentRun) meet(pair [2]member) *duel {
	tr.T.Helper()
	waiting := tr.come(pair[0])
	expect.Whispers(tr.T, waiting, "You are ready")
	begun := tr.come(pair[1])
	if !begun.Private {
		expect.Equal(tr.T, "pinged", begun.Pinged, []string{pair[0].ID})
		return join(tr.World, pair[0], pair[1], begun)
	}
	panels := [2]*message{pair[0].Press(tr.Current(waiting), "Fight"), begun}
	return &duel{World: tr.World, id: newestRoom(tr.World, pair[0]), players: pair, panels: panels}
}

func join(w *commandtest.World, first, second member, card *message) *duel {
	w.T.Helper()
	d := &duel{World: w, id: newestRoom(w, first), players: [2]member{first, second}, card: card}
	for side, player := range d.players {
		d.panels[side] = player.Press(w.Current(card), "Fight")
	}
	return d
}

func (d *duel) room() store.Room { return roomByID(d.World, d.id) }

func (d *duel) over() bool { return d.room().Phase != store.PhaseRunning }

// forfeit returns the result, as the one who forfeited sees it.
func (d *duel) forfeit(side int) *message {
	d.T.Helper()
	player := d.players[side]
	result := player.Press(player.Press(d.Current(d.panels[side]), "Forfeit"), "Forfeit")
	d.Settle()
	return result
}

func (tr *tournamentRun) publicMessages() []*message {
	tr.Settle()
	return slices.DeleteFunc(tr.Brock.Messages(), func(m *message) bool { return m.Private })
}

func (tr *tournamentRun) publicMessagesWith(text string) []*message {
	return slices.DeleteFunc(tr.publicMessages(), func(m *message) bool { return !strings.Contains(m.Text(), text) })
}

// lastPing is the newest public message that has no embed.
func (tr *tournamentRun) lastPing() *message {
	pings := slices.DeleteFunc(tr.publicMessages(), func(m *message) bool { return len(m.Embeds) > 0 })
	return pings[len(pings)-1]
}

func (tr *tournamentRun) expectChampion(champion member) {
	tr.T.Helper()
	expect.Announces(tr.T, tr.lastPing(), "is the champion")
	expect.Equal(tr.T, "pinged", tr.lastPing().Pinged, []string{champion.ID})
	expect.Says(tr.T, champion.Run("profile", nil), "🏆 Live tournament of")
}

func (tr *tournamentRun) ban(m member) *message {
	return tr.Brock.AsManager().Run("moderate ban", options{"member": m})
}

// points is a member's total in the first season.
func (tr *tournamentRun) points(m member) (points int) {
	must(tr.T, tr.Store.View(func(tx *store.Tx) error {
		standing, _ := tx.Standing(store.Ladder{Server: m.GuildID, Game: store.Events, Season: 1}, m.ID)
		points = standing.Rating
		return nil
	}))
	return points
}
