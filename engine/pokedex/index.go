package pokedex

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// standing is how good a name is. Where names are the same or equally near, the better wins.
type standing uint8

const (
	// ownName is the English one that replies show.
	ownName standing = iota
	// otherName is in another language or word order.
	otherName
	nickname
)

// name is one way to write an entry, folded.
type name struct {
	key      string
	entry    *Entry
	standing standing
	kind     Kind
	// serial counts the names that were added before it.
	serial int32
}

// shelf files the names of one standing for guessing at, in the order in which they are offered.
type shelf struct {
	byInitial map[rune][]*name
	byLength  map[int][]spelling
}

type index struct {
	// names holds them in one block, which the garbage collector crosses quickly. The other fields point into it.
	names []name
	// all is sorted by key, and takes a tenth of the memory of a map. Namesakes stay in the order of their adding.
	all []*name
	// own and other are apart because nine names in ten are foreign, and nine queries in ten are not.
	// Nicknames are never guessed at.
	own, other shelf
	// ownNames lists each entry's own name, in the order of [Dex.entries].
	ownNames []*name
}

var typeSlang = map[Type][]string{Fighting: {"fight"}, Electric: {"elec", "lightning"}, Flying: {"fly"}}

func newIndex(d *Dex) *index {
	entries := d.entries()
	count := len(entries)
	for _, e := range entries {
		count += len(d.otherNames(e).aliases) + len(d.otherNames(e).nicknames)
	}
	for _, term := range d.terms {
		count += len(term.synonyms)
	}
	ix := &index{names: make([]name, 0, count), all: make([]*name, 0, count), own: newShelf(), other: newShelf()}
	for _, e := range entries {
		n := ix.add(e, ownName, dexdata.Fold(e.Name()))
		ix.own.add(n)
		ix.ownNames = append(ix.ownNames, n)
	}
	// A term's synonyms are English, and so come before foreign names: "sand" is Sandshrew only in romaji.
	for _, e := range entries[len(entries)-len(d.terms):] {
		for _, key := range e.Term.synonyms {
			ix.add(e, ownName, key)
		}
	}
	for _, e := range entries {
		for rest := e.Name(); strings.Contains(rest, " "); {
			_, rest, _ = strings.Cut(rest, " ")
			ix.own.offer(&name{key: dexdata.Fold(rest), entry: e, kind: e.Kind()})
		}
		for _, key := range d.otherNames(e).aliases {
			ix.other.add(ix.add(e, otherName, key))
		}
	}
	for _, e := range entries {
		for _, key := range d.otherNames(e).nicknames {
			ix.add(e, nickname, key)
		}
	}
	ix.own.trim()
	ix.other.trim()
	slices.SortFunc(ix.all, func(a, b *name) int {
		return cmp.Or(strings.Compare(a.key, b.key), cmp.Compare(a.serial, b.serial))
	})
	return ix
}

// entries lists all that has a name, likeliest first. Of two namesakes, the earlier is found.
func (d *Dex) entries() (entries []*Entry) {
	for t := range Type(typeCount) {
		entries = append(entries, &Entry{Types: []Type{t}})
	}
	for _, p := range d.species {
		entries = append(entries, &Entry{Pokemon: p})
	}
	for _, p := range d.all {
		if p != p.Species {
			entries = append(entries, &Entry{Pokemon: p})
		}
	}
	for _, m := range d.moves {
		entries = append(entries, &Entry{Move: m})
	}
	for _, a := range d.abilities {
		entries = append(entries, &Entry{Ability: a})
	}
	for _, n := range d.natures {
		entries = append(entries, &Entry{Nature: n})
	}
	for _, item := range d.items {
		entries = append(entries, &Entry{Item: item})
	}
	for _, term := range d.terms {
		entries = append(entries, &Entry{Term: term})
	}
	return entries
}

func (d *Dex) otherNames(e *Entry) otherNames {
	switch e.Kind() {
	case KindPokemon:
		return e.Pokemon.otherNames
	case KindMove:
		return e.Move.otherNames
	case KindAbility:
		return e.Ability.otherNames
	case KindItem:
		return e.Item.otherNames
	case KindNature:
		return e.Nature.otherNames
	case KindTerm:
		return otherNames{}
	default:
		return otherNames{aliases: d.types[e.Types[0]].aliases, nicknames: typeSlang[e.Types[0]]}
	}
}

func (ix *index) add(e *Entry, standing standing, key string) *name {
	ix.names = append(ix.names, name{key: key, entry: e, standing: standing, kind: e.Kind(), serial: int32(len(ix.all))})
	n := &ix.names[len(ix.names)-1]
	ix.all = append(ix.all, n)
	return n
}

// exact lists the names with a key, best first.
func (ix *index) exact(key string) []*name {
	start, _ := slices.BinarySearchFunc(ix.all, key, func(n *name, key string) int { return strings.Compare(n.key, key) })
	end := start
	for end < len(ix.all) && ix.all[end].key == key {
		end++
	}
	return ix.all[start:end:end]
}

// isOwnName reports whether anything, of any kind, has a key as its English name.
func (ix *index) isOwnName(key string) bool {
	names := ix.exact(key)
	return len(names) > 0 && names[0].standing == ownName
}

func newShelf() shelf {
	return shelf{byInitial: map[rune][]*name{}, byLength: map[int][]spelling{}}
}

func (s shelf) add(n *name) {
	s.offer(n)
	length := utf8.RuneCountInString(n.key)
	s.byLength[length] = append(s.byLength[length], spelling{lettersOf(n.key), n})
}

func (s shelf) offer(n *name) {
	if initial, size := utf8.DecodeRuneInString(n.key); size > 0 {
		s.byInitial[initial] = append(s.byInitial[initial], n)
	}
}

// trim gives back the room that appending left.
func (s shelf) trim() {
	for initial, names := range s.byInitial {
		s.byInitial[initial] = slices.Clone(names)
	}
	for length, spellings := range s.byLength {
		s.byLength[length] = slices.Clone(spellings)
	}
}

// starting lists some names of a kind that start with a key, or have a word that does.
func (s shelf) starting(key string, kind Kind, most int) []*name {
	initial, _ := utf8.DecodeRuneInString(key)
	return withPrefix(s.byInitial[initial], key, kind, most)
}

func withPrefix(names []*name, prefix string, kind Kind, most int) (found []*name) {
	for _, n := range names {
		if kind.admits(n.kind) && strings.HasPrefix(n.key, prefix) && !includes(found, n.entry) {
			if found = append(found, n); len(found) >= most {
				break
			}
		}
	}
	return found
}

func includes(names []*name, e *Entry) bool {
	return slices.ContainsFunc(names, func(n *name) bool { return n.entry == e })
}

// entriesOf lists each named entry once.
func entriesOf(names []*name) (entries []Entry) {
	for i, n := range names {
		if !includes(names[:i], n.entry) {
			entries = append(entries, *n.entry)
		}
	}
	return entries
}
