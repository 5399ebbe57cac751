package autobattle_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestInvisibleNamesFallBack(t *testing.T) {
	w := commandtest.New(t)
	for _, invisible := range []string{"\u3164", "\u2800\u2800", "\u200b\u200d", "\uffa0 \ufe0f"} {
		ash := w.Ash.Nicknamed(invisible)
		ash.GlobalName = "Satoshi"
		expect.Says(t, ash.Beat(w.Misty), "🏆 Satoshi wins")
		ash.GlobalName = invisible
		expect.Says(t, ash.Beat(w.Misty), "🏆 ash wins")
	}
}

func TestRightToLeftNamesLeaveNumbersAlone(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.Nicknamed("علي").Beat(w.Misty), "**\u2068علي\u2069** · 1016 (+16)")
	expect.Says(t, w.Ash.Run("leaderboard", nil), "\u2068علي\u2069 · 1W")
}

func TestNamesakesAreToldApart(t *testing.T) {
	w := commandtest.New(t)
	one, two := w.Ash.Nicknamed("Red"), w.Misty.Nicknamed("red\u3164")
	expect.Says(t, one.Beat(two), "🏆 Red "+one.Tag()+" wins", two.Tag()+"** · <@"+two.ID+">")
	expect.Hides(t, one.Beat(w.Brock), one.Tag(), "<@"+one.ID)

	showdown := two.Press(one.Run("poker play", options{"opponent": two, "draw": false}), "Accept")
	expect.Says(t, showdown, "Player 1: Red "+one.Tag(), "Player 2: red", two.Tag(), "<@"+two.ID+">")
}
