package commands

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

func gymView(g gym, badges int) Reply {
	var lines []string
	var beaten []discordgo.SelectMenuOption
	for place, leader := range league.Leaders(g.format) {
		mark := "🔒"
		if place <= badges {
			mark = map[bool]string{true: "🏅", false: "▶️"}[place < badges]
			beaten = append(beaten, discordgo.SelectMenuOption{Label: leader.Name, Description: leader.Theme, Value: strconv.Itoa(place)})
		}
		lines = append(lines, layout.Dotted(mark+" "+leader.Name, leader.Badge+" Badge"))
	}
	members := g.Entry.Team.Members()
	embed := &discordgo.MessageEmbed{
		Title: layout.Dotted(g.Name+"'s gym", g.format.String()), Color: layout.Gold, Thumbnail: layout.Artwork(int(members[len(members)-1])),
		Description: fmt.Sprintf("*%s.*\n**%s**\n%s: %s.", g.Theme, describeEntry(g.Entry, g.Mode), modeTitle(g.Mode), modeRules[g.Mode]),
		Fields:      []*discordgo.MessageEmbedField{layout.Field(fmt.Sprintf("Badges: %d of %d", badges, len(lines)), layout.Lines(lines...))},
	}
	if badges == 0 {
		beaten = nil
	}
	other := battle.Open - g.format
	return card(embed, layout.Row(
		layout.Styled(discordgo.SuccessButton, "Challenge", g.route("fight")), layout.Styled(discordgo.PrimaryButton, "Pick a team", g.route("pick")),
		layout.Button(layout.Capital(other.String())+" format", layout.NewRoute("gym", "show", other)),
	), layout.Menu("Visit another gym", layout.NewRoute("gym", "show", g.format), beaten))
}
