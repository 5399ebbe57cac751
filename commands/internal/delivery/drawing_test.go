package delivery

import (
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

func TestWaitingForASpriteHoldsUpNoOtherEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &Courier{drawing: newDrawing(1)}
		sprite, drawn := make(chan struct{}), make(chan struct{}, senders)
		for range senders {
			go c.drawing.inTurn(func() ui.Reply {
				c.StepAside(func() { <-sprite })
				drawn <- struct{}{}
				return ui.Reply{}
			})
		}
		synctest.Wait()
		if len(drawn) != senders-maxAside {
			t.Errorf("%d were drawn while the sprite was on its way", len(drawn))
		}
		close(sprite)
		synctest.Wait()
		if len(drawn) != senders || len(c.drawing.turns) != 1 {
			t.Errorf("%d were drawn in all, and %d turns are left", len(drawn), len(c.drawing.turns))
		}
	})
}

func TestTheCourierIsOverloadedWithMoreEditsThanSenders(t *testing.T) {
	c := &Courier{outbox: newOutbox()}
	for edits := 1; edits <= senders+1; edits++ {
		c.Refresh([]Slot{{Viewer: strconv.Itoa(edits)}})
		if c.Overloaded() != (edits > senders) {
			t.Errorf("with %d edits, overloaded is %v", edits, c.Overloaded())
		}
	}
}
