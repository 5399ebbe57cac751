package live

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// choiceRef has a draft, which names moves and Pokémon by their places, and so gives nothing away.
type choiceRef struct {
	Game   store.ID
	Step   int
	Choice uint32
}

func (ref choiceRef) choice() live.Choice { return live.Choice(ref.Choice) }

// armRef has what is to be armed, which is Wait for nothing, so that a tap which comes twice does not undo itself.
type armRef struct {
	Game  store.ID
	Step  int
	Armed uint32
}

// pageRef names a page of a team or of a log.
type pageRef struct {
	Game store.ID
	Page int
}

var (
	chooseRoute       = route.New[choiceRef]("live/choose/{game}/{step}/{choice}")
	armRoute          = route.New[armRef]("live/arm/{game}/{step}/{armed}")
	infoRoute         = route.New[game.Ref]("live/info/{game}")
	turnsRoute        = route.New[pageRef]("live/turns/{game}/{page}")
	setsRoute         = route.New[pageRef]("live/sets/{game}/{page}")
	askToForfeitRoute = route.New[game.Ref]("live/quit/{game}")
	forfeitRoute      = route.New[game.Ref]("live/forfeit/{game}")
)

func (f feature) panelRoutes() []route.Binding {
	return []route.Binding{
		chooseRoute.Handle(route.Open, f.choose),
		armRoute.Handle(route.Open, f.arm),
		infoRoute.Handle(route.Open, f.showInfo),
		turnsRoute.Handle(route.Open, f.showTurns),
		setsRoute.Handle(route.Open, f.showSets),
		askToForfeitRoute.Handle(route.Open, f.askToForfeit),
		forfeitRoute.Handle(route.Open, f.forfeit),
	}
}

func (f feature) choose(req *route.Request, ref choiceRef) (ui.Reply, error) {
	return f.kind.Act(req, ref.Game, ref.Step, func(g *battle, seat int, env game.Env) error {
		f.crowd.expect(g, env.Now)
		return choose(g, live.Side(seat), ref.choice(), env)
	})
}

func (f feature) arm(req *route.Request, ref armRef) (ui.Reply, error) {
	return f.kind.Act(req, ref.Game, ref.Step, func(g *battle, seat int, _ game.Env) error {
		return arm(g, live.Side(seat), live.Choice(ref.Armed))
	})
}

func (f feature) showInfo(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.showOnPanel(req, ref.Game, infoView)
}

func (f feature) showTurns(req *route.Request, ref pageRef) (ui.Reply, error) {
	return f.showOnPanel(req, ref.Game, func(g *battle, seat int) ui.Reply {
		reply := logView(g, turnsRoute, ref.Page)
		reply.Embeds[0].Description += "\n" + ui.Small(describeClock(g, live.Side(seat)))
		reply.Rows = append(reply.Rows, pageRow(g, logPage))
		return reply
	})
}

func (f feature) showSets(req *route.Request, ref pageRef) (ui.Reply, error) {
	return f.showOnPanel(req, ref.Game, func(g *battle, seat int) ui.Reply { return setsView(g, live.Side(seat), ref.Page) })
}

func (f feature) askToForfeit(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.showOnPanel(req, ref.Game, forfeitView)
}

// showOnPanel shows the result in place of the view, if the battle has ended meanwhile.
func (f feature) showOnPanel(req *route.Request, id store.ID, view func(*battle, int) ui.Reply) (ui.Reply, error) {
	return f.kind.OpenPanel(req, id, func(g *battle, seat int) ui.Reply {
		if !g.Running() {
			return f.views.panel(g, seat)
		}
		return view(g, seat)
	})
}

func (f feature) forfeit(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.kind.Act(req, ref.Game, game.AnyStep, forfeit)
}
