package ui

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Mentioner turns the commands that a reply names, such as `/team`, into mentions that a member can tap.
// A command with options after it stays as code, since a mention cannot carry them.
type Mentioner struct {
	// Paths are the ways to run a command, such as "team" and "poker play".
	Paths []string
	// IDs are those that registration gave the commands, by name.
	IDs map[string]string
}

// Embeds leaves the originals unchanged, as they may be shared.
func (m Mentioner) Embeds(originals []*discordgo.MessageEmbed) []*discordgo.MessageEmbed {
	embeds := slices.Clone(originals)
	for i, embed := range embeds {
		embeds[i] = m.embed(embed)
	}
	return embeds
}

// embed leaves titles and footers alone, where Discord shows no mentions.
func (m Mentioner) embed(original *discordgo.MessageEmbed) *discordgo.MessageEmbed {
	inField := func(field *discordgo.MessageEmbedField) bool { return strings.Contains(field.Value, "`/") }
	if !strings.Contains(original.Description, "`/") && !slices.ContainsFunc(original.Fields, inField) {
		return original
	}
	embed := *original
	embed.Description = m.Text(embed.Description)
	embed.Fields = slices.Clone(embed.Fields)
	for i, field := range embed.Fields {
		embed.Fields[i] = &discordgo.MessageEmbedField{Name: field.Name, Value: m.Text(field.Value), Inline: field.Inline}
	}
	return &embed
}

// Text cannot match users' text, in which every backtick is escaped.
func (m Mentioner) Text(text string) string {
	if !strings.Contains(text, "`/") {
		return text
	}
	for _, path := range m.Paths {
		name, _, _ := strings.Cut(path, " ")
		if id := m.IDs[name]; id != "" {
			text = strings.ReplaceAll(text, "`/"+path+"`", "</"+path+":"+id+">")
		}
	}
	return text
}
