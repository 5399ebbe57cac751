package pokedex

type index struct{}
