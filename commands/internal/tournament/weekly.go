package tournament

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxLapses is how many weeks in a row too few may come before a weekly event stops, so that a forgotten one does not post for ever.
const maxLapses = 4

// cancellation is the answer to the question that Cancel asks of a weekly event.
type cancellation struct {
	Game    store.ID
	ForGood bool
}

var cancelWeeklyRoute = route.New[cancellation]("tournament/calloff/{game}/{forgood}")

func askWhichWeeks(g *event) (question ui.Reply, asks bool) {
	buttons := ui.Row(
		ui.Primary("Skip this week", cancelWeeklyRoute.ID(cancellation{Game: g.ID})),
		ui.Danger("End the series", cancelWeeklyRoute.ID(cancellation{Game: g.ID, ForGood: true})),
	)
	return ui.Whisper("This event comes every week. Cancel only this week's, or all of them?", buttons), g.State.Weekly
}

func (f feature) cancelWeekly(req *route.Request, c cancellation) (ui.Reply, error) {
	return f.kind.CancelSignUps(req, c.Game, func(g *event, env game.Env) error {
		if c.ForGood {
			return nil
		}
		return repeat(g, g.State.Lapses, env)
	})
}

// whatComesNext is for the card of sign-ups that have closed with no event.
func whatComesNext(g *event, startAnother string) string {
	switch {
	case g.State.Repeated:
		return "Next week's sign-ups have their own card."
	case g.State.Weekly:
		return "The weekly series has ended. " + startAnother
	default:
		return startAnother
	}
}

func repeatAfterLapse(g *event, env game.Env) error { return repeat(g, g.State.Lapses+1, env) }

// repeat opens the sign-ups of a weekly event's next week, unless its host has erased their data or been banned.
func repeat(g *event, lapses int, env game.Env) error {
	next := state{terms: g.State.terms, Lapses: lapses}
	if !next.Weekly || lapses >= maxLapses || g.Host.ID == "" || env.Tx.Banned(g.Host.ID, g.Server) {
		return nil
	}
	after := next.Start.Time // The host may have started this week's early.
	if env.Now.After(after) {
		after = env.Now
	}
	next.Start = next.Start.NextWeek(after)
	g.State.Repeated = true
	return g.ScheduleNext(next, next.Start.Time, env)
}
