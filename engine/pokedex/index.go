package pokedex

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// standing is how good a name is. Where names are the same or equally near, the better wins.
type standing uint8

const (
	ownName standing = iota
	otherName
	nickname
)

// name is one way to write an entry, folded.
type name struct {
	key      string
	entry    *Entry
	standing standing
}

// spelling is a name made ready for comparing with a misspelling.
type spelling struct {
	letters letterSet
	runes   []rune
	name
}

// letterSet has a bit for each letter of a word. One slip changes at most two, which rules out most names cheaply.
type letterSet uint64

func lettersOf(word []rune) (set letterSet) {
	for _, r := range word {
		set |= 1 << (r % 64)
	}
	return set
}

type index struct {
	exact map[string][]name
	// byInitial files names by their first byte, in the order in which they are offered. It and byLength have no nicknames.
	byInitial [256][]name
	// own lists the own names in that order.
	own      []name
	byLength map[int][]spelling
}

var typeSlang = map[Type][]string{Fighting: {"fight"}, Electric: {"elec", "lightning"}, Flying: {"fly"}}

func newIndex(d *Dex) *index {
	ix := &index{exact: make(map[string][]name, 10*len(d.all)), byLength: map[int][]spelling{}}
	var entries []*Entry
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

	for _, e := range entries {
		ix.add(e, ownName, dexdata.Fold(e.Name()))
	}
	for _, e := range entries {
		for rest := e.Name(); strings.Contains(rest, " "); {
			_, rest, _ = strings.Cut(rest, " ")
			ix.offer(name{key: dexdata.Fold(rest), entry: e})
		}
	}
	for _, e := range entries {
		ix.add(e, otherName, e.otherNames().aliases...)
	}
	for _, e := range entries {
		ix.add(e, nickname, e.otherNames().nicknames...)
	}
	return ix
}

func (e Entry) otherNames() otherNames {
	switch {
	case e.Move != nil:
		return e.Move.otherNames
	case e.Pokemon != nil:
		return e.Pokemon.otherNames
	default:
		return otherNames{nicknames: typeSlang[e.Types[0]]}
	}
}

func (ix *index) add(e *Entry, standing standing, keys ...string) {
	for _, key := range keys {
		n := name{key, e, standing}
		ix.exact[n.key] = append(ix.exact[n.key], n)
		if standing == ownName {
			ix.own = append(ix.own, n)
		}
		if standing != nickname {
			runes := []rune(n.key)
			ix.offer(n)
			ix.byLength[len(runes)] = append(ix.byLength[len(runes)], spelling{lettersOf(runes), runes, n})
		}
	}
}

func (ix *index) offer(n name) {
	if n.key != "" {
		ix.byInitial[n.key[0]] = append(ix.byInitial[n.key[0]], n)
	}
}

// near lists the likeliest of the names of a kind that are within so many slips of a key.
func (ix *index) near(key string, kind Kind, slips int) (found []name) {
	runes := []rune(key)
	letters := lettersOf(runes)
	least := math.MaxInt
	for length := max(len(runes)-slips, 3); length <= len(runes)+slips; length++ {
		list := ix.byLength[length]
		for i := range list {
			s := &list[i]
			if bits.OnesCount64(uint64(s.letters^letters)) > 2*slips || !kind.admits(s.entry.Kind()) || plaintext.Distance(runes, s.runes, slips) > slips {
				continue
			}
			switch doubt := s.doubt(runes); {
			case doubt < least:
				least, found = doubt, append(found[:0], s.name)
			case doubt == least:
				found = append(found, s.name)
			}
		}
	}
	return found
}

// doubt ranks names that are equally many slips away. An own name beats any other. Then, to drop a
// letter is likelier than to swap or double one, and all are far likelier than one particular wrong key.
// Last, moves are looked up less than the rest.
func (s *spelling) doubt(typed []rune) int {
	slip := 2
	switch {
	case len(typed) < len(s.runes):
		slip = 0
	case len(typed) == len(s.runes) && lettersOf(typed) == s.letters,
		slices.Equal(slices.Compact(slices.Clone(typed)), slices.Compact(slices.Clone(s.runes))):
		slip = 1
	}
	doubt := 2 * (3*int(s.standing) + slip)
	if s.entry.Move != nil {
		doubt++
	}
	return doubt
}

// starting lists some names of a kind that start with a key, or have a word that does.
func (ix *index) starting(key string, kind Kind, most int) (found []name) {
	names := ix.own
	if key != "" {
		names = ix.byInitial[key[0]]
	}
	for _, n := range names {
		if strings.HasPrefix(n.key, key) && kind.admits(n.entry.Kind()) && !includes(found, n.entry) {
			if found = append(found, n); len(found) >= most {
				break
			}
		}
	}
	return found
}

func includes(names []name, e *Entry) bool {
	return slices.ContainsFunc(names, func(n name) bool { return n.entry == e })
}

// entriesOf lists each named entry once.
func entriesOf(names []name) (entries []Entry) {
	for i, n := range names {
		if !includes(names[:i], n.entry) {
			entries = append(entries, *n.entry)
		}
	}
	return entries
}
