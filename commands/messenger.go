package commands

import (
	"context"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

// Messenger changes and posts the messages that nobody clicked for, such as a showdown when time is up.
// The router keeps the edits of each message in order. A Messenger must be safe for concurrent use.
type Messenger interface {
	// Edit replaces a message, whole. The reply's Kind, Private, Ping and FollowUps are ignored.
	Edit(ctx context.Context, to Address, reply Reply) error
	// Post sends a new message, and returns its id. With a token it is a follow-up to that interaction.
	Post(ctx context.Context, to Address, reply Reply) (message string, err error)
	// Online reports whether members' presses can arrive. No clock runs while they cannot.
	Online() bool
}

// Address is one way to reach a message.
type Address struct {
	// Token is that of an interaction. Without one, the message is sent through its Channel, as the bot.
	Token, Channel string
	// Message is the message's id. With a Token it may be empty, for that interaction's original response. Post ignores it.
	Message string
	// Nonce, if set, names a Post through a channel in at most 25 characters. For a few minutes, a second Post
	// with the same one posts nothing, and returns the first one's id.
	Nonce string
}

// ErrUnreachable is what a [Messenger] wraps when trying again is no use: the token has expired,
// the message is deleted, or the bot cannot see the channel.
var ErrUnreachable = game.ErrUnreachable

// Start runs the games' clocks, and delivers the edits that nobody clicked for, until stop is called.
// Call it once, before the first interaction, and call stop before the store is closed.
//
// Without it, what is overdue is settled by the next press, and a card that changes is posted afresh.
func (r *Router) Start(messenger Messenger) (stop func()) {
	return r.games.Start(publisher{router: r, messenger: messenger})
}

// Tick acts on every deadline that has passed, and returns once the edits have been delivered.
// [Router.Start] does that a few times a second, so this is for a caller that must not run ahead of it.
func (r *Router) Tick(ctx context.Context) error { return r.games.Tick(ctx) }

// publisher passes the games' replies to a Messenger.
type publisher struct {
	router    *Router
	messenger Messenger
}

func (p publisher) Edit(ctx context.Context, to game.Address, reply ui.Reply) error {
	return p.messenger.Edit(ctx, Address(to), publish(reply, p.router.mentioner()))
}

func (p publisher) Post(ctx context.Context, to game.Address, reply ui.Reply) (string, error) {
	return p.messenger.Post(ctx, Address(to), publish(reply, p.router.mentioner()))
}

func (p publisher) Online() bool { return p.messenger.Online() }
