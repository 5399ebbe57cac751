package holdem_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func (tb *table) checkFold(seat int) *message { return tb.press(seat, tb.panel(seat), "Check/fold") }

func TestCheckFoldIsASecretUntilItIsPlayed(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tb := threeHanded(w)
		before, room := tb.screens(), tb.room()
		w.Wait(time.Second)
		expect.Whispers(t, tb.checkFold(misty), "I will check, or fold to a bet")
		tb.checkFold(brock)
		w.Restart()
		after := tb.screens()
		for _, viewer := range []int{-1, ash} {
			expect.Equal(t, "another's screen", countdown.ReplaceAllString(after[viewer], ""), countdown.ReplaceAllString(before[viewer], ""))
		}
		expect.Equal(t, "the step", tb.room().Step, room.Step)

		expect.Says(t, tb.play("Call"), "**misty** folds", "**brock** checks", "Board", "**brock** to act")
	})
}

func TestCheckFoldIsPlayedOnce(t *testing.T) {
	tb := headsUp(commandtest.New(t))
	tb.play("Call", "Check", "Check")
	expect.Says(t, tb.checkFold(misty), "I will check")
	// The round closes without coming back to her, and a new card is a new choice.
	expect.Says(t, tb.play("Check"), "J♠", "**misty** to act")

	tb = threeHanded(tb.World)
	tb.play("Call", "Call")
	tb.play("Check")
	tb.checkFold(brock)
	expect.Says(t, tb.play("Check"), "**brock** checks")
	expect.Says(t, tb.play("Bet", "Call"), "**brock** to act")
}

func TestCheckFoldEndsWithItsHand(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	old := tb.panel(misty)
	tb.checkFold(misty)
	tb.play("Fold")
	tb.runDownTheClock()
	expect.Says(t, w.Misty.Press(old, "Check/fold"), "That turn is over", "Your turn · hand 2")
}

func TestCheckFoldCanBeTakenBack(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	panel := tb.panel(misty)
	w.Misty.Press(panel, "Check/fold")
	chosen := w.Misty.Press(panel, "Check/fold") // A doubled tap is no toggle.
	expect.Hides(t, w.Misty.Press(chosen, "Take back"), "I will check")
	expect.Says(t, tb.play("Raise"), "**misty** to act")
}

func TestCheckFoldThatArrivesWithTheTurnPlaysIt(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	waiting := tb.panel(misty)
	tb.play("Call")
	expect.Says(t, w.Misty.Press(waiting, "Check/fold"), "**misty** checks", "**pair of kings**", "Your turn")
	expect.Says(t, w.Misty.Press(waiting, "Check/fold"), "That turn is over", "Your turn")
}

func TestCheckFoldIsNoMissAndNoStake(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.checkFold(misty)
	tb.play("Call")
	w.Wait(timeToAct)
	expect.Hides(t, tb.info(), "away")
	tb.leave(ash)
	expect.Says(t, tb.current(), "misty wins", "only when the winner has bet or called")
	tb.expectRecords(store.Tally{}, store.Tally{})
}

func TestAFoldWhileCheckingIsFreeKeepsTheHand(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.play("Call")
	before := tb.view()
	refusal := w.Misty.Posted(w.Misty.PressID(tb.current(), fmt.Sprintf("1/holdem/act/%s/%d/0", tb.id, tb.room().Step)))
	expect.Whispers(t, refusal, "Checking is free")
	expect.Equal(t, "the table", tb.view(), before)
	expect.Says(t, w.Misty.Press(refusal, "Check"), "**misty** checks")
}
