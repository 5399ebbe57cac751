package holdem

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/store"
)

// round is one round of betting. A choice made in advance holds only within its round, so a new card cancels it.
type round struct {
	Hand   int `json:"hand"`
	Street int `json:"street"`
}

func roundOf(view holdem.View) round { return round{Hand: view.Hand, Street: int(streetOf(view))} }

// roundRef names a round and not a step, so that the others' moves do not make a press too late.
type roundRef struct {
	Game store.ID
	round
}

var (
	advanceRoute  = route.New[roundRef]("holdem/advance/{game}/{hand}/{street}")
	takeBackRoute = route.New[roundRef]("holdem/takeback/{game}/{hand}/{street}")
)

func (f feature) advanceRoutes() []route.Binding {
	return []route.Binding{advanceRoute.Handle(route.Open, f.chooseInAdvance), takeBackRoute.Handle(route.Open, f.takeBack)}
}

func (s *state) choseInAdvance(seat int, view holdem.View) bool {
	return mayYetAct(view, seat) && s.Advance[seat] == roundOf(view)
}

func mayYetAct(view holdem.View, seat int) bool {
	own := view.Seats[seat]
	return view.Result == nil && own.DealtIn && !own.Folded && !own.AllIn
}

// chooseInAdvance leaves the step and the clock alone, so that nobody else can tell. If the turn has come meanwhile, think plays it.
func (f feature) chooseInAdvance(req *route.Request, ref roundRef) (ui.Reply, error) {
	return f.press(req, stepRef{Game: ref.Game, Step: game.AnyStep}, func(g *table, seat int, _ game.Env) error {
		view := g.State.public()
		if ref.round != roundOf(view) || !mayYetAct(view, seat) {
			return game.ErrStale
		}
		if g.State.Advance == nil {
			g.State.Advance = map[int]round{}
		}
		g.State.Advance[seat] = ref.round
		g.State.Misses[seat] = 0
		return nil
	})
}

func (f feature) takeBack(req *route.Request, ref roundRef) (ui.Reply, error) {
	return f.press(req, stepRef{Game: ref.Game, Step: game.AnyStep}, func(g *table, seat int, env game.Env) error {
		view := g.State.public()
		if ref.round != roundOf(view) || !g.State.choseInAdvance(seat, view) {
			return game.ErrStale
		}
		delete(g.State.Advance, seat)
		if view.Turn == seat {
			return moveOn(g, env) // Their turn had yet to be played for them, so it has no clock.
		}
		return nil
	})
}
