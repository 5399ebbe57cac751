package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/envelope"
	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/store"
)

// request is an interaction, decoded once. discordgo's own accessors panic on what they do not expect.
type request struct {
	ctx  context.Context
	now  time.Time
	id   string
	kind discordgo.InteractionType

	user  store.Person
	botID string
	// server is empty in a direct message.
	server, channel string
	// parentChannel holds the thread or forum post that channel is, if it is one.
	parentChannel string
	// manages says that the user may manage the server.
	manages bool

	// command and action are a command and its subcommand, or the start of a route.
	command, action string
	// arguments are the rest of the route, and then whatever was chosen from a menu.
	arguments []string
	// options hold a command's options or a form's inputs, so that one handler can read either.
	options map[string]string
	// focused names the option that autocomplete is asked about.
	focused  string
	resolved discordgo.ApplicationCommandInteractionDataResolved
	// onPrivate says that the button, menu or form belongs to a private message.
	onPrivate bool
}

func (req *request) decode(i *discordgo.Interaction) error {
	req.id, req.kind, req.botID, req.server = i.ID, i.Type, i.AppID, i.GuildID
	req.onPrivate = i.Message != nil && i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	req.channel, req.parentChannel = i.ChannelID, envelope.FromContext(req.ctx).ParentChannel
	req.options = map[string]string{}
	switch {
	case i.Member != nil && i.Member.User != nil:
		req.user = person(i.Member.User, i.Member)
		req.manages = i.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
	case i.User != nil:
		req.user = person(i.User, nil)
	default:
		return errors.New("the interaction has no user")
	}

	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		req.command = data.Name
		if data.Resolved != nil {
			req.resolved = *data.Resolved
		}
		req.decodeOptions(data.Options)
	case discordgo.MessageComponentInteractionData:
		req.command, req.action, req.arguments = ui.Route(data.CustomID).Parts()
		req.arguments = append(req.arguments, data.Values...)
	case discordgo.ModalSubmitInteractionData:
		req.command, req.action, req.arguments = ui.Route(data.CustomID).Parts()
		req.decodeInputs(data.Components)
	}
	return nil
}

func (req *request) decodeOptions(options []*discordgo.ApplicationCommandInteractionDataOption) {
	for _, o := range options {
		if o.Type == discordgo.ApplicationCommandOptionSubCommand {
			req.action = o.Name
			req.decodeOptions(o.Options)
		} else if o.Value != nil {
			req.options[o.Name] = strings.TrimSpace(fmt.Sprint(o.Value))
		}
		if o.Focused {
			req.focused = o.Name
		}
	}
}

func (req *request) decodeInputs(components []discordgo.MessageComponent) {
	for _, component := range components {
		switch c := component.(type) {
		case *discordgo.ActionsRow:
			req.decodeInputs(c.Components)
		case *discordgo.TextInput:
			req.options[c.CustomID] = strings.TrimSpace(c.Value)
		}
	}
}

// person names a user as the server shows them, passing over any name that shows nothing. The member may be nil.
func person(user *discordgo.User, member *discordgo.Member) store.Person {
	nick := ""
	if member != nil {
		nick = member.Nick
	}
	for _, name := range []string{nick, user.GlobalName, user.Username} {
		if plaintext.Visible(name) {
			return store.Person{ID: user.ID, Name: ui.Plain(name)}
		}
	}
	return store.Person{ID: user.ID, Name: "Trainer"}
}

// path names the request in a log. It leaves out what was typed or chosen, which may be secret.
func (req *request) path() string { return strings.TrimSuffix(req.command+"/"+req.action, "/") }

// member returns the user named in an option, or nobody, and whether they are a bot.
func (req *request) member(name string) (who store.Person, isBot bool) {
	id := req.options[name]
	if id == "" {
		return store.Person{}, false
	}
	user := cmp.Or(req.resolved.Users[id], &discordgo.User{ID: id})
	return person(user, req.resolved.Members[id]), user.Bot || id == req.botID
}

// flag returns a yes-or-no option, or fallback if it was left out.
func (req *request) flag(name string, fallback bool) bool {
	if value, err := strconv.ParseBool(req.options[name]); err == nil {
		return value
	}
	return fallback
}

// argument returns one of the arguments, or nothing if there are too few.
func (req *request) argument(index int) string {
	if index >= len(req.arguments) {
		return ""
	}
	return req.arguments[index]
}

// number returns an argument that is a number, or else zero.
func (req *request) number(index int) int {
	n, _ := strconv.Atoi(req.argument(index))
	return n
}

// parsed reads an option with parse. One that was left out gives fallback.
func parsed[T any](req *request, name string, fallback T, parse func(string) (T, error)) (T, error) {
	if req.options[name] == "" {
		return fallback, nil
	}
	value, err := parse(req.options[name])
	if err != nil {
		return value, refuseInput(err)
	}
	return value, nil
}

// browse shows another page of something. A private message changes in place. A public one is left
// alone and the page opens privately, so that one member's paging never disturbs another's.
func (req *request) browse(page Reply) Reply {
	page.Private = true
	if req.onPrivate {
		page.Kind = ReplyUpdate
	}
	return page
}

// onCard replaces the public card that was pressed. From a private message, such as a refusal, it posts a new one.
func (req *request) onCard(reply Reply) Reply {
	if req.onPrivate {
		return reply
	}
	return inPlace(reply)
}

func (r *Router) dice() *rand.Rand { return rand.New(rand.NewChaCha8(r.seed())) }
