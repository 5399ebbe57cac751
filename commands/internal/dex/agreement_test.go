package dex_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// These tests hold the Pokédex's data to the battle engine's, and to the rules' learnsets, which Showdown's validator gave.

func pokemonNamed(name string) *pokedex.Pokemon {
	return pokedex.Embedded().FindExact(name, pokedex.KindPokemon).Pokemon
}

func moveNamed(name string) *pokedex.Move {
	return pokedex.Embedded().FindExact(name, pokedex.KindMove).Move
}

func abilitiesOf(p *pokedex.Pokemon) []string {
	return slices.DeleteFunc(append(slices.Clone(p.Abilities), p.HiddenAbility), func(name string) bool { return name == "" })
}

func TestACardsWeaknessesAreTheEngines(t *testing.T) {
	dex := pokedex.Embedded()
	// What these do goes by a move's category or by the moment, so a list of types leaves them out.
	notByType := []string{"Dark Aura", "Fairy Aura", "Disguise", "Ice Scales", "Vessel of Ruin"}
	for _, ability := range dex.Abilities() {
		if slices.Contains(notByType, ability.Name) {
			continue
		}
		for _, p := range ability.Holders[:min(3, len(ability.Holders))] {
			for _, attack := range pokedex.Types() {
				want, changed := dex.DamageTakenWith(p)[ability.Name][attack]
				if !changed {
					want = dex.Effect(attack, p.Types...)
				}
				if got := live.ImpactOf(&pokedex.Move{Type: attack}, p, ability.Name).Multiplier; got != want {
					t.Errorf("%s on %s with %s is ×%g in the engine, and ×%g on its card", attack, p.Name, ability.Name, got, want)
				}
			}
		}
	}
}

func TestEveryAttackGoesByTheChartButThoseWithARuleOfTheirOwn(t *testing.T) {
	dex := pokedex.Embedded()
	var odd []string
	for _, m := range dex.Moves() {
		differs := func(defender pokedex.Type) bool {
			impact := live.ImpactOf(m, &pokedex.Pokemon{Types: []pokedex.Type{defender}}, "")
			want := dex.Effect(m.Type, defender)
			return impact.Stopped != (want == 0) || !impact.Fixed && impact.Multiplier != want
		}
		if !m.IsStatus() && slices.ContainsFunc(pokedex.Types(), differs) {
			odd = append(odd, m.Name)
		}
	}
	if got, want := strings.Join(odd, ", "), "Bide, Flying Press, Freeze-Dry, Nihil Light, Sheer Cold, Struggle, Thousand Arrows"; got != want {
		t.Errorf("these differ from the chart: %s; want %s", got, want)
	}
}

func TestMegasHaveTheEnginesAbilities(t *testing.T) {
	for _, mega := range live.Megas() {
		form, _ := live.SpeciesNamed(mega.To)
		if got := abilitiesOf(pokemonNamed(mega.To)); !slices.Equal(got, form.Abilities) {
			t.Errorf("%s has %v, and in battle %v", mega.To, got, form.Abilities)
		}
	}
	for _, p := range pokedex.Embedded().All() {
		if strings.HasPrefix(p.Name, "Mega ") && len(abilitiesOf(p)) > 1 {
			t.Errorf("%s has the abilities %v", p.Name, abilitiesOf(p))
		}
	}
}

func TestChampionsMovesAndLearnsetsAreTheEngines(t *testing.T) {
	for _, name := range ruleset.Champions.Species() {
		p := pokemonNamed(name)
		choices, _ := ruleset.Champions.Choices(name)
		var listed []string
		for _, m := range p.Moves {
			if !slices.Contains(p.GamesWith(m), pokedex.Champions) {
				continue
			}
			listed = append(listed, m.Name)
			if power, accuracy := live.Champions.MoveFigures(m.Name); power != m.Champions.Power || accuracy != m.Champions.Accuracy {
				t.Errorf("%s is %+v in Champions, and in battle has power %d and accuracy %d", m.Name, m.Champions, power, accuracy)
			}
		}
		if legal := slices.Sorted(slices.Values(choices.Moves)); !slices.Equal(listed, legal) {
			t.Errorf("in Champions %s learns %v, and the rules allow %v", name, listed, legal)
		}
	}
}

func TestAFormLearnsWhatTheRulesAllowIt(t *testing.T) {
	playable := live.MoveNames()
	for _, name := range ruleset.VGC.Species() {
		p := pokemonNamed(name)
		if name == "Smeargle" {
			continue
		}
		choices, _ := ruleset.VGC.Choices(name)
		for _, move := range choices.Moves {
			if !slices.Contains(p.Moves, moveNamed(move)) {
				t.Errorf("the rules allow %s %s, which it does not learn", name, move)
			}
		}
		anything, _ := ruleset.Anything.Choices(name)
		for _, lesson := range p.Learnset() {
			if slices.Contains(playable, lesson.Move.Name) && !slices.Contains(anything.Moves, lesson.Move.Name) {
				t.Errorf("%s learns %s by %s, which no rules allow", name, lesson.Move.Name, lesson.Method)
			}
		}
	}
}
