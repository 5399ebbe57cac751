package pokedex_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/reference"
)

func find(t *testing.T, d *pokedex.Dex, query string) pokedex.Entry {
	t.Helper()
	result := d.Find(query, pokedex.AnyKind)
	if !result.Found {
		t.Fatalf("%s was not found", query)
	}
	return result.Entry
}

func names(list []*pokedex.Pokemon) string {
	var text []string
	for _, p := range list {
		text = append(text, p.Name)
	}
	return strings.Join(text, ", ")
}

// knownDifferences are where the embedded data differs from PokeAPI's, by species and column.
var knownDifferences = map[string]string{
	"Minior stats":    "PokeAPI's default is the Meteor form, and here that is Minior (Meteor)",
	"Minior weight":   "as for its stats",
	"Maushold weight": "PokeAPI's default is the Family of Four, and here that is Maushold (Four)",
	"Dipplin weight":  "the two sources disagree: 4.4 kg in Showdown, 9.7 kg in PokeAPI",
	"Okidogi weight":  "the two sources disagree: 92 kg in Showdown, 92.2 kg in PokeAPI",
}

func TestSpeciesAgreeWithPokeAPI(t *testing.T) {
	d, rows, differences := pokedex.Embedded(), reference.CSV(t, "pokedex/species.csv")[1:], 0
	if len(rows) != len(d.Species()) {
		t.Fatalf("%d species, want %d", len(d.Species()), len(rows))
	}
	for i, row := range rows {
		p, parent := d.Species()[i], ""
		if p.EvolvesFrom != nil {
			parent = p.EvolvesFrom.Species.Name
		}
		s := p.Stats
		for column, pair := range map[string][2]any{
			"number": {p.Number, row[0]}, "name": {p.Name, strings.ReplaceAll(row[1], "’", "'")},
			"types":  {strings.ToLower(pokedex.Entry{Types: p.Types}.Name()), strings.ToLower(strings.TrimSuffix(row[2]+"/"+row[3], "/"))},
			"stats":  {[]int{s.HP, s.Attack, s.Defense, s.SpecialAttack, s.SpecialDefense, s.Speed}, row[4:10]},
			"height": {p.HeightM, strings.TrimSuffix(row[10], ".0")}, "weight": {p.WeightKg, strings.TrimSuffix(row[11], ".0")}, "parent": {parent, strings.ReplaceAll(row[12], "’", "'")},
		} {
			switch {
			case fmt.Sprint(pair[0]) == fmt.Sprint(pair[1]):
			case knownDifferences[p.Name+" "+column] != "":
				differences++
			default:
				t.Errorf("%s %s = %v, want %v", p.Name, column, pair[0], pair[1])
			}
		}
	}
	if differences != len(knownDifferences) {
		t.Errorf("only %d of the %d known differences remain", differences, len(knownDifferences))
	}
}

func TestChartAgreesWithPokeAPI(t *testing.T) {
	d, rows := pokedex.Embedded(), reference.CSV(t, "pokedex/type_chart.csv")[1:]
	for _, row := range rows {
		got := d.Effect(find(t, d, row[0]).Types[0], find(t, d, row[1]).Types...)
		if fmt.Sprint(got) != strings.TrimSuffix(row[2], ".0") {
			t.Errorf("%s on %s = %v, want %s", row[0], row[1], got, row[2])
		}
	}
	if len(rows) != 18*18 {
		t.Errorf("%d matchups were checked", len(rows))
	}
}

func TestEmbeddedFacts(t *testing.T) {
	d := pokedex.Embedded()
	mon := func(name string) *pokedex.Pokemon { return find(t, d, name).Pokemon }
	inGo := func(name string) string {
		g := mon(name).Go
		return fmt.Sprint(g.Attack, g.Defense, g.Stamina, g.Estimated)
	}
	learns := func(name, move string) bool { return slices.Contains(mon(name).Moves, find(t, d, move).Move) }
	for _, test := range [][2]any{
		{len(d.All()), 1025 + 358},
		{inGo("Bulbasaur"), "118 111 128 false"},
		{inGo("Mega Charizard X"), "273 213 186 false"},
		{inGo("Zacian"), "254 236 192 false"},
		{len(mon("Eevee").EvolvesTo), 8},
		{mon("Melmetal").EvolvesFrom.Name, "Meltan"},
		{mon("Gallade").Condition, "use a Dawn Stone, if male"},
		{mon("Alolan Raichu").Condition, "use a Thunder Stone in Alola"},
		{mon("Steelix").Condition, "trade holding a Metal Coat"},
		{mon("Gyarados").Go.Candy, 400},
		{len(mon("Magikarp").Go.Fast), 1},
		{learns("Raichu", "Volt Tackle"), true},
		{learns("Rotom Wash", "Thunderbolt"), true},
		{learns("Alolan Vulpix", "Ember"), false},
		{*find(t, d, "Wrap").Move.Main, "{Physical 15 90 20 0}"},
		{*find(t, d, "Flame Wheel").Move.Go, "{21 false 55 50 2500 22}"},
		{names(d.Examples(3, pokedex.Bug)), "Butterfree, Beedrill, Parasect"},
		{names(d.List(pokedex.Filter{Types: []pokedex.Type{pokedex.Poison, pokedex.Ghost}, Sort: pokedex.BySpeed, Generation: 1})), "Gengar, Haunter, Gastly"},
	} {
		if fmt.Sprint(test[0]) != fmt.Sprint(test[1]) {
			t.Errorf("got %v, want %v", test[0], test[1])
		}
	}
	for _, p := range d.All() {
		if len(p.Moves) == 0 || p.Go.Attack == 0 || len(p.Abilities) == 0 != p.AbilityUnknown {
			t.Errorf("%s lacks moves, GO stats or abilities", p.Name)
		}
	}
}

func TestBreedingAndCatching(t *testing.T) {
	d := pokedex.Embedded()
	for name, want := range map[string]string{
		"Bulbasaur":     "[Monster Grass] 0.125 false 45",
		"Chansey":       "[Fairy] 1 false 30",
		"Tauros":        "[Field] 0 false 45",
		"Mewtwo":        "[Undiscovered] 0 true 3",
		"Alolan Vulpix": "[Field] 0.75 false 190",
	} {
		p := find(t, d, name).Pokemon
		if got := fmt.Sprint(p.EggGroups, p.FemaleShare, p.Genderless, p.CatchRate); got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
}

func TestParseSort(t *testing.T) {
	for text, want := range map[string]pokedex.Sort{"BaseAttack": pokedex.ByGoAttack, "Special Defence": pokedex.BySpecialDefense, "HP": pokedex.ByHP} {
		if got, err := pokedex.ParseSort(text); got != want || err != nil {
			t.Errorf("ParseSort(%q) = %v, %v", text, got, err)
		}
	}
	if _, err := pokedex.ParseSort("cuteness"); err == nil || !strings.Contains(err.Error(), "base_stamina") {
		t.Errorf("the error does not list the sorts: %v", err)
	}
}

func ExampleDex_Find() {
	dex := pokedex.Embedded()
	found := dex.Find("charzard", pokedex.AnyKind)
	fmt.Println(found.Name(), found.Corrected, found.Pokemon.Number)
	fmt.Println(dex.Effect(pokedex.Rock, found.Pokemon.Types...))
	// Output:
	// Charizard true 6
	// 4
}
