// Package competitive answers what a player asks of a Pokémon before a battle: how fast it is, and its tiers.
// The chat and the HTTP API both show these. All figures come from the battle engine and its rules.
package competitive

import (
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// Applies reports whether a Pokémon has main-series figures. One of GO alone, or of a user's file, has none.
func Applies(p *pokedex.Pokemon) bool { return p.Stats.Total() > 0 && !p.GoOnly }

// InBattles reports whether live battles have a form at all.
func InBattles(p *pokedex.Pokemon) bool {
	_, known := live.SpeciesNamed(p.Name)
	return known
}

// Speed is a Pokémon's with one kind of training.
type Speed struct {
	Name string `json:"name"`
	IVs  int    `json:"ivs"`
	EVs  int    `json:"evs"`
	// Nature is one that lowers Speed, leaves it or raises it.
	Nature   string `json:"nature"`
	Stages   int8   `json:"stages"`
	Level50  int    `json:"level_50"`
	Level100 int    `json:"level_100"`
}

// Speeds go from the least to the most, and on to the most after a boost.
func Speeds(p *pokedex.Pokemon) []Speed {
	const mostEVs = 252
	speeds := []Speed{
		{Name: "Least", Nature: "Brave"},
		{Name: "Slow nature", IVs: live.MaxIVs, Nature: "Brave"},
		{Name: "No EVs", IVs: live.MaxIVs, Nature: "Serious"},
		{Name: "252 EVs", IVs: live.MaxIVs, EVs: mostEVs, Nature: "Serious"},
		{Name: "Most", IVs: live.MaxIVs, EVs: mostEVs, Nature: "Jolly"},
		{Name: "Most at +1", IVs: live.MaxIVs, EVs: mostEVs, Nature: "Jolly", Stages: 1},
		{Name: "Most at +2", IVs: live.MaxIVs, EVs: mostEVs, Nature: "Jolly", Stages: 2},
	}
	for i := range speeds {
		s := &speeds[i]
		s.Level50 = live.SpeedFrom(p.Stats.Speed, 50, s.IVs, s.EVs, s.Nature, s.Stages)
		s.Level100 = live.SpeedFrom(p.Stats.Speed, 100, s.IVs, s.EVs, s.Nature, s.Stages)
	}
	return speeds
}

// SpeedNotes explain the names of [Speeds].
var SpeedNotes = []string{
	"Least has 0 IVs and a slow nature, and the rest have 31 IVs. Most has 252 EVs and a fast nature.",
	"A Choice Scarf is as +1, and Tailwind as +2.",
	"In Champions it goes from Slow nature to Most, at level 50.",
}

// Tier is a Pokémon's on one of Showdown's ladders.
type Tier struct {
	Ladder string `json:"ladder"`
	Tier   string `json:"tier"`
}

// ladders are named by the rules that have their tiers.
var ladders = []struct {
	name  string
	rules *ruleset.Ruleset
}{
	{"Scarlet and Violet singles", ruleset.OU},
	{"Scarlet and Violet doubles", ruleset.VGC},
	{"National Dex", ruleset.Anything},
	{"Champions singles", ruleset.Champions},
}

// Tiers leaves out the ladders whose game lacks the Pokémon.
func Tiers(p *pokedex.Pokemon) []Tier {
	tiers := []Tier{}
	for _, ladder := range ladders {
		if tier := ladder.rules.Standing(p.Name).Tier; tier != "" {
			tiers = append(tiers, Tier{ladder.name, tier})
		}
	}
	return tiers
}

// Verdict says in a few words whether some rules allow a Pokémon, and if not why.
func Verdict(rules *ruleset.Ruleset, standing ruleset.Standing) string {
	switch {
	case standing.Restricted:
		return "restricted"
	case standing.Allowed:
		return "allowed"
	case rules.Dealt:
		return "no rental"
	case standing.Tier == "":
		return "not in that game"
	default:
		return "banned"
	}
}
