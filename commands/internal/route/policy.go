package route

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/permission"
	"github.com/pokebot/pokebot/store"
)

// Policy says who may use a command or a route, and where. The zero value lets anyone, anywhere.
type Policy struct {
	// ServerOnly refuses it in a direct message, and in a server that has not added the bot.
	ServerOnly bool
	// UserInstall offers a command in any server or conversation to a member who has installed the bot
	// for themselves. Discord offers its subcommands with it, so those that need a server are ServerOnly.
	UserInstall bool
	// ManagersOnly takes the Manage Server permission, for autocomplete too. A command is also hidden
	// from other members, but a server can override that.
	ManagersOnly bool
	// AllowedChannels keeps it to the channels that a server has allowed. It is for whatever starts
	// something. The buttons of a game that has begun go without it, so that the game can end.
	AllowedChannels bool
	// NotBanned refuses a member who is banned from the server's games. It is for whatever starts or
	// joins one. The moves of a game that has begun go without it, so that a ban decides no result.
	NotBanned bool
	// Switch is the setting that turns it off, if there is one.
	Switch Switch
}

// Switch is an option of /settings that turns a game off in a server.
type Switch struct {
	// Name is the option's, and Title is how a sentence starts with the game.
	Name, Title string
}

// The usual policies.
var (
	// Open is for buttons that page, or that carry on a game. Their handlers check who is pressing.
	Open = Policy{}
	// Anywhere is for commands that also work in a direct message.
	Anywhere = Policy{AllowedChannels: true}
	// Everywhere is for commands that also work where the bot is not.
	Everywhere = Policy{AllowedChannels: true, UserInstall: true}
	// InServer is for what reads a server's records.
	InServer = Policy{ServerOnly: true, AllowedChannels: true}
	// StartsGame is for what starts a game.
	StartsGame = Policy{ServerOnly: true, AllowedChannels: true, NotBanned: true}
	// JoinsGame is for the buttons and forms that take up a game that is on offer.
	JoinsGame = Policy{NotBanned: true}
	// Managers is for what only a server's managers may do, in any channel.
	Managers = Policy{ServerOnly: true, ManagersOnly: true}
)

// ErrBanned answers a member who is banned from the server's games.
var ErrBanned = Refuse("You are banned from this server's games, until a manager lifts the ban. " +
	"You can still finish those you have begun, which `/profile` leads to, and look things up.")

// Middleware wraps a handler in a check or a service.
type Middleware func(next Handler) Handler

// chain wraps a handler so that the first middleware runs first.
func chain(handler Handler, middleware []Middleware) Handler {
	for _, wrap := range slices.Backward(middleware) {
		handler = wrap(handler)
	}
	return handler
}

// require makes a middleware of a check.
func require(check func(*Request) error) Middleware {
	return func(next Handler) Handler {
		return func(req *Request) (ui.Reply, error) {
			if err := check(req); err != nil {
				return ui.Reply{}, err
			}
			return next(req)
		}
	}
}

func (p Policy) middleware() []Middleware {
	var list []Middleware
	if p.ServerOnly {
		list = append(list, require(inServer))
	}
	if p.ManagersOnly {
		list = append(list, require(isManager))
	}
	if p.AllowedChannels || p.NotBanned || p.Switch.Name != "" {
		list = append(list, require(p.allowedByServer))
	}
	return list
}

// Check gives the refusal that a request would meet under the policy, if any.
func (p Policy) Check(req *Request) error {
	_, err := chain(func(*Request) (ui.Reply, error) { return ui.Reply{}, nil }, p.middleware())(req)
	return err
}

func inServer(req *Request) error {
	if req.Server != "" {
		return nil
	}
	what := "That"
	if req.IsCommand() {
		what = "`/" + req.Path + "`"
	}
	if req.userInstall {
		return Refuse("%s works only in a server that has added me, and here I am only your own app. "+
			"Use it in such a server, or ask a manager to [add me](<%s>).", what, permission.InviteURL(req.BotID))
	}
	return Refuse("%s works only in a server, where its records are kept. Type it in a channel there.", what)
}

func isManager(req *Request) error {
	if !req.Manages {
		return Refuse("That takes the **Manage Server** permission. Ask a member who has it.")
	}
	return nil
}

// allowedByServer reads the ban and the settings in one transaction.
func (p Policy) allowedByServer(req *Request) error {
	if req.Server == "" {
		return nil
	}
	return req.View(func(tx *store.Tx) error {
		if p.NotBanned && tx.Banned(req.User.ID, req.Server) {
			return ErrBanned
		}
		return p.allowedBySettings(req, tx.Server(req.Server))
	})
}

func (p Policy) allowedBySettings(req *Request, settings store.Server) error {
	if p.Switch.Name != "" && settings.IsOff(p.Switch.Name) {
		return Refuse("%s is off in this server. A manager can turn it on with `/settings %s:true`.", p.Switch.Title, p.Switch.Name)
	}
	listed := slices.Contains(settings.Channels, req.Channel) || slices.Contains(settings.Channels, req.parentChannel)
	if p.AllowedChannels && len(settings.Channels) > 0 && !listed {
		return Refuse("In this server I play only in %s. Type that there, or ask a manager for `/settings all_channels:true`.", ui.Channels(settings.Channels))
	}
	return nil
}
