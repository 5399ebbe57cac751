package pokedex

import "strings"

// Kind is what an [Entry] is.
type Kind uint8

// The kinds. A search for AnyKind finds them all.
const (
	AnyKind Kind = iota
	KindPokemon
	KindType
	KindMove
	KindAbility
	KindItem
	KindNature
)

// String returns "pokemon", "type", "move", "ability", "item", "nature" or "any".
func (k Kind) String() string {
	switch k {
	case KindPokemon:
		return "pokemon"
	case KindType:
		return "type"
	case KindMove:
		return "move"
	case KindAbility:
		return "ability"
	case KindItem:
		return "item"
	case KindNature:
		return "nature"
	default:
		return "any"
	}
}

func (k Kind) admits(other Kind) bool { return k == AnyKind || k == other }

// Entry is something that can be looked up. One of its fields is set.
type Entry struct {
	Pokemon *Pokemon
	Move    *Move
	Ability *Ability
	Item    *Item
	Nature  *Nature
	// Types is a type or a pair of types.
	Types []Type
}

// Kind says which field is set.
func (e Entry) Kind() Kind {
	switch {
	case e.Pokemon != nil:
		return KindPokemon
	case e.Move != nil:
		return KindMove
	case e.Ability != nil:
		return KindAbility
	case e.Item != nil:
		return KindItem
	case e.Nature != nil:
		return KindNature
	default:
		return KindType
	}
}

// Name is the entry's name. That of a pair of types is like "Ground/Flying".
func (e Entry) Name() string {
	switch {
	case e.Pokemon != nil:
		return e.Pokemon.Name
	case e.Move != nil:
		return e.Move.Name
	case e.Ability != nil:
		return e.Ability.Name
	case e.Item != nil:
		return e.Item.Name
	case e.Nature != nil:
		return e.Nature.Name
	}
	names := make([]string, len(e.Types))
	for i, t := range e.Types {
		names[i] = t.String()
	}
	return strings.Join(names, "/")
}

// Query is a text for which [Dex.Find] gives exactly this entry: its name, or else like "Psychic (move)".
func (e Entry) Query() string {
	if e.Move != nil && e.Move.namesake {
		return e.Move.Name + " (move)"
	}
	return e.Name()
}
