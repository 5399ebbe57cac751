package tournament

import (
	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// page is one of an event's private screens. Its number is zero on a button that opens the screen from elsewhere.
type page struct {
	Game   store.ID
	Number int
}

// answer opens a new message unless a page is being turned, since the one that was pressed may be a panel that is kept up to date.
func (p page) answer(req *route.Request, view ui.Reply) ui.Reply {
	if p.Number == 0 {
		return view.AsPrivate()
	}
	return req.Browse(view)
}

// battleChoice is an entry of a menu of battles. Menu only tells two in one message apart.
type battleChoice struct {
	Menu   int
	Battle store.ID
}

var (
	standingsRoute = route.New[page]("tournament/standings/{game}/{number?}")
	entrantsRoute  = route.New[page]("tournament/entrants/{game}/{number?}")
	pairingsRoute  = route.New[page]("tournament/pairings/{game}/{number}")
	battlesRoute   = route.New[page]("tournament/battles/{game}/{number}")
	rulingsRoute   = route.New[page]("tournament/rulings/{game}/{number}")
	drawRoute      = route.New[page]("tournament/draw/{game}/{number}")
	battleRoute    = route.New[battleChoice]("tournament/log/{menu}/{battle}")
)

// screen draws a page of an event for a viewer.
type screen func(g *event, viewer string, number int) ui.Reply

func (f feature) standingsRoutes() []route.Binding {
	return []route.Binding{
		standingsRoute.Handle(route.Open, f.show(standingsView)),
		entrantsRoute.Handle(route.Open, f.show(entrantsView)),
		pairingsRoute.Handle(route.Open, f.show(pairingsView)),
		battlesRoute.Handle(route.Open, f.show(battlesView)),
		rulingsRoute.Handle(route.Open, f.show(rulingsView)),
		drawRoute.Handle(route.Open, f.show(drawView)),
		battleRoute.Handle(route.Open, f.openBattle),
	}
}

// show gives the list of entrants in place of any screen of an event that has yet to start.
func (f feature) show(view screen) func(*route.Request, page) (ui.Reply, error) {
	return func(req *route.Request, p page) (ui.Reply, error) {
		g, err := f.kind.Load(req, p.Game)
		switch {
		case err != nil:
			return ui.Reply{}, err
		case g.Started():
			return p.answer(req, view(g, req.User.ID, p.Number)), nil
		case g.IsOpen():
			return p.answer(req, entrantsView(g, req.User.ID, p.Number)), nil
		default:
			return f.kind.Show(req, game.Ref{Game: p.Game})
		}
	}
}

func (f feature) openBattle(req *route.Request, chosen battleChoice) (ui.Reply, error) {
	isLive, err := route.Read(req, func(tx *store.Tx) (bool, error) {
		_, found := tx.Room(chosen.Battle)
		return found, nil
	})
	switch {
	case err != nil:
		return ui.Reply{}, err
	case isLive:
		return f.battles.Show(req, game.Ref{Game: chosen.Battle})
	default:
		return autobattle.Open(req, chosen.Battle)
	}
}
