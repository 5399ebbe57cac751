package account_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestLeaderboardOpensOnABoardWithPlayers(t *testing.T) {
	w := commandtest.New(t)
	w.Misty.Fill(w.Ash.Run("battle", options{"lineup": "mew"}), "Accept", fields{"lineup": "magikarp"})
	board := w.Brock.Run("leaderboard", nil)
	expect.Announces(t, board, "Open battles", "**1016** ash")
	classic := w.Brock.Press(board, "Classic")
	expect.Whispers(t, classic, "Classic battles", "Nobody is ranked")
	expect.Says(t, w.Brock.Press(classic, "Open"), "**1016** ash")
}

func TestRatingsAndSeasons(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.Run("leaderboard", nil), "Nobody is ranked")
	expect.Says(t, w.Ash.Beat(w.Misty), "**ash** · 1016 (+16)", "**misty** · 984 (-16)")
	expect.Says(t, w.Ash.Beat(w.Misty), "1023 (+7)")
	w.Wait(24 * time.Hour)
	expect.Says(t, w.Ash.Beat(w.Misty), "1037 (+14)")
	expect.Hides(t, w.Ash.Run("battle", options{"opponent": w.Discord.Bot(), "lineup": "1 0 0"}), "(+", "(-")
	for n := range 6 {
		w.Member(fmt.Sprint("winner", n)).Beat(w.Member(fmt.Sprint("loser", n)))
	}
	w.Restart()

	board := w.Misty.Run("leaderboard", nil)
	expect.Announces(t, board, "` 1` **1037** ash · 3W 0L 0D", "` 2` **1016** winner5", "` 8` **984** loser0", "**misty** is number 14, with 963", "Page 1 of 2")
	expect.Whispers(t, w.Ash.Press(board, "Next ▶"), "` 8` **984** loser3", "`14` **963** misty", "**ash** is number 1")
	expect.Says(t, w.Ash.Run("profile", nil), "Rating 1037 · number 1")
	expect.Says(t, w.Ash.Run("leaderboard", options{"game": "open"}), "Nobody is ranked")
	expect.Whispers(t, w.Ash.Run("leaderboard", options{"season": 2}), "in season 1")

	manager := w.Brock.AsManager()
	asked := manager.Run("settings", options{"new_season": true})
	expect.Whispers(t, w.Brock.Press(asked, "Start the new season"), "Manage Server")
	expect.Announces(t, manager.Press(asked, "Start the new season"), "Season 2 has begun")
	expect.Whispers(t, manager.Press(asked, "Start the new season"), "begun already")
	expect.Says(t, w.Brock.Beat(w.Ash), "**ash** · 984 (-16)")
	expect.Says(t, w.Ash.Run("leaderboard", options{"season": 1}), "**1037** ash")

	export, _ := w.Ash.Export()
	expect.Equal(t, "standings exported", len(export.Standings), 2)
	w.Erase(w.Ash)
	expect.Says(t, w.Misty.Run("leaderboard", options{"season": 1}), "` 1` **1016** winner0", "number 13")
}
