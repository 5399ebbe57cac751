package battle_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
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
