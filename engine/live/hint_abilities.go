package live

import (
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// possibleAbility is one that a Pokémon may have. The id of one that is not in live battles is noAbility.
type possibleAbility struct {
	name string
	id   abilityID
}

// loadSpeciesAbilities lists, by speciesID, the abilities that the Pokédex or a rental gives. No list is empty.
var loadSpeciesAbilities = sync.OnceValue(func() [][]possibleAbility {
	all := pokedex.Embedded().All()
	table := make([][]possibleAbility, len(all))
	for species, entry := range all {
		var list []possibleAbility
		add := func(name string) {
			if ability := (possibleAbility{name, loadIndex().abilities[name]}); name != "" && !slices.Contains(list, ability) {
				list = append(list, ability)
			}
		}
		for _, name := range entry.Abilities {
			add(name)
		}
		add(entry.HiddenAbility)
		for _, set := range loadRentals().bySpecies[species] {
			add(set.Ability)
		}
		if list == nil {
			list = []possibleAbility{{}}
		}
		table[species] = list
	}
	return table
})

// possibleAbilities lists what the seat thinks that a side's active Pokémon may have.
func (st *seat) possibleAbilities(who Side) []possibleAbility {
	f := st.truth.fighter(who)
	// A transformed foe is a copy of one of the seat's own.
	if who == st.who || f.transformed || st.truth.log.shown[who][f.slot].ability {
		return []possibleAbility{{f.ownAbility().name, f.ability}}
	}
	return loadSpeciesAbilities()[f.species]
}
