package route

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/permission"
	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/store"
)

// Interaction is discordgo's, with what the transport knows and that type has no field for.
type Interaction struct {
	*discordgo.Interaction
	// ParentChannel is the channel that holds the thread or forum post where the member acted. It is empty anywhere else.
	ParentChannel string
	// UserInstall says that the interaction came only because the member has installed the application
	// for themselves. The bot is not in that server or conversation.
	UserInstall bool
	// CommandIDs maps each command's name to the id that registration gave it, which a mention
	// of the command needs. It is shared, and must not be changed.
	CommandIDs map[string]string
}

// Decode fills in a request from an interaction. It uses none of discordgo's accessors, which panic
// on what they do not expect.
func (req *Request) Decode(ctx context.Context, services *Services, i Interaction) error {
	*req = Request{
		Context: ctx, Now: services.Now(), ID: i.ID, Kind: i.Type, Token: i.Token,
		BotID: i.AppID, Server: i.GuildID, Channel: i.ChannelID, Message: i.Message, Locale: i.Locale,
		services: services, parentChannel: i.ParentChannel, userInstall: i.UserInstall, inputs: map[string]string{},
	}
	switch {
	case i.Member != nil && i.Member.User != nil:
		req.User = person(i.Member.User, i.Member)
		req.Manages = permission.Has(i.Member.Permissions, discordgo.PermissionManageServer)
		req.ManagesRoles = permission.Has(i.Member.Permissions, discordgo.PermissionManageRoles)
		req.Roles = i.Member.Roles
	case i.User != nil:
		req.User = person(i.User, nil)
	default:
		return errors.New("the interaction has no user")
	}
	if req.userInstall { // Nothing is kept for a server that has not asked for the bot.
		req.Server, req.Manages = "", false
	} else { // Where the bot is not, the permissions are only those of its replies.
		req.botPermissions = i.AppPermissions
	}
	req.BotCanPost = len(req.MissingPermissions()) == 0

	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		req.Path = data.Name
		req.target = data.TargetID
		if data.Resolved != nil {
			req.resolved = *data.Resolved
		}
		req.decodeOptions(data.Options)
	case discordgo.MessageComponentInteractionData:
		req.Path, req.segments = splitID(data.CustomID)
		req.segments = append(req.segments, data.Values...)
	case discordgo.ModalSubmitInteractionData:
		req.Path, req.segments = splitID(data.CustomID)
		req.decodeFields(data.Components)
	}
	return nil
}

func (req *Request) decodeOptions(options []*discordgo.ApplicationCommandInteractionDataOption) {
	for _, option := range options {
		if option.Type == discordgo.ApplicationCommandOptionSubCommand {
			req.Path += " " + option.Name
			req.decodeOptions(option.Options)
		} else if option.Value != nil {
			req.inputs[option.Name] = optionText(option.Value)
		}
		if option.Focused {
			req.Focused = option.Name
		}
	}
}

func optionText(value any) string {
	// JSON's numbers arrive as float64, and fmt would print a million as 1e+06.
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

func (req *Request) decodeFields(components []discordgo.MessageComponent) {
	for _, component := range components {
		switch c := component.(type) {
		case *discordgo.ActionsRow:
			req.decodeFields(c.Components)
		case *discordgo.TextInput:
			req.inputs[c.CustomID] = strings.TrimSpace(c.Value)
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
