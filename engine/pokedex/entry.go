package pokedex

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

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
	KindTerm
)

// String returns "pokemon", "type", "move", "ability", "item", "nature", "term" or "any".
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
	case KindTerm:
		return "term"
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
	Term    *Term
	// Types is a type or a pair of types.
	Types []Type
}

// InChampions says how a move or an ability differs in Pokémon Champions, besides its figures. It is empty for most.
func (e Entry) InChampions() string {
	switch {
	case e.Move != nil && e.Move.Champions != nil:
		return e.Move.Champions.Effect
	case e.Ability != nil:
		return e.Ability.InChampions
	default:
		return ""
	}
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
	case e.Term != nil:
		return KindTerm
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
	case e.Term != nil:
		return e.Term.Name
	}
	names := make([]string, len(e.Types))
	for i, t := range e.Types {
		names[i] = t.String()
	}
	return strings.Join(names, "/")
}

// Query is a text for which [Dex.Find] gives exactly this entry: its name, or else like "Psychic (move)".
func (e Entry) Query() string {
	if namesake := e.namesake(); namesake != nil && *namesake {
		return e.Name() + " (" + e.Kind().String() + ")"
	}
	return e.Name()
}

func (e Entry) is(other Entry) bool {
	return e.Pokemon == other.Pokemon && e.Move == other.Move && e.Ability == other.Ability &&
		e.Item == other.Item && e.Nature == other.Nature && e.Term == other.Term && slices.Equal(e.Types, other.Types)
}

// namesake points to the mark which says that the entry's name alone finds something else.
// Types and Pokémon are found first, and have none.
func (e Entry) namesake() *bool {
	switch e.Kind() {
	case KindMove:
		return &e.Move.namesake
	case KindAbility:
		return &e.Ability.namesake
	case KindItem:
		return &e.Item.namesake
	case KindNature:
		return &e.Nature.namesake
	case KindTerm:
		return &e.Term.namesake
	default:
		return nil
	}
}

func (d *Dex) markNamesakes() {
	taken := map[string]bool{}
	for _, e := range d.entries() {
		key := dexdata.Fold(e.Name())
		if namesake := e.namesake(); namesake != nil {
			*namesake = taken[key]
		}
		taken[key] = true
	}
}
