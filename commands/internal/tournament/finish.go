package tournament

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// conclude ends an event that has no more rounds, and gives out its places, its points and its trophy.
func conclude(g *event, env game.Env) error {
	s := &g.State
	champion := s.Draw.Crown(func(entrant int) bool { return s.Entrants[entrant].Came })
	g.Finish(game.Outcome{})

	var placings []store.Placing
	for _, row := range standings(g) {
		seat := &g.Seats[row.Entrant]
		seat.Place = row.Place
		if earned := points(g, row); earned > 0 {
			placings = append(placings, store.Placing{Person: seat.Person, Place: row.Place, Points: earned})
		}
	}
	env.Tx.AddEvent(g.ID, g.Server, placings, env.Now)
	if champion != league.Undecided {
		g.Announce()
		trophy := store.Trophy{ID: g.ID, Server: g.Server, Game: store.Game(s.Format), Place: 1, Players: len(g.Seats), Won: env.Now}
		env.Tx.AddTrophy(g.Seats[champion].ID, trophy)
	}
	return repeat(g, 0, env)
}

// standings keeps the first place of a finished event for its champion, if it has one.
func standings(g *event) []league.Standing {
	rows := g.State.Draw.Standings()
	if !g.Running() && g.State.Draw.Champion() == league.Undecided {
		for i := range rows {
			rows[i].Place = max(rows[i].Place, 2)
		}
	}
	return rows
}
