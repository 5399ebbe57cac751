package delivery

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// deliver brings one message up to date. An error means that it is worth trying again.
func (c *Courier) deliver(ctx context.Context, s Slot) error {
	if err := ctx.Err(); err != nil {
		return err // The next start draws every message again.
	}
	err := c.readAndSend(ctx, s)
	if err != nil || c.outbox.behind(s, maxLag) {
		c.troubles.note(s.Game, c.services.Now())
	}
	if err != nil && ctx.Err() == nil {
		c.logger.Warn("could not update a game's message", "game", s.Game.String(), "error", err)
	}
	return err
}

func (c *Courier) readAndSend(ctx context.Context, s Slot) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	var room store.Room
	var subject Subject
	err = c.services.Store.View(func(tx *store.Tx) (err error) {
		var found bool
		room, found = tx.Room(s.Game)
		if _, hasPanel := room.Messages.Panel(s.Viewer); found && (s.Viewer == Public || hasPanel) {
			subject, err = c.load(tx, room)
		}
		return err
	})
	if err != nil || subject == nil {
		return err
	}
	if panel, isPanel := room.Messages.Panel(s.Viewer); isPanel {
		return c.editPanel(ctx, room.ID, panel, subject)
	}
	if room.Messages.NoCard {
		return nil
	}
	return errors.Join(c.showCard(ctx, room, subject), c.announce(ctx, room, subject))
}

// editPanel is the only place where a panel is drawn for an edit, and the address itself says for whom.
func (c *Courier) editPanel(ctx context.Context, game store.ID, to store.PanelAddress, subject Subject) error {
	panel := c.drawing.inTurn(func() ui.Reply { return subject.Panel(to.Viewer) })
	_, err := c.editByToken(ctx, game, to.Token, to.ID, panel)
	return err
}

// showCard tries each way in turn: the card's token, then the channel, then a new card.
func (c *Courier) showCard(ctx context.Context, room store.Room, subject Subject) error {
	card := c.drawing.inTurn(subject.Card)
	to := room.Messages.Card
	shown, err := c.editByToken(ctx, room.ID, to.Token, to.ID, card)
	if !shown && err == nil {
		shown, err = c.editAsBot(ctx, room, card)
	}
	if err != nil || shown && !room.Messages.CardOwed {
		return err
	}
	// A card is noted as owed before a new one is tried, so that a press from now on brings it if there is no way yet.
	room, err = c.change(room.ID, func(room *store.Room) { room.Messages.CardOwed = !shown })
	if err != nil || shown || !subject.DeservesNewCard() {
		return err
	}
	return c.postCard(ctx, room, card)
}

// editByToken reports false, with no error, if the token is of no use.
func (c *Courier) editByToken(ctx context.Context, game store.ID, token store.Token, message string, reply ui.Reply) (bool, error) {
	if !token.LastsUntil(c.services.Now()) {
		return false, nil
	}
	to := Address{Token: token.Secret, Message: message}
	if token.Original {
		to.Message = ""
	}
	err := c.messenger.Edit(ctx, to, reply)
	if !errors.Is(err, ErrUnreachable) {
		return err == nil, err
	}
	_, err = c.change(game, func(room *store.Room) {
		// The message may be gone while its token is good. It can then still post another.
		if room.Messages.Card.Token == token {
			room.Messages.Card.Token = store.Token{}
			keepAsSpare(&room.Messages, token)
		}
		room.Messages.Panels = slices.DeleteFunc(room.Messages.Panels, func(p store.PanelAddress) bool { return p.Token == token })
	})
	return false, err
}

// editAsBot reports false, with no error, if the bot may not edit the card, or it is gone.
func (c *Courier) editAsBot(ctx context.Context, room store.Room, card ui.Reply) (bool, error) {
	id := room.Messages.Card.ID
	if id == "" || !room.Messages.BotCanPost {
		return false, nil // Without Embed Links the edit would succeed, and leave the card blank.
	}
	err := c.messenger.Edit(ctx, Address{Channel: room.Messages.Channel, Message: id}, card)
	if !errors.Is(err, ErrUnreachable) {
		return err == nil, err
	}
	_, err = c.change(room.ID, func(room *store.Room) {
		if room.Messages.Card.ID == id {
			room.Messages.Card = store.CardAddress{}
		}
	})
	return false, err
}

func keepAsSpare(m *store.Messages, token store.Token) {
	if token.Expires.After(m.Spare.Expires) {
		m.Spare = token
	}
}
