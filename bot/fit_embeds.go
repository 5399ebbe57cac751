package bot

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// embed spends the room that is left on the headings and footer first, as they say what the rest is.
func (f *fitter) embed(original *discordgo.MessageEmbed) (*discordgo.MessageEmbed, bool) {
	if original == nil {
		return nil, false
	}
	e := *original
	e.Title = f.embedText("embed title", e.Title, maxTitle)
	e.URL = f.address(e.URL)
	e.Author = f.author(e.Author)
	e.Footer = f.footer(e.Footer)
	e.Description = f.embedText("embed description", e.Description, maxDescription)
	e.Fields = keep(f, "embed fields", e.Fields, maxFields, f.field)
	if e.Image != nil && f.address(e.Image.URL) == "" {
		e.Image = nil
	}
	if e.Thumbnail != nil && f.address(e.Thumbnail.URL) == "" {
		e.Thumbnail = nil
	}
	shows := !blank(e.Title) || !blank(e.Description) || len(e.Fields) > 0 ||
		e.Author != nil || e.Footer != nil || e.Image != nil || e.Thumbnail != nil
	return &e, shows
}

// embedText fits text to its own limit and to the room that the message's embeds have left.
func (f *fitter) embedText(part, text string, most int) string {
	text = f.text(part, text, min(most, f.embedRoom))
	f.embedRoom -= utf8.RuneCountInString(text)
	return text
}

func (f *fitter) author(original *discordgo.MessageEmbedAuthor) *discordgo.MessageEmbedAuthor {
	if original == nil {
		return nil
	}
	author := *original
	author.URL, author.IconURL = f.address(author.URL), f.address(author.IconURL)
	if author.Name = f.embedText("embed author", author.Name, maxTitle); blank(author.Name) {
		return nil
	}
	return &author
}

func (f *fitter) footer(original *discordgo.MessageEmbedFooter) *discordgo.MessageEmbedFooter {
	if original == nil {
		return nil
	}
	footer := *original
	footer.IconURL = f.address(footer.IconURL)
	if footer.Text = f.embedText("embed footer", footer.Text, maxFooter); blank(footer.Text) {
		return nil
	}
	return &footer
}

func (f *fitter) field(original *discordgo.MessageEmbedField) (*discordgo.MessageEmbedField, bool) {
	if original == nil || f.embedRoom < 2 { // The name and the value need a character each.
		return nil, false
	}
	field := *original
	field.Name = f.required("field name", field.Name, min(maxTitle, f.embedRoom-1))
	f.embedRoom -= utf8.RuneCountInString(field.Name)
	field.Value = f.required("field value", field.Value, min(maxFieldValue, f.embedRoom))
	f.embedRoom -= utf8.RuneCountInString(field.Value)
	return &field, true
}

// address returns url, or "" if it is too long or points at a file that is not being sent.
func (f *fitter) address(url string) string {
	name, attached := strings.CutPrefix(url, "attachment://")
	if attached && !slices.Contains(f.fileNames, name) || utf8.RuneCountInString(url) > maxAddress {
		f.note("embed picture or link")
		return ""
	}
	return url
}
