package pokedex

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
