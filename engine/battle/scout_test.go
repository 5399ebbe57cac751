package battle_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var scout = sync.OnceValue(func() *battle.Scout { return battle.NewScout(pokedex.Embedded()) })

func pokemon(name string) *pokedex.Pokemon {
	return pokedex.Embedded().Find(name, pokedex.KindPokemon).Pokemon
}

func TestEnemiesWinAndLoseTheirDuels(t *testing.T) {
	for _, p := range pokedex.Embedded().Species()[:151] {
		worst, lovely := scout().Enemies(p, 5)
		for winner, rivals := range [2][]battle.Rival{battle.First: lovely, battle.Second: worst} {
			for _, rival := range rivals {
				duel := scout().Duel(p, rival.Pokemon)
				if side, decided := duel.Verdict.Winner(); !decided || int(side) != winner || duel.Attacks[side].Move != rival.Move {
					t.Errorf("%s against its enemy %s: %+v", p.Name, rival.Pokemon.Name, duel)
				}
			}
		}
	}
}

func TestEnemiesFollowTheTypeChart(t *testing.T) {
	for _, test := range []struct {
		name        string
		fears, eats []pokedex.Type
	}{
		{"Pikachu", []pokedex.Type{pokedex.Ground}, []pokedex.Type{pokedex.Water, pokedex.Flying}},
		{"Blastoise", []pokedex.Type{pokedex.Electric, pokedex.Grass}, []pokedex.Type{pokedex.Fire, pokedex.Rock, pokedex.Ground}},
	} {
		worst, lovely := scout().Enemies(pokemon(test.name), 2)
		want := slices.Concat(slices.Repeat([][]pokedex.Type{test.fears}, 2), slices.Repeat([][]pokedex.Type{test.eats}, 2))
		for i, rival := range slices.Concat(worst, lovely)[:4] {
			if !slices.ContainsFunc(rival.Pokemon.Types, func(t pokedex.Type) bool { return slices.Contains(want[i], t) }) {
				t.Errorf("%s has the enemy %s, want one of the types %v", test.name, rival.Pokemon.Name, want[i])
			}
		}
	}
}

func TestNoEnemyWinsByAMoveThatAnOnlyAbilityCancels(t *testing.T) {
	dex := pokedex.Embedded()
	for _, p := range dex.All() {
		if p.OnlyAbility() == "" {
			continue
		}
		worst, _ := scout().Enemies(p, 10)
		for _, rival := range worst {
			if move := dex.Find(rival.Move, pokedex.KindMove).Move; !move.IsStatus() && live.ImpactOf(move, p, p.OnlyAbility()).Stopped {
				t.Errorf("%s fears the %s of %s", p.Name, rival.Move, rival.Pokemon.Name)
			}
		}
	}
	for _, name := range []string{"Dugtrio", "Sandslash", "Hippowdon", "Garchomp"} {
		_, lovely := scout().Enemies(pokemon(name), 10)
		for _, rival := range lovely {
			if move := dex.Find(rival.Move, pokedex.KindMove).Move; dex.EffectOn(move.Type, rival.Pokemon) == 0 {
				t.Errorf("%s falls to the %s of %s", rival.Pokemon.Name, rival.Move, name)
			}
		}
	}
}

func TestEverySpeciesAttacksWithAMoveThatItLearns(t *testing.T) {
	for _, p := range pokedex.Embedded().Species() {
		known := slices.Concat(p.Go.Fast, p.Go.Special, p.Moves)
		for _, foe := range []string{"Snorlax", "Gengar", "Skarmory", "Garchomp", "Clefable"} {
			used := scout().Duel(p, pokemon(foe)).Attacks[battle.First]
			if !slices.ContainsFunc(known, func(m *pokedex.Move) bool { return m.Name == used.Move && m.Type == used.Type }) {
				t.Errorf("%s uses %s on %s", p.Name, used.Move, foe)
			}
		}
	}
}
