package account_test

import (
	"fmt"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestProfile(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("0 0 6")
	w.Misty.Beat(w.Ash)
	w.Ash.Beat(w.Misty)
	w.Ash.Beat(w.Misty)
	w.Brock.Fill(w.Ash.Run("battle", options{"lineup": "1 0 0", "mode": "rotating"}), "Accept", fields{"lineup": "0 1 0"})

	expect.Whispers(t, w.Ash.Run("profile", nil), "**3W 1L 0D** · 75% won", "Set: 2W 1L 0D", "Rotating: 1W 0L 0D", "won 3", "6 Squirtle")
	seen := w.Misty.Run("profile", options{"member": w.Ash})
	expect.Says(t, seen, "3W 1L 0D", "You against them: 1W 2L 0D")
	expect.Hides(t, seen, "Squirtle", "0 0 6")
	expect.Says(t, w.Misty.Run("profile", nil), "lost 2", "longest run of wins: 1")

	expect.Says(t, w.Ash.In("777").Run("profile", nil), "0W 0L 0D")
	expect.Whispers(t, w.Ash.Run("profile", options{"member": w.Discord.Bot()}), "bots have no records")
}

func TestHistory(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.Run("history", nil), "No battles")
	var first *fakediscord.Message
	for i := range 17 {
		if result := w.Ash.Beat(w.Member(fmt.Sprintf("rival%02d", i))); i == 0 {
			first = result
		}
	}
	newest := w.Misty.Run("history", options{"member": w.Ash})
	expect.Whispers(t, newest, "ash's battles", "Beat **rival16**", "rival09")
	expect.Hides(t, newest, "rival08")

	oldest := w.Misty.Press(w.Misty.Press(newest, "Older ▶"), "Older ▶")
	expect.Equal(t, "the message", oldest.ID, newest.ID)
	expect.Says(t, oldest, "ash's battles", "rival00")
	expect.Hides(t, oldest, "rival01")
	expect.Equal(t, "the log", w.Misty.Choose(oldest, "1. Beat rival00").Text(), first.Text())
	expect.Equal(t, "back again", w.Misty.Press(w.Misty.Press(oldest, "◀ Newer"), "◀ Newer").Text(), newest.Text())

	expect.Says(t, w.Member("rival03").Run("history", nil), "Lost to **ash**")
	expect.Says(t, w.Ash.In("777").Run("history", nil), "No battles")
}

func TestSharingAProfileKeepsItsTeamsSecret(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("0 0 6")
	w.Ash.Team("gengar, snorlax")
	w.Ash.Run("team", options{"lineup": "garchomp", "format": "live"})
	w.Ash.Beat(w.Misty)
	own := w.Ash.Run("profile", nil)
	expect.Says(t, own, "Squirtle", "Gengar", "Garchomp")

	shared := w.Ash.Press(own, "Share")
	expect.Announces(t, shared, "ash", "1W 0L 0D")
	expect.Hides(t, shared, "Squirtle", "Gengar", "Garchomp", "Your team")
	expect.Equal(t, "buttons on another's profile", w.Misty.Run("profile", options{"member": w.Ash}).Buttons(), nil)
}
