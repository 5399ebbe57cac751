package main

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// showdown is the main series' data.
type showdown struct {
	// Pokedex is in the package's order, which has a species before its forms.
	Pokedex   []*species
	Moves     map[string]mainMove
	TypeChart map[string]struct{ DamageTaken map[string]int }
	Learnsets map[string]struct{ Learnset map[string]json.RawMessage }
	Aliases   map[string]string
}

type species struct {
	Num, Gen, EvoLevel                               int
	Name, BaseSpecies, Forme, BaseForme, ChangesFrom string
	Types, CosmeticFormes                            []string
	BaseStats                                        struct{ HP, Atk, Def, Spa, Spd, Spe int }
	Abilities                                        map[string]string
	HeightM, WeightKg                                float64
	Prevo, Gender                                    string
	EvoType, EvoItem, EvoMove                        string
	EvoCondition, EvoRegion                          string
}

type mainMove struct {
	Num, BasePower, PP, Priority   int
	Name, Type, Category, RealMove string
	// Accuracy is a number, or true for a move that cannot miss.
	Accuracy, IsZ, IsMax any
}

// The tables are JavaScript, and the moves have methods, so Node turns them into JSON.
const tablesAsJSON = `JSON.stringify({
	...require("./moves.js"), ...require("./typechart.js"), ...require("./learnsets.js"), ...require("./aliases.js"),
	Pokedex: Object.values(require("./pokedex.js").Pokedex),
})`

func readShowdown(ctx context.Context, folder string) (s showdown, err error) {
	text, err := output(ctx, folder, "node", "--print", tablesAsJSON)
	if err != nil {
		return s, err
	}
	err = json.Unmarshal(text, &s)
	// Those without a positive number are fan-made or only a change of colour.
	s.Pokedex = slices.DeleteFunc(s.Pokedex, func(p *species) bool { return p.Num <= 0 })
	slices.SortStableFunc(s.Pokedex, func(a, b *species) int { return a.Num - b.Num })
	return s, err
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

func (s showdown) chart() (chart []dexdata.Effect) {
	types := slices.DeleteFunc(slices.Sorted(maps.Keys(s.TypeChart)), func(id string) bool { return id == "stellar" })
	for _, attacker := range types {
		for _, defender := range types {
			if code := s.TypeChart[defender].DamageTaken[title(attacker)]; code != 0 {
				chart = append(chart, dexdata.Effect{Attacker: title(attacker), Defender: title(defender), Times: []float64{1, 2, 0.5, 0}[code]})
			}
		}
	}
	return chart
}

// conditions are those that the package words badly or leaves out.
var conditions = map[string]string{
	"Shedinja": "level 20 with a spare party slot and Poké Ball",
	"Melmetal": "give it 400 candy in Pokémon GO",
	"Kleavor":  "use a Black Augurite",
	"Ursaluna": "use a Peat Block under a full moon",
	"Silcoon":  "level 7, by chance",
	"Cascoon":  "level 7, by chance",
}

// condition says how s evolves from parent.
func (s *species) condition(parent *species) string {
	if text, ok := conditions[s.Name]; ok {
		return text
	}
	how := map[string]string{
		"":                "level " + strconv.Itoa(s.EvoLevel),
		"levelFriendship": "level up with high friendship",
		"levelHold":       "level up holding " + withArticle(s.EvoItem),
		"levelMove":       "level up knowing " + s.EvoMove,
		"levelExtra":      "level up",
		"useItem":         "use " + withArticle(s.EvoItem),
		"trade":           "trade",
	}[s.EvoType]
	if s.EvoType == "trade" && s.EvoItem != "" {
		how += " holding " + withArticle(s.EvoItem)
	}
	how = strings.TrimSpace(how + " " + s.EvoCondition)
	how = strings.ToLower(how[:1]) + how[1:]
	if s.EvoRegion != "" {
		how += " in " + s.EvoRegion
	}
	if sex := map[string]string{"F": "female", "M": "male"}[s.Gender]; sex != "" && s.Gender != parent.Gender {
		how += ", if " + sex
	}
	return how
}

func withArticle(noun string) string {
	if strings.IndexAny(noun, "AEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// title turns WEATHER_BALL into Weather Ball.
func title(constant string) string {
	words := strings.Split(strings.ToLower(constant), "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
