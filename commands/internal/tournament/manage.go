package tournament

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// order is a ruling as a button asks for it. It names a user and not a seat, since seats shift during sign-ups.
type order struct {
	Game  store.ID
	Stage int
	Kind  rulingKind
	User  string
}

// entrantRef is a choice from the host's menu.
type entrantRef struct {
	Game store.ID
	User string
}

var (
	manageRoute  = route.New[page]("tournament/manage/{game}/{number?}")
	entrantRoute = route.New[entrantRef]("tournament/entrant/{game}/{user}")
	confirmRoute = route.New[order]("tournament/confirm/{game}/{stage}/{kind}/{user}")
	ruleRoute    = route.New[order]("tournament/rule/{game}/{stage}/{kind}/{user?}")
)

func (f feature) manageRoutes() []route.Binding {
	return []route.Binding{
		manageRoute.Handle(route.JoinsGame, func(req *route.Request, p page) (ui.Reply, error) {
			return f.showToHost(req, p.Game, func(g *event) ui.Reply { return p.answer(req, manageView(g, p.Number)) })
		}),
		entrantRoute.Handle(route.JoinsGame, func(req *route.Request, e entrantRef) (ui.Reply, error) {
			return f.showToHost(req, e.Game, func(g *event) ui.Reply { return req.Browse(entrantView(g, e.User)) })
		}),
		confirmRoute.Handle(route.JoinsGame, func(req *route.Request, o order) (ui.Reply, error) {
			return f.showToHost(req, o.Game, func(g *event) ui.Reply { return req.Browse(confirmView(g, o)) })
		}),
		ruleRoute.Handle(route.JoinsGame, f.carryOut),
	}
}

func checkHost(req *route.Request, g *event) error {
	switch {
	case !g.IsOpen():
		return route.Refuse("That tournament is over. `/tournament` opens sign-ups for a new one.")
	case g.Host.ID != req.User.ID && !req.Manages:
		return route.Refuse("Only its host, %s, or a manager can do that. Ask them.", ui.BoldName(g.Host))
	}
	return nil
}

func (f feature) showToHost(req *route.Request, id store.ID, view func(*event) ui.Reply) (ui.Reply, error) {
	g, err := f.kind.Load(req, id)
	if err != nil {
		return ui.Reply{}, err
	}
	if err := checkHost(req, g); err != nil {
		return ui.Reply{}, err
	}
	return view(g), nil
}

func (f feature) carryOut(req *route.Request, o order) (ui.Reply, error) {
	r := ruling{Kind: o.Kind}
	var done string
	g, err := f.kind.Change(req, o.Game, func(g *event, env game.Env) error {
		if err := checkOrder(req, g, o); err != nil {
			return err
		}
		r.Entrant, _ = g.SeatOf(o.User)
		r.ByManager = g.Host.ID != req.User.ID
		done = describeRuling(g, g.Cast(), r)
		if g.Running() {
			return rule(g, r, env)
		}
		g.Seats = slices.Delete(g.Seats, r.Entrant, r.Entrant+1)
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	if r.ByManager {
		f.host.Audit(req, string(o.Kind), "game", o.Game.String(), "member", o.User)
	}
	if !g.IsOpen() {
		return req.Browse(ui.Whisper(done + " That has ended the tournament.")), nil
	}
	return req.Browse(manageView(g, 1).AsPrivate().WithNote(done)), nil
}

// checkOrder refuses one that is not the acting user's to give, or that the event has moved on from.
func checkOrder(req *route.Request, g *event, o order) error {
	if err := checkHost(req, g); err != nil {
		return err
	}
	seat, seated := g.SeatOf(o.User)
	possible := o.Kind == extendedAll && g.Running() || seated && slices.Contains(possibleRulings(g, seat), o.Kind)
	if o.Stage != g.State.stage() || !possible {
		return route.Refuse("The tournament has moved on since that button was drawn, so nothing has changed. Press **Manage** to see how it stands.").With(manageButton(g))
	}
	if !g.Running() || req.Manages {
		return nil
	}
	// A win earns points and perhaps a role, so it is not for a host to hand themselves one.
	own, plays := g.SeatOf(req.User.ID)
	m, paired := g.State.matchOf(seat)
	facesThem := plays && paired && m.isOpen() && m.Opponent(seat) == own
	if o.Kind == awarded && seat == own || o.Kind == dropped && facesThem {
		return route.Refuse("That would win you your own match, so it takes a manager. Ask one to press **Manage**.")
	}
	return nil
}

// possibleRulings lists what can be done about an entrant.
func possibleRulings(g *event, seat int) []rulingKind {
	if !g.Running() {
		return []rulingKind{dropped}
	}
	switch m, paired := g.State.matchOf(seat); {
	case !g.State.Draw.StillIn(seat) || !g.Seats[seat].IsMember():
		return nil
	case !paired || !m.isOpen():
		return []rulingKind{dropped}
	case m.isAwaited():
		return []rulingKind{extended, awarded, dropped}
	default:
		return []rulingKind{awarded, dropped}
	}
}
