// Package holdem is /poker table: no-limit hold'em for two to eight, with computer players to fill seats.
//
// A table is one public card, and a private panel for each player. The rules of poker are in
// engine/holdem. This package adds the clock, sitting out, choices in advance, pings, and the pause between hands.
package holdem

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/store"
)

const (
	ladder = store.Game("holdem")

	lobbyLife = 30 * time.Minute
	// maxTables is how many a member may be playing at once.
	maxTables = 3
)

// table is a game of hold'em, from its lobby to its result.
type table = game.Game[state]

var definition = game.Definition[state]{
	Name:         string(ladder),
	Noun:         "hold'em table",
	Usage:        "/poker table",
	New:          links.HoldemRoute.ID(route.None{}),
	Version:      holdem.RulesVersion,
	Ladders:      []game.Ladder{{Name: ladder, Title: "♦️ Hold'em", Label: "Hold'em"}},
	Switch:       route.Switch{Name: "poker", Title: "Poker"},
	MaxRunning:   maxTables,
	RenewsPanels: true,
	Lobby: game.Lobby[state]{
		Title: "♦️ Hold'em table", Terms: describeTerms, Life: lobbyLife, OtherWaysIn: botButtons,
		MinSeats: holdem.MinSeats, MaxSeats: holdem.MaxSeats, Capacity: capacity, FirstSeats: firstSeats,
	},
	Rules: game.Rules[state]{
		Start: start, TimeOut: timeOut, Leave: leaveForGood, Rematch: sameTerms, Attend: attend,
		NeedsThought: needsThought, Think: think, Thought: moveOn,
	},
	Views: game.Views[state]{PanelLabel: "My cards", Announcements: announcements, Export: export},
}

type feature struct {
	kind  *game.Kind[state]
	views views
}

// New registers the game, and returns what it adds to /poker.
func New(host *game.Host) route.Feature {
	f := feature{kind: game.Register(host, definition), views: views{host.Artist()}}
	f.kind.Views.Card = f.views.card
	f.kind.Views.Panel = f.views.panel
	return route.Feature{
		Additions: []route.Addition{{To: "poker", Subcommand: f.command()}},
		Routes:    slices.Concat(f.kind.Routes(), f.lobbyRoutes(), f.playRoutes(), f.advanceRoutes(), f.raiseRoutes(), f.handsRoutes()),
	}
}
