package tournament

import (
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const (
	// In a round of days, whoever has come counts as there for readyFor. Their panel can be edited for that long.
	readyFor = 10 * time.Minute
	// Their opponent is pinged, unless they have come before within nudgeEvery.
	nudgeEvery = time.Hour
)

var (
	playRoute = route.New[game.Ref]("tournament/play/{game}")
	// fightRoute names a battle, and not its event.
	fightRoute   = route.New[game.Ref]("tournament/fight/{game}")
	quitRoute    = route.New[game.Ref]("tournament/quit/{game}")
	dropOutRoute = route.New[game.Ref]("tournament/dropout/{game}")
)

// answer is a method of the kind that makes a move and shows the panel.
type answer func(*route.Request, store.ID, game.Move[state]) (ui.Reply, error)

func (f feature) playRoutes() []route.Binding {
	return []route.Binding{
		playRoute.Handle(route.JoinsGame, func(req *route.Request, ref game.Ref) (ui.Reply, error) {
			return f.play(req, ref.Game, f.kind.ActAndOpenPanel)
		}),
		links.NextMatchRoute.Handle(route.JoinsGame, func(req *route.Request, t links.Tournament) (ui.Reply, error) {
			return f.play(req, t.Game, f.kind.ActFromElsewhere)
		}),
		// The battle gets a message of its own, since the event goes on editing the one that was pressed.
		fightRoute.Handle(route.Open, f.battles.NewPanel),
		quitRoute.Handle(route.Open, askToDropOut),
		dropOutRoute.Handle(route.Open, f.dropOut),
	}
}

// play notes that the acting user has come to their match, and starts its battle if their opponent is there too.
func (f feature) play(req *route.Request, id store.ID, act answer) (ui.Reply, error) {
	var battle game.Ref
	showBattle := f.battles.NewPanel
	reply, err := act(req, id, func(g *event, seat int, env game.Env) error {
		if env.Tx.Banned(req.User.ID, g.Server) { // The ban may have come since the policy was checked.
			return route.ErrBanned
		}
		return change(g, env, func() error {
			m, found := g.State.matchOf(seat)
			tooLate := !found || !g.State.Draw.StillIn(seat) || !m.isOpen() && m.Winner != seat
			if tooLate || !g.State.isLive() {
				return nil
			}
			g.State.Entrants[seat].Came = true
			if m.isAwaited() && arrive(g, m, seat, env) {
				showBattle = f.battles.Introduce
				if err := f.startLiveBattle(g, m, env); err != nil {
					return err
				}
			}
			battle.Game = m.Battle
			return nil
		})
	})
	if err != nil || battle.Game == 0 {
		return reply, err
	}
	// After a press on the card, the battle takes the place of the event's panel.
	shown, err := showBattle(req, battle)
	reply.FollowUps = []ui.Reply{shown}
	return reply, err
}

// arrive notes that an entrant has come, and reports whether their opponent is there.
func arrive(g *event, m match, entrant int, env game.Env) (bothThere bool) {
	s := &g.State
	if s.lacksEntrant(m) {
		return false
	}
	side, opponent := m.Side(entrant), m.Opponent(entrant)
	cameBefore := m.Came[side]
	m.Came[side] = env.Now
	switch {
	case s.RoundDays == 0:
		return m.hasCome(opponent)
	case env.Now.Sub(m.Came[1-side]) < readyFor:
		return true
	case env.Now.Sub(cameBefore) >= nudgeEvery:
		call(g, env, opponent)
	}
	return false
}

func askToDropOut(_ *route.Request, ref game.Ref) (ui.Reply, error) {
	const question = "Drop out of the tournament? You forfeit any match that is open, and cannot come back. If you have come to a match, you keep the points for your place."
	return ui.Whisper(question, ui.Row(ui.Danger("Drop out", dropOutRoute.ID(ref)))), nil
}

func (f feature) dropOut(req *route.Request, ref game.Ref) (ui.Reply, error) {
	_, err := f.kind.Change(req, ref.Game, func(g *event, env game.Env) error {
		seat, seated := g.SeatOf(req.User.ID)
		if !seated || !g.Running() || !g.State.Draw.StillIn(seat) {
			return route.Refuse("You are not playing in that tournament, so there is nothing to drop out of.")
		}
		return rule(g, ruling{Kind: droppedOut, Entrant: seat}, env)
	})
	return req.Browse(ui.Whisper("You have dropped out.")), err
}
