package bot

import (
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"
)

// incoming is an interaction with what discordgo's type has no field for.
type incoming struct {
	*discordgo.Interaction
	// parentChannel holds the thread or forum post where the member acted, and is empty elsewhere.
	parentChannel string
}

// interactionFields has the fields of an interaction without its UnmarshalJSON, so that one pass
// can read those and the channel.
type interactionFields discordgo.Interaction

// decode reads an interaction's JSON.
func decode(payload []byte) (incoming, error) {
	var wire struct {
		interactionFields
		Data    json.RawMessage `json:"data"`
		Channel struct {
			Type     discordgo.ChannelType `json:"type"`
			ParentID string                `json:"parent_id"`
		} `json:"channel"`
	}
	err := json.Unmarshal(payload, &wire)
	if err != nil {
		return incoming{}, err
	}
	in := incoming{Interaction: (*discordgo.Interaction)(&wire.interactionFields)}
	if isThread(wire.Channel.Type) { // The parent of any other channel is its category.
		in.parentChannel = wire.Channel.ParentID
	}
	in.Data, err = decodeData(in.Type, wire.Data)
	return in, err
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
		return nil, errors.New("the type of interaction is unknown")
	}
}

func decodeAs[T discordgo.InteractionData](data []byte) (discordgo.InteractionData, error) {
	var decoded T
	if err := json.Unmarshal(data, &decoded); err != nil {
		return nil, err
	}
	return decoded, nil
}
