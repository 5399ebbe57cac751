package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/gyms"
)

// candidateTeams is how many dealt teams of six a counter team is chosen from.
const candidateTeams = 5

// tourGyms prints the player's win rate against each leader.
func (s series) tourGyms(out io.Writer) error {
	for place := range gyms.Count {
		leader := gyms.At(place)
		r, err := s.challenge(leader.Player, leader.Team())
		if err != nil {
			return err
		}
		low, high := r.interval()
		fmt.Fprintf(out, "%-9s  won %d of %d: %.1f%% (95%% interval %.1f%% to %.1f%%)\n", leader.Name, r.won, r.games(), 100*r.rate(), 100*low, 100*high)
	}
	return nil
}

// challenge plays a leader, with a new team for each game.
func (s series) challenge(leader live.Player, foes []live.Set) (result, error) {
	s.foe, s.rules = leader, ruleset.Random
	var r result
	for game := range uint64(s.games) {
		seeds := rand.New(rand.NewPCG(s.seed, game))
		team := live.Deal(len(foes), seeds.Uint64())
		if s.counter {
			team = counterTeam(foes, seeds)
		}
		if _, err := s.playGame(&r, 0, [2][]live.Set{team, foes}, seeds); err != nil {
			return result{}, err
		}
	}
	return r, nil
}

// counterTeam picks from some dealt Pokémon those whose types do best against the foes'. It goes by types alone,
// as a member might who has read the gym's card.
func counterTeam(foes []live.Set, seeds *rand.Rand) []live.Set {
	var candidates []live.Set
	edges := map[*pokedex.Pokemon]float64{}
	for range candidateTeams {
		for _, set := range live.Deal(live.MaxTeam, seeds.Uint64()) {
			own := pokemonOf(set)
			if _, seen := edges[own.Species]; !seen {
				edges[own.Species] = edge(own, foes)
				candidates = append(candidates, set)
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b live.Set) int {
		return cmp.Compare(edges[pokemonOf(b).Species], edges[pokemonOf(a).Species])
	})
	return candidates[:len(foes)]
}

// edge is how much harder a Pokémon's types hit the foes than theirs hit it.
func edge(own *pokedex.Pokemon, foes []live.Set) (sum float64) {
	for _, set := range foes {
		foe := pokemonOf(set)
		sum += bestEffect(own.Types, foe.Types) - bestEffect(foe.Types, own.Types)
	}
	return sum
}

func pokemonOf(set live.Set) *pokedex.Pokemon {
	return pokedex.Embedded().Find(set.Species, pokedex.KindPokemon).Pokemon
}
