package route

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/internal/permission"
	"github.com/pokebot/pokebot/store"
)

// Services are what every handler may use, through its request.
type Services struct {
	Store  *store.Store
	Pool   *Pool
	Artist *picture.Artist
	Now    func() time.Time
	// Seed gives a fresh seed at each call.
	Seed func() [32]byte
}

// Dice returns a generator with a fresh seed.
func (s *Services) Dice() *rand.Rand { return rand.New(rand.NewChaCha8(s.Seed())) }

// Request is an interaction, decoded once. Handlers only read it.
type Request struct {
	Context context.Context
	Now     time.Time
	ID      string
	Kind    discordgo.InteractionType
	// Token can edit the response for a while. It is a secret.
	Token string
	// Path is a command with its subcommand, such as "poker play", or the name of a route, such as
	// "battle/accept". It leaves out what was typed or chosen, so it is safe to log.
	Path string

	User  store.Person
	BotID string
	// Server is empty in a direct message, and in a server that has not added the bot.
	Server, Channel string
	// Manages says that the user may manage the server.
	Manages bool
	// ManagesRoles says that the user has Manage Roles, which reaches only the roles below their own.
	ManagesRoles bool
	// Roles are the ids of the user's roles in the server, without that of @everyone.
	Roles []string
	// BotCanPost says that the bot itself may post and edit cards in Channel, as it must once Token has expired.
	BotCanPost bool
	// Locale is the language of the user's Discord. It is empty in the terminal.
	Locale discordgo.Locale

	// Message is the one whose button, menu or form was used. It is nil for a command.
	Message *discordgo.Message
	// Focused names the option that autocomplete is asked about.
	Focused string

	services *Services
	// artist is made when first needed, and has one wait for all of the reply's sprites.
	artist *picture.Artist
	// parentChannel holds Channel, if that is a thread or a forum post.
	parentChannel string
	// userInstall says that the user has brought the bot to a place where it is not installed.
	userInstall bool
	// botPermissions are the bot's own in Channel.
	botPermissions int64
	// target is the member in whose menu a shortcut was chosen.
	target string
	// segments are the rest of a route's id, and then whatever was chosen from a menu.
	segments []string
	// inputs are a command's options or a form's fields, so that one handler can read either.
	inputs   map[string]string
	resolved discordgo.ApplicationCommandInteractionDataResolved
	// watchers wait for the receipts of the reply.
	watchers []func(ui.Reply, []ui.Receipt)
}

// AfterReply has a function called with the request's reply, whatever that turns out to be, once it has been sent or has failed.
func (req *Request) AfterReply(watcher func(reply ui.Reply, receipts []ui.Receipt)) {
	req.watchers = append(req.watchers, watcher)
}

// Watched returns the request's reply, with an OnSent if anything waits for its receipts.
func (req *Request) Watched(reply ui.Reply) ui.Reply {
	if len(req.watchers) == 0 {
		return reply
	}
	reply.OnSent = func(receipts []ui.Receipt) {
		for _, watcher := range req.watchers {
			watcher(reply, receipts)
		}
	}
	return reply
}

// IsCommand tells a slash command from a button, a menu, a form and autocomplete.
func (req *Request) IsCommand() bool { return req.Kind == discordgo.InteractionApplicationCommand }

// OnPrivate reports whether the button, menu or form belongs to a private message.
func (req *Request) OnPrivate() bool {
	return req.Message != nil && req.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

// MissingPermissions names, in Discord's words, what the bot lacks in Channel. It is empty if BotCanPost.
func (req *Request) MissingPermissions() []string {
	return permission.Missing(req.botPermissions, req.parentChannel != "")
}

// BotManagesRoles reports whether the bot has Manage Roles in Channel, which may differ from having it in the server.
func (req *Request) BotManagesRoles() bool {
	return permission.Has(req.botPermissions, discordgo.PermissionManageRoles)
}

// Text returns an option or a form's field as it was typed, without the space around it.
func (req *Request) Text(name string) string { return req.inputs[name] }

// Has reports whether an option or a form's field came with the request, even if blank.
func (req *Request) Has(name string) bool {
	_, given := req.inputs[name]
	return given
}

// Dice returns a generator for what the request leaves to chance.
func (req *Request) Dice() *rand.Rand { return req.services.Dice() }

// Artist draws Pokémon. Call it outside any transaction.
func (req *Request) Artist() *picture.Artist {
	if req.artist == nil {
		req.artist = req.services.Artist.ForReply()
	}
	return req.artist
}

// Compute runs the acting user's heavy work when its turn comes in the pool. Call it outside any transaction.
func (req *Request) Compute(work func()) error {
	return req.services.Pool.runForMember(req.Context, req.User.ID, work)
}

// Browse shows another page of something. A private message changes in place. A public one is left
// alone and the page opens privately, so that one member's paging never disturbs another's.
func (req *Request) Browse(page ui.Reply) ui.Reply {
	if req.OnPrivate() {
		page = page.InPlace()
	}
	return page.AsPrivate()
}
