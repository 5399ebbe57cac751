package account_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func startSeason(w *commandtest.World) *fakediscord.Message {
	manager := w.Brock.AsManager()
	return manager.Press(manager.Run("settings", options{"new_season": true}), "Start the new season")
}

func TestANewSeasonNamesTheTopThree(t *testing.T) {
	w := commandtest.New(t)
	gary := w.Member("gary")
	w.Ash.Beat(w.Misty)
	w.Ash.Beat(gary)
	w.Brock.Beat(gary)

	begun := startSeason(w)
	expect.Announces(t, begun, "Season 2 has begun", "🥇 **1031** ash", "🥈 **1015** brock", "🥉 **984** misty")
	expect.Hides(t, begun, "gary", "Open battles")
	expect.Says(t, w.Ash.Run("profile", nil), "🥇 Classic season 1, among 4")
	expect.Hides(t, gary.Run("profile", nil), "Trophies")

	w.Erase(w.Ash)
	expect.Hides(t, w.Ash.Run("profile", nil), "Trophies")
	expect.Says(t, w.Brock.Run("profile", nil), "🥈 Classic season 1, among 4")
	expect.Announces(t, startSeason(w), "Season 2 had no rated games")
}

func TestEqualsShareATrophy(t *testing.T) {
	w := commandtest.New(t)
	const winners = 105 // That is more than one page of standings.
	for n := range winners {
		w.Member(fmt.Sprint("winner", n)).Nicknamed(strings.Repeat("<", 32)).Beat(w.Member(fmt.Sprint("loser", n)))
	}
	expect.Announces(t, startSeason(w), "and 100 more, tied")
	for n := range winners {
		expect.Says(t, w.Member(fmt.Sprint("winner", n)).Run("profile", nil), "🥇 Classic season 1")
	}
	expect.Hides(t, w.Member("loser0").Run("profile", nil), "Trophies")
}

func TestAProfileShowsTheLatestTrophies(t *testing.T) {
	w := commandtest.New(t)
	for range 8 {
		w.Ash.Beat(w.Misty)
		startSeason(w)
	}
	profile := w.Ash.Run("profile", nil)
	expect.Says(t, profile, "season 8, among 2\n🥇 Classic season 7", "season 3, among 2\n…and 2 more")
}
