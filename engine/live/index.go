package live

import (
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// speciesID is a place in the Pokédex's list of species and forms. It is never stored.
type speciesID uint16

func (id speciesID) entry() *pokedex.Pokemon { return pokedex.Embedded().All()[id] }

// index finds the entries of the tables by their exact names.
type index struct {
	species   map[string]speciesID
	moves     map[string]moveID
	abilities map[string]abilityID
	items     map[string]itemID
}

// loadIndex reads the Pokédex when the first Pokémon is made, so that a program pays for it only if it battles.
var loadIndex = sync.OnceValue(func() index {
	dex := pokedex.Embedded()
	fillChart(dex)
	byName := index{
		species:   map[string]speciesID{},
		moves:     map[string]moveID{},
		abilities: map[string]abilityID{"": noAbility},
		items:     map[string]itemID{"": noItem},
	}
	for id, entry := range dex.All() {
		byName.species[entry.Name] = speciesID(id)
	}
	for id := struggle + 1; int(id) < len(moves); id++ {
		byName.moves[moves[id].name] = id
	}
	for id := noAbility + 1; abilities[id].name != ""; id++ {
		byName.abilities[abilities[id].name] = id
	}
	for id := noItem + 1; items[id].name != ""; id++ {
		byName.items[items[id].name] = id
	}
	return byName
})
