package main

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// showdown is the main series' data.
type showdown struct {
	// Pokedex is in the package's order, which has a species before its forms.
	Pokedex []*species
	game
	Moves     map[string]mainMove
	TypeChart map[string]struct{ DamageTaken map[string]int }
	Abilities map[string]ability
	Items     map[string]item
	Aliases   map[string]string

	mechanics      map[string]mechanics
	games          map[string]game
	championsMoves map[string]championsMove
}

type species struct {
	Num, Gen, EvoLevel                               int
	Name, BaseSpecies, Forme, BaseForme, ChangesFrom string
	Types, CosmeticFormes, EggGroups                 []string
	BaseStats                                        struct{ HP, Atk, Def, Spa, Spd, Spe int }
	Abilities                                        map[string]string
	HeightM, WeightKg                                float64
	Prevo, Gender                                    string
	GenderRatio                                      *struct{ F float64 }
	EvoType, EvoItem, EvoMove                        string
	EvoCondition, EvoRegion                          string
	// BattleOnly names the form, or lists the forms, that take this one in battle.
	BattleOnly any
}

type mainMove struct {
	Num, BasePower, PP, Priority int
	Name, Type, Category         string
	// PlaceholderFor is set on the kinds of Hidden Power, which are one move in the games.
	PlaceholderFor string
	// Accuracy is a number, or true for a move that cannot miss.
	Accuracy, IsZ, IsMax any
}

// The tables are JavaScript, and the moves have methods, so Node turns them into JSON.
const tablesAsJSON = `JSON.stringify({
	...require("./moves.js"), ...require("./typechart.js"), ...require("./learnsets.js"), ...require("./aliases.js"),
	...require("./abilities.js"), ...require("./items.js"), ...require("./formats-data.js"),
	Pokedex: Object.values(require("./pokedex.js").Pokedex),
})`

func readShowdown(ctx context.Context, folder string) (s showdown, err error) {
	text, err := output(ctx, folder, "node", "--print", tablesAsJSON)
	if err != nil {
		return s, err
	}
	if s.mechanics, err = readMechanics(ctx, folder); err != nil {
		return s, err
	}
	if s.games, err = readGames(ctx, folder); err != nil {
		return s, err
	}
	if s.championsMoves, err = readChampionsMoves(ctx, folder); err != nil {
		return s, err
	}
	err = json.Unmarshal(text, &s)
	// Those without a positive number are fan-made or only a change of colour.
	s.Pokedex = slices.DeleteFunc(s.Pokedex, func(p *species) bool { return p.Num <= 0 })
	s.addGoOnlyForms()
	slices.SortStableFunc(s.Pokedex, func(a, b *species) int { return a.Num - b.Num })
	return s, err
}

// addGoOnlyForms adds the forms that have their own stats or moves in Pokémon GO. In all else each is its species.
func (s *showdown) addGoOnlyForms() {
	for _, base := range slices.Clone(s.Pokedex) {
		if forme, ok := goOnlyForms[base.Name]; ok {
			form := *base
			form.Name, form.BaseSpecies, form.Forme = base.Name+"-"+forme, base.Name, forme
			s.Pokedex = append(s.Pokedex, &form)
		}
	}
}

func (s *species) isGoOnly() bool { return s.Forme != "" && s.Forme == goOnlyForms[s.BaseSpecies] }

// femaleShare is zero for what is genderless.
func (s *species) femaleShare() float64 {
	if s.GenderRatio != nil {
		return s.GenderRatio.F
	}
	return map[string]float64{"": 0.5, "F": 1}[s.Gender]
}

// power is zero for a Z-Move or Max Move whose power comes from the move that it replaces.
func (m mainMove) power() int {
	const fixedGMaxPower = 160
	if m.IsZ != nil && m.BasePower == 1 || m.IsMax != nil && m.BasePower != fixedGMaxPower {
		return 0
	}
	return m.BasePower
}

// category is not Showdown's where that only stands in for the category of the move replaced.
func (m mainMove) category() string {
	if m.IsZ != nil && m.BasePower == 1 || m.IsMax != nil && m.Category != "Status" {
		return "Physical or Special"
	}
	return m.Category
}

// toID gives the key under which the packages hold a name.
func toID(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(norm.NFD.String(name)))
}

func (s *showdown) typeIDs() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.TypeChart)), func(id string) bool { return id == "stellar" })
}

func (s *showdown) chart() (chart []dexdata.Effect) {
	types := s.typeIDs()
	for _, attacker := range types {
		for _, defender := range types {
			if code := s.TypeChart[defender].DamageTaken[title(attacker)]; code != 0 {
				chart = append(chart, dexdata.Effect{Attacker: title(attacker), Defender: title(defender), Times: []float64{1, 2, 0.5, 0}[code]})
			}
		}
	}
	return chart
}

// title turns WEATHER_BALL into Weather Ball.
func title(constant string) string {
	words := strings.Split(strings.ToLower(constant), "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
