// Package delivery keeps the messages of games up to date: each game's public card, each player's private
// panel, and its announcements. It knows no game's rules. It is told whose picture is out of date, and asks
// for that picture when it can send one, so edits are always in order and only the newest is sent.
//
// An address is learnt from Discord's receipt for a message, and never assumed from the request. A deferred
// press on a card leaves its token pointing at the card, whatever the handler meant to send. A card's address
// and a panel's have different types, and a panel's is made only from a receipt that says it is private.
//
// This is all that can happen to an address:
//
//	answered   The message is the interaction's response. Its token edits "@original".
//	deferred   The message came as a follow-up. The token edits it by its id.
//	lost       There is no receipt. The old address stands, and is edited until that works.
//	expired    The token is dropped. A card is then edited as the bot. A panel waits for its button.
//	deleted    The address is dropped. A game in play goes on in a new card.
//	forbidden  Nothing is tried as the bot. A card that is owed is posted with the next press's token.
package delivery

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Messenger changes and posts the messages that nobody clicked for. It must be safe for concurrent use.
type Messenger interface {
	// Edit replaces a message, whole. The reply's Kind, Private, Ping and FollowUps are ignored.
	Edit(ctx context.Context, to Address, reply ui.Reply) error
	// Post sends a new message, and returns its id. With a token it is a follow-up to that interaction.
	Post(ctx context.Context, to Address, reply ui.Reply) (message string, err error)
	// Listening reports whether members' presses are getting through. No clock runs while they are not.
	Listening() bool
	// TakeMissed lists the users whose presses have had to be turned away since it was last called.
	TakeMissed() []string
}

// Address is one way to reach a message.
type Address struct {
	// Token is that of an interaction. Without one, the message is sent through its Channel, as the bot.
	Token, Channel string
	// Message is the message's id. With a Token it may be empty, for that interaction's original response. Post ignores it.
	Message string
	// Nonce, of up to 25 characters, keeps a post through the Channel from appearing twice when it is repeated.
	Nonce string
}

// ErrUnreachable is what a [Messenger] wraps when trying again is no use: the token has expired,
// the message is deleted, or the bot may not write in the channel.
var ErrUnreachable = errors.New("the message cannot be reached")

// Subject is a game as it stood at one moment, ready to be drawn.
type Subject interface {
	// Card is what anyone may see, and Panel what one user may.
	Card() ui.Reply
	Panel(viewer string) ui.Reply
	// Announcements are the new messages that the room has yet to post: usually one, and none if there is nothing to say.
	Announcements() []ui.Reply
	// DeservesNewCard reports whether a card that cannot be edited is worth posting again.
	DeservesNewCard() bool
}

// Loader reads a room's subject. The drawing is left until the transaction is over.
type Loader func(*store.Tx, store.Room) (Subject, error)

// Public is the viewer of a game's card. Any other viewer is a user's id.
const Public = ""

// Slot is the place of one message in a game.
type Slot struct {
	Game   store.ID
	Viewer string
}

// maxStopWait bounds how long a shutdown waits for the edits that are queued.
const maxStopWait = 3 * time.Second

// Courier delivers for every game. It is safe for concurrent use.
type Courier struct {
	services  *route.Services
	logger    *slog.Logger
	load      Loader
	messenger Messenger
	outbox    *outbox
	troubles  troubles
	drawing   drawing
}

// NewCourier makes a courier that sends nothing until it is started.
func NewCourier(services *route.Services, logger *slog.Logger, load Loader) *Courier {
	return &Courier{
		services: services, logger: logger, load: load, outbox: newOutbox(),
		troubles: troubles{games: map[store.ID]trouble{}},
		drawing:  newDrawing(runtime.GOMAXPROCS(0)),
	}
}

// Start delivers until stop is called. Call it once.
func (c *Courier) Start(messenger Messenger) (stop func()) {
	c.messenger = messenger
	sending, stopSending := context.WithCancel(context.Background())
	stopSenders := c.outbox.start(func(s Slot) error { return c.deliver(sending, s) })
	return func() {
		impatience := time.AfterFunc(maxStopWait, stopSending)
		defer impatience.Stop()
		stopSenders()
		stopSending()
	}
}

// Refresh has messages drawn again. Call it once the change that made them stale has been committed.
func (c *Courier) Refresh(slots []Slot) { c.outbox.refresh(slots) }

// Retry sends again the edits that have failed, and have waited long enough.
func (c *Courier) Retry() {
	c.outbox.retry()
	c.troubles.forgetOld(c.services.Now())
}

// Flush sends again every edit that has failed, and returns once nothing is on its way.
func (c *Courier) Flush() {
	c.outbox.retryAll()
	c.outbox.wait()
}

// change stores a change to a room's messages, and returns the room as it then is.
func (c *Courier) change(game store.ID, change func(*store.Room)) (room store.Room, err error) {
	err = c.services.Store.Update(func(tx *store.Tx) error {
		var found bool
		if room, found = tx.Room(game); found {
			change(&room)
			room = tx.PutRoom(room, c.services.Now())
		}
		return nil
	})
	return room, err
}
