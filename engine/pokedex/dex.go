// Package pokedex knows every Pokémon, move and type, and finds them by name as people type it.
//
// [Embedded] gives today's data, and [Read] that of a user's file. A [Dex] and all that it points to
// are shared and never change, so it is safe for concurrent use and must not be modified.
//
// Main-series figures and those of Pokémon GO are on different scales, and are kept apart.
package pokedex

import (
	"cmp"
	"slices"
)

// Dex is a whole Pokédex.
type Dex struct {
	// species are the default forms, by number. all has each followed by its other forms.
	species, all []*Pokemon
	// moves are in order of name.
	moves []*Move
	// abilities, items and natures are in order of name.
	abilities []*Ability
	items     []*Item
	natures   []*Nature
	// terms are in the order of terms.txt.
	terms []*Term
	// types have each type's names in other languages.
	types [typeCount]typeNaming
	// chart is indexed by attacker, then defender.
	chart [typeCount][typeCount]float64

	// leftOut are the folded names, sorted, of what exists in the games but has no entry.
	leftOut []string
	// index is built for the first search.
	index func() *index
}

// Species lists each species' default form, by number.
func (d *Dex) Species() []*Pokemon { return d.species }

// Number returns the species with a National Pokédex number, or nil.
func (d *Dex) Number(number int) *Pokemon {
	i, found := slices.BinarySearchFunc(d.species, number, func(p *Pokemon, n int) int { return cmp.Compare(p.Number, n) })
	if !found {
		return nil
	}
	return d.species[i]
}

// All lists each species followed by its other forms.
func (d *Dex) All() []*Pokemon { return d.all }

// Moves lists the moves by name.
func (d *Dex) Moves() []*Move { return d.moves }

// Abilities lists the abilities by name.
func (d *Dex) Abilities() []*Ability { return d.abilities }

// Items lists the items by name.
func (d *Dex) Items() []*Item { return d.items }

// Natures lists the natures by name.
func (d *Dex) Natures() []*Nature { return d.natures }

// Terms lists the statuses, weathers and other terms of battle. A user's file has none.
func (d *Dex) Terms() []*Term { return d.terms }

// Effect is the multiplier of an attack of one type on a defender of one or two: 0, 0.25, 0.5, 1, 2 or 4.
func (d *Dex) Effect(attack Type, defender ...Type) float64 {
	effect := 1.0
	for _, t := range defender {
		effect *= d.chart[attack][t]
	}
	return effect
}
