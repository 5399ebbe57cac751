package pokedex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Sort is an order in which to list Pokémon.
type Sort uint8

// The sorts. Number and name ascend; the rest put the highest first.
const (
	ByNumber Sort = iota
	ByName
	ByHP
	ByAttack
	ByDefense
	BySpecialAttack
	BySpecialDefense
	BySpeed
	ByTotal
	ByHeight
	ByWeight
	ByGoAttack
	ByGoDefense
	ByGoStamina
)

// sortNames has each sort's name and then its other spellings.
var sortNames = [...][]string{
	ByNumber: {"number", "id"}, ByName: {"name"}, ByHP: {"hp"}, ByAttack: {"attack", "atk"}, ByDefense: {"defense", "def"},
	BySpecialAttack: {"special_attack", "spa", "sp atk"}, BySpecialDefense: {"special_defense", "spd", "sp def"}, BySpeed: {"speed", "spe"},
	ByTotal: {"total", "bst", "power"}, ByHeight: {"height", "height_m"}, ByWeight: {"weight", "weight_kg"},
	ByGoAttack: {"base_attack", "go attack"}, ByGoDefense: {"base_defense", "go defense"}, ByGoStamina: {"base_stamina", "go stamina", "stamina"},
}

// Sorts lists all the sorts.
func Sorts() []Sort {
	sorts := make([]Sort, len(sortNames))
	for i := range sorts {
		sorts[i] = Sort(i)
	}
	return sorts
}

// String returns a name such as "speed". GO's stats are "base_attack", "base_defense" and "base_stamina".
func (s Sort) String() string {
	if int(s) >= len(sortNames) {
		return fmt.Sprintf("unknown(%d)", uint8(s))
	}
	return sortNames[s][0]
}

// ParseSort reads a sort's name in any case and spacing, such as "BaseAttack" or "special defence".
func ParseSort(text string) (Sort, error) {
	key := strings.Replace(dexdata.Fold(text), "defence", "defense", 1)
	var valid []string
	for s, names := range sortNames {
		if slices.ContainsFunc(names, func(name string) bool { return dexdata.Fold(name) == key }) {
			return Sort(s), nil
		}
		valid = append(valid, names[0])
	}
	return 0, fmt.Errorf("cannot sort by %.30q; use one of %s", text, strings.Join(valid, ", "))
}

// Value is the figure that a Pokémon is sorted by. For ByName it is its number.
func (s Sort) Value(p *Pokemon) float64 {
	switch s {
	case ByHeight:
		return p.HeightM
	case ByWeight:
		return p.WeightKg
	default:
		return float64([len(sortNames)]int{
			ByNumber: p.Number, ByName: p.Number, ByHP: p.Stats.HP, ByAttack: p.Stats.Attack, ByDefense: p.Stats.Defense,
			BySpecialAttack: p.Stats.SpecialAttack, BySpecialDefense: p.Stats.SpecialDefense, BySpeed: p.Stats.Speed, ByTotal: p.Stats.Total(),
			ByGoAttack: p.Go.Attack, ByGoDefense: p.Go.Defense, ByGoStamina: p.Go.Stamina,
		}[s])
	}
}

func (s Sort) compare(a, b *Pokemon) int {
	switch s {
	case ByName:
		return cmp.Compare(a.Name, b.Name)
	case ByNumber:
		return cmp.Compare(a.Number, b.Number)
	default:
		return cmp.Compare(s.Value(b), s.Value(a))
	}
}

// Filter says what to list. Its zero value lists every species by number.
type Filter struct {
	// Types must all be among a Pokémon's, as its first or its second.
	Types      []Type
	Generation int
	// Move must be one that it learns, in the main series or in GO.
	Move *Move
	// Moves are more that it must learn, all of them.
	Moves []*Move
	// Ability must be one that it can have.
	Ability   *Ability
	WithForms bool

	Sort    Sort
	Reverse bool
}

func (f Filter) admits(p *Pokemon) bool {
	return (f.WithForms || p == p.Species) && (f.Generation == 0 || f.Generation == p.Generation) &&
		!slices.ContainsFunc(f.Types, func(t Type) bool { return !slices.Contains(p.Types, t) }) &&
		(f.Ability == nil || slices.Contains(p.allAbilities(), f.Ability.Name)) &&
		(f.Move == nil || p.learns(f.Move)) &&
		!slices.ContainsFunc(f.Moves, func(m *Move) bool { return !p.learns(m) })
}

func (p *Pokemon) learns(m *Move) bool {
	return slices.Contains(p.Moves, m) || slices.Contains(p.Go.Fast, m) || slices.Contains(p.Go.Special, m)
}

// List returns the Pokémon that a filter admits, in its order. Equals stay in order of number.
func (d *Dex) List(f Filter) (list []*Pokemon) {
	for _, p := range d.all {
		if f.admits(p) {
			list = append(list, p)
		}
	}
	slices.SortStableFunc(list, func(a, b *Pokemon) int {
		if f.Reverse {
			a, b = b, a
		}
		return f.Sort.compare(a, b)
	})
	return list
}

// Examples lists some Pokémon with all of these types: the earliest, and only one stage of a line.
// Species come first, and then forms of the species that are not of these types themselves, one of each.
func (d *Dex) Examples(most int, types ...Type) (examples []*Pokemon) {
	filter := Filter{Types: types, WithForms: true}
	for _, p := range slices.Concat(d.species, d.all) {
		if len(examples) >= most {
			break
		}
		if !filter.admits(p) || slices.ContainsFunc(p.EvolvesTo, filter.admits) || p != p.Species && filter.admits(p.Species) {
			continue
		}
		if !slices.ContainsFunc(examples, func(other *Pokemon) bool { return other.Species == p.Species }) {
			examples = append(examples, p)
		}
	}
	return examples
}
