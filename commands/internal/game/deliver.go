package game

import (
	"context"
	"errors"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Messenger is commands.Messenger, which documents it, in the types of this package.
type Messenger interface {
	Edit(ctx context.Context, to Address, reply ui.Reply) error
	Post(ctx context.Context, to Address, reply ui.Reply) (message string, err error)
	Online() bool
}

// Address is commands.Address.
type Address struct {
	Token, Channel, Message, Nonce string
}

// ErrUnreachable says that a way to a message is closed for good.
var ErrUnreachable = errors.New("the message cannot be reached")

// deliver draws a message as its game now stands, and sends it. An error means that it is worth trying again.
func (h *Host) deliver(ctx context.Context, messenger Messenger, s slot) error {
	if err := ctx.Err(); err != nil {
		return err // The next start draws every message again.
	}
	var room store.Room
	var reply ui.Reply
	reachable := false
	h.drawing <- struct{}{}
	err := h.services.Store.View(func(tx *store.Tx) (err error) {
		room, _ = tx.Room(s.game)
		_, tracked := findMessage(room, s.viewer)
		reachable = tracked || s.viewer == theCard && len(room.Messages) > 0
		if reachable {
			reply, err = h.kindOf(room).draw(room, s.viewer, tx)
		}
		return err
	})
	<-h.drawing
	if err != nil {
		h.logger.Error("could not draw a game", "game", s.game.String(), "error", err)
		return nil
	}
	if !reachable {
		return nil
	}
	err = h.send(ctx, messenger, room, s.viewer, reply)
	if s.viewer == theCard && room.Unannounced != 0 {
		err = errors.Join(err, h.announce(ctx, messenger, room))
	}
	if err != nil && ctx.Err() == nil {
		h.logger.Warn("could not update a game's message", "game", s.game.String(), "error", err)
		return err
	}
	return nil
}

// send tries each way to a message in turn: its token, then the channel, then a new card.
func (h *Host) send(ctx context.Context, messenger Messenger, room store.Room, viewer string, reply ui.Reply) error {
	message, _ := findMessage(room, viewer)
	now := h.services.Now()

	if hasToken(message, now) && message.Private == (viewer != theCard) {
		to := Address{Token: message.Token}
		if !message.Original {
			to.Message = message.ID
		}
		if err := messenger.Edit(ctx, to, reply); !errors.Is(err, ErrUnreachable) {
			return err
		}
	}
	if viewer != theCard {
		return h.replaceMessage(room.ID, message, nil) // Its button opens another.
	}
	if message.ID != "" {
		if err := messenger.Edit(ctx, Address{Channel: message.Channel, Message: message.ID}, reply); !errors.Is(err, ErrUnreachable) {
			return err
		}
	}

	source, found := freshest(room, now)
	started := room.Phase == store.PhaseRunning || room.Phase == store.PhaseFinished
	if !found || !started {
		return nil
	}
	if limit := h.kindOf(room).maxNewCards(); limit > 0 && room.NewCards >= limit {
		return h.giveUpCard(room, message)
	}
	h.awaitResponse(slot{game: room.ID, viewer: source.Viewer})
	id, err := messenger.Post(ctx, Address{Token: source.Token}, reply)
	if err != nil {
		// It may have been posted all the same, so it is not tried again until the game next changes.
		if !errors.Is(err, ErrUnreachable) {
			h.logger.Warn("could not post a game's card", "game", room.ID.String(), "error", err)
		}
		return nil
	}
	posted := store.Message{Viewer: theCard, Channel: source.Channel, ID: id, Token: source.Token, TokenExpires: source.TokenExpires}
	return h.services.Store.Update(func(tx *store.Tx) error {
		if room, found := tx.Room(room.ID); found {
			room.NewCards++
			swapMessage(&room, message, &posted)
			tx.PutRoom(room, now)
		}
		return nil
	})
}

// giveUpCard forgets a card that cannot be reached or replaced, since Discord bans an address that keeps failing.
func (h *Host) giveUpCard(room store.Room, card store.Message) error {
	if _, tracked := findMessage(room, theCard); !tracked {
		return nil
	}
	return h.replaceMessage(room.ID, card, nil)
}

// awaitResponse waits for a press on a panel to be answered, since until then Discord does not know its token.
func (h *Host) awaitResponse(s slot) {
	if box := h.outbox.Load(); s.viewer != theCard && box.acquire(s, maxHoldWait) {
		box.release(s)
	}
}
