// Package tournament is /tournament: events of every format, from their sign-ups to their season points.
//
// The pairings and the standings are engine/league's. This package adds who has come, the clock and the host's rulings.
// A match of a classic or open event is fought when it falls due. A live one is played as battles of its own, which are
// parts of the event, once both of its entrants have come.
//
// Every change to a running event goes through [change], which leaves it with its clock set or its champion crowned.
package tournament

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

const (
	// signUpLife is how long sign-ups wait for a host who has set no time.
	signUpLife = day
	// retention is how long a finished event is kept. Its battles, its points and its trophy stay for good.
	retention = 90 * day
	// longPause is how long an event whose rounds last days waits for a way into its channel.
	longPause = 14 * day
)

// LiveBattles plays the matches of a live event.
type LiveBattles interface {
	// Enter copies the acting user's built team with an id or, with none, their usual one. The note says which it is.
	Enter(req *route.Request, rules *ruleset.Ruleset, team store.ID) (pick any, note string, err error)
	// LegalTeams lists those that Enter would take, as a menu's entries.
	LegalTeams(req *route.Request, rules *ruleset.Ruleset) ([]discordgo.SelectMenuOption, error)
	Start(part game.Part, rules *ruleset.Ruleset, size int, env game.Env) (store.ID, error)
	// Deserted reports whether a finished battle ended because both players stopped choosing.
	Deserted(finished store.Room) (bool, error)

	// These are the methods of a [game.Kind].
	Introduce(*route.Request, game.Ref) (ui.Reply, error)
	NewPanel(*route.Request, game.Ref) (ui.Reply, error)
	Show(*route.Request, game.Ref) (ui.Reply, error)
}

// event is a tournament, from its sign-ups to its result.
type event = game.Game[state]

var definition = game.Definition[state]{
	Name:      "tournament",
	Noun:      "tournament",
	Usage:     "/tournament",
	New:       newRoute.ID(route.None{}),
	Retention: retention,
	MaxPause:  maxPause,
	Lobby: game.Lobby[state]{
		Life: signUpLife, MinSeats: league.MinEntrants, MaxSeats: league.MaxEntrants, Picks: true, OtherWaysIn: pickButtons,
		Capacity: func(g *event) int { return g.State.System.Capacity() },
		ChecksIn: func(g *event) bool { return g.State.isLive() },
		Lapsed:   repeatAfterLapse, BeforeCancel: askWhichWeeks, Sequel: whatComesNext,
	},
	Rules: game.Rules[state]{Start: start, TimeOut: timeOut, Leave: leave, Remind: callThoseWhoLookAway},
	Views: game.Views[state]{
		SignUps: signUpView, Card: cardView, Panel: panelView, PanelLabel: "My match", Announcements: announcements, Export: game.ExportAll[state],
	},
}

func maxPause(g *event) time.Duration {
	if g.State.RoundDays > 0 {
		return longPause
	}
	return game.UsualMaxPause
}

type feature struct {
	kind    *game.Kind[state]
	host    *game.Host
	battles LiveBattles
}

// New registers tournaments as a game, and returns their command.
func New(host *game.Host, battles LiveBattles) route.Feature {
	f := feature{kind: game.Register(host, definition), host: host, battles: battles}
	f.kind.Rules.Wake = f.collectResults
	routes := slices.Concat(f.kind.Routes(), f.signUpRoutes(), f.playRoutes(), f.manageRoutes(), f.standingsRoutes())
	routes = append(routes, formerNewRoute.Handle(route.StartsGame, route.WithoutArguments(f.openLive)))
	return route.Feature{
		Commands: []route.Command{f.command()},
		Variants: []route.Variant{f.liveVariant()},
		Routes:   append(routes, route.Aliases(routes, formerRoutes)...),
	}
}

// formerRoutes are on the cards and pings of live tournaments that were stored in format 2, as a kind of their own.
var formerRoutes = map[string]string{
	"cup/join": "tournament/join", "cup/leave": "tournament/leave", "cup/start": "tournament/start", "cup/cancel": "tournament/cancel",
	"cup/show": "tournament/show", "cup/play": "tournament/play", "cup/watch": "tournament/log",
}

// formerNewRoute is on the refusals that those tournaments gave.
var formerNewRoute = route.New[route.None]("cup/new")
