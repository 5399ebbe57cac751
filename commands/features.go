package commands

import (
	"github.com/pokebot/pokebot/commands/internal/account"
	"github.com/pokebot/pokebot/commands/internal/battle"
	"github.com/pokebot/pokebot/commands/internal/calc"
	"github.com/pokebot/pokebot/commands/internal/champion"
	"github.com/pokebot/pokebot/commands/internal/dex"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/help"
	"github.com/pokebot/pokebot/commands/internal/holdem"
	"github.com/pokebot/pokebot/commands/internal/league"
	"github.com/pokebot/pokebot/commands/internal/live"
	"github.com/pokebot/pokebot/commands/internal/moderate"
	"github.com/pokebot/pokebot/commands/internal/poker"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/teams"
	"github.com/pokebot/pokebot/commands/internal/tournament"
)

// gameFeature registers its games with the host, and returns its commands and routes.
type gameFeature func(*game.Host) route.Feature

// gameFeatures has one line for each package that brings a game.
var gameFeatures = []gameFeature{
	battle.New,
	live.New,
	league.New,
	newTournaments,
	poker.New,
	holdem.New,
}

// newTournaments comes after live.New, whose battles are a tournament's matches.
func newTournaments(host *game.Host) route.Feature {
	return tournament.New(host, live.NewMatches(host))
}

// features lists all that the bot does, in the order of /help.
func features(cfg Config, host *game.Host, roles *champion.Keeper, games []gameFeature) []route.Feature {
	var list []route.Feature
	for _, newFeature := range games {
		list = append(list, newFeature(host))
	}
	list = route.Combine(append(list, teams.New(cfg.Pastes), dex.New(cfg.Dex), calc.New(), account.New(host, cfg.Store, roles), moderate.New(host)))
	return append(list, help.New(list))
}
