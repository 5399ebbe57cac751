package game

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/store"
)

// thinkAgainAfter is for when the pool had no room, or the bot stopped before a computer's move.
const thinkAgainAfter = 2 * time.Second

func (g *Game[S]) needsThought() bool {
	needs := g.kind.Rules.NeedsThought
	return needs != nil && g.Running() && !g.outdated() && needs(g)
}

// think does the heavy work that a game waits for, and returns the game as it then stands.
// If that fails it is as it was, and its clock brings another try.
func (k *Kind[S]) think(ctx context.Context, g *Game[S]) *Game[S] {
	thought, err := k.thinkOnCopy(ctx, g.Room)
	if err == nil {
		return thought
	}
	if !errors.Is(err, route.ErrBusy) {
		k.host.logger.Error("could not store a computer's move", "game", g.ID.String(), "error", err)
	}
	return g
}

func (k *Kind[S]) thinkOnCopy(ctx context.Context, room store.Room) (g *Game[S], err error) {
	copied, err := k.decode(room)
	if err != nil {
		return nil, err
	}
	services := k.host.services
	var failure error
	err = services.Pool.RunForGame(ctx, room.ID, func() {
		defer recoverAsError(&failure)
		failure = k.Rules.Think(copied, services.Now(), services.Dice())
	})
	if err != nil {
		return nil, err
	}

	err = services.Store.Update(func(tx *store.Tx) (err error) {
		env := Env{Tx: tx, Now: services.Now(), Dice: services.Dice()}
		current, _ := tx.Room(room.ID)
		if current.Phase == store.PhaseRunning && bytes.Equal(current.State, room.State) {
			g = &Game[S]{Room: current, State: copied.State, kind: k}
			if failure == nil {
				failure = k.Rules.Thought(g, env)
			}
			if failure == nil {
				return k.save(g, env)
			}
			current = k.host.abort(room.ID, env, failure)
		}
		g, err = k.decode(current)
		return err
	})
	return g, err
}

// thinkAndRefresh is for the clock, which has no response to draw.
func (k *Kind[S]) thinkAndRefresh(ctx context.Context, room store.Room) {
	k.think(ctx, &Game[S]{Room: room, kind: k})
	k.host.courier.Refresh(k.host.everyView(room))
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
