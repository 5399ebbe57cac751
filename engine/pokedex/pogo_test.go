package pokedex_test

import (
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestCPIsThatOfPerfectIVs(t *testing.T) {
	d := pokedex.Embedded()
	for name, want := range map[string][4]int{"Mewtwo": {2387, 2984, 4178, 4724}, "Rayquaza": {2191, 2739, 3835, 4336}} {
		g := find(t, d, name).Pokemon.Go
		if got := [4]int{g.CP(20), g.CP(25), g.CP(40), g.CP(50)}; got != want {
			t.Errorf("%s has CP %v, want %v", name, got, want)
		}
	}
}

func TestGoHasItsOwnMultipliers(t *testing.T) {
	d := pokedex.Embedded()
	for typing, want := range map[string]float64{
		"normal": 1, "fire": 1.6, "fire/rock": 2.56, "grass": 0.625, "flying": 0.390625, "fire/flying": 0.625, "bug/flying": 0.244140625,
	} {
		if got := d.GoEffect(pokedex.Ground, find(t, d, typing).Types...); got != want {
			t.Errorf("Ground on %s = %v, want %v", typing, got, want)
		}
	}
}

func eliteNames(p *pokedex.Pokemon) (names []string) {
	for _, m := range p.Go.Elite {
		names = append(names, m.Name)
	}
	return names
}

func TestEliteMovesAreMarked(t *testing.T) {
	d := pokedex.Embedded()
	for name, want := range map[string][]string{
		"Bulbasaur":            nil,
		"Venusaur":             {"Frenzy Plant"},
		"Dialga (Origin)":      {"Roar of Time"},
		"Palkia (Origin)":      {"Spacial Rend"},
		"Keldeo (Resolute)":    {"Secret Sword"},
		"Kyurem (Black)":       {"Freeze Shock"},
		"Necrozma (Dusk Mane)": {"Sunsteel Strike"},
		"Zacian (Crowned)":     {"Behemoth Blade"},
	} {
		if got := eliteNames(find(t, d, name).Pokemon); !slices.Equal(got, want) {
			t.Errorf("%s has the elite moves %q, want %q", name, got, want)
		}
	}
	for _, p := range d.All() {
		for _, m := range p.Go.Elite {
			if !slices.Contains(p.Go.Fast, m) && !slices.Contains(p.Go.Special, m) {
				t.Errorf("%s is not among the moves of %s", m.Name, p.Name)
			}
		}
	}
}
