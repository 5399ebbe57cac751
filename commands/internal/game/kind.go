package game

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/store"
)

// closedRetention is how long a late press on a challenge or on sign-ups can still be explained.
const closedRetention = time.Hour

// Kind is a registered game. Its methods are what a feature's handlers call.
type Kind[S any] struct {
	Definition[S]
	host   *Host
	routes map[action]route.Route[Ref]
	recent recentStates[S]
}

func (k *Kind[S]) noun() string    { return k.Noun }
func (k *Kind[S]) hasPanels() bool { return k.Views.Panel != nil }
func (k *Kind[S]) wakes() bool     { return k.Rules.Wake != nil }

// decode leaves the state of a game under other rules alone, as it may have another shape.
func (k *Kind[S]) decode(room store.Room) (*Game[S], error) {
	g := &Game[S]{Room: room, kind: k}
	if g.outdated() || g.Phase == store.PhaseAborted {
		return g, nil
	}
	if err := json.Unmarshal(room.State, &g.State); err != nil {
		return nil, fmt.Errorf("reading the state of %s %s: %w", room.Kind, room.ID, err)
	}
	return g, nil
}

// outdated reports whether the game is open under rules that are not today's.
func (g *Game[S]) outdated() bool { return g.IsOpen() && g.Rules != g.kind.Version }

// Find loads a game, unless the acting user may not know of it.
func (k *Kind[S]) Find(tx *store.Tx, req *route.Request, id store.ID) (*Game[S], error) {
	g, err := k.find(tx, req, id)
	if err == nil {
		k.host.courier.OfferToken(req, g.Room)
	}
	return g, err
}

func (k *Kind[S]) find(tx *store.Tx, req *route.Request, id store.ID) (*Game[S], error) {
	room, found := tx.Room(id)
	if !found || room.Kind != k.Name || !room.VisibleTo(req.User.ID, req.Server) {
		return nil, k.startAnother("That %s has expired or is gone: I no longer have it.", k.Noun)
	}
	return k.decode(room)
}

// Load is [Kind.Find] in a transaction of its own. What it gives is only to be read.
func (k *Kind[S]) Load(req *route.Request, id store.ID) (*Game[S], error) {
	return route.Read(req, func(tx *store.Tx) (*Game[S], error) { return k.Find(tx, req, id) })
}

// startAnother refuses with a way to start afresh.
func (k *Kind[S]) startAnother(format string, arguments ...any) *route.RefusalError {
	return route.Refuse("%s Start a new one with `%s`.", fmt.Sprintf(format, arguments...), k.Usage).With(k.newButton())
}

// save stores a game. If it has just ended, that is when its result is settled.
func (k *Kind[S]) save(g *Game[S], env Env) error {
	if g.Phase != store.PhaseAborted {
		state, err := json.Marshal(g.State)
		if err != nil {
			return err
		}
		g.Room.State = state
	}
	if g.needsThought() {
		g.Due = env.Now.Add(thinkAgainAfter)
	}
	switch {
	case g.Phase == store.PhaseLobby && !g.Scheduled:
		g.KeepUntil = g.Due.Add(closedRetention)
	case g.IsOpen(): // However long the bot is down, it must find the game when it returns.
		g.KeepUntil = time.Time{}
	case g.Ended.IsZero():
		end(&g.Room, env.Now, k.Retention)
	}
	if g.outcome == nil {
		g.Room = env.Tx.PutRoom(g.Room, env.Now)
		return nil
	}
	g.Room = env.Tx.FinishRoom(g.Room, g.outcome.Ladder, g.outcome.Mode)
	g.outcome = nil
	return nil
}

// end forgets a room's picks, and says how long it is kept. The retention is that of a game that was finished.
func end(room *store.Room, now time.Time, retention time.Duration) {
	room.Ended = now
	for i := range room.Seats {
		room.Seats[i].Pick = nil
	}
	switch {
	case room.Phase != store.PhaseFinished:
		room.KeepUntil = latest(room.KeepUntil, now.Add(closedRetention))
	case retention == 0:
		room.KeepUntil = time.Time{}
	default:
		room.KeepUntil = latest(room.KeepUntil, now.Add(retention))
	}
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (k *Kind[S]) leave(room store.Room, user string, env Env) (stale []delivery.Slot, err error) {
	defer recoverAsError(&err)
	g, err := k.decode(room)
	if err != nil {
		return nil, err
	}
	seat, seated := g.SeatOf(user)
	switch {
	case g.outdated():
		g.Phase = store.PhaseAborted
	case g.Phase == store.PhaseLobby:
		g.Abandon(user)
	case seated:
		if err := k.Rules.Leave(g, seat, env); err != nil {
			return nil, err
		}
	}
	return append(k.host.everyView(g.Room), g.elsewhere...), k.save(g, env)
}

func (k *Kind[S]) export(room store.Room, user string) (any, error) {
	g, err := k.decode(room)
	if err != nil {
		return nil, err
	}
	if g.outdated() || g.Phase == store.PhaseAborted || k.Views.Export == nil {
		return nil, nil
	}
	seat, _ := g.SeatOf(user)
	return k.Views.Export(g, seat), nil
}

// ExportAll is the [Views.Export] of a game whose state has no secret.
func ExportAll[S any](g *Game[S], _ int) any { return g.State }

// abort ends a game whose rules have failed, unrated, so that it holds nobody up.
func (h *Host) abort(id store.ID, env Env, cause error) store.Room {
	room, _ := env.Tx.Room(id) // The rule may have changed its own copy before it failed.
	h.logger.Error("aborted a game", "kind", room.Kind, "game", id.String(), "error", cause)
	room.Phase = store.PhaseAborted
	end(&room, env.Now, 0)
	return env.Tx.PutRoom(room, env.Now)
}

func recoverAsError(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
