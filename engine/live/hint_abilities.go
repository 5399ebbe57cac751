package live

import (
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// loadSpeciesAbilities lists, by speciesID, the abilities that the Pokédex or a rental gives. One that is not in live
// battles counts as noAbility.
var loadSpeciesAbilities = sync.OnceValue(func() [][]abilityID {
	all := pokedex.Embedded().All()
	table := make([][]abilityID, len(all))
	for species, entry := range all {
		names := slices.Clone(entry.Abilities)
		if entry.HiddenAbility != "" {
			names = append(names, entry.HiddenAbility)
		}
		for _, set := range loadRentals().bySpecies[species] {
			names = append(names, set.Ability)
		}
		for _, name := range names {
			if id := loadIndex().abilities[name]; !slices.Contains(table[species], id) {
				table[species] = append(table[species], id)
			}
		}
	}
	return table
})

// abilitySet has a bit for each place in a species' list of abilities.
type abilitySet uint8

// possibleAbilities lists what the seat thinks that a side's active Pokémon may have. It is never empty.
func (st *seat) possibleAbilities(who Side) []abilityID {
	f := st.truth.fighter(who)
	shown := &st.truth.log.shown[who][f.slot]
	// A transformed foe is a copy of one of the seat's own.
	if who == st.who || f.transformed || shown.ability {
		return []abilityID{f.ability}
	}
	var possible []abilityID
	for i, id := range loadSpeciesAbilities()[f.species] {
		if shown.ruledOut&(1<<i) == 0 {
			possible = append(possible, id)
		}
	}
	if possible == nil {
		return []abilityID{noAbility}
	}
	return possible
}

// abilityNames calls noAbility "no ability".
func abilityNames(ids []abilityID) (names []string) {
	for _, id := range ids {
		if id == noAbility {
			names = append(names, "no ability")
		} else {
			names = append(names, abilities[id].name)
		}
	}
	return names
}
