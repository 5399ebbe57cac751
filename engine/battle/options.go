package battle

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Format decides which Pokémon may fight, and how they hit. The zero value is Classic.
type Format uint8

// The formats.
const (
	// Classic has Charmander, Bulbasaur, Squirtle and MissingNo.
	Classic Format = iota
	// Open has any species, within a [Budget].
	Open
)

// Mode decides who fights the next round. The zero value is Set.
type Mode uint8

// The modes.
const (
	// Set keeps a fighter out until it faints.
	Set Mode = iota
	// Rotating sends a fighter to the back after each round.
	Rotating
	// Optimised sorts each team by its [Order] before each round.
	Optimised
)

// Order is the attribute by which a team is sorted in Optimised mode. The zero value is ByHP.
type Order uint8

// The orders.
const (
	ByHP Order = iota
	ByLevel
	ByAttack
	ByDefence
	BySpeed
)

var (
	formats = vocabulary[Format]{noun: "a format", names: []string{"classic", "open"}}
	modes   = vocabulary[Mode]{
		noun:  "a mode",
		names: []string{"set", "rotating", "optimised"},
		also:  map[string]Mode{"0": Set, "1": Rotating, "2": Optimised, "optimized": Optimised},
	}
	orders = vocabulary[Order]{
		noun:  "an order",
		names: []string{"hp", "level", "attack", "defence", "speed"},
		also:  map[string]Order{"lvl": ByLevel, "atk": ByAttack, "def": ByDefence, "defense": ByDefence},
	}
)

// ParseFormat reads a format's name in any letter case.
func ParseFormat(text string) (Format, error) { return formats.parse(text) }

// String returns the format's name in lower case.
func (f Format) String() string { return formats.name(f) }

// MarshalText returns the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads what [ParseFormat] reads.
func (f *Format) UnmarshalText(text []byte) error { return formats.unmarshal(f, text) }

// ParseMode reads a mode's name in any letter case, or its number: 0, 1 or 2.
func ParseMode(text string) (Mode, error) { return modes.parse(text) }

// String returns the mode's name in lower case.
func (m Mode) String() string { return modes.name(m) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what [ParseMode] reads.
func (m *Mode) UnmarshalText(text []byte) error { return modes.unmarshal(m, text) }

// ParseOrder reads an order's name in any letter case, and short or American forms such as "lvl".
func ParseOrder(text string) (Order, error) { return orders.parse(text) }

// String returns the order's name in lower case.
func (o Order) String() string { return orders.name(o) }

// MarshalText returns the order's name.
func (o Order) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads what [ParseOrder] reads.
func (o *Order) UnmarshalText(text []byte) error { return orders.unmarshal(o, text) }

// vocabulary names the values of a small enumeration.
type vocabulary[T ~uint8] struct {
	noun  string
	names []string
	also  map[string]T
}

func (v vocabulary[T]) has(value T) bool { return int(value) < len(v.names) }

func (v vocabulary[T]) name(value T) string {
	if !v.has(value) {
		return fmt.Sprintf("unknown(%d)", uint8(value))
	}
	return v.names[value]
}

func (v vocabulary[T]) parse(text string) (T, error) {
	word := plain(text)
	if i := slices.Index(v.names, word); i >= 0 {
		return T(i), nil
	}
	if value, ok := v.also[word]; ok {
		return value, nil
	}
	last := len(v.names) - 1
	return 0, fmt.Errorf("%.30q is not %s; type %s or %s", word, v.noun, strings.Join(v.names[:last], ", "), v.names[last])
}

func (v vocabulary[T]) unmarshal(into *T, text []byte) error {
	value, err := v.parse(string(text))
	if err == nil {
		*into = value
	}
	return err
}

// plain folds letter case, full-width forms and odd spaces.
func plain(text string) string {
	return strings.TrimSpace(strings.ToLower(norm.NFKC.String(text)))
}
