package commands

import (
	"context"
	"errors"
)

// Messenger changes and posts the messages that nobody clicked for, such as a showdown when time is up.
// The router keeps the edits of each message in order. A Messenger must be safe for concurrent use.
type Messenger interface {
	// Edit replaces a message, whole. The reply's Kind, Private, Ping and FollowUps are ignored.
	Edit(ctx context.Context, to Address, reply Reply) error
	// Post sends a follow-up to the interaction that a token came with, and returns the new message's id.
	Post(ctx context.Context, token string, reply Reply) (message string, err error)
	// Online reports whether members' presses can arrive. No clock runs while they cannot.
	Online() bool
}

// Address is one way to reach a message.
type Address struct {
	// Token is that of an interaction. Without one, the message is edited through its Channel, as the bot.
	Token, Channel string
	// Message is the message's id. With a Token it may be empty, for that interaction's original response.
	Message string
}

// ErrUnreachable is what a [Messenger] wraps when trying again is no use: the token has expired,
// the message is deleted, or the bot cannot see the channel.
var ErrUnreachable = errors.New("the message cannot be reached")
