package game

import (
	"errors"
	"slices"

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

// press is one interaction's work on a game that exists.
type press[S any] struct {
	id store.ID
	// change makes every check before its first write, since a refusal may not be rolled back.
	change func(*Game[S], Env) error
	// panel, if set, answers with this view of the player's panel, even when the card was pressed.
	panel func(g *Game[S], seat int) ui.Reply
}

// pressed is what a press left behind.
type pressed[S any] struct {
	game *Game[S]
	// stale lists the messages to draw again, other than the one that the response shows.
	stale []slot
	// changeErr is nil, a refusal, ErrStale or errUnchanged.
	changeErr error
}

// press settles what is overdue, makes a change, and answers with the message that was pressed. It
// holds that message meanwhile, so that no edit can overtake the response, nor the response an edit.
func (k *Kind[S]) press(req *route.Request, p press[S]) (ui.Reply, *Game[S], error) {
	answering := slot{game: p.id, viewer: theCard}
	if req.OnPrivate() || onNotice(req) || p.panel != nil {
		answering.viewer = req.User.ID
	}
	hold := k.host.hold(req, answering)
	result, err := route.Write(req, func(tx *store.Tx) (pressed[S], error) {
		return k.applyPress(req, p, answering, hold.held, Env{Tx: tx, Now: req.Now, Dice: req.Dice()})
	})
	if err != nil {
		hold.release()
		return ui.Reply{}, nil, err
	}
	k.thinkAfterPress(req, &result, answering, hold.held)
	if len(result.stale) > 0 && result.changeErr == nil && result.game.Running() {
		k.recent.put(result.game)
	}
	k.host.refresh(result.stale)
	if route.IsRefusal(result.changeErr) {
		hold.release()
		return ui.Reply{}, nil, result.changeErr
	}

	reply, err := route.Read(req, func(tx *store.Tx) (ui.Reply, error) { return k.answer(req, p, result, hold.held, tx), nil })
	if err != nil {
		hold.release()
		k.host.refresh([]slot{answering})
		return ui.Reply{}, nil, err
	}
	switch tracked := result.game.tracks(answering); {
	case !tracked && onNotice(req) && result.game.Running():
		hold.borrowWhenSent(req, result.game.Room)
	case tracked && answering.viewer != theCard && !req.OnPrivate():
		hold.storeNewPanel(req, result.game.Room)
	case hold.held:
		hold.storeAddress(req, result.game.Room, 0)
	case tracked:
		hold.renewWhenSent(req, result.game.Room)
	}
	return reply, result.game, nil
}

// thinkAfterPress lets the response show what the computer did next. If that fails the press still stands.
func (k *Kind[S]) thinkAfterPress(req *route.Request, result *pressed[S], answering slot, held bool) {
	if !result.game.needsThought() {
		return
	}
	g, err := k.think(req.Context, result.game.Room)
	if err != nil {
		k.host.logger.Error("could not store a computer's move", "game", result.game.ID.String(), "error", err)
		return
	}
	answered := held && !route.IsRefusal(result.changeErr)
	result.game = g
	result.stale = slices.DeleteFunc(slotsOf(g.Room), func(s slot) bool { return answered && s == answering })
}

func (k *Kind[S]) applyPress(req *route.Request, p press[S], answering slot, held bool, env Env) (pressed[S], error) {
	g, err := k.Find(env.Tx, req, p.id)
	if err != nil {
		return pressed[S]{}, err
	}
	step, phase := g.Step, g.Phase
	caughtUp, err := k.catchUp(g, env)
	if err != nil {
		return pressed[S]{}, err
	}
	if g.Running() && g.Untold() {
		// This press gives the announcement its way out, and the players' time starts when they are told.
		g.Due = latest(g.Due, env.Now.Add(g.Clock))
	}
	result := pressed[S]{game: g, changeErr: p.change(g, env)}
	refused := route.IsRefusal(result.changeErr)
	harmless := errors.Is(result.changeErr, ErrStale) || errors.Is(result.changeErr, errUnchanged)
	if result.changeErr != nil && !harmless && (!refused || !caughtUp) {
		return result, result.changeErr
	}

	noticeCard(&g.Room, req)
	// A new panel has no address until Discord gives it one. After a deferral the token would lead to the card.
	if held && !refused && g.tracks(answering) && (answering.viewer == theCard || req.OnPrivate()) {
		renew(&g.Room, answering.viewer, req)
	}
	switch {
	case caughtUp || g.Step != step || g.Phase != phase:
		result.stale = slotsOf(g.Room)
	case result.changeErr == nil && !g.Private:
		// Within a step the other players' panels stay as they are, with whatever they have half chosen.
		result.stale = []slot{{game: g.ID, viewer: theCard}}
	}
	if held && !refused && g.Unannounced == 0 { // An announcement goes out with an edit of the card.
		result.stale = slices.DeleteFunc(result.stale, func(s slot) bool { return s == answering })
		if !g.IsOpen() && answering.viewer == theCard && len(result.stale) == 0 {
			g.Messages = nil // The response is the last word, so its token need not be kept.
		}
	} else if !refused && !slices.Contains(result.stale, answering) {
		result.stale = append(result.stale, answering)
	}
	return result, k.save(g, env)
}

// tracks reports whether a slot is one of the game's messages. A private message that is no panel is not.
func (g *Game[S]) tracks(s slot) bool {
	_, seated := g.SeatOf(s.viewer)
	return s.viewer == theCard || seated && g.hasPanels()
}

func (g *Game[S]) hasPanels() bool {
	return g.kind.Views.Panel != nil && (g.Running() || g.Phase == store.PhaseFinished)
}

// answer draws the response to a press.
func (k *Kind[S]) answer(req *route.Request, p press[S], result pressed[S], held bool, tx *store.Tx) ui.Reply {
	g := result.game
	seat, seated := g.SeatOf(req.User.ID)
	opensPanel := p.panel != nil && !req.OnPrivate()
	var reply ui.Reply
	switch {
	case p.panel != nil && g.hasPanels() && (held || opensPanel):
		reply = req.Browse(g.markIfVoided(p.panel(g, seat)))
	case opensPanel || onNotice(req) || req.OnPrivate() && (!seated || !g.hasPanels()):
		reply = req.Browse(g.privateCopy(tx))
	case !held:
		reply = ui.Reply{Kind: ui.KindAck}
	case req.OnPrivate():
		reply = req.Browse(g.markIfVoided(k.Views.Panel(g, seat)))
	default:
		reply = g.card(tx).InPlace()
	}
	if errors.Is(result.changeErr, ErrStale) {
		reply = reply.WithNote(staleNote)
	}
	if k.host.outbox.Load() == nil && slices.Contains(result.stale, slot{game: g.ID, viewer: theCard}) {
		// With no messenger nothing can edit the card, so it is posted afresh.
		reply.FollowUps = append(reply.FollowUps, g.card(tx))
	}
	return reply
}
