package moderate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// playEach has a rated game of each kind, by its leaderboard, that Ash and Misty play to its end.
var playEach = map[string]func(*commandtest.World){
	"classic": func(w *commandtest.World) { w.Ash.Beat(w.Misty) },
	"open": func(w *commandtest.World) {
		w.Misty.Fill(w.Ash.Run("battle", options{"lineup": "blastoise"}), "Pick a team", fakediscord.Fields{"lineup": "charmander"})
	},
	"live":  func(w *commandtest.World) { forfeit(w.Misty, liveBattle(w)) },
	"poker": func(w *commandtest.World) { w.Misty.Press(w.Ash.Run("poker play", options{"draw": false}), "Accept") },
	"holdem": func(w *commandtest.World) {
		table := holdemTable(w)
		// Ash must bet for his win to count. Misty's press is refused unless she is first to act.
		for _, m := range []member{w.Misty, w.Ash} {
			m.Must(m.PressID(table, buttonID(w.Current(table), "Raise to ")))
		}
		w.Misty.Must(w.Misty.PressID(table, strings.Replace(buttonID(table, "My cards"), "panel", "resign", 1)))
	},
}

func TestVoidingPutsEverythingBack(t *testing.T) {
	for ladder, play := range playEach {
		t.Run(ladder, func(t *testing.T) {
			w := commandtest.New(t)
			standing := func() string {
				return w.Misty.Run("profile", options{"member": w.Ash}).Text() + w.Ash.Run("profile", options{"member": w.Misty}).Text() +
					w.Ash.Run("leaderboard", options{"game": ladder}).Text()
			}
			before := standing()
			play(w)
			expect.Equal(t, "the game counted", standing() != before, true)

			question := askToVoid(w)
			expect.Whispers(t, question, "**ash**", "**misty**", "rating -16", "rating +16", "streak")
			w.Restart()
			expect.Whispers(t, manager(w).Press(question, "Void it"), "I have voided")
			expect.Equal(t, "profiles and leaderboard", standing(), before)
			expect.Equal(t, "results", len(suggested(manager(w), "void", nil)), 0)

			play(w)
			after := standing()
			expect.Equal(t, "the next game is worth as much as a first", strings.Contains(after, "1016"), true)
			expect.Whispers(t, manager(w).Press(question, "Void it"), "voided already")
			expect.Equal(t, "after a second press", standing(), after)
		})
	}
}

func TestHistoryAndResultsShowWhatIsVoided(t *testing.T) {
	for _, ladder := range []string{"classic", "live"} {
		t.Run(ladder, func(t *testing.T) {
			w := commandtest.New(t)
			playEach[ladder](w)
			manager(w).Press(askToVoid(w), "Void it")
			history := w.Misty.Run("history", nil)
			expect.Says(t, history, "🚫 Voided, against **ash**")
			result := w.Misty.Choose(history, "1. Voided, against ash")
			expect.Says(t, result, "Voided by a manager")
			expect.Hides(t, result, "1016")
		})
	}
}

func TestVoidingUpdatesACardAndItsPanels(t *testing.T) {
	w := commandtest.New(t)
	card := liveBattle(w)
	panel := w.Ash.Press(card, "Fight")
	forfeit(w.Misty, card)
	manager(w).Press(askToVoid(w), "Void it")
	for _, m := range []*message{w.Current(card), w.Current(panel), w.Ash.Press(card, "Fight")} {
		expect.Says(t, m, "Voided by a manager")
	}
}

func TestVoidingAfterTheSeasonHasTurned(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Beat(w.Misty)
	old := suggested(manager(w), "void", nil)[0]
	manager(w).Press(manager(w).Run("settings", options{"new_season": true}), "Start the new season")
	w.Wait(24 * time.Hour)
	w.Ash.Beat(w.Misty)

	question := manager(w).Run("moderate void", options{"battle": old})
	expect.Says(t, question, "season 1, whose trophies stand")
	manager(w).Press(question, "Void it")
	expect.Says(t, w.Ash.Run("leaderboard", options{"season": 1}), "Nobody is ranked")
	expect.Says(t, w.Ash.Run("profile", nil), "1W 0L 0D", "Rating 1016", "won 1 · longest run of wins: 1")
}

func TestVoidingLeavesAloneWhatFollowedAnErasure(t *testing.T) {
	for ladder, play := range playEach {
		t.Run(ladder, func(t *testing.T) {
			w := commandtest.New(t)
			play(w)
			question := askToVoid(w)
			w.Erase(w.Ash)
			w.Wait(time.Minute)
			play(w)
			before, _ := w.Ash.Export()

			expect.Hides(t, manager(w).Press(question, "Void it"), "ash")
			after, _ := w.Ash.Export()
			expect.Equal(t, "records", after.Records, before.Records)
			expect.Equal(t, "standings", after.Standings, before.Standings)
			misty, _ := w.Misty.Export()
			expect.Equal(t, "Misty's games", misty.Records[0].Total.Games(), 1)
			expect.Equal(t, "Misty's games against Ash", misty.Records[0].Against[w.Ash.ID].Games(), 1)
		})
	}
}

func TestVoidingATournamentTakesItsTrophy(t *testing.T) {
	w := commandtest.New(t)
	trophies := func() (count int) {
		for _, m := range []member{w.Ash, w.Misty, w.Brock} {
			export, _ := m.Export()
			count += len(export.Trophies)
		}
		return count
	}
	bracket := w.Ash.Press(signUps(w, "classic"), "Start")
	w.Wait(10 * time.Second)
	w.Wait(10 * time.Second)
	expect.Equal(t, "trophies", trophies(), 1)
	expect.Equal(t, "results", len(suggested(manager(w), "void", nil)), 1)

	bout := bracket.Latest().Rows[0].Components[0].Options[0].Value
	expect.Says(t, manager(w).Press(manager(w).Run("moderate void", options{"battle": bout}), "Void it"), "bracket stands")
	expect.Equal(t, "trophies", trophies(), 1)

	question := askToVoid(w)
	expect.Says(t, question, "Void this tournament?", "and 1 other", "loses the trophy")
	manager(w).Press(question, "Void it")
	expect.Equal(t, "trophies", trophies(), 0)
	expect.Says(t, w.Current(bracket), "Voided by a manager")
}
