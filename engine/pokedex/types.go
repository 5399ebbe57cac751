package pokedex

import (
	"cmp"
	"fmt"
	"slices"
)

// Type is one of the 18 types.
type Type uint8

// The types, in the order of the games' chart.
const (
	Normal Type = iota
	Fire
	Water
	Electric
	Grass
	Ice
	Fighting
	Poison
	Ground
	Flying
	Psychic
	Bug
	Rock
	Ghost
	Dragon
	Dark
	Steel
	Fairy

	typeCount = iota
)

// Stellar is a Tera type, which a move can take on. It is in no chart or list of types. Battles use the number before it.
const Stellar Type = typeCount + 1

var typeNames = [typeCount]string{
	"Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground",
	"Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
}

// Types lists all the types.
func Types() []Type {
	types := make([]Type, typeCount)
	for i := range types {
		types[i] = Type(i)
	}
	return types
}

// String returns the type's English name.
func (t Type) String() string {
	switch {
	case t == Stellar:
		return "Stellar"
	case t >= typeCount:
		return fmt.Sprintf("unknown(%d)", uint8(t))
	default:
		return typeNames[t]
	}
}

type typeNaming struct {
	names []LocalName
	otherNames
}

// Matchup is the types that share one multiplier.
type Matchup struct {
	Effect float64
	Types  []Type
}

// Attacking groups the types by how hard an attack hits them, hardest first. It leaves out the neutral.
func (d *Dex) Attacking(attack Type) []Matchup {
	return matchups(func(defender Type) float64 { return d.Effect(attack, defender) })
}

// Defending groups the types by how hard they hit a defender, hardest first. It leaves out the neutral.
func (d *Dex) Defending(defender ...Type) []Matchup {
	return matchups(func(attack Type) float64 { return d.Effect(attack, defender...) })
}

func matchups(effectOf func(Type) float64) []Matchup {
	var groups []Matchup
	for t := range Type(typeCount) {
		effect := effectOf(t)
		if i := slices.IndexFunc(groups, func(m Matchup) bool { return m.Effect == effect }); i >= 0 {
			groups[i].Types = append(groups[i].Types, t)
		} else if effect != 1 {
			groups = append(groups, Matchup{Effect: effect, Types: []Type{t}})
		}
	}
	slices.SortFunc(groups, func(a, b Matchup) int { return cmp.Compare(b.Effect, a.Effect) })
	return groups
}
