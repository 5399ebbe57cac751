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
	// Dealt reports whether [Deal] can give this set. If not, at least one of the fields below says why.
	Dealt bool
	// Unevolved marks a Pokémon that is not fully evolved.
	Unevolved bool
	// AbilityLeftOut marks a Pokémon that battles with no ability, since its own is not in live battles.
	AbilityLeftOut bool
	// Weak marks a set that would be dealt, but loses too often even at level 100.
	Weak bool
}

// Rentals returns the sets of a species or form. Every species has at least one. A form that has none, such as a Mega
// Evolution, cannot battle.
func Rentals(p *pokedex.Pokemon) []Rental {
	if p == nil {
		return nil
	}
	species, known := loadIndex().species[p.Name]
	if !known {
		return nil
	}
	var found []Rental
	for _, r := range loadRentals().bySpecies[species] {
		found = append(found, r.clone())
	}
	return found
}

// rental is a Rental with the Pokémon that it makes, which a search copies by assignment.
type rental struct {
	Rental
	ready pokemon
}

// clone returns a Rental that shares nothing with the table.
func (r *rental) clone() Rental {
	own := r.Rental
	own.Moves = slices.Clone(own.Moves)
	return own
}

// rentalTable holds every rental. It is shared, and never changed once it is loaded.
type rentalTable struct {
	// bySpecies is indexed by speciesID, so each form has its own entry.
	bySpecies [][]rental
	// dealt has an entry for each Pokédex number that can be dealt, with the dealt sets of all its forms.
	dealt [][]*rental
}

//go:embed rentals.txt
var rentalsText string

// loadRentals reads the sets when they are first needed.
var loadRentals = sync.OnceValue(func() *rentalTable {
	table, err := parseRentals(rentalsText)
	if err != nil {
		panic("live: rentals.txt: " + err.Error())
	}
	return table
})

func parseRentals(text string) (*rentalTable, error) {
	table := &rentalTable{bySpecies: make([][]rental, len(pokedex.Embedded().All()))}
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
				byNumber[r.ready.number] = append(byNumber[r.ready.number], r)
			}
		}
	}
	table.dealt = slices.DeleteFunc(byNumber, func(sets []*rental) bool { return len(sets) == 0 })
	return table, nil
}

func parseRental(line string) (rental, error) {
	columns := splitTrimmed(line, "|")
	if len(columns) != 7 {
		return rental{}, fmt.Errorf("it has %d columns, and needs the 7 that the file's heading names", len(columns))
	}
	level, err := strconv.Atoi(columns[1])
	if err != nil {
		return rental{}, fmt.Errorf("the level %q is not a number", columns[1])
	}
	// The starting level, in columns[3], matters only to the tuning.
	set := Set{Species: columns[0], Level: level, Ability: columns[4], Item: columns[5], Moves: splitTrimmed(columns[6], ",")}
	ready, err := newPokemon(set)
	if err != nil {
		return rental{}, err
	}

	r := rental{Rental: Rental{Set: set}, ready: ready}
	r.Unevolved = len(ready.species.entry().EvolvesTo) > 0
	r.AbilityLeftOut = ready.ability == noAbility
	allowed := []string{"dealt", "weak"}
	if r.Unevolved {
		allowed = []string{"unevolved"}
	} else if r.AbilityLeftOut {
		allowed = []string{"no ability"}
	}
	use := columns[2]
	if !slices.Contains(allowed, use) {
		return rental{}, fmt.Errorf("%s is marked %q, and must be one of %q", set.Species, use, allowed)
	}
	r.Dealt = use == "dealt"
	r.Weak = use == "weak"
	return r, nil
}

func splitTrimmed(text, separator string) []string {
	parts := strings.Split(text, separator)
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}
