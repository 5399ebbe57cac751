package commands

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// card is a message of one embed.
func card(embed *discordgo.MessageEmbed, rows ...discordgo.ActionsRow) Reply {
	return Reply{Embeds: []*discordgo.MessageEmbed{embed}, Rows: ui.Rows(rows...)}
}

// show makes a message of a card.
func show(c ui.Card) Reply {
	reply := card(c.Embed, c.Rows...)
	if p := c.Picture; p != nil {
		reply.Files = attach(c.Embed, p.Name, p.Description, p.PNG)
	}
	return reply
}

func private(reply Reply) Reply {
	reply.Private = true
	return reply
}

// inPlace makes a reply replace the message that was acted on.
func inPlace(reply Reply) Reply {
	reply.Kind = ReplyUpdate
	return reply
}

// attach shows a PNG in an embed. The description is read out in its place.
func attach(embed *discordgo.MessageEmbed, name, description string, png []byte) []File {
	embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + name}
	return []File{{Name: name, ContentType: "image/png", Description: description, Data: png}}
}

// choice is a suggestion: what is shown, and what choosing it types.
type choice struct{ name, value string }

// Discord's limits on suggestions.
const mostChoices, longestChoice = 25, 100

func choices(list ...choice) Reply {
	reply := Reply{Kind: ReplyChoices}
	for _, c := range list[:min(len(list), mostChoices)] {
		reply.Choices = append(reply.Choices, &discordgo.ApplicationCommandOptionChoice{
			Name: ui.Clip(ui.Plain(c.name), longestChoice), Value: ui.Clip(c.value, longestChoice),
		})
	}
	return reply
}
