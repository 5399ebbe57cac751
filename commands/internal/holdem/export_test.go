package holdem

import (
	"encoding/json"
	"log/slog"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/store"
)

// Drawing is all that is made of a table's state for one viewer, before it becomes messages and pixels.
type Drawing struct {
	// Message is a seat's panel, or a spectator's card.
	Message ui.Reply
	Felt    picture.PokerTable
	// Description is that of the picture.
	Description string
	Export      any
}

// Drawn draws a stored table with the state that room has, which need not be the stored one.
func Drawn(t *testing.T, db *store.Store, room store.Room, viewer int) Drawing {
	t.Helper()
	kind := game.Register(game.NewHost(nil, slog.Default()), definition)
	var g *table
	err := db.View(func(tx *store.Tx) (err error) {
		if g, err = kind.Find(tx, &route.Request{Server: room.Server}, room.ID); err != nil {
			return err
		}
		g.State = state{}
		return json.Unmarshal(room.State, &g.State)
	})
	if err != nil {
		t.Fatal(err)
	}
	s := newScene(g, viewer)
	drawing := Drawing{Message: s.message(), Felt: s.felt(), Description: s.describeFelt()}
	if viewer != holdem.Spectator {
		drawing.Export = export(g, viewer)
	}
	return drawing
}
