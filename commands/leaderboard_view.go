package commands

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

func leaderboardView(ladder store.Ladder, page ui.Page, standings []store.Standing, viewer store.Person, own store.Standing) Reply {
	embed := &discordgo.MessageEmbed{
		Title: ui.Dotted(gameTitles[ladder.Game], fmt.Sprint("season ", ladder.Season)), Color: ui.Gold, Footer: ui.Footer(page.String()),
	}
	var lines []string
	for _, s := range standings {
		rank := cmp.Or(map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}[s.Rank], fmt.Sprintf("`%2d`", s.Rank))
		lines = append(lines, ui.Dotted(fmt.Sprintf("%s **%d** %s", rank, s.Rating, ui.Name(s.Member)), s.Tally.String()))
	}
	place := ui.BoldName(viewer) + " has no rated game in it."
	if own.Rank > 0 {
		place = fmt.Sprintf("%s is number %d, with %d.", ui.BoldName(viewer), own.Rank, own.Rating)
	}
	embed.Description = ui.Lines(lines...) + "\n\n" + place
	if len(lines) == 0 {
		embed.Description = "Nobody is ranked on this board. An accepted `/battle` or `/poker play` puts both players on a board."
	}
	var others discordgo.ActionsRow
	for _, game := range rankedGames {
		if game != ladder.Game {
			others.Components = append(others.Components, ui.Button(ui.Capital(string(game)), ui.NewRoute("leaderboard", "page", game, ladder.Season, 1)))
		}
	}
	return card(embed, ui.Row(page.Buttons(ui.NewRoute("leaderboard", "page", ladder.Game, ladder.Season))...), others)
}
