package pokedex_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestAbilitiesChangeTheDamageTaken(t *testing.T) {
	d := pokedex.Embedded()
	for name, want := range map[string]string{
		"Eelektross":    "map[Levitate:map[Ground:0]]",
		"Bronzong":      "map[Heatproof:map[Fire:1] Levitate:map[Ground:0]]",
		"Parasect":      "map[Dry Skin:map[Fire:5 Water:0]]",
		"Mega Venusaur": "map[Thick Fat:map[Fire:1 Ice:1]]",
		"Mega Aggron":   "map[Filter:map[Fire:1.5 Fighting:1.5 Ground:1.5]]",
		"Mega Rayquaza": "map[Delta Stream:map[Electric:0.5 Ice:2 Rock:1]]",
		"Rotom (Fan)":   "map[]", // Ground misses it anyway.
		"Bulbasaur":     "map[]",
	} {
		if got := fmt.Sprint(d.DamageTakenWith(find(t, d, name).Pokemon)); got != want {
			t.Errorf("%s takes %s, want %s", name, got, want)
		}
	}
}

func TestOnlyASureAbilityCountsInMatchups(t *testing.T) {
	d := pokedex.Embedded()
	for name, want := range map[string]float64{"Eelektross": 0, "Rotom (Heat)": 0, "Bronzong": 2, "Gengar": 2} {
		if got := d.EffectOn(pokedex.Ground, find(t, d, name).Pokemon); got != want {
			t.Errorf("Ground on %s = %v, want %v", name, got, want)
		}
	}
	groups := d.DamageTaken(find(t, d, "Shedinja").Pokemon)
	if len(groups) != 2 || fmt.Sprint(groups[0]) != "{2 [Fire Flying Rock Ghost Dark]}" || groups[1].Effect != 0 {
		t.Errorf("Shedinja takes %v", groups)
	}
}

func TestAnAbilityListsWhoHasIt(t *testing.T) {
	d := pokedex.Embedded()
	for _, a := range d.Abilities() {
		listed := d.List(pokedex.Filter{Ability: a, WithForms: true})
		if len(listed) == 0 {
			t.Errorf("nobody has %s", a.Name)
		}
		for _, p := range listed {
			if slices.Contains(a.Holders, p) == (p != p.Species && slices.Contains(a.Holders, p.Species)) {
				t.Errorf("%s must list either %s or its species", a.Name, p.Name)
			}
		}
	}
	if got := names(find(t, d, "Drought").Ability.Holders); got != "Mega Charizard Y, Vulpix, Ninetales, Torkoal, Groudon" {
		t.Errorf("Drought is had by %s", got)
	}
}
