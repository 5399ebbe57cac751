package account_test

import (
	"fmt"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func startSeason(w *commandtest.World) *fakediscord.Message {
	manager := w.Brock.AsManager()
	return manager.Press(manager.Run("settings", options{"new_season": true}), "Start the new season")
}

// qualify has a member beat so many newcomers.
func qualify(w *commandtest.World, m commandtest.Member, wins int) {
	for n := range wins {
		m.Beat(w.Member(fmt.Sprint("victim", n, m.Name[:2])))
	}
}

func TestANewSeasonNamesTheTopThreeWhoQualify(t *testing.T) {
	w := commandtest.New(t)
	gary, may := w.Member("gary"), w.Member("may")
	qualify(w, w.Ash, 6)
	qualify(w, w.Misty, 5)
	qualify(w, gary, 4)
	qualify(w, w.Brock, 4)
	may.Beat(w.Brock)

	board := gary.Run("leaderboard", nil)
	expect.Says(t, board, "ash · 6W 0L 0D · 🎖️", "gary · 4W 0L 0D\n", "brock · 4W 1L 0D · 🎖️", "need 1 more game.", "5 rated games against at least 3 different")
	expect.Says(t, may.Run("leaderboard", nil), "need 4 more games and 2 new opponents")
	expect.Hides(t, w.Ash.Run("leaderboard", nil), "To qualify", "🥇")

	begun := startSeason(w)
	expect.Announces(t, begun, "Season 2 has begun", "🥇 **1086** ash", "🥈 **1073** misty", "🥉 **1041** brock")
	expect.Hides(t, begun, "gary", "Open battles")
	expect.Says(t, w.Ash.Run("profile", nil), "🥇 Classic season 1, among 24")
	expect.Hides(t, gary.Run("profile", nil), "Trophies")

	w.Erase(w.Ash)
	expect.Hides(t, w.Ash.Run("profile", nil), "Trophies")
	expect.Says(t, w.Misty.Run("profile", nil), "🥈 Classic season 1, among 24")
	past := gary.Run("leaderboard", options{"season": 1})
	expect.Says(t, past, "misty · 5W 0L 0D · 🥈", "brock · 4W 1L 0D · 🥉")
	expect.Hides(t, past, "qualify", "🥇")
}

func TestOneGameEarnsNoTrophy(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Beat(w.Misty)
	expect.Announces(t, startSeason(w), "Nobody qualified", "5 rated games")
	expect.Hides(t, w.Ash.Run("profile", nil), "Trophies")
	expect.Hides(t, w.Misty.Run("profile", nil), "Trophies")
}

func TestAProfileShowsTheLatestTrophies(t *testing.T) {
	w := commandtest.New(t)
	for range 8 {
		qualify(w, w.Ash, 5)
		startSeason(w)
	}
	profile := w.Ash.Run("profile", nil)
	expect.Says(t, profile, "season 8, among 6\n🥇 Classic season 7", "season 3, among 6\n…and 2 more")
}
