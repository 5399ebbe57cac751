package league

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

func gymView(g gym) ui.Reply {
	badges := g.badges
	var lines []string
	var beaten []discordgo.SelectMenuOption
	for place, leader := range league.Leaders(g.format) {
		if place <= badges {
			beaten = append(beaten, discordgo.SelectMenuOption{Label: leader.Name, Description: leader.Theme, Value: strconv.Itoa(place)})
		}
		lines = append(lines, ui.Dotted(links.GymMark(place, badges)+" "+leader.Name, leader.Badge+" Badge"))
	}
	members := g.Entry.Team.Members()
	embed := &discordgo.MessageEmbed{
		Title: ui.Dotted(g.Name+"'s gym", g.format.String()), Color: ui.Gold, Thumbnail: ui.Artwork(int(members[len(members)-1])),
		Description: fmt.Sprintf("*%s.*\n**%s**\n%s: %s.", g.Theme, autobattle.DescribeEntry(g.Entry, g.Mode), autobattle.ModeTitle(g.Mode), autobattle.ModeRule(g.Mode)),
		Fields:      []*discordgo.MessageEmbedField{ui.Field(fmt.Sprintf("Badges: %d of %d", badges, len(lines)), ui.Lines(lines...))},
	}
	if badges == 0 {
		beaten = nil
	}
	other := battle.Open - g.format
	return ui.Card(embed, ui.Row(
		ui.Success("Challenge", g.form().ID), ui.Primary("Pick a team", g.form().Opener),
		ui.Button(ui.Capital(other.String())+" format", links.GymRoute.ID(links.Gym{Format: other})),
		ui.Button("Live format", links.LiveGymRoute.ID(links.LiveGym{})),
	), ui.Menu("Visit another gym", links.GymRoute.MenuID(links.Gym{Format: g.format}, "place"), beaten))
}
