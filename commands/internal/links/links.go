// Package links has the routes and buttons by which one feature leads to another, since features cannot import each other.
package links

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// Gym is the arguments of [GymRoute]. Without a place it is the next to be beaten.
type Gym struct {
	Format battle.Format
	Place  *uint8
}

// LiveGym is the arguments of [LiveGymRoute]. Without a place it is the next to be beaten.
type LiveGym struct {
	Place *uint8
}

// Badge is the arguments of [ShareBadgeRoute]. Its format may be live.
type Badge struct {
	Format string
	Place  uint8
}

// BuiltTeamBattle is the arguments of [BuiltTeamRoute]: one of the acting user's teams, and the name of some rules.
// The team may have changed or gone since the button was drawn.
type BuiltTeamBattle struct {
	Team       store.ID
	Rules      string
	AgainstBot bool
}

// Tournament is the arguments of [NextMatchRoute].
type Tournament struct{ Game store.ID }

// Teams is the arguments of [TeamsRoute].
type Teams struct{ Page int }

// Each route is answered by its own feature.
var (
	BattleRoute     = route.New[route.None]("battle/new")
	HoldemRoute     = route.New[route.None]("holdem/new")
	GymRoute        = route.New[Gym]("gym/show/{format}/{place?}")
	PuzzleRoute     = route.New[route.None]("daily/show")
	LiveRoute       = route.New[route.None]("live/intro")
	LiveGymRoute    = route.New[LiveGym]("live/gym/{place?}")
	BuiltTeamRoute  = route.New[BuiltTeamBattle]("live/built/{team}/{rules}/{againstbot}")
	TeamsRoute      = route.New[Teams]("teams/list/{page?}")
	ShareBadgeRoute = route.New[Badge]("profile/badge/{format}/{place}")
	NextMatchRoute  = route.New[Tournament]("tournament/next/{game}")
	HistoryRoute    = route.New[route.None]("history/show")
)

// HistoryButton lists the battles of whoever presses it.
var HistoryButton = ui.Button("My history", HistoryRoute.ID(route.None{}))

// TeamsButton lists the teams of whoever presses it.
var TeamsButton = ui.Button("My teams", TeamsRoute.ID(Teams{}))

// LiveButton introduces live battles.
var LiveButton = ui.Button("Try a live battle", LiveRoute.ID(route.None{}))

// Gyms leads to the next gym of a format.
func Gyms(format store.Format) ui.ID {
	switch format {
	case store.FormatLive:
		return LiveGymRoute.ID(LiveGym{})
	case store.FormatOpen:
		return GymRoute.ID(Gym{Format: battle.Open})
	default:
		return GymRoute.ID(Gym{Format: battle.Classic})
	}
}

// ShareBadgeButton posts the badge of the gym at a place, counting from 0, if whoever presses it has earned it.
func ShareBadgeButton(format string, place int) discordgo.Button {
	return ui.Button("Share", ShareBadgeRoute.ID(Badge{Format: format, Place: uint8(place)}))
}

// GymMark shows whether the gym at a place is beaten, next or locked, for a member who has beaten so many.
func GymMark(place, beaten int) string {
	switch {
	case place < beaten:
		return "🏅"
	case place == beaten:
		return "▶️"
	default:
		return "🔒"
	}
}
