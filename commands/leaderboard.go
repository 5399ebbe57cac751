package commands

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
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
			choiceOption("game", "Which ranking (default: the first with players)", string(store.Classic), string(store.OpenFormat), string(store.Poker)),
			numberOption("season", "An earlier season", 1, 9999),
		},
		run: func(req *request) (Reply, error) {
			season, _ := strconv.Atoi(req.options["season"])
			return r.leaderboard(req, strings.ToLower(req.options["game"]), season, 1)
		},
		actions: map[string]handler{"page": func(req *request) (Reply, error) {
			page, err := r.leaderboard(req, req.argument(0), req.number(1), req.number(2))
			return req.browse(page), err
		}},
	}
}

// leaderboard shows the season in play if season is zero, and the first board with players if game is empty.
func (r *Router) leaderboard(req *request, game string, season, pageNumber int) (Reply, error) {
	if game != "" && gameTitles[store.Game(game)] == "" {
		return Reply{}, refuse("There is no such ranking. Choose classic, open or poker.")
	}
	return view(r, func(tx *store.Tx) (Reply, error) {
		current := tx.Server(req.server).Season()
		if season > current {
			return Reply{}, offer(fmt.Sprintf("This server is in season %d. Choose that or an earlier one.", current),
				ui.Button(fmt.Sprint("Season ", current), ui.NewRoute("leaderboard", "page", game, current, 1)))
		}
		ladder := store.Ladder{Server: req.server, Game: store.Game(game), Season: cmp.Or(season, current)}
		if game == "" {
			ladder.Game = firstWithPlayers(tx, ladder)
		}
		page := ui.Paginate(tx.LadderSize(ladder), standingsPerPage, pageNumber)
		own, _ := tx.Standing(ladder, req.user.ID)
		return leaderboardView(ladder, page, tx.Standings(ladder, page.Start, standingsPerPage), req.user, own), nil
	})
}

var rankedGames = []store.Game{store.Classic, store.OpenFormat, store.Poker}

func firstWithPlayers(tx *store.Tx, ladder store.Ladder) store.Game {
	for _, ladder.Game = range rankedGames {
		if tx.LadderSize(ladder) > 0 {
			return ladder.Game
		}
	}
	return rankedGames[0]
}
