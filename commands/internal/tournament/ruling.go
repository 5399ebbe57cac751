package tournament

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
)

// rulingKind is what was done to an entrant or their match.
type rulingKind string

const (
	extended    rulingKind = "extended"
	extendedAll rulingKind = "extended-all"
	awarded     rulingKind = "awarded"
	dropped     rulingKind = "dropped"
	// droppedOut is the entrant's own doing.
	droppedOut rulingKind = "dropped-out"
)

// ruling is a change that was made by hand, which the card tells of.
type ruling struct {
	Kind rulingKind `json:"kind"`
	// Entrant means nothing in one that is for all. Round is an index.
	Entrant int `json:"entrant"`
	Round   int `json:"round"`
	// ByManager says that a manager made it for the host.
	ByManager bool `json:"by_manager,omitempty"`
}

// extension is how much more time a ruling gives.
func (t terms) extension() time.Duration {
	if t.RoundDays > 0 {
		return day
	}
	return timeToCome
}

// rule carries out a ruling that has been checked, and makes the host's other buttons stale.
func rule(g *event, r ruling, env game.Env) error {
	return change(g, env, func() error {
		s := &g.State
		r.Round = s.round()
		// More time can be given again and again, and is told of once.
		s.Rulings = append(slices.DeleteFunc(s.Rulings, func(earlier ruling) bool { return earlier == r }), r)
		s.Ruled++
		g.Step++

		for _, m := range s.matches() {
			if !m.isOpen() || r.Kind != extendedAll && m.Side(r.Entrant) < 0 {
				continue
			}
			switch r.Kind {
			case extended, extendedAll:
				m.Due = m.Due.Add(s.extension())
			case awarded:
				stopBattle(g, m, env)
				m.Winner = r.Entrant
				s.Entrants[r.Entrant].Came = !s.Draw.Dropped[r.Entrant]
			case dropped, droppedOut:
				stopBattle(g, m, env)
			}
		}
		if r.Kind == dropped || r.Kind == droppedOut {
			s.Draw.Dropped[r.Entrant] = true
		}
		return nil
	})
}
