package commands_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/store"
)

func TestAComputersMoveOnAGameThatHasChangedIsThrownAway(t *testing.T) {
	// A computer takes one stone for the second seat, and waits to be let.
	thinking, goOn := make(chan int), make(chan struct{})
	withComputer := func(rules *game.Rules[nim]) {
		rules.NeedsThought = func(g *game.Game[nim]) bool { return g.State.Turn == 1 }
		rules.Think = func(g *game.Game[nim], _ time.Time, _ *rand.Rand) error {
			thinking <- g.State.Stones
			<-goOn
			g.State = nim{Stones: g.State.Stones - 1}
			return nil
		}
		rules.Thought = rules.Start
	}
	newRouter := func(cfg commands.Config) *commands.Router { return commands.NewWithGame(cfg, newNim(0, withComputer)) }
	w := commandtest.Config{NewRouter: newRouter}.New(t)
	card := w.Current(startNim(w))

	w.Ash.Must(w.Ash.Impatient().Press(card, "Take 1"))
	expect.Equal(t, "the stones that it thinks about", <-thinking, 3)
	err := w.Store.Update(func(tx *store.Tx) error {
		room := tx.OpenRooms(w.Ash.ID)[0]
		room.State = []byte(`{"stones":9,"turn":0}`)
		tx.PutRoom(room, w.Now())
		return nil
	})
	expect.Equal(t, "error", err, nil)
	close(goOn)
	expect.Says(t, w.Current(card), "9 stones")
}
