package main

import (
	"maps"
	"slices"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// leftOutNames folds the tables' names and identifiers that no record has, so that the search does not
// take them for misspellings. Most are of items that cannot be held, and the rest are from side games.
func (m *merger) leftOutNames() []string {
	keys := map[string]bool{}
	for _, name := range []string{"ability_names", "item_names", "move_names", "type_names"} {
		for _, r := range m.api[name] {
			keys[dexdata.Fold(r["name"])] = true
		}
	}
	for _, name := range []string{"abilities", "items", "moves", "types"} {
		for _, r := range m.api[name] {
			keys[dexdata.Fold(r["identifier"])] = true
		}
	}
	delete(keys, "")
	held := slices.Collect(maps.Values(m.namingsByID()))
	for i := range m.file.Types {
		held = append(held, &m.file.Types[i])
	}
	for i := range m.file.Natures {
		held = append(held, &m.file.Natures[i].Naming)
	}
	for _, n := range held {
		delete(keys, dexdata.Fold(n.Name))
		for _, alias := range n.Aliases {
			delete(keys, alias)
		}
	}
	return slices.Sorted(maps.Keys(keys))
}
