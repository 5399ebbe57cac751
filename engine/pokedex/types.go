package pokedex

import "fmt"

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
	if t >= typeCount {
		return fmt.Sprintf("unknown(%d)", uint8(t))
	}
	return typeNames[t]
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
	for _, effect := range []float64{4, 2, 0.5, 0.25, 0} {
		group := Matchup{Effect: effect}
		for t := range Type(typeCount) {
			if effectOf(t) == effect {
				group.Types = append(group.Types, t)
			}
		}
		if len(group.Types) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}
