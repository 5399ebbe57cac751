package league

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

func gymView(g gym, artist *picture.Artist) ui.Reply {
	leaders := league.Leaders(g.format)
	marks := make([]string, len(leaders))
	entries := make([]discordgo.SelectMenuOption, len(leaders))
	for place, leader := range leaders {
		marks[place] = links.GymMark(place, g.badges)
		entries[place] = discordgo.SelectMenuOption{
			Label: leader.Name, Description: ui.Dotted(leader.Badge+" Badge", leader.Theme), Value: strconv.Itoa(place),
			Emoji: &discordgo.ComponentEmoji{Name: marks[place]},
		}
	}
	embed := &discordgo.MessageEmbed{
		Title: ui.Dotted(g.Name+"'s gym", g.format.String()), Color: ui.Gold,
		Description: fmt.Sprintf("*%s.*\n**%s**\n%s: %s.", g.Theme, autobattle.DescribeEntry(g.Entry, g.Mode), autobattle.ModeTitle(g.Mode), autobattle.ModeRule(g.Mode)),
		Fields:      []*discordgo.MessageEmbedField{ui.Field(fmt.Sprintf("Badges: %d of %d", g.badges, len(leaders)), strings.Join(marks, " "))},
	}
	other := battle.Open - g.format
	reply := ui.Card(embed,
		ui.Row(ui.Success("Challenge", g.form().ID), ui.Primary("Pick a team", g.form().Opener)),
		ui.Row(
			ui.Button(ui.Capital(other.String())+" format", links.GymRoute.ID(links.Gym{Format: other})),
			ui.Button("Live format", links.LiveGymRoute.ID(links.LiveGym{})),
		),
		ui.Menu("Visit another gym", links.GymRoute.MenuID(links.Gym{Format: g.format}, "place"), entries),
	)
	reply.Files = autobattle.AttachTeam(embed, artist, g.Entry.Team, g.Name, g.Badge+" Badge")
	return reply
}
