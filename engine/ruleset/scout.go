package ruleset

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// Scout returns what a [live.Player] should expect of a foe's team under these rules. It is nil where teams are dealt,
// which has the player expect rentals.
func (r *Ruleset) Scout() *live.Scout {
	if r.Dealt {
		return nil
	}
	r.scoutOnce.Do(func() { r.scout = live.NewScout(r.dossier) })
	return r.scout
}

func (r *Ruleset) dossier(name string) live.Dossier {
	choices, allowed := r.Choices(name)
	if !allowed {
		return live.Dossier{}
	}
	species, _ := live.SpeciesNamed(name)
	return live.Dossier{
		Sets: r.GoodSets(name), Abilities: choices.Abilities, Items: choices.Items,
		Attacks: bestAttacks(species, choices.Moves),
	}
}

// bestAttacks keeps the strongest dependable attack of each type and attacking stat, and puts the strongest first.
func bestAttacks(species live.Species, moves []string) (best []string) {
	const leastPower = 60
	moves = slices.Clone(moves)
	slices.SortStableFunc(moves, func(a, b string) int {
		return cmp.Compare(attacks()[b].force(species), attacks()[a].force(species))
	})
	covered := map[attack]bool{}
	for _, move := range moves {
		a := attacks()[move]
		kind := attack{typ: a.typ, stat: a.stat}
		// Normal hits nothing hard.
		useless := a.typ == pokedex.Normal && !slices.Contains(species.Types, a.typ)
		if a.dependable && a.power >= leastPower && !useless && !covered[kind] {
			covered[kind] = true
			best = append(best, move)
		}
	}
	return best
}
