package competitive_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/competitive"
)

func pokemon(name string) *pokedex.Pokemon {
	return pokedex.Embedded().FindExact(name, pokedex.KindPokemon).Pokemon
}

func TestSpeedsGoFromLeastToMost(t *testing.T) {
	var got []string
	for _, speed := range competitive.Speeds(pokemon("Garchomp")) {
		got = append(got, fmt.Sprint(speed.Level50, "/", speed.Level100))
	}
	if want := "96/188 109/216 122/240 154/303 169/333 253/499 338/666"; strings.Join(got, " ") != want {
		t.Errorf("Garchomp has %v, want %s", got, want)
	}
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		name  string
		rules *ruleset.Ruleset
		want  string
	}{
		{"Garchomp", ruleset.OU, "allowed"},
		{"Mewtwo", ruleset.OU, "banned"},
		{"Mewtwo", ruleset.VGC, "restricted"},
		{"Mew", ruleset.VGC, "banned"},
		{"Pidgeot", ruleset.OU, "not in that game"},
		{"Mega Garchomp", ruleset.OU, "not in that game"},
		{"Mega Garchomp", ruleset.Champions, "allowed"},
		{"Mega Garchomp", ruleset.Random, "no rental"},
		{"Primal Groudon", ruleset.VGC, "not in that game"},
		{"Primal Groudon", ruleset.Anything, "allowed"},
		{"Zamazenta", ruleset.OU, "allowed"},
		{"Zamazenta (Crowned)", ruleset.OU, "banned"},
		{"Aegislash (Blade)", ruleset.Champions, "allowed"},
		{"Meloetta (Pirouette)", ruleset.Champions, "not in that game"},
	} {
		if got := competitive.Verdict(test.rules, test.rules.Standing(test.name)); got != test.want {
			t.Errorf("%s is %s under %s, want %s", test.name, got, test.rules.Name, test.want)
		}
	}
}

func TestTiersLeaveOutGamesThatLackAPokemon(t *testing.T) {
	if got := fmt.Sprint(competitive.Tiers(pokemon("Mega Garchomp"))); got != "[{National Dex OU} {Champions singles OU}]" {
		t.Errorf("Mega Garchomp is in %s", got)
	}
}

func TestOnlyAnAllowedFormHasSets(t *testing.T) {
	for _, p := range pokedex.Embedded().All() {
		for _, rules := range []*ruleset.Ruleset{ruleset.OU, ruleset.Champions} {
			sets, allowed := rules.SetsAs(p.Name), rules.Standing(p.Name).Allowed
			if len(sets) > 0 != allowed {
				t.Errorf("%s has %d sets under %s, and allowed is %t", p.Name, len(sets), rules.Name, allowed)
			}
		}
	}
}
