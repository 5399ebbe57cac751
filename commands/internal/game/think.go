package game

import (
	"bytes"
	"context"
	"errors"
	"sync"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/store"
)

func (g *Game[S]) needsThought() bool {
	needs := g.kind.Rules.NeedsThought
	return needs != nil && g.Running() && !g.outdated() && needs(g)
}

// think does the heavy work that a game waits for, and returns the game as it then stands. If the
// pool has no room, that is as it was, and its clock brings another try.
func (k *Kind[S]) think(ctx context.Context, room store.Room) (g *Game[S], err error) {
	copied, err := k.decode(room)
	if err != nil || !copied.needsThought() {
		return copied, err
	}
	services := k.host.services
	var apply func(*Game[S], Env) error
	var failure error
	busy := services.Pool.RunForGame(ctx, room.ID, func() {
		defer recoverAsError(&failure)
		apply = k.Rules.Think(copied, services.Dice())
	})
	if errors.Is(busy, route.ErrBusy) {
		return k.decode(room)
	}

	err = services.Store.Update(func(tx *store.Tx) (err error) {
		env := Env{Tx: tx, Now: services.Now(), Dice: services.Dice()}
		current, _ := tx.Room(room.ID)
		g, err = k.decode(current)
		if err != nil || !g.Running() || !bytes.Equal(current.State, room.State) {
			return err
		}
		if failure == nil {
			failure = apply(g, env)
		}
		if failure == nil {
			return k.save(g, env)
		}
		k.host.abort(current, env, failure)
		current, _ = tx.Room(room.ID)
		g, err = k.decode(current)
		return err
	})
	return g, err
}

// thinkAndRefresh is for the clock, which has no response to draw.
func (k *Kind[S]) thinkAndRefresh(ctx context.Context, room store.Room) {
	if _, err := k.think(ctx, room); err != nil {
		k.host.logger.Error("could not store a computer's move", "game", room.ID.String(), "error", err)
	}
	k.host.refresh(slotsOf(room))
}

// thinkers lets the clock go on while games think, and has each think once at a time.
type thinkers struct {
	busy    sync.Map
	running sync.WaitGroup
}

func (t *thinkers) start(id store.ID, think func()) {
	if _, already := t.busy.LoadOrStore(id, nil); already {
		return
	}
	t.running.Go(func() {
		defer t.busy.Delete(id)
		think()
	})
}
