// Package dexdata is the shape of the Pokédex's data file, which the generator writes and the engine embeds.
// The file is a gob, which loads several times faster than JSON. It has no maps, so that it is reproducible.
package dexdata

import (
	"iter"
	"math/bits"
)

// File is the whole file. Its records refer to one another by name.
type File struct {
	// Chart lists the multipliers other than 1.
	Chart []Effect
	// Moves are in order of name.
	Moves []Move
	// Pokemon are in order of number, and the first with a number is the default form.
	Pokemon []Pokemon
	// Abilities, Items and Natures are in order of name.
	Abilities []Naming
	Items     []Item
	Natures   []Nature
	Types     []Naming
	// LeftOut are the folded names, sorted, of what exists in the games but has no record, such as the Poké Ball.
	LeftOut []string
}

// Effect is the multiplier of one type's attack on another type.
type Effect struct {
	Attacker, Defender string
	Times              float64
}

// LocalName converts to the engine's type of that name.
type LocalName struct{ Language, Name string }

// Naming is what something is called.
type Naming struct {
	Name string
	// Names are the official ones in other languages.
	Names []LocalName
	// Aliases are other correct ways to write the name, Names among them,
	// and Nicknames are players' slang. Both are folded already, which would otherwise be half the work of loading.
	Aliases   []string
	Nicknames []string
}

// Pokemon is a species or a form.
type Pokemon struct {
	Number int
	Naming
	Generation    int
	Types         []string
	HeightM       float64
	WeightKg      float64
	Abilities     []string
	HiddenAbility string
	// Stats are HP, attack, defence, special attack, special defence and speed.
	Stats       [6]int
	EvolvesFrom string
	Condition   string
	// Go is attack, defence and stamina.
	Go        [3]int
	Estimated bool
	Fast      []string
	Special   []string
	Candy     int
	// Elite are those of Fast and Special that an ordinary TM cannot teach.
	Elite  []string
	GoOnly bool
	// Learns has the moves of all games.
	Learns MoveSet
	Games  []GameMoves
	// Lessons are those of the games of LatestGeneration.
	Lessons          Lessons
	LatestGeneration int
	EggGroups        []string
	FemaleShare      float64
	Genderless       bool
	CatchRate        int
	Pictures         Pictures
}

// The games whose moves are kept apart from those of a Pokémon's latest generation.
const (
	Champions     = "Champions"
	LegendsZA     = "Legends: Z-A"
	LegendsArceus = "Legends: Arceus"
	OlderGames    = "older games"
)

// GameMoves is what a Pokémon learns in a game that has it. That of OlderGames has its latest generation's moves too.
type GameMoves struct {
	Game   string
	Learns MoveSet
}

// Pictures converts to the engine's type of that name.
type Pictures struct {
	ID                    int
	OfSpecies             bool
	Shiny                 bool
	Front, Back, Animated bool
}

// MoveSet has a bit for each of a File's moves. As names, they would be most of the file.
type MoveSet []byte

// Add puts in the move with an index.
func (s *MoveSet) Add(index int) {
	for len(*s) <= index/8 {
		*s = append(*s, 0)
	}
	(*s)[index/8] |= 1 << (index % 8)
}

// AddAll puts in the moves of another set.
func (s *MoveSet) AddAll(other MoveSet) {
	for index := range other.All() {
		s.Add(index)
	}
}

// Has reports whether the move with an index is in the set.
func (s *MoveSet) Has(index int) bool { return index/8 < len(*s) && (*s)[index/8]&(1<<(index%8)) != 0 }

// Len counts the moves in the set.
func (s *MoveSet) Len() (count int) {
	for _, b := range *s {
		count += bits.OnesCount8(b)
	}
	return count
}

// All gives the index of each move in the set, in order.
func (s *MoveSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, b := range *s {
			for ; b != 0; b &= b - 1 {
				if !yield(8*i + bits.TrailingZeros8(b)) {
					return
				}
			}
		}
	}
}

// Move is an attack.
type Move struct {
	Naming
	Type string
	// Effect and Traits are the sentences that could be derived from the move's data: what it does, and what kind it is.
	Effect, Traits string
	// Scripted says that it does more than those tell.
	Scripted bool
	// Z marks a Z-Move, and Max a Max or G-Max Move.
	Z, Max bool
	Flags  MoveFlags
	Main   *MainMove
	Go     *GoMove
	// Champions is nil if that game lacks the move.
	Champions *ChampionsMove
}

// MoveFlags is what decides how a move meets a type or an ability.
type MoveFlags uint16

// The flags.
const (
	Aimed MoveFlags = 1 << iota // at a foe
	Contact
	Sound
	Bullet
	Wind
	Powder
	Reflectable
	IgnoresAbility
	IgnoresImmunity
	FixedDamage
	MaySpare // a rule of its own may keep it off a target
	TypeVaries
	CategoryVaries
)

// Has reports whether a flag is set.
func (f MoveFlags) Has(flag MoveFlags) bool { return f&flag != 0 }

// ChampionsMove is a move's figures in Champions.
type ChampionsMove struct {
	Type                string
	Power, Accuracy, PP int
	// Altered says that what it does differs too.
	Altered bool
}

// Item is something to hold or to evolve with.
type Item struct {
	Naming
	Category string
	// Effect is derived for a Mega Stone, and empty for the rest.
	Effect string
	// For names the Pokémon that it is meant for.
	For []string
}

// Nature names the stats that it raises and lowers, unless it is neutral.
type Nature struct {
	Naming
	Raises, Lowers string
}

// MainMove converts to the engine's type of that name.
type MainMove struct {
	Category string
	Power    int
	Accuracy int
	PP       int
	Priority int
}

// GoMove converts to the engine's type of that name.
type GoMove struct {
	ID         int
	Fast       bool
	Damage     int
	Energy     int
	DurationMS int
	DPS        float64
}

// Generation is that of the games which introduced the species with a number.
func Generation(number int) int {
	generation := 1
	for _, last := range []int{151, 251, 386, 493, 649, 721, 809, 905} {
		if number > last {
			generation++
		}
	}
	return generation
}
