package commands

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// ReplyKind says how a [Reply] is shown.
type ReplyKind uint8

// The kinds of reply.
const (
	// ReplyMessage posts a new message.
	ReplyMessage ReplyKind = iota
	// ReplyUpdate replaces, whole, the message whose button, menu or form was used.
	ReplyUpdate
	// ReplyForm opens a form whose text inputs are the reply's Rows.
	ReplyForm
	// ReplyChoices answers autocomplete.
	ReplyChoices
	// ReplyAck accepts a press and leaves its message as it is, for a [Messenger] to edit.
	ReplyAck
)

// Reply is what a handler has to say. Its zero value is an empty public message that pings nobody.
// What it points to may be shared with other replies, and must not be changed.
type Reply struct {
	Kind ReplyKind
	// Private shows a new message only to the member who acted.
	Private bool

	Content string
	Embeds  []*discordgo.MessageEmbed
	// Rows hold [discordgo.Button], [discordgo.SelectMenu] or [discordgo.TextInput] values.
	Rows  []discordgo.ActionsRow
	Files []File
	// Ping lists the ids of the only users whom a mention in Content may notify.
	Ping []string

	// FormID and FormTitle belong to a ReplyForm.
	FormID, FormTitle string
	// Choices belong to a ReplyChoices.
	Choices []*discordgo.ApplicationCommandOptionChoice

	// FollowUps are new messages, posted in order after this reply.
	FollowUps []Reply
}

// File is an attachment. An embed shows it by the address "attachment://" + Name.
type File struct {
	Name        string
	ContentType string
	// Description is read out in place of a picture.
	Description string
	Data        []byte
}

// publish turns a feature's reply into the type that transports take, with its commands made tappable.
func publish(reply ui.Reply, mentions ui.Mentioner) Reply {
	published := Reply{
		Kind: ReplyKind(reply.Kind), Private: reply.Private,
		Content: mentions.Text(reply.Content), Embeds: mentions.Embeds(reply.Embeds), Rows: reply.Rows, Ping: reply.Ping,
		FormID: string(reply.FormID), FormTitle: reply.FormTitle, Choices: reply.Choices,
	}
	for _, file := range reply.Files {
		published.Files = append(published.Files, File(file))
	}
	for _, followUp := range reply.FollowUps {
		published.FollowUps = append(published.FollowUps, publish(followUp, mentions))
	}
	return published
}
