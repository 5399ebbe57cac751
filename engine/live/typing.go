package live

import (
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Short names, for the tables.
const (
	normal   = pokedex.Normal
	fire     = pokedex.Fire
	water    = pokedex.Water
	electric = pokedex.Electric
	grass    = pokedex.Grass
	ice      = pokedex.Ice
	fighting = pokedex.Fighting
	poison   = pokedex.Poison
	ground   = pokedex.Ground
	flying   = pokedex.Flying
	psychic  = pokedex.Psychic
	bug      = pokedex.Bug
	rock     = pokedex.Rock
	ghost    = pokedex.Ghost
	dragon   = pokedex.Dragon
	dark     = pokedex.Dark
	steel    = pokedex.Steel
	fairy    = pokedex.Fairy
	typeless = Typeless
	// noType fills the places of a Pokémon's types that it does not use.
	noType = Stellar + 1
)

// Two types exist only in battle. The Pokédex does not know the first, so name a battle's types with [TypeName].
const (
	// Typeless is the type of Struggle, and what Burn Up leaves in place of Fire.
	Typeless = pokedex.Fairy + 1
	// Stellar is a Tera type, and the type of Tera Blast under it.
	Stellar = pokedex.Stellar
)

// TypeName is the name of any type that a battle can show.
func TypeName(t pokedex.Type) string {
	if t == Typeless {
		return "typeless"
	}
	return t.String()
}

// typePair is the one or two types of a form.
type typePair [2]pokedex.Type

func only(t pokedex.Type) typePair { return typePair{t, noType} }

// typing is all of a Pokémon's types: a pair, and one that a move has added.
type typing [3]pokedex.Type

// typeSet has a bit for each type.
type typeSet uint32

func (set typeSet) has(t pokedex.Type) bool { return set&(1<<t) != 0 }

func (p *pokemon) is(t pokedex.Type) bool { return p.typeSet.has(t) }

// isOnly reports whether it has one type and no other.
func (p *pokemon) isOnly(t pokedex.Type) bool { return p.typing == typing{t, noType, noType} }

func (p *pokemon) isStellar() bool { return p.terastallized && p.teraType == Stellar }

// typesBeforeTera returns its types as they would be without Terastallization or an added type.
func (p *pokemon) typesBeforeTera() typePair {
	types := p.types
	if p.traits&shedsFlying == 0 {
		return types
	}
	switch {
	case types == only(flying):
		return only(normal)
	case types[0] == flying:
		return only(types[1])
	case types[1] == flying:
		return only(types[0])
	}
	return types
}

// typesBeforeAdded returns its types without one that a move has added.
func (p *pokemon) typesBeforeAdded() typePair {
	if p.terastallized && p.teraType != Stellar {
		return only(p.teraType)
	}
	return p.typesBeforeTera()
}

// retype follows every change to what a Pokémon's types come from.
func (p *pokemon) retype() {
	pair := p.typesBeforeAdded()
	p.typing = typing{pair[0], pair[1], p.addedType}
	p.typeSet = (1<<pair[0] | 1<<pair[1] | 1<<p.addedType) &^ (1 << noType)
}

// setTypes replaces a Pokémon's types, and reports whether it could.
func (s *sim) setTypes(p *pokemon, types typePair, by cause) bool {
	family := p.species.facts().family
	if p.terastallized || types[0] == Stellar || family == speciesArceus || family == speciesSilvally {
		return false
	}
	p.types = types
	p.addedType = noType
	p.retype()
	s.noteTypes(p, by)
	return true
}

// addType gives a Pokémon a further type, and reports whether it could.
func (s *sim) addType(p *pokemon, t pokedex.Type, by cause) bool {
	if p.terastallized || p.is(t) {
		return false
	}
	p.addedType = t
	p.retype()
	s.noteTypes(p, by)
	return true
}

func (t typing) list() []pokedex.Type {
	list := make([]pokedex.Type, 0, len(t))
	for _, one := range t {
		if one != noType {
			list = append(list, one)
		}
	}
	return list
}

// String returns such as "Water/Flying".
func (t typing) String() string {
	var names []string
	for _, one := range t.list() {
		names = append(names, TypeName(one))
	}
	return strings.Join(names, "/")
}

// matchup is how one type of attack fares against one type of Pokémon.
type matchup struct {
	// doublings is 1 for a weakness and -1 for a resistance.
	doublings int8
	immune    bool
}

// chart is indexed by attacking and defending type.
var chart [noType + 1][noType + 1]matchup

func fillChart(dex *pokedex.Dex) {
	for _, attack := range pokedex.Types() {
		for _, defender := range pokedex.Types() {
			switch effect := dex.Effect(attack, defender); {
			case effect == 0:
				chart[attack][defender].immune = true
			case effect < 1:
				chart[attack][defender].doublings = -1
			case effect > 1:
				chart[attack][defender].doublings = 1
			}
		}
	}
}

// doublings is how many times the typing doubles an attack's damage. It leaves immunity out.
func (t typing) doublings(attack pokedex.Type) int {
	row := &chart[attack]
	return int(row[t[0]].doublings + row[t[1]].doublings + row[t[2]].doublings)
}

func (t typing) immuneTo(attack pokedex.Type) bool {
	row := &chart[attack]
	return row[t[0]].immune || row[t[1]].immune || row[t[2]].immune
}

// multiplier is the chart's figure for an attack, from 0 to 8.
func (t typing) multiplier(attack pokedex.Type) float64 {
	if t.immuneTo(attack) {
		return 0
	}
	return float64(int(1)<<(t.doublings(attack)+len(t))) / (1 << len(t))
}
