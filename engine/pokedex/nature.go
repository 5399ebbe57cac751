package pokedex

import "github.com/pokebot/pokebot/internal/dexdata"

// Nature is one of the 25 natures.
type Nature struct {
	Name string
	// Effect says what it does.
	Effect string
	// Names are its official names in other languages.
	Names []LocalName
	// Raises and Lowers name the stats that it changes by a tenth, such as "Speed" and "Special Attack".
	// Both are empty for a neutral nature.
	Raises, Lowers string

	otherNames
	namesake bool
}

func (d *Dex) addNatures(records []dexdata.Nature) {
	for _, r := range records {
		effect := "Raises and lowers no stat."
		if r.Raises != "" {
			effect = "Raises " + r.Raises + " by 10% and lowers " + r.Lowers + " by 10%."
		}
		d.natures = append(d.natures, &Nature{
			Name: r.Name, Effect: effect, Raises: r.Raises, Lowers: r.Lowers, Names: localNames(r.Naming), otherNames: otherNamesOf(r.Naming),
		})
	}
}
