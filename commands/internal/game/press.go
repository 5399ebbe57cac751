package game

import (
	"errors"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// ErrStale is for a move that has been made already, or can no longer be. The press then changes
// nothing, and its message is drawn afresh.
var ErrStale = errors.New("the press is stale")

// errUnchanged is for a press that only asks to see the game.
var errUnchanged = errors.New("the press changes nothing")

const staleNote = "That turn is over, so nothing has changed."

// change is what a press does to a game. It may return a refusal, [ErrStale] or errUnchanged. It makes
// every check before its first write, since a refusal may not be rolled back.
type change[S any] func(*Game[S], Env) error

// pressed is what a press left behind.
type pressed[S any] struct {
	*Game[S]
	// verdict is what the change returned, and stale lists the messages that are now out of date.
	verdict error
	stale   []delivery.Slot
	// notice tells the other players that the press has begun the game. Otherwise it is empty.
	notice ui.Reply
}

// press makes a change to a game, and answers with the message that was pressed. The response holds that
// message against edits from here until Discord has the answer, and then learns its address from the receipt.
func (k *Kind[S]) press(req *route.Request, id store.ID, do change[S]) (ui.Reply, error) {
	response := k.host.courier.Respond(req, id)
	p, err := k.apply(req, id, response, do)
	if err != nil {
		return ui.Reply{}, err
	}

	var reply ui.Reply
	switch {
	case response.OnCard():
		reply = response.Card(subject[S]{p.Game})
	case req.OnPrivate() && p.hasPanel(req.User.ID):
		reply = response.Panel(p.panel(req.User.ID, k.Views.Panel))
	default:
		reply = req.Browse(p.card())
	}

	if errors.Is(p.verdict, ErrStale) {
		reply = reply.WithNote(staleNote)
	}
	if p.notice.Content != "" {
		reply = response.WithAnnouncement(reply, p.notice)
	}
	if k.RenewsPanels && p.Running() {
		reply = response.WithRenewedPanel(reply, subject[S]{p.Game})
	}
	return reply, nil
}

// apply stores a change, lets a computer answer it, and has the other messages brought up to date.
func (k *Kind[S]) apply(req *route.Request, id store.ID, response *delivery.Response, do change[S]) (pressed[S], error) {
	p, err := route.Write(req, func(tx *store.Tx) (pressed[S], error) {
		return k.update(req, id, do, Env{Tx: tx, Now: req.Now, Dice: req.Dice()})
	})
	switch {
	case errors.Is(err, store.ErrNotSaved):
		k.host.pauseClocks() // While nothing can be saved, nobody can move.
		return p, err
	case err != nil && !route.IsRefusal(p.verdict):
		return p, err
	case err == nil && p.needsThought():
		p.Game = k.think(req.Context, p.Game)
		p.stale = k.host.everyView(p.Room)
	}
	if p.verdict == nil {
		k.recent.put(p.Game)
	}
	response.Refresh(p.Room, p.stale)
	if route.IsRefusal(p.verdict) {
		return p, p.verdict
	}
	return p, nil
}

// update is a press's transaction. What is overdue is settled first, and stands even if the press is refused.
func (k *Kind[S]) update(req *route.Request, id store.ID, do change[S], env Env) (pressed[S], error) {
	g, err := k.find(env.Tx, req, id)
	if err != nil {
		return pressed[S]{}, err
	}
	step, phase := g.Step, g.Phase
	caughtUp, err := k.catchUp(g, env)
	if err != nil {
		return pressed[S]{}, err
	}

	p := pressed[S]{Game: g, verdict: do(g, env)}
	switch {
	case isFault(p.verdict), route.IsRefusal(p.verdict) && !caughtUp:
		return p, p.verdict // The transaction is rolled back.
	case caughtUp || p.verdict == nil:
		p.stale = g.staleViews(req.User.ID, caughtUp || g.Step != step || g.Phase != phase)
	}
	if phase == store.PhaseLobby {
		p.notice = g.announceStart(req.User.ID)
	}
	if caughtUp || p.verdict == nil {
		err = k.save(g, env)
	}
	g.prepare(env.Tx)
	return p, err
}

// isFault reports whether a change failed halfway, as opposed to going through or declining to do anything.
func isFault(verdict error) bool {
	declined := route.IsRefusal(verdict) || errors.Is(verdict, ErrStale) || errors.Is(verdict, errUnchanged)
	return verdict != nil && !declined
}
