package game_test

import (
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func showdown(w *commandtest.World) *fakediscord.Message {
	table := w.PokerTable()
	w.Wait(10 * time.Minute)
	return table.Latest()
}

func TestASecondRematchLeadsToTheFirst(t *testing.T) {
	w := commandtest.New(t)
	result := showdown(w)
	offer := w.Ash.Press(result, "Rematch")

	again := w.Ash.Press(result, "Rematch")
	expect.Whispers(t, again, "already challenged **misty**")
	w.Ash.Press(again, "Withdraw")
	expect.Announces(t, w.Current(offer), "withdrawn")

	offer = w.Ash.Press(result, "Rematch")
	crossed := w.Misty.Press(result, "Rematch")
	expect.Whispers(t, crossed, "**ash** has already challenged you")
	w.Misty.Press(crossed, "Accept")
	expect.Announces(t, w.Current(offer), "is thinking")
}

func TestOnlyAWaitingChallengeOfTheSameGameHoldsUpARematch(t *testing.T) {
	w := commandtest.New(t)
	result := showdown(w)
	w.Ash.Press(result, "Rematch")
	w.Wait(time.Hour)
	w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	w.Ash.Run("poker play", options{"opponent": w.Brock})
	w.Ash.In("7").Run("poker play", options{"opponent": w.Misty.In("7")})
	expect.Announces(t, w.Misty.Press(result, "Rematch"), "Poker challenge")
}
