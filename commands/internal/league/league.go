// Package league is /gym and /daily: reasons to come back to the classic and open formats.
package league

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
)

// New returns the commands.
func New(host *game.Host) route.Feature {
	host.BeforeErasure(markPuzzleTried)
	daily := new(dailyPuzzle)
	return route.Feature{
		Commands: []route.Command{gymCommand(), daily.command()},
		Routes:   slices.Concat(gymRoutes(), daily.routes()),
	}
}
