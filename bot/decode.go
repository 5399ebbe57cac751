package bot

import (
	"errors"

	"github.com/bwmarrin/discordgo"
	json "github.com/go-json-experiment/json/v1"

	"github.com/pokebot/pokebot/internal/onepass"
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

// interactionFields has the fields of an interaction without its UnmarshalJSON, so that one pass
// can read those and the channel.
type interactionFields discordgo.Interaction

// messageFields likewise has those of a message, and leaves its components unread.
type messageFields discordgo.Message

// decode reads an interaction's JSON. It fails only if there is nobody to answer, or no way to.
func decode(payload []byte) (incoming, bool) {
	var wire struct {
		interactionFields
		Data    json.RawMessage `json:"data"`
		Message *wireMessage    `json:"message"`
		Channel struct {
			Type     discordgo.ChannelType `json:"type"`
			ParentID string                `json:"parent_id"`
		} `json:"channel"`
		// Owners says who installed the application, by the way in which they did.
		Owners map[int]json.RawMessage `json:"authorizing_integration_owners"`
	}
	// A field of the wrong type is an error, but the other fields are still read.
	fieldsErr := json.Unmarshal(payload, &wire)
	in := incoming{Interaction: (*discordgo.Interaction)(&wire.interactionFields)}
	if isThread(wire.Channel.Type) { // The parent of any other channel is its category.
		in.parentChannel = wire.Channel.ParentID
	}
	in.userInstall = wire.Owners[installForUser] != nil && wire.Owners[installInServer] == nil
	in.Message = wire.Message.decode()
	var dataErr error
	in.Data, dataErr = decodeData(in.Type, wire.Data)
	in.unreadable = errors.Join(fieldsErr, dataErr)

	answerable := in.ID != "" && in.Token != "" && in.user() != nil && !errors.Is(dataErr, errUnknownType)
	return in, answerable
}

func (in incoming) user() *discordgo.User {
	if in.Member != nil && in.Member.User != nil {
		return in.Member.User
	}
	return in.User
}

type wireMessage struct {
	messageFields
	Rows []wireRow `json:"components"`
}

// decode leaves out the components if one is newer than discordgo. The id of the one that
// was used is in the interaction's data, so the handler can do without them.
func (wire *wireMessage) decode() *discordgo.Message {
	if wire == nil {
		return nil
	}
	message := (*discordgo.Message)(&wire.messageFields)
	message.Components = decodeRows(wire.Rows)
	return message
}

// wireRow is read in place of discordgo's row, which parses each button several times over.
type wireRow struct {
	Type     discordgo.ComponentType `json:"type"`
	Controls []json.RawMessage       `json:"components"`
}

// decodeRows gives nil if any part is unknown.
func decodeRows(wire []wireRow) []discordgo.MessageComponent {
	rows := make([]discordgo.MessageComponent, len(wire))
	for i, source := range wire {
		if source.Type != discordgo.ActionsRowComponent {
			return nil
		}
		row := new(discordgo.ActionsRow)
		for _, data := range source.Controls {
			control, err := decodeControl(data)
			if err != nil {
				return nil
			}
			row.Components = append(row.Components, control)
		}
		rows[i] = row
	}
	return rows
}

func decodeControl(data []byte) (discordgo.MessageComponent, error) {
	var button plainButton
	if onepass.Unmarshal(data, &button) == nil && button.Type == discordgo.ButtonComponent {
		return (*discordgo.Button)(&button.buttonFields), nil
	}
	return discordgo.MessageComponentFromJSON(data)
}

func isThread(kind discordgo.ChannelType) bool {
	return kind == discordgo.ChannelTypeGuildNewsThread ||
		kind == discordgo.ChannelTypeGuildPublicThread ||
		kind == discordgo.ChannelTypeGuildPrivateThread
}

func decodeData(kind discordgo.InteractionType, data []byte) (discordgo.InteractionData, error) {
	switch kind {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		return decodeAs[discordgo.ApplicationCommandInteractionData](data)
	case discordgo.InteractionMessageComponent:
		return decodeAs[discordgo.MessageComponentInteractionData](data)
	case discordgo.InteractionModalSubmit:
		return decodeAs[discordgo.ModalSubmitInteractionData](data)
	default:
		return nil, errUnknownType
	}
}

func decodeAs[T discordgo.InteractionData](data []byte) (discordgo.InteractionData, error) {
	var decoded T
	if err := json.Unmarshal(data, &decoded); err != nil {
		return nil, err
	}
	return decoded, nil
}
