package pokedex

import "github.com/pokebot/pokebot/internal/dexdata"

// Item is a held item, a berry, an evolution item or a Mega Stone.
type Item struct {
	Name string
	// Effect says what it does.
	Effect string
	// Category is "Held item", "Berry", "Evolution item" or "Mega Stone".
	Category string
	// For lists the Pokémon that evolve with it or that alone can use it. Most items are for any, and list none.
	For []*Pokemon

	names []LocalName
	otherNames
	namesake bool
}

func (d *Dex) addItems(records []dexdata.Item, pokemon map[string]*Pokemon) {
	for _, r := range records {
		item := &Item{Name: r.Name, Category: r.Category, names: localNamesOf(r.Naming), otherNames: otherNamesOf(r.Naming)}
		for _, name := range r.For {
			item.For = append(item.For, pokemon[name])
		}
		d.items = append(d.items, item)
	}
}
