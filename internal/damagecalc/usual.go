package damagecalc

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// rentalsOf returns those of a form, or else of the nearest form that has any.
func rentalsOf(species live.Species, doubles bool) []live.Set {
	order := []*ruleset.Ruleset{ruleset.Random, ruleset.RandomDoubles}
	if doubles {
		slices.Reverse(order)
	}
	for _, name := range [...]string{species.Name, species.ComesFrom, species.Family} {
		for _, rules := range order {
			if sets := rules.GoodSets(name); len(sets) > 0 {
				return sets
			}
		}
	}
	return nil
}

// usualSet is a rental, with the move if one has it, and with an ability that the form can have.
func usualSet(species live.Species, move string, doubles bool) (set live.Set) {
	if sets := rentalsOf(species, doubles); len(sets) > 0 {
		set = sets[max(0, slices.IndexFunc(sets, func(set live.Set) bool { return slices.Contains(set.Moves, move) }))]
	}
	if !slices.Contains(species.Abilities, set.Ability) {
		set.Ability = species.Abilities[0]
	}
	return set
}

// itemForms are the forms that are brought to a battle, by the item that they must hold.
var itemForms = sync.OnceValue(func() map[string]live.Species {
	forms := map[string]live.Species{}
	for _, species := range live.AllSpecies() {
		if species.Name != species.Family && species.ComesFrom == "" {
			forms[live.ItemFor(species.Name)] = species
		}
	}
	delete(forms, "")
	return forms
})

// formWith is what a species is with an item, such as a mask or a plate.
func formWith(species live.Species, item string) live.Species {
	if item != "" && itemForms()[item].Family == species.Name {
		return itemForms()[item]
	}
	return species
}

func listedType(move string) string {
	if found := pokedex.Embedded().FindExact(move, pokedex.KindMove); found.Found {
		return found.Move.Type.String()
	}
	return ""
}

// strongestOf chooses the move that does the most, of some or else of the attacker's rentals.
func (q Query) strongestOf(moves []string) (string, error) {
	if moves == nil {
		for _, set := range rentalsOf(speciesNamed(q.Attacker.Species), false) {
			moves = append(moves, set.Moves...)
		}
	}
	best, most := "", -1
	var refusal error
	for _, q.Move = range slices.Compact(slices.Sorted(slices.Values(moves))) {
		d, err := q.damage()
		if refusal = cmp.Or(refusal, err); d.Damaging && d.Total().Max > most {
			best, most = q.Move, d.Total().Max
		}
	}
	if best == "" {
		return "", cmp.Or(refusal, errors.New("name the move that "+showdownName(q.Attacker.Species)+" uses, as in "+Example))
	}
	return best, nil
}
