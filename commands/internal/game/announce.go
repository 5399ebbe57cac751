package game

import (
	"context"
	"errors"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Announce has the game's [Views.Announcement] posted once its card is up to date, since an edit notifies nobody.
// Call it after [Game.NextStep] or [Game.Finish]. It is stored with the game, so a restart does not lose it.
func (g *Game[S]) Announce() { g.Unannounced = g.Step }

// HasMessenger reports whether anything can be shown without a press.
func (g *Game[S]) HasMessenger() bool { return g.kind.host.outbox.Load() != nil }

// Untold reports whether an announcement is still waiting for a way into the channel.
func (g *Game[S]) Untold() bool { return g.Unannounced != 0 && g.HasMessenger() }

func (k *Kind[S]) announcement(room store.Room) (_ ui.Reply, err error) {
	defer recoverAsError(&err)
	g, err := k.decode(room)
	if err != nil || !g.Started() || g.outdated() {
		return ui.Reply{}, err
	}
	return k.Views.Announcement(g), nil
}

// announce posts what a room has yet to announce. An error means that it is worth trying again:
// a ping that comes twice does less harm than a match that is missed.
func (h *Host) announce(ctx context.Context, messenger Messenger, room store.Room) error {
	reply, err := h.kindOf(room).announcement(room)
	if err != nil {
		return err
	}
	if reply.Content != "" {
		posted, err := h.postAnnouncement(ctx, messenger, room, reply)
		if !posted {
			return err
		}
	}
	return h.services.Store.Update(func(tx *store.Tx) error {
		if current, found := tx.Room(room.ID); found && current.Unannounced == room.Unannounced {
			current.Unannounced = 0
			tx.PutRoom(current, h.services.Now())
		}
		return nil
	})
}

// postAnnouncement tries the freshest token, and then the channel. With neither, it waits for the next press.
func (h *Host) postAnnouncement(ctx context.Context, messenger Messenger, room store.Room, reply ui.Reply) (posted bool, err error) {
	if source, found := freshest(room, h.services.Now()); found {
		_, err = messenger.Post(ctx, Address{Token: source.Token}, reply)
		if !errors.Is(err, ErrUnreachable) {
			return err == nil, err
		}
	}
	card, _ := findMessage(room, theCard)
	_, channelErr := messenger.Post(ctx, Address{Channel: card.Channel}, reply)
	if errors.Is(channelErr, ErrUnreachable) {
		return false, err // A token that failed may only have been too new.
	}
	return channelErr == nil, channelErr
}
