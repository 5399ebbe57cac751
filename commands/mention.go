package commands

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// mentioner turns the commands that a reply names, such as `/team`, into mentions that a member can tap.
// A command with options after it stays as code, since a mention cannot carry them.
type mentioner struct {
	commands []command
	// ids are those that registration gave the commands, by name.
	ids map[string]string
}

// reply leaves what the original points to unchanged, as that may be shared.
func (m mentioner) reply(reply Reply) Reply {
	if len(m.ids) == 0 {
		return reply
	}
	reply.Content = m.text(reply.Content)
	reply.Embeds = slices.Clone(reply.Embeds)
	for i, embed := range reply.Embeds {
		reply.Embeds[i] = m.embed(embed)
	}
	reply.FollowUps = slices.Clone(reply.FollowUps)
	for i, followUp := range reply.FollowUps {
		reply.FollowUps[i] = m.reply(followUp)
	}
	return reply
}

// embed leaves titles and footers alone, where Discord shows no mentions.
func (m mentioner) embed(original *discordgo.MessageEmbed) *discordgo.MessageEmbed {
	inField := func(field *discordgo.MessageEmbedField) bool { return strings.Contains(field.Value, "`/") }
	if !strings.Contains(original.Description, "`/") && !slices.ContainsFunc(original.Fields, inField) {
		return original
	}
	embed := *original
	embed.Description = m.text(embed.Description)
	embed.Fields = slices.Clone(embed.Fields)
	for i, field := range embed.Fields {
		embed.Fields[i] = &discordgo.MessageEmbedField{Name: field.Name, Value: m.text(field.Value), Inline: field.Inline}
	}
	return &embed
}

// text cannot match users' text, in which every backtick is escaped.
func (m mentioner) text(text string) string {
	if !strings.Contains(text, "`/") {
		return text
	}
	for _, c := range m.commands {
		for _, path := range c.paths() {
			if id := m.ids[c.name]; id != "" {
				text = strings.ReplaceAll(text, "`/"+path+"`", "</"+path+":"+id+">")
			}
		}
	}
	return text
}

// paths lists the ways to run a command: its name, or its name with each subcommand's.
func (c *command) paths() []string {
	if len(c.subcommands) == 0 {
		return []string{c.name}
	}
	paths := make([]string, len(c.subcommands))
	for i, sub := range c.subcommands {
		paths[i] = c.name + " " + sub.name
	}
	return paths
}
