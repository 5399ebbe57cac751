package bot

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// embed spends the room that is left on the headings and footer first, as they say what the rest is.
func (e *enforcer) embed(original *discordgo.MessageEmbed) (*discordgo.MessageEmbed, bool) {
	if original == nil {
		return nil, false
	}
	embed := *original
	embed.Title = e.embedText("embed title", embed.Title, maxTitle)
	embed.URL = e.address(embed.URL)
	embed.Author = e.author(embed.Author)
	embed.Footer = e.footer(embed.Footer)
	embed.Description = e.embedText("embed description", embed.Description, maxDescription)
	embed.Fields = keep(e, "embed fields", embed.Fields, maxFields, e.field)
	if embed.Image != nil && e.address(embed.Image.URL) == "" {
		embed.Image = nil
	}
	if embed.Thumbnail != nil && e.address(embed.Thumbnail.URL) == "" {
		embed.Thumbnail = nil
	}
	shows := !blank(embed.Title) || !blank(embed.Description) || len(embed.Fields) > 0 ||
		embed.Author != nil || embed.Footer != nil || embed.Image != nil || embed.Thumbnail != nil
	return &embed, shows
}

// embedText fits text to its own limit and to the room that the message's embeds have left.
func (e *enforcer) embedText(part, text string, limit int) string {
	text = e.text(part, text, min(limit, e.embedRoom))
	e.embedRoom -= utf8.RuneCountInString(text)
	return text
}

func (e *enforcer) author(original *discordgo.MessageEmbedAuthor) *discordgo.MessageEmbedAuthor {
	if original == nil {
		return nil
	}
	author := *original
	author.URL = e.address(author.URL)
	author.IconURL = e.address(author.IconURL)
	author.Name = e.embedText("embed author", author.Name, maxTitle)
	if blank(author.Name) {
		return nil
	}
	return &author
}

func (e *enforcer) footer(original *discordgo.MessageEmbedFooter) *discordgo.MessageEmbedFooter {
	if original == nil {
		return nil
	}
	footer := *original
	footer.IconURL = e.address(footer.IconURL)
	footer.Text = e.embedText("embed footer", footer.Text, maxFooter)
	if blank(footer.Text) {
		return nil
	}
	return &footer
}

func (e *enforcer) field(original *discordgo.MessageEmbedField) (*discordgo.MessageEmbedField, bool) {
	if original == nil || e.embedRoom < 2 { // The name and the value need a character each.
		return nil, false
	}
	field := *original
	field.Name = e.required("field name", field.Name, min(maxTitle, e.embedRoom-1))
	e.embedRoom -= utf8.RuneCountInString(field.Name)
	field.Value = e.required("field value", field.Value, min(maxFieldValue, e.embedRoom))
	e.embedRoom -= utf8.RuneCountInString(field.Value)
	return &field, true
}

// address returns url, or "" if it is too long or points at a file that is not being sent.
func (e *enforcer) address(url string) string {
	name, attached := strings.CutPrefix(url, "attachment://")
	if attached && !slices.Contains(e.fileNames, name) || utf8.RuneCountInString(url) > maxAddress {
		e.note("embed picture or link")
		return ""
	}
	return url
}
