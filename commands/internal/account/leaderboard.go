package account

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const standingsPerPage = 10

// board names a page of a leaderboard. With no game it is the first with players, and with no season the one in play.
type board struct {
	Game         store.Game
	Season, Page int
}

var (
	seasonOption     = route.Int("season", "An earlier season", 1, 9999)
	leaderboardRoute = route.New[board]("leaderboard/page/{game}/{season}/{page}")
	fullNamesRoute   = route.New[board]("leaderboard/names/{game}/{season}/{page}")
)

func (f feature) leaderboardCommand() route.Command {
	gameOption := route.Choice("game", "Which ranking (default: the first with players)", f.findLadder, f.ladderNames()...)
	return route.Command{
		Name:    "leaderboard",
		Summary: "See who leads this server, and your own rank",
		Help: "Everyone starts at 1000 Elo, and a win against an equal is worth 16. Only accepted challenges are rated. " +
			"Each further game between the same two on one day (UTC) counts half as much as the one before. " +
			"A season's trophy takes " + toQualify + ".\n`events` adds up the points of the season's tournaments.",
		Examples: []string{"/leaderboard", "/leaderboard game:poker", "/leaderboard game:events"},
		Policy:   route.InServer,
		Options:  []route.AnyOption{gameOption, seasonOption},
		Run: func(req *route.Request) (ui.Reply, error) {
			return f.leaderboard(req, board{Game: gameOption.Get(req).Name, Season: seasonOption.Get(req), Page: 1}, ranking.view)
		},
	}
}

// ladders lists every board, in the order of its tabs.
func (f feature) ladders() []game.Ladder {
	return append(slices.Clone(f.games.Ladders()), eventsLadder)
}

func (f feature) ladderNames() []string {
	var names []string
	for _, ladder := range f.ladders() {
		names = append(names, string(ladder.Name))
	}
	return names
}

func (f feature) findLadder(name string) (game.Ladder, error) {
	index := slices.Index(f.ladderNames(), strings.ToLower(name))
	if index < 0 {
		return game.Ladder{}, fmt.Errorf("there is no such ranking; choose among %s", ui.List(f.ladderNames()))
	}
	return f.ladders()[index], nil
}

func (f feature) pageLeaderboard(req *route.Request, b board) (ui.Reply, error) {
	page, err := f.leaderboard(req, b, ranking.view)
	return req.Browse(page), err
}

func (f feature) showFullNames(req *route.Request, b board) (ui.Reply, error) {
	page, err := f.leaderboard(req, b, ranking.fullView)
	return req.Browse(page), err
}

func (f feature) leaderboard(req *route.Request, b board, view func(ranking) ui.Reply) (ui.Reply, error) {
	return route.Read(req, func(tx *store.Tx) (ui.Reply, error) {
		current := tx.Server(req.Server).Season()
		if b.Season > current {
			button := ui.Button(fmt.Sprint("Season ", current), leaderboardRoute.ID(board{b.Game, current, 1}))
			return ui.Reply{}, route.Refuse("This server is in season %d. Choose that or an earlier one.", current).With(button)
		}
		ladder := store.Ladder{Server: req.Server, Game: b.Game, Season: cmp.Or(b.Season, current)}
		if ladder.Game == "" {
			ladder.Game = f.firstWithPlayers(tx, ladder)
		}
		registered, err := f.findLadder(string(ladder.Game))
		if err != nil {
			return ui.Reply{}, route.RefuseInput(err)
		}

		r := ranking{ladder: ladder, title: registered.Title, viewer: req.User, all: f.ladders()}
		r.page = ui.Paginate(tx.LadderSize(ladder), standingsPerPage, b.Page)
		r.standings = tx.Standings(ladder, r.page.Start, standingsPerPage)
		r.own, _ = tx.Standing(ladder, req.User.ID)
		r.over = ladder.Season < current
		r.readHonours(tx)
		return view(r), nil
	})
}

// readHonours finds the trophies of a season that is over, or else who is in the running for them.
func (r *ranking) readHonours(tx *store.Tx) {
	r.places, r.qualified = map[string]int{}, map[string]bool{}
	for _, s := range r.standings {
		if !r.over {
			r.qualified[s.Member.ID] = tx.Progress(s).Qualifies()
			continue
		}
		for _, trophy := range tx.Trophies(s.Member.ID, s.Server) {
			if trophy.Game == s.Game && trophy.Season == s.Season {
				r.places[s.Member.ID] = trophy.Place
			}
		}
	}
	if !r.over && r.own.Rank > 0 {
		r.progress = new(tx.Progress(r.own))
	}
}

func (f feature) firstWithPlayers(tx *store.Tx, ladder store.Ladder) store.Game {
	for _, registered := range f.ladders() {
		ladder.Game = registered.Name
		if tx.LadderSize(ladder) > 0 {
			return ladder.Game
		}
	}
	return f.ladders()[0].Name
}
