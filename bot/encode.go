package bot

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// response stands in for discordgo's type, which drops empty choices and cannot describe a file.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// message names every part, even an empty one, so that an update leaves nothing of what it replaces.
type message struct {
	Content         string                           `json:"content"`
	Embeds          []*discordgo.MessageEmbed        `json:"embeds"`
	Components      []plainRow                       `json:"components"`
	Attachments     []attachment                     `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

// plainRow, plainButton and plainMenu have the fields of discordgo's types without their MarshalJSON,
// whose result would have to be parsed again, which adds about a sixth to the cost of /pokedex. See BenchmarkRows.
type (
	plainRow struct {
		Type       discordgo.ComponentType `json:"type"`
		Components []any                   `json:"components"`
	}
	plainButton struct {
		Type discordgo.ComponentType `json:"type"`
		buttonFields
	}
	plainMenu struct {
		Type discordgo.ComponentType `json:"type"`
		menuFields
	}

	buttonFields discordgo.Button
	menuFields   discordgo.SelectMenu
)

func plainRows(rows []discordgo.ActionsRow) []plainRow {
	plain := make([]plainRow, len(rows))
	for i, row := range rows {
		plain[i] = plainRow{Type: row.Type(), Components: make([]any, len(row.Components))}
		for j, control := range row.Components {
			plain[i].Components[j] = plainControl(control)
		}
	}
	return plain
}

func plainControl(control discordgo.MessageComponent) any {
	switch control := control.(type) {
	case discordgo.Button:
		control.Style = cmp.Or(control.Style, discordgo.PrimaryButton)
		return &plainButton{control.Type(), buttonFields(control)}
	case discordgo.SelectMenu:
		return &plainMenu{control.Type(), menuFields(control)}
	default:
		return control
	}
}

type attachment struct {
	ID          string `json:"id"` // the file's position in the upload
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type form struct {
	CustomID   string  `json:"custom_id"`
	Title      string  `json:"title"`
	Components []label `json:"components"`
}

// labelComponent is newer than discordgo.
const labelComponent discordgo.ComponentType = 18

// label holds one input of a form. It replaces the row, and takes over the input's own label.
type label struct {
	Type  discordgo.ComponentType `json:"type"`
	Label string                  `json:"label"`
	Input textInput               `json:"component"`
}

type textInput struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	Required    bool                     `json:"required"`
	MinLength   int                      `json:"min_length,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
}

// labels takes the rows of a fitted form, which hold one text input each.
func labels(rows []discordgo.ActionsRow) []label {
	list := make([]label, len(rows))
	for i, row := range rows {
		input := row.Components[0].(discordgo.TextInput)
		list[i] = label{Type: labelComponent, Label: input.Label, Input: textInput{
			Type: input.Type(), CustomID: input.CustomID, Style: input.Style, Placeholder: input.Placeholder,
			Value: input.Value, Required: input.Required, MinLength: input.MinLength, MaxLength: input.MaxLength,
		}}
	}
	return list
}

type suggestions struct {
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// encode gives a fitted reply the shape that Discord expects.
func encode(reply commands.Reply) (response, error) {
	if reply.Kind == commands.ReplyAck {
		return response{Type: discordgo.InteractionResponseDeferredMessageUpdate}, nil
	}
	if reply.Kind == commands.ReplyChoices {
		return response{discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{orEmpty(reply.Choices)}}, nil
	}
	if reply.Kind == commands.ReplyForm {
		if !usableID(string(reply.FormID)) || len(reply.Rows) == 0 {
			return response{}, fmt.Errorf("%w: a form needs an input, and an id of 1 to %d characters", errUnsendable, maxID)
		}
		return response{discordgo.InteractionResponseModal, form{string(reply.FormID), reply.FormTitle, labels(reply.Rows)}}, nil
	}

	if blank(reply.Content) && len(reply.Embeds)+len(reply.Rows)+len(reply.Files) == 0 {
		return response{}, fmt.Errorf("%w: it is empty", errUnsendable)
	}
	m := message{
		Content:         reply.Content,
		Embeds:          orEmpty(reply.Embeds),
		Components:      plainRows(reply.Rows),
		Attachments:     make([]attachment, len(reply.Files)),
		AllowedMentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: reply.Ping},
	}
	for i, file := range reply.Files {
		m.Attachments[i] = attachment{ID: strconv.Itoa(i), Filename: file.Name, Description: file.Description}
	}
	if reply.Kind == commands.ReplyUpdate {
		return response{discordgo.InteractionResponseUpdateMessage, m}, nil
	}
	if reply.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return response{discordgo.InteractionResponseChannelMessageWithSource, m}, nil
}

// orEmpty makes a nil list encode as [] and not null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func requestBody(payload any, files []commands.File) (contentType string, body []byte, err error) {
	if len(files) == 0 {
		body, err = discordgo.Marshal(payload)
		return "application/json", body, err
	}
	uploads := make([]*discordgo.File, len(files))
	for i, file := range files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return discordgo.MultipartBodyWithJSON(payload, uploads)
}
