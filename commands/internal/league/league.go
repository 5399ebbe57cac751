// Package league is /gym, /daily and /tournament: reasons to come back to the classic and open formats.
package league

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	"github.com/pokebot/pokebot/commands/internal/route"
)

// New registers tournaments as a game, and returns the commands.
func New(host *game.Host) route.Feature {
	knockouts := tournaments{kind: game.Register(host, tournamentDefinition)}
	host.BeforeErasure(markPuzzleTried)
	daily := new(dailyPuzzle)
	return route.Feature{
		Commands: []route.Command{gymCommand(), daily.command(), knockouts.command()},
		Routes:   slices.Concat(gymRoutes(), daily.routes(), knockouts.routes(), []route.Binding{knockout.Standings(host)}),
	}
}
