package holdem_test

import (
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

// fourHanded has Brock in the big blind, the last to act.
func fourHanded(w *commandtest.World) *table { return staged(w, "As Ah", "Ks Kh", "Qs Qh", "Ts Th") }

func (tb *table) callSlowly(turns int) {
	for range turns {
		tb.Wait(40 * time.Second)
		tb.play("Call")
	}
}

func TestOnlyAMemberWhoIsNotWatchingIsPinged(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tb := fourHanded(w)
		tb.callSlowly(2)
		expect.Equal(t, "pinged within two minutes of a press", tb.pings(), nil)
		tb.callSlowly(1)
		expect.Equal(t, "pinged", tb.pings(), []string{w.Brock.ID})
		expect.Whispers(t, w.Brock.Press(newest(w.Brock, false), "My cards"), "Your turn", "Q♠ Q♥")

		w.Restart()
		w.Wait(timeToAct)
		expect.Says(t, tb.current(), "**brock** checks")
		expect.Equal(t, "pinged after a restart", tb.pings(), []string{w.Brock.ID})
	})
}

func TestAMemberWhoIsAwayIsPingedOnce(t *testing.T) {
	w := commandtest.New(t)
	tb := mistyAway(w)
	for range 12 {
		w.Wait(40 * time.Second)
		if label := checkOrCall(tb.current()); label != "" {
			w.Ash.Press(tb.current(), label)
		}
	}
	hers := 0
	for _, id := range tb.pings() {
		if id == w.Misty.ID {
			hers++
		}
	}
	expect.Equal(t, "Misty's pings", hers, 1)
}

func TestAMemberWhoChoseInAdvanceIsNotPinged(t *testing.T) {
	w := commandtest.New(t)
	tb := fourHanded(w)
	tb.checkFold(brock)
	tb.callSlowly(2)
	w.Wait(40 * time.Second)
	expect.Says(t, tb.play("Raise"), "**brock** folds")
	expect.Equal(t, "pinged", tb.pings(), nil)
}

func TestALongTableHasFewPings(t *testing.T) {
	skipIfShort(t)
	w := commandtest.New(t)
	tb := fourHanded(w)
	tb.dawdle(func(int) *message { return tb.current() })
	// In 32 minutes there is room for a first ping, and for others 5 and 15 minutes after it.
	expect.Equal(t, "pings", len(tb.pings()), 4*3)
}
