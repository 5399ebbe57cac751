package ui

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/store"
)

// Kind says how a [Reply] is shown.
type Kind uint8

// The kinds of reply.
const (
	// KindMessage posts a new message.
	KindMessage Kind = iota
	// KindUpdate replaces, whole, the message whose button, menu or form was used.
	KindUpdate
	// KindForm opens a form whose text inputs are the reply's Rows.
	KindForm
	// KindChoices answers autocomplete.
	KindChoices
	// KindAck accepts a press, and leaves its message for a later edit.
	KindAck
)

// Reply is what a handler has to say. Its zero value is an empty public message that pings nobody.
// What it points to may be shared with other replies, and must not be changed.
type Reply struct {
	Kind Kind
	// Private shows a new message only to the member who acted.
	Private bool

	Content string
	Embeds  []*discordgo.MessageEmbed
	// Rows hold [discordgo.Button], [discordgo.SelectMenu] or [discordgo.TextInput] values.
	Rows  []discordgo.ActionsRow
	Files []File
	// Ping lists the ids of the only users whom a mention in Content may notify.
	Ping []string

	// FormID and FormTitle belong to a form, and Choices to autocomplete.
	FormID    ID
	FormTitle string
	Choices   []*discordgo.ApplicationCommandOptionChoice

	// FollowUps are new messages, posted in order after this reply.
	FollowUps []Reply

	// Role is set on a message of a game, whose address its receipt will give.
	Role Role
	// OnSent, if the router has set it, must be called exactly once, when all has been sent that will be.
	// The first receipt is the reply's, and one follows for each of its FollowUps.
	OnSent func([]Receipt)
}

// Role says which of a game's messages a reply is.
type Role struct {
	Game store.ID
	Part Part
	// Announces says that it carries the ping that the game has asked for.
	Announces bool
}

// Part is a message that is kept up to date. Zero is any other.
type Part uint8

// The parts. A panel is that of the member who acted.
const (
	PartCard Part = iota + 1
	PartPanel
)

// Receipt says what became of one message. The zero value is for one that Discord did not confirm.
type Receipt struct {
	Sent bool
	// Message is its id, if Discord gave one.
	Message string
	// Original says that it is the interaction's original response, which for an update is the message
	// that was pressed. Otherwise it was posted as a follow-up, as a slow public reply is too.
	Original bool
	// Private says that only the member who acted can see it.
	Private bool
}

// File is an attachment. An embed shows it by the address "attachment://" + Name.
type File struct {
	Name        string
	ContentType string
	// Description is read out in place of a picture.
	Description string
	Data        []byte
}

// Card makes a public message of one embed. Empty rows are left out.
func Card(embed *discordgo.MessageEmbed, rows ...discordgo.ActionsRow) Reply {
	return Reply{Embeds: []*discordgo.MessageEmbed{embed}, Rows: Rows(rows...)}
}

// Whisper makes a private message of plain words. Empty rows are left out.
func Whisper(text string, rows ...discordgo.ActionsRow) Reply {
	return Reply{Private: true, Content: text, Rows: Rows(rows...)}
}

// Attach shows a PNG in an embed, and returns the files that the embed's reply must carry.
func Attach(embed *discordgo.MessageEmbed, name, description string, png []byte) []File {
	embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + name}
	return []File{{Name: name, ContentType: "image/png", Description: description, Data: png}}
}

// AsPrivate returns the reply for the eyes of the member who acted alone.
func (r Reply) AsPrivate() Reply {
	r.Private = true
	return r
}

// InPlace returns the reply as a replacement for the message that was acted on.
func (r Reply) InPlace() Reply {
	r.Kind = KindUpdate
	return r
}

// AsVoided marks a result that a manager has taken back, and greys it out.
func (r Reply) AsVoided() Reply {
	r.Content = Lines("🚫 **Voided by a manager.** This result counts for nobody.", r.Content)
	originals := r.Embeds
	r.Embeds = nil
	for _, original := range originals {
		embed := *original
		embed.Color = Grey
		r.Embeds = append(r.Embeds, &embed)
	}
	return r
}

// WithNote adds words that only the member who acted may see: above a private reply, or after a public one.
func (r Reply) WithNote(note string) Reply {
	switch {
	case note == "" || r.Kind == KindForm:
	case r.Private:
		r.Content = Lines(note, r.Content)
	default:
		r.FollowUps = append(r.FollowUps, Whisper(note))
	}
	return r
}

// Discord's limits on the entries of a menu, and on suggestions.
const (
	MaxChoices    = 25
	MaxChoiceText = 100
)

// Choice is a suggestion: what is shown, and what choosing it types.
type Choice struct{ Name, Value string }

// Choices answers autocomplete with as many of the choices as fit.
func Choices(list ...Choice) Reply {
	reply := Reply{Kind: KindChoices}
	for _, choice := range list[:min(len(list), MaxChoices)] {
		reply.Choices = append(reply.Choices, &discordgo.ApplicationCommandOptionChoice{
			Name:  Clip(Plain(choice.Name), MaxChoiceText),
			Value: Clip(choice.Value, MaxChoiceText),
		})
	}
	return reply
}
