package live

import "github.com/pokebot/pokebot/engine/pokedex"

// speciesID is a place in the table of species and forms. Like every id here it is never stored.
type speciesID uint16

// species is the plain figures of a species or form.
type species struct {
	name string
	// showdownName is set where Showdown spells it otherwise.
	showdownName string
	number       int
	// family is its default form, and comesFrom is what it was before, if it exists only in battle.
	family, comesFrom speciesID
	types             typePair
	base              baseStats
	weight            int32
	abilities         []abilityID
	gender            gender // if it can have only one
	evolves           bool
	onlyTera          string
}

type baseStats [Speed + 1]uint8

func (id speciesID) facts() *species { return &speciesFigures[id] }
func (id speciesID) name() string    { return speciesFigures[id].name }

type gender uint8

const (
	eitherGender gender = iota
	male
	female
	genderless
)

// attracts reports whether one is male and the other female.
func (g gender) attracts(other gender) bool {
	return g == male && other == female || g == female && other == male
}

// nature raises one stat by a tenth and lowers another. A neutral one has HP for both.
type nature struct{ raises, lowers Stat }

// formOf works out what a Pokémon would be as a species. It leaves the ability and the moves as they are.
func (p *pokemon) formOf(id speciesID) form {
	facts := id.facts()
	f := p.form
	f.species = id
	f.types = facts.types
	f.weight = facts.weight
	for stat, base := range facts.base {
		f.stats[stat] = int16(p.statFrom(Stat(stat), int(base)))
	}
	if id == speciesShedinja {
		f.stats[HP] = 1
	}
	return f
}

func (b *build) statFrom(stat Stat, base int) int {
	value := (2*base + int(b.training[stat])) * b.level / 100
	switch stat {
	case HP:
		return value + b.level + 10
	case b.nature.raises:
		return (value + 5) * 110 / 100
	case b.nature.lowers:
		return (value + 5) * 90 / 100
	default:
		return value + 5
	}
}

// hiddenPowerTypes is in the order of the games' formula.
var hiddenPowerTypes = [...]pokedex.Type{
	fighting, flying, poison, ground, rock, bug, ghost, steel, fire, water, grass, electric, psychic, ice, dragon, dark,
}

func hiddenPowerOf(ivs Spread) pokedex.Type {
	sum := 0
	for place, stat := range [...]Stat{HP, Attack, Defense, Speed, SpAttack, SpDefense} {
		sum += ivs[stat] % 2 << place
	}
	return hiddenPowerTypes[sum*15/63]
}
