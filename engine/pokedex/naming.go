package pokedex

import "github.com/pokebot/pokebot/internal/dexdata"

// otherNames find something, and are never shown. They are folded.
type otherNames struct{ aliases, nicknames []string }

func otherNamesOf(n dexdata.Naming) otherNames { return otherNames{n.Aliases, n.Nicknames} }

func localNamesOf(n dexdata.Naming) []LocalName {
	names := make([]LocalName, len(n.Names))
	for i, local := range n.Names {
		names[i] = LocalName{Language: local.Language, Name: local.Name}
	}
	return names
}
