// Package ruleset holds the sets of rules that live battles are played under, and says which teams each allows.
//
// A [Ruleset] is one row of a table. [Ruleset.Check] lists what is wrong with a team, and [Ruleset.Prepare] turns a legal
// one into what is battled. [Ruleset.Choices], [Ruleset.GoodSets] and [Ruleset.Lend] help to build one.
//
// Names are exact, and spelt as in a [live.Set]. A set's spread counts as stat points only if its StatPoints is set,
// and neither kind of spread is ever played as the other.
package ruleset

import (
	"sync"

	"github.com/pokebot/pokebot/engine/live"
)

// Ruleset is a set of rules. All are shared, and must not be modified.
type Ruleset struct {
	// Name is what people type, and what is stored. Title is what they are shown.
	Name, Title string
	// Format is the id of the Showdown format that it follows.
	Format string
	Rules  live.Rules
	// Dealt marks rules that are played with rentals, and not with teams that people built.
	Dealt bool
	// MinTeam is the fewest members of a team, and UsualTeam is how many it has unless someone says otherwise.
	// The most is [live.MaxTeam], and Rules.Bring says how many of them battle.
	MinTeam, UsualTeam int
	// Level is that of everyone in the battle. If it is 0, each has its own.
	Level int
	// Tera and Megas say whether a Pokémon can Terastallize, and whether one can Mega Evolve.
	Tera, Megas bool
	// ItemClause refuses a team that has an item twice.
	ItemClause bool
	// MaxRestricted is how many restricted Pokémon a team may have, where any are restricted.
	MaxRestricted int

	// game is the section of legality.txt that has its species and learnsets.
	game string
	// Teams are lent from lentTiers, and from those there whose base stats add up to at least lentTotal.
	lentTiers []string
	lentTotal int

	loadOnce  sync.Once
	loaded    *limits
	lendOnce  sync.Once
	lendable  [][]live.Set
	scoutOnce sync.Once
	scout     *live.Scout
}

// builtTurns is where Showdown, too, stops a battle.
const builtTurns = 1000

// The sets of rules. Random is the default.
var (
	Random = &Ruleset{
		Name: "random", Title: "Random Battle", Format: "gen9randombattle",
		Rules: live.Singles,
		Dealt: true, MinTeam: 1, UsualTeam: 3, Tera: true,
	}
	RandomDoubles = &Ruleset{
		Name: "random-doubles", Title: "Random Doubles", Format: "gen9randomdoublesbattle",
		Rules: live.Rules{Doubles: true, SleepClause: true, SpeciesClause: true},
		Dealt: true, MinTeam: 2, UsualTeam: 4, Tera: true,
	}
	// OU has no sleep clause, because it bans the moves that cause sleep.
	OU = &Ruleset{
		Name: "ou", Title: "OU", Format: "gen9ou",
		Rules:   live.Rules{Preview: true, SpeciesClause: true, MaxTurns: builtTurns},
		MinTeam: 1, UsualTeam: 6, Tera: true,
		game: "gen9", lentTiers: []string{"OU", "UUBL"},
	}
	Anything = &Ruleset{
		Name: "anything", Title: "Anything Goes", Format: "gen9nationaldexag",
		Rules:   live.Rules{Preview: true, MaxTurns: builtTurns},
		MinTeam: 1, UsualTeam: 6, Tera: true, Megas: true,
		game: "natdex", lentTiers: []string{"AG", "Uber", "OU"}, lentTotal: 480,
	}
	VGC = &Ruleset{
		Name: "vgc", Title: "VGC Regulation I", Format: "gen9vgc2025regi",
		Rules: live.Rules{
			Doubles: true, Preview: true, Bring: 4, OpenSheets: true, SpeciesClause: true, MaxTurns: builtTurns,
		},
		MinTeam: 4, UsualTeam: 6, Level: 50, Tera: true, ItemClause: true, MaxRestricted: 2,
		game: "gen9", lentTiers: []string{"DUber", "DOU"},
	}
	Champions = &Ruleset{
		Name: "champions", Title: "Champions Singles", Format: "gen9championsbssregmb",
		Rules:   live.Rules{Mechanics: live.Champions, Preview: true, Bring: 3, SpeciesClause: true, MaxTurns: builtTurns},
		MinTeam: 6, UsualTeam: 6, Level: 50, Megas: true, ItemClause: true,
		game: "champions", lentTiers: []string{"Uber", "OU", "UUBL"}, lentTotal: 495,
	}
	ChampionsDoubles = &Ruleset{
		Name: "champions-doubles", Title: "Champions Doubles", Format: "gen9championsvgc2026regmb",
		Rules: live.Rules{
			Mechanics: live.Champions, Doubles: true, Preview: true, Bring: 4, OpenSheets: true, SpeciesClause: true,
			MaxTurns: builtTurns,
		},
		MinTeam: 6, UsualTeam: 6, Level: 50, Megas: true, ItemClause: true,
		game: "champions", lentTiers: []string{"Uber", "OU", "UUBL"}, lentTotal: 495,
	}
)

// All returns the sets of rules, in the order of a menu.
func All() []*Ruleset {
	return []*Ruleset{Random, RandomDoubles, OU, Anything, VGC, Champions, ChampionsDoubles}
}

// Names returns the Name of each set of rules, in the order of a menu.
func Names() (names []string) {
	for _, rules := range All() {
		names = append(names, rules.Name)
	}
	return names
}

// Named finds a set of rules by its Name or its Format.
func Named(name string) (*Ruleset, bool) {
	for _, r := range All() {
		if name == r.Name || name == r.Format {
			return r, true
		}
	}
	return nil, false
}

// StatPoints reports whether spreads are stat points, and not EVs and IVs.
func (r *Ruleset) StatPoints() bool { return r.Rules.Mechanics == live.Champions }
