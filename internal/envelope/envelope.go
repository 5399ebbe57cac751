// Package envelope carries what the transport knows about an interaction, and discordgo's type
// has no field for, to the handlers. It travels in the context, since the signature of a handler is promised.
package envelope

import (
	"context"
	"errors"
)

// ErrTooLate is the cause with which a transport ends a handler's context once the member can no longer be answered.
var ErrTooLate = errors.New("it is too late to answer the interaction")

// Envelope is what comes with an interaction. Its zero value knows nothing, as in the terminal chat.
type Envelope struct {
	// ParentChannel is the channel that holds the thread or forum post where the member acted.
	// It is empty anywhere else.
	ParentChannel string
	// UserInstall says that the interaction came only because the member has installed the application
	// for themselves. The bot is not in that server or conversation.
	UserInstall bool
	// CommandIDs maps each command's name to the id that registration gave it, which a mention
	// of the command needs. It is shared, and must not be changed.
	CommandIDs map[string]string
	// Watch, if set, lets the handler ask what becomes of its reply. The transport calls each watcher
	// exactly once, when it has sent all that it will, whether or not it failed. The first receipt is
	// the reply's, and one follows for each of its FollowUps.
	Watch func(watcher func([]Receipt))
}

// Receipt says what became of one message.
type Receipt struct {
	Sent bool
	// Message is its id, if Discord gave one.
	Message string
	// Original says that it is the interaction's original response, which for an update is the message
	// that was pressed. Otherwise it was posted as a follow-up, as a slow public reply is too.
	Original bool
}

type contextKey struct{}

// NewContext returns a context that carries e.
func NewContext(ctx context.Context, e Envelope) context.Context {
	return context.WithValue(ctx, contextKey{}, e)
}

// FromContext returns the envelope in ctx, or the zero value if there is none.
func FromContext(ctx context.Context) Envelope {
	e, _ := ctx.Value(contextKey{}).(Envelope)
	return e
}
