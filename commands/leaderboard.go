package commands

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/store"
)

const standingsPerPage = 10

func (r *Router) leaderboardCommand() command {
	return command{
		name:    "leaderboard",
		summary: "See who leads this server, and your own rank",
		help: "Everyone starts at 1000 Elo, and a win against an equal is worth 16. Only accepted challenges are rated. " +
			"Each further game between the same two on one day (UTC) counts half as much as the one before.",
		examples:   []string{"/leaderboard", "/leaderboard game:poker"},
		serverOnly: true,
		options: []option{
			choiceOption("game", "Which ranking (default: classic)", string(store.Classic), string(store.OpenFormat), string(store.Poker)),
			numberOption("season", "An earlier season", 1, 9999),
		},
		run: func(req *request) (Reply, error) {
			season, _ := strconv.Atoi(req.options["season"])
			return r.leaderboard(req, cmp.Or(strings.ToLower(req.options["game"]), string(store.Classic)), season, 1)
		},
		actions: map[string]handler{"page": func(req *request) (Reply, error) {
			page, err := r.leaderboard(req, req.argument(0), req.number(1), req.number(2))
			return req.browse(page), err
		}},
	}
}

// leaderboard shows the season in play if season is zero.
func (r *Router) leaderboard(req *request, game string, season, pageNumber int) (Reply, error) {
	if gameTitles[store.Game(game)] == "" {
		return Reply{}, refuse("There is no such ranking. Choose classic, open or poker.")
	}
	return view(r, func(tx *store.Tx) (Reply, error) {
		current := tx.Server(req.server).Season()
		if season > current {
			return Reply{}, refuse("This server is in season %d. Choose that or an earlier one.", current)
		}
		ladder := store.Ladder{Server: req.server, Game: store.Game(game), Season: cmp.Or(season, current)}
		page := layout.Paginate(tx.LadderSize(ladder), standingsPerPage, pageNumber)
		own, _ := tx.Standing(ladder, req.user.ID)
		return leaderboardView(ladder, page, tx.Standings(ladder, page.Start, standingsPerPage), req.user, own), nil
	})
}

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
		embed.Description = "Nobody is ranked. An accepted `/battle` or `/poker play` puts both players on a board."
	}
	return card(embed, layout.Row(page.Buttons(layout.NewRoute("leaderboard", "page", ladder.Game, ladder.Season))...))
}
