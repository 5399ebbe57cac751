package pokedex_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func waysToLearn(p *pokedex.Pokemon, m *pokedex.Move) string {
	var ways []string
	for _, lesson := range p.Learnset() {
		if lesson.Move == m {
			ways = append(ways, strings.TrimSuffix(fmt.Sprint(lesson.Method, " ", lesson.Level), " 0"))
		}
	}
	if len(ways) == 0 && slices.Contains(p.Moves, m) {
		return "older games"
	}
	return strings.Join(ways, ", ")
}

func TestLearnsetsSayHow(t *testing.T) {
	d := pokedex.Embedded()
	for _, test := range []struct{ pokemon, move, want string }{
		{"Charmander", "Ember", "level 4"},
		{"Garchomp", "Swords Dance", "machine"},
		{"Garchomp", "Crunch", "evolution, machine"},
		{"Garchomp", "Toxic", "older games"},
		{"Garchomp", "Moonblast", ""},
		{"Mega Garchomp", "Dragon Rush", "level 82"},
		{"Raichu", "Volt Tackle", "egg"},
		{"Raichu", "Present", "egg"},
		{"Raichu", "Fly", "earlier stage"},
		{"Rotom (Wash)", "Hydro Pump", "form change"},
		{"Zacian (Crowned)", "Play Rough", "machine"},
		{"Pidgeot", "Heat Wave", "tutor"},
	} {
		if got := waysToLearn(find(t, d, test.pokemon).Pokemon, find(t, d, test.move).Move); got != test.want {
			t.Errorf("%s learns %s by %q, want %q", test.pokemon, test.move, got, test.want)
		}
	}
}

func TestEveryLearnsetIsSound(t *testing.T) {
	for _, p := range pokedex.Embedded().All() {
		lessons := p.Learnset()
		if len(lessons) == 0 || p.LatestGeneration == 0 {
			t.Errorf("%s learns nothing in generation %d", p.Name, p.LatestGeneration)
		}
		seen := map[*pokedex.Move]bool{}
		for _, l := range lessons {
			switch {
			case !slices.Contains(p.Moves, l.Move), l.Move.Z, l.Move.Max:
				t.Errorf("%s cannot learn %s", p.Name, l.Move.Name)
			case (l.Method == "level") != (l.Level >= 1 && l.Level <= 100):
				t.Errorf("%s learns %s by %s at level %d", p.Name, l.Move.Name, l.Method, l.Level)
			case l.Method == "earlier stage" && seen[l.Move]:
				t.Errorf("%s needs no earlier stage for %s", p.Name, l.Move.Name)
			}
			seen[l.Move] = true
		}
	}
}
