package commands

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/store"
)

func leaderboardView(ladder store.Ladder, page layout.Page, standings []store.Standing, viewer store.Person, own store.Standing) Reply {
	embed := &discordgo.MessageEmbed{
		Title: layout.Dotted(gameTitles[ladder.Game], fmt.Sprint("season ", ladder.Season)), Color: layout.Gold, Footer: layout.Footer(page.String()),
	}
	var lines []string
	for _, s := range standings {
		rank := cmp.Or(map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}[s.Rank], fmt.Sprintf("`%2d`", s.Rank))
		lines = append(lines, layout.Dotted(fmt.Sprintf("%s **%d** %s", rank, s.Rating, layout.Name(s.Member)), s.Tally.String()))
	}
	place := layout.BoldName(viewer) + " has no rated game in it."
	if own.Rank > 0 {
		place = fmt.Sprintf("%s is number %d, with %d.", layout.BoldName(viewer), own.Rank, own.Rating)
	}
	embed.Description = layout.Lines(lines...) + "\n\n" + place
	if len(lines) == 0 {
		embed.Description = "Nobody is ranked on this board. An accepted `/battle` or `/poker play` puts both players on a board."
	}
	var others discordgo.ActionsRow
	for _, game := range rankedGames {
		if game != ladder.Game {
			others.Components = append(others.Components, layout.Button(layout.Capital(string(game)), layout.NewRoute("leaderboard", "page", game, ladder.Season, 1)))
		}
	}
	return card(embed, layout.Row(page.Buttons(layout.NewRoute("leaderboard", "page", ladder.Game, ladder.Season))...), others)
}
