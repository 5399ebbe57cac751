package delivery

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// postCard goes on in a new card.
func (c *Courier) postCard(ctx context.Context, room store.Room, card ui.Reply) error {
	// A card that is posted with a token can be edited with it, outside the bot's rate limit.
	token := room.Messages.Freshest()
	id, err := c.postByToken(ctx, room.ID, token, card)
	if id == "" && err == nil {
		token = store.Token{}
		id, err = c.postAsBot(ctx, room, nonce(room, "card", room.Messages.NewCards), card)
	}
	if id == "" {
		return err
	}
	token.Original = false
	_, err = c.change(room.ID, func(room *store.Room) {
		room.Messages.Card = store.CardAddress{ID: id, Token: token}
		room.Messages.CardOwed = false
		room.Messages.NewCards++
	})
	return err
}

// announce posts what a room has yet to announce. With no way to, it waits for the next press.
func (c *Courier) announce(ctx context.Context, room store.Room, subject Subject) error {
	if room.Unannounced == 0 {
		return nil
	}
	for i, reply := range subject.Announcements() {
		// Only a post as the bot has a nonce. By token it may come twice, which does less harm than a missed match.
		id, err := c.postAsBot(ctx, room, nonce(room, fmt.Sprint("call", i), room.Unannounced), reply)
		if id == "" && err == nil {
			id, err = c.postByToken(ctx, room.ID, room.Messages.Freshest(), reply)
		}
		if id == "" {
			return err
		}
	}
	_, err := c.change(room.ID, func(current *store.Room) { markAnnounced(current, room.Unannounced) })
	return err
}

func markAnnounced(room *store.Room, step int) {
	if room.Unannounced == step {
		room.Unannounced = 0
	}
}

// nonce names one of a room's posts, the same at every attempt.
func nonce(room store.Room, kind string, number int) string {
	return fmt.Sprint(room.ID, "-", kind, "-", strconv.FormatInt(int64(number), 36))
}

// postByToken returns no id, and no error, if the token is of no use.
func (c *Courier) postByToken(ctx context.Context, game store.ID, token store.Token, reply ui.Reply) (string, error) {
	if !token.LastsUntil(c.services.Now()) {
		return "", nil
	}
	id, err := c.messenger.Post(ctx, Address{Token: token.Secret}, reply)
	if !errors.Is(err, ErrUnreachable) {
		return id, err
	}
	_, err = c.change(game, func(room *store.Room) {
		room.Messages.DropTokens(func(t store.Token) bool { return t.Secret == token.Secret })
	})
	return "", err
}

// postAsBot returns no id, and no error, if the bot may not post. It then does not ask again until a press says that it may.
func (c *Courier) postAsBot(ctx context.Context, room store.Room, nonce string, reply ui.Reply) (string, error) {
	if !room.Messages.BotCanPost {
		return "", nil
	}
	id, err := c.messenger.Post(ctx, Address{Channel: room.Messages.Channel, Nonce: nonce}, reply)
	if !errors.Is(err, ErrUnreachable) {
		return id, err
	}
	_, err = c.change(room.ID, func(room *store.Room) { room.Messages.BotCanPost = false })
	return "", err
}
