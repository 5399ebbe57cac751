package live

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Rental is a ready-made set. Any rental may be named for a team, but not all are dealt.
type Rental struct {
	Set
	// Dealt reports whether [Deal] can give this set. If not, one of the fields below says why.
	Dealt bool
	// Unevolved marks a Pokémon that is not fully evolved.
	Unevolved bool
	// Weak marks a set that would be dealt, but loses too often even at level 100.
	Weak bool
	// SinglesOnly marks a set for singles that stands in for one for doubles.
	SinglesOnly bool
}

// Rentals returns the sets of a species or form for singles. Every species has at least one. A form that has none, such
// as a Mega Evolution, cannot be brought to a battle.
func Rentals(p *pokedex.Pokemon) []Rental { return Singles.Rentals(p) }

// Rentals returns the sets of a species or form under these rules. In doubles, one that has no set for doubles has
// those for singles, which are not dealt.
func (r Rules) Rentals(p *pokedex.Pokemon) []Rental {
	if p == nil {
		return nil
	}
	table := r.rentals()
	species := byName.species[p.Name]
	var found []Rental
	for _, set := range table.setsOf(species) {
		own := set.Rental
		own.Set = own.Clone()
		own.SinglesOnly = len(table.bySpecies[species]) == 0
		own.Dealt = own.Dealt && !own.SinglesOnly
		found = append(found, own)
	}
	return found
}

// rental is a Rental with the Pokémon that it makes, which a search copies by assignment.
type rental struct {
	Rental
	ready pokemon
}

// rentalTable holds the rentals of singles or of doubles. It is shared, and never changed once it is loaded.
type rentalTable struct {
	// bySpecies is indexed by speciesID, so each form has its own entry.
	bySpecies [][]rental
	// dealt has an entry for each Pokédex number that can be dealt, with the dealt sets of all its forms.
	dealt [][]*rental
}

// setsOf falls back on the sets for singles.
func (t *rentalTable) setsOf(id speciesID) []rental {
	if sets := t.bySpecies[id]; len(sets) > 0 {
		return sets
	}
	return singlesRentals().bySpecies[id]
}

//go:generate go run ../../cmd/internal/levels -write rentals.txt
//go:generate go run ../../cmd/internal/levels -write rentals_doubles.txt -doubles

var (
	//go:embed rentals.txt
	singlesText string
	//go:embed rentals_doubles.txt
	doublesText string

	// The sets are read when they are first needed.
	singlesRentals = sync.OnceValue(func() *rentalTable { return mustParseRentals(singlesText) })
	doublesRentals = sync.OnceValue(func() *rentalTable { return mustParseRentals(doublesText) })
)

func (r Rules) rentals() *rentalTable {
	if r.Doubles {
		return doublesRentals()
	}
	return singlesRentals()
}

func mustParseRentals(text string) *rentalTable {
	table, err := parseRentals(text)
	if err != nil {
		panic("live: rentals: " + err.Error())
	}
	return table
}

func parseRentals(text string) (*rentalTable, error) {
	table := &rentalTable{bySpecies: make([][]rental, len(speciesFigures))}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		r, err := parseRental(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		table.bySpecies[r.ready.species] = append(table.bySpecies[r.ready.species], r)
	}

	byNumber := make([][]*rental, len(pokedex.Embedded().Species())+1)
	for _, sets := range table.bySpecies {
		for i := range sets {
			if r := &sets[i]; r.Dealt {
				number := r.ready.species.facts().number
				byNumber[number] = append(byNumber[number], r)
			}
		}
	}
	table.dealt = slices.DeleteFunc(byNumber, func(sets []*rental) bool { return len(sets) == 0 })
	return table, nil
}

func parseRental(line string) (rental, error) {
	columns := splitTrimmed(line, "|")
	if len(columns) != 9 {
		return rental{}, fmt.Errorf("it has %d columns, and needs the 9 that the file's heading names", len(columns))
	}
	level, err := strconv.Atoi(columns[1])
	if err != nil {
		return rental{}, fmt.Errorf("the level %q is not a number", columns[1])
	}
	// The starting level, in columns[3], matters only to the tuning.
	set := Set{
		Species: columns[0], Level: level, Ability: columns[4], Item: columns[5],
		Moves: splitTrimmed(columns[6], ","), Tera: columns[7],
	}
	if err := set.leaveUntrained(columns[8]); err != nil {
		return rental{}, err
	}
	ready, err := newPokemon(set, Gen9.load())
	if err != nil {
		return rental{}, err
	}

	use := columns[2]
	r := rental{Rental{Set: set, Dealt: use == "dealt", Unevolved: use == "unevolved", Weak: use == "weak"}, ready}
	if !r.Dealt && !r.Unevolved && !r.Weak {
		return rental{}, fmt.Errorf("%s is marked %q, and must be dealt, unevolved or weak", set.Species, use)
	}
	return r, nil
}

// leaveUntrained takes all EVs and IVs from some stats, as a set does that fears Foul Play or likes Trick Room.
func (set *Set) leaveUntrained(names string) error {
	if names == "" {
		return nil
	}
	set.EVs, set.IVs = new(evenSpread(defaultEVs)), new(evenSpread(MaxIVs))
	for _, name := range splitTrimmed(names, ",") {
		stat := slices.Index(statNames[:Speed+1], name)
		if stat < 0 {
			return fmt.Errorf("%q is not a stat", name)
		}
		set.EVs[stat], set.IVs[stat] = 0, 0
	}
	return nil
}

func splitTrimmed(text, separator string) []string {
	parts := strings.Split(text, separator)
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}
