package commands

import (
	"context"
	"errors"

	"github.com/pokebot/pokebot/commands/internal/champion"
	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/permission"
)

// These are all that a transport, such as Discord or the terminal chat, has to know. Each is defined
// where the features can import it.
type (
	// Interaction is what a transport passes to [Router.Handle], and Reply is what it gets back.
	Interaction = route.Interaction
	// Reply is what a handler has to say.
	Reply = ui.Reply
	// ReplyKind says how a Reply is shown.
	ReplyKind = ui.Kind
	// File is an attachment.
	File = ui.File
	// Receipt tells the router what became of one message of a Reply.
	Receipt = ui.Receipt
	// Address is one way for a Messenger to reach a message.
	Address = delivery.Address
	// Roles are a server's, as a Messenger reads them.
	Roles = permission.Roles
)

// Messenger does what nobody clicked for. It changes and posts messages, such as a showdown when time is up,
// and moves a champion's role.
type Messenger interface {
	delivery.Messenger
	champion.RoleClient
}

// The kinds of reply.
const (
	ReplyMessage = ui.KindMessage
	ReplyUpdate  = ui.KindUpdate
	ReplyForm    = ui.KindForm
	ReplyChoices = ui.KindChoices
	ReplyAck     = ui.KindAck
)

var (
	// ErrUnreachable is what a [Messenger] wraps when trying again is no use.
	ErrUnreachable = delivery.ErrUnreachable
	// ErrRolesRefused is ErrUnreachable for a request about roles.
	ErrRolesRefused = champion.ErrRefused
	// ErrNoSuchMember is ErrRolesRefused for a member who has left the server.
	ErrNoSuchMember = champion.ErrNoSuchMember
	// ErrNoSuchRole is ErrRolesRefused for a role that has been deleted.
	ErrNoSuchRole = champion.ErrNoSuchRole
	// ErrTooLate is the cause with which a transport ends a handler's context once the member can no longer be answered.
	ErrTooLate = route.ErrTooLate
)

// Start runs the games' clocks, and delivers the edits and roles that nobody clicked for, until stop is called.
// Call it once, before the first interaction, and call stop before the store is closed.
func (r *Router) Start(messenger Messenger) (stop func()) {
	stopGames := r.games.Start(mentioning{Messenger: messenger, router: r})
	stopRoles := r.roles.Start(messenger)
	return func() {
		stopRoles()
		stopGames()
	}
}

// Tick acts on every deadline that has passed, and returns once the edits and roles have been delivered.
// [Router.Start] does that a few times a second, so this is for a caller that must not run ahead of it.
func (r *Router) Tick(ctx context.Context) error {
	return errors.Join(r.games.Tick(ctx), r.roles.Flush(ctx))
}

// mentioning makes the commands that games' messages name tappable.
type mentioning struct {
	Messenger
	router *Router
}

func (m mentioning) Edit(ctx context.Context, to Address, reply Reply) error {
	return m.Messenger.Edit(ctx, to, m.router.withMentions(reply))
}

func (m mentioning) Post(ctx context.Context, to Address, reply Reply) (string, error) {
	return m.Messenger.Post(ctx, to, m.router.withMentions(reply))
}
