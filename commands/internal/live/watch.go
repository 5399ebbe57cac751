package live

import (
	"math"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
	"github.com/pokebot/pokebot/store"
)

// latestTurns is a page number that no log reaches, so it leads to the last page.
const latestTurns = math.MaxInt16

// These routes are for anyone who can see a card or a result. Each opens a new private message, so that the one pressed stays.
var (
	watchRoute   = route.New[game.Ref]("live/watch/{game}")
	teamsRoute   = route.New[game.Ref]("live/teams/{game}")
	logRoute     = route.New[game.Ref]("live/log/{game}")
	logPageRoute = route.New[pageRef]("live/page/{game}/{page}")
)

func (f feature) watchRoutes() []route.Binding {
	return []route.Binding{
		watchRoute.Handle(route.Open, f.watch(chartView)),
		teamsRoute.Handle(route.Open, f.watch(finalTeamsView)),
		logRoute.Handle(route.Open, f.openLog),
		logPageRoute.Handle(route.Open, f.turnLogPage),
	}
}

func watchButton(g *battle) discordgo.Button {
	return ui.Button("Info", watchRoute.ID(game.Ref{Game: g.ID}))
}

func logButton(g *battle) discordgo.Button {
	return ui.Button("Log", logRoute.ID(game.Ref{Game: g.ID}))
}

// watchable loads a battle that is running or has a result.
func (f feature) watchable(req *route.Request, id store.ID) (*battle, error) {
	g, err := f.kind.Load(req, id)
	if err == nil && g.State.Result == nil && (!g.Running() || g.State.Battle == nil) {
		return nil, route.Refuse("That battle was stopped, so there is nothing to show. Start a new one with `/battle format:live`.").
			With(ui.Primary("New challenge", newRoute.ID(proposal{})))
	}
	return g, err
}

// watch answers with a page of the result or, until there is one, with what a spectator may know.
func (f feature) watch(ofResult func(*battle) ui.Reply) func(*route.Request, game.Ref) (ui.Reply, error) {
	return func(req *route.Request, ref game.Ref) (ui.Reply, error) {
		g, err := f.watchable(req, ref.Game)
		switch {
		case err != nil:
			return ui.Reply{}, err
		case g.Running():
			return newScene(g, live.Nobody).spectatorsInfo().AsPrivate(), nil
		default:
			return ofResult(g).AsPrivate(), nil
		}
	}
}

// openLog opens at the latest turns while there are more to come.
func (f feature) openLog(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.watchable(req, ref.Game)
	switch {
	case err != nil:
		return ui.Reply{}, err
	case g.Running():
		return logView(g, logPageRoute, latestTurns), nil
	default:
		return logView(g, logPageRoute, 1), nil
	}
}

func (f feature) turnLogPage(req *route.Request, ref pageRef) (ui.Reply, error) {
	g, err := f.watchable(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(logView(g, logPageRoute, ref.Page)), nil
}

func logView(g *battle, paging route.Route[pageRef], number int) ui.Reply {
	pages := commentary.Pages(logOf(g))
	if len(pages) == 0 {
		pages = []string{"Nobody has come out."}
	}
	page := ui.Paginate(len(pages), 1, number)
	embed := &discordgo.MessageEmbed{Title: versus(g.Cast()), Description: pages[page.Start], Color: ui.Grey, Footer: ui.Footer(page.String())}
	buttons := page.Buttons(func(number int) ui.ID { return paging.ID(pageRef{g.ID, number}) })
	return ui.Card(embed, ui.Row(buttons...)).AsPrivate()
}
