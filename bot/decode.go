package bot

import (
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

var errUnknownType = errors.New("the type of interaction is unknown")

// incoming is an interaction with what discordgo's type has no field for.
type incoming struct {
	*discordgo.Interaction
	// parentChannel holds the thread or forum post where the member acted, and is empty elsewhere.
	parentChannel string
	// userInstall says that the member has installed the application, and the place where they acted has not.
	userInstall bool
	// unreadable is why the interaction can be answered but not handled, or nil.
	unreadable error
}

// wireInteraction and its parts name only the fields that the bot uses. Discord changes the type of
// a field from time to time, and with discordgo's types any such change would stop every interaction.
type wireInteraction struct {
	ID             string                    `json:"id"`
	AppID          string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Locale         discordgo.Locale          `json:"locale"`
	AppPermissions int64                     `json:"app_permissions,string"`
	Data           json.RawMessage           `json:"data"`
	Message        *wireMessage              `json:"message"`
	Member         *wireMember               `json:"member"`
	User           *wireUser                 `json:"user"`
	Channel        struct {
		Type     discordgo.ChannelType `json:"type"`
		ParentID string                `json:"parent_id"`
	} `json:"channel"`
	// Owners says who installed the application, by the way in which they did.
	Owners struct {
		Server json.RawMessage `json:"0"`
		User   json.RawMessage `json:"1"`
	} `json:"authorizing_integration_owners"`
}

// decode reads an interaction's JSON. It fails only if there is nobody to answer, or no way to.
func decode(payload []byte) (incoming, bool) {
	var wire wireInteraction
	// A field of the wrong type is an error, but the other fields are still read.
	fieldsErr := json.Unmarshal(payload, &wire)
	data, dataErr := decodeData(wire.Type, wire.Data)
	in := incoming{
		Interaction: &discordgo.Interaction{
			ID: wire.ID, AppID: wire.AppID, Type: wire.Type, Token: wire.Token, Data: data,
			GuildID: wire.GuildID, ChannelID: wire.ChannelID, Locale: wire.Locale, AppPermissions: wire.AppPermissions,
			Message: wire.Message.decode(), Member: wire.Member.decode(), User: wire.User.decode(),
		},
		userInstall: wire.Owners.User != nil && wire.Owners.Server == nil,
		unreadable:  errors.Join(fieldsErr, dataErr),
	}
	if isThread(wire.Channel.Type) { // The parent of any other channel is its category.
		in.parentChannel = wire.Channel.ParentID
	}
	answerable := in.ID != "" && in.Token != "" && in.user() != nil && !errors.Is(dataErr, errUnknownType)
	return in, answerable
}

func (in incoming) forHandler(commandIDs map[string]string) commands.Interaction {
	return commands.Interaction{Interaction: in.Interaction, ParentChannel: in.parentChannel, UserInstall: in.userInstall, CommandIDs: commandIDs}
}

func (in incoming) user() *discordgo.User {
	if in.Member != nil && in.Member.User != nil {
		return in.Member.User
	}
	return in.User
}

func isThread(kind discordgo.ChannelType) bool {
	return kind == discordgo.ChannelTypeGuildNewsThread ||
		kind == discordgo.ChannelTypeGuildPublicThread ||
		kind == discordgo.ChannelTypeGuildPrivateThread
}

type wireUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (wire *wireUser) decode() *discordgo.User {
	if wire == nil {
		return nil
	}
	return &discordgo.User{ID: wire.ID, Username: wire.Username, GlobalName: wire.GlobalName, Bot: wire.Bot}
}

type wireMember struct {
	User        *wireUser `json:"user"`
	Nick        string    `json:"nick"`
	Roles       []string  `json:"roles"`
	Permissions int64     `json:"permissions,string"`
}

func (wire *wireMember) decode() *discordgo.Member {
	if wire == nil {
		return nil
	}
	return &discordgo.Member{User: wire.User.decode(), Nick: wire.Nick, Roles: wire.Roles, Permissions: wire.Permissions}
}

type wireRole struct {
	ID          string `json:"id"`
	Position    int    `json:"position"`
	Permissions int64  `json:"permissions,string"`
	Managed     bool   `json:"managed"`
}

func (wire wireRole) decode() *discordgo.Role {
	return &discordgo.Role{ID: wire.ID, Position: wire.Position, Permissions: wire.Permissions, Managed: wire.Managed}
}

type wireMessage struct {
	ID      string                 `json:"id"`
	Flags   discordgo.MessageFlags `json:"flags"`
	Content string                 `json:"content"`
	Embeds  []wireEmbed            `json:"embeds"`
}

// wireEmbed has only the footer, in which a message may carry its state.
type wireEmbed struct {
	Footer *struct {
		Text string `json:"text"`
	} `json:"footer"`
}

func (wire *wireMessage) decode() *discordgo.Message {
	if wire == nil {
		return nil
	}
	message := &discordgo.Message{ID: wire.ID, Flags: wire.Flags, Content: wire.Content}
	for _, sent := range wire.Embeds {
		embed := new(discordgo.MessageEmbed)
		if sent.Footer != nil {
			embed.Footer = &discordgo.MessageEmbedFooter{Text: sent.Footer.Text}
		}
		message.Embeds = append(message.Embeds, embed)
	}
	return message
}

func decodeData(kind discordgo.InteractionType, data []byte) (discordgo.InteractionData, error) {
	switch kind {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		return decodeCommand(data)
	case discordgo.InteractionMessageComponent:
		return decodePress(data)
	case discordgo.InteractionModalSubmit:
		return decodeForm(data)
	default:
		return nil, errUnknownType
	}
}

func decodeCommand(data []byte) (discordgo.InteractionData, error) {
	var wire struct {
		Name     string                                               `json:"name"`
		TargetID string                                               `json:"target_id"`
		Options  []*discordgo.ApplicationCommandInteractionDataOption `json:"options"`
		Resolved *wireResolved                                        `json:"resolved"`
	}
	err := json.Unmarshal(data, &wire)
	return discordgo.ApplicationCommandInteractionData{
		Name: wire.Name, TargetID: wire.TargetID, Options: wire.Options, Resolved: wire.Resolved.decode(),
	}, err
}

// wireResolved describes, by their ids, the users, channels and roles that a command names.
type wireResolved struct {
	Users   map[string]wireUser `json:"users"`
	Members map[string]struct {
		Nick string `json:"nick"`
	} `json:"members"`
	Channels map[string]struct {
		Type discordgo.ChannelType `json:"type"`
	} `json:"channels"`
	Roles map[string]wireRole `json:"roles"`
}

func (wire *wireResolved) decode() *discordgo.ApplicationCommandInteractionDataResolved {
	if wire == nil {
		return nil
	}
	resolved := &discordgo.ApplicationCommandInteractionDataResolved{
		Users: map[string]*discordgo.User{}, Members: map[string]*discordgo.Member{},
		Channels: map[string]*discordgo.Channel{}, Roles: map[string]*discordgo.Role{},
	}
	for id, user := range wire.Users {
		resolved.Users[id] = user.decode()
	}
	for id, member := range wire.Members {
		resolved.Members[id] = &discordgo.Member{Nick: member.Nick}
	}
	for id, channel := range wire.Channels {
		resolved.Channels[id] = &discordgo.Channel{ID: id, Type: channel.Type}
	}
	for id, role := range wire.Roles {
		resolved.Roles[id] = role.decode()
	}
	return resolved
}

func decodePress(data []byte) (discordgo.InteractionData, error) {
	var wire struct {
		CustomID string   `json:"custom_id"`
		Values   []string `json:"values"`
	}
	err := json.Unmarshal(data, &wire)
	return discordgo.MessageComponentInteractionData{CustomID: wire.CustomID, Values: wire.Values}, err
}

// decodeForm gives each answer a row of its own, since discordgo has no type for a label.
func decodeForm(data []byte) (discordgo.InteractionData, error) {
	type answer struct {
		CustomID string `json:"custom_id"`
		Value    string `json:"value"`
	}
	var wire struct {
		CustomID string `json:"custom_id"`
		Parts    []struct {
			InLabel answer `json:"component"`
			// InRow is for a form that the last release opened.
			InRow []answer `json:"components"`
		} `json:"components"`
	}
	err := json.Unmarshal(data, &wire)
	submitted := discordgo.ModalSubmitInteractionData{CustomID: wire.CustomID}
	for _, part := range wire.Parts {
		for _, given := range append(part.InRow, part.InLabel) {
			if given.CustomID == "" {
				continue
			}
			input := &discordgo.TextInput{CustomID: given.CustomID, Value: given.Value}
			submitted.Components = append(submitted.Components, &discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}})
		}
	}
	return submitted, err
}
