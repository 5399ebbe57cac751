package account_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

func wideMember(w *commandtest.World, n int) commandtest.Member {
	return w.Member(fmt.Sprint("trainer", n)).Nicknamed(strings.Repeat("龍", 30) + fmt.Sprint(n+10))
}

// veteran has played every game in two modes, and has every badge, many trophies and three teams.
func veteran(w *commandtest.World) commandtest.Member {
	m := wideMember(w, 0)
	m.Team("2 3 1")
	m.Team("bulbasaur, charmander, squirtle, caterpie, weedle, pidgey")
	m.Run("team", options{"format": "live", "lineup": "garchomp, landorus therian, corviknight, iron valiant, great tusk, rotom wash"})
	err := w.Store.Update(func(tx *store.Tx) error {
		for _, game := range []store.Game{"classic", "open", "live", "poker", "holdem"} {
			for n := range 12 {
				seats := []store.Seat{{Person: store.Person{ID: m.ID, Name: m.Nick}, Place: 1}, {Person: store.Person{ID: w.Misty.ID, Name: "misty"}, Place: 2}}
				room := tx.PutRoom(store.Room{Kind: "poker", Server: m.GuildID, Phase: store.PhaseFinished, Seats: seats, Ended: w.Now()}, w.Now())
				tx.FinishRoom(room, game, []string{"set", "rotating"}[n%2])
				tx.AddTrophy(m.ID, store.Trophy{ID: room.ID, Server: m.GuildID, Game: game, Season: n % 4, Place: max(n%4, 1), Players: 32, Won: w.Now()})
			}
		}
		tx.AddEvent(1, m.GuildID, []store.Placing{{Person: store.Person{ID: m.ID, Name: m.Nick}, Place: 1, Points: 120}}, w.Now())
		user := tx.User(m.ID)
		user.Classic.Badges, user.Open.Badges, user.Live.Badges, user.Daily.BestStreak = 8, 8, gyms.Count, 120
		tx.PutUser(m.ID, user)
		return nil
	})
	if err != nil {
		w.T.Fatal(err)
	}
	return m
}

func TestAVeteransProfileFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	m := veteran(w)
	own := m.Run("profile", nil)
	expect.FitsAPhone(t, "profile-own", own)
	expect.Says(t, own, "Classic **12W 0L 0D**", "Events **120 points** (#1)", "🏆 15 · 🥇 15", "Live 8 · 👑 Champion")
	expect.Whispers(t, m.Press(own, "Records"), "Rotating: 6W 0L 0D", "longest run of wins: 12")
	expect.Whispers(t, m.Press(own, "Badges"), "Live: Boulder", "Live titles: ")

	shared := m.Press(own, "Share")
	expect.FitsAPhone(t, "profile-shared", shared)
	expect.Hides(t, shared, "Garchomp", "team")
	expect.Whispers(t, w.Misty.Press(shared, "Records"), "You against them: 0W 12L 0D")

	m.Run("battle", options{"format": "live", "opponent": w.Discord.Bot()})
	w.Misty.Press(m.Run("poker play", nil), "Accept")
	m.Press(w.Brock.Press(m.Run("poker table", nil), "Join"), "Start")
	busy := m.Run("profile", nil)
	expect.FitsAPhone(t, "profile-busy", busy)
	expect.Whispers(t, m.Press(busy, "Teams"), "Live: Garchomp")
}

func TestListsOfLongNamesFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	m := wideMember(w, 0)
	for n := 1; n < 12; n++ {
		m.Beat(wideMember(w, n))
	}
	board := wideMember(w, 1).Run("leaderboard", nil)
	expect.FitsAPhone(t, "leaderboard", board)
	expect.Whispers(t, m.Press(board, "Full names"), m.Nick)
	expect.FitsAPhone(t, "history", m.Run("history", nil))

	var settings *fakediscord.Message
	for n := range 25 {
		settings = m.AsManager().Run("settings", options{"allow": fakediscord.Channel{ID: fmt.Sprint(100 + n)}, "poker": false})
	}
	expect.FitsAPhone(t, "settings", settings)
}

func TestTheScreensOfEventsFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	var entrants []commandtest.Member
	for n := range 64 {
		entrants = append(entrants, wideMember(w, n))
	}
	w.Owner().Run("settings", options{"time_zone": "Buenos Aires", "hosts": w.Role("Hosts"), "champion_role": w.Role("Champion")})
	w.AddEvent(1, entrants...)
	w.Settle()
	expect.FitsAPhone(t, "leaderboard-events", entrants[63].Run("leaderboard", nil))
	settings := w.Owner().Run("settings", nil)
	expect.Says(t, settings, "I could not give")
	expect.FitsAPhone(t, "settings-events", settings)
}
