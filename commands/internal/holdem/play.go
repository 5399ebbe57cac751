package holdem

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// stepRef names a step of a table.
type stepRef struct {
	Game store.ID
	Step int
}

// actionRef carries a raise's total, so that a press never bets other than its label said.
type actionRef struct {
	stepRef
	Kind uint8
	To   int
}

var (
	actionRoute   = route.New[actionRef]("holdem/act/{game}/{step}/{kind}/{to?}")
	nextHandRoute = route.New[stepRef]("holdem/next/{game}/{step}")
	backRoute     = route.New[game.Ref]("holdem/back/{game}")
	askToGoRoute  = route.New[game.Ref]("holdem/quit/{game}")
	resignRoute   = route.New[game.Ref]("holdem/resign/{game}")
)

func (f feature) playRoutes() []route.Binding {
	return []route.Binding{
		actionRoute.Handle(route.Open, f.takeTurn),
		nextHandRoute.Handle(route.Open, f.nextHand),
		backRoute.Handle(route.Open, f.sitIn),
		askToGoRoute.Handle(route.Open, f.askToLeave),
		resignRoute.Handle(route.Open, func(req *route.Request, ref game.Ref) (ui.Reply, error) {
			return f.kind.Act(req, ref.Game, game.AnyStep, resign)
		}),
	}
}

func stepOf(g *table) stepRef { return stepRef{Game: g.ID, Step: g.Step} }

func actionID(g *table, action holdem.Action) ui.ID {
	return actionRoute.ID(actionRef{stepRef: stepOf(g), Kind: uint8(action.Kind), To: int(action.To)})
}

// press is [game.Kind.Act], except that from a player who is sitting out any press only brings them back.
func (f feature) press(req *route.Request, ref stepRef, move func(*table, int, game.Env) error) (ui.Reply, error) {
	back := false
	reply, err := f.kind.Act(req, ref.Game, game.AnyStep, func(g *table, seat int, env game.Env) error {
		g.State.Attention[seat].Seen = env.Now
		back = comeBack(g, seat, env)
		switch {
		case back:
			return nil
		case ref.Step != g.Step && ref.Step != game.AnyStep:
			return game.ErrStale
		}
		if err := checkStillIn(g, seat); err != nil {
			return err
		}
		return move(g, seat, env)
	})
	if back {
		reply = reply.WithNote("Welcome back. You play again from your next turn.")
	}
	return reply, err
}

func (f feature) sitIn(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.kind.Act(req, ref.Game, game.AnyStep, func(g *table, seat int, env game.Env) error {
		g.State.Attention[seat].Seen = env.Now
		if comeBack(g, seat, env) {
			return nil
		}
		return checkStillIn(g, seat)
	})
}

func checkStillIn(g *table, seat int) error {
	if place := g.State.public().Seats[seat].Place; place != 0 {
		return route.Refuse("You are out of this table, in %s place. You can watch, and press **Rematch** when it ends.", narrate.Ordinal(place))
	}
	return nil
}

// checkTurn refuses a press out of turn.
func checkTurn(g *table, seat int) error {
	turn, playing := g.State.Table.Turn()
	switch {
	case !playing:
		return game.ErrStale
	case turn != seat:
		return route.Refuse("It is %s's turn, so nothing has changed. Press again when the table names you.", g.Cast().Bold(turn))
	}
	return nil
}

func (f feature) takeTurn(req *route.Request, ref actionRef) (ui.Reply, error) {
	return f.play(req, ref.stepRef, func(*table) (holdem.Action, error) {
		return holdem.Action{Kind: holdem.ActionKind(ref.Kind), To: holdem.Chips(ref.To)}, nil
	})
}

// play takes the acting user's turn, with the action that choose gives.
func (f feature) play(req *route.Request, ref stepRef, choose func(*table) (holdem.Action, error)) (ui.Reply, error) {
	return f.press(req, ref, func(g *table, seat int, env game.Env) error {
		if err := checkTurn(g, seat); err != nil {
			return err
		}
		action, err := choose(g)
		if err != nil {
			return err
		}
		legal := g.State.public().Legal
		if action.Kind == holdem.Fold && legal.Call == 0 {
			return route.Refuse("Checking is free, so you keep your cards. Press **Check** to pass.").With(checkButton(g))
		}
		if g.State.Table.Act(seat, action) != nil {
			return game.ErrStale // No button of this step has that action.
		}
		g.State.Misses[seat] = 0
		delete(g.State.Advance, seat)
		if legal.Stakes(action) {
			g.State.Idle = slices.DeleteFunc(g.State.Idle, func(idle int) bool { return idle == seat })
		}
		return moveOn(g, env)
	})
}

func (f feature) nextHand(req *route.Request, ref stepRef) (ui.Reply, error) {
	return f.press(req, ref, func(g *table, seat int, env game.Env) error {
		if _, playing := g.State.Table.Turn(); playing || needsThought(g) {
			return game.ErrStale
		}
		return askForNextHand(g, seat, env)
	})
}

func (f feature) askToLeave(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.kind.OpenPanel(req, ref.Game, func(g *table, seat int) ui.Reply {
		if !g.Running() || checkStillIn(g, seat) != nil {
			return f.views.panel(g, seat)
		}
		return leaveView(g)
	})
}
