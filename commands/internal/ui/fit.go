package ui

import (
	"unicode"

	"golang.org/x/text/width"

	"github.com/pokebot/pokebot/store"
)

// runeColumns is how many ordinary letters' width a rune takes.
func runeColumns(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth, unicode.Is(unicode.So, r), r == 'W', r == 'M':
		return 2
	default:
		return 1
	}
}

// NewShortCast is [NewCast] with names cut to about so many letters' width. Those that then look alike are tagged.
func NewShortCast(most int, people ...store.Person) Cast {
	short := make([]store.Person, len(people))
	for i, who := range people {
		short[i] = store.Person{ID: who.ID, Name: Narrow(who.Name, most)}
	}
	return NewCast(short...)
}

// Narrow cuts a name to about so many letters' width.
func Narrow(name string, most int) string {
	used := 0
	for i, r := range []rune(name) {
		if used += runeColumns(r); used > most {
			return Clip(name, i)
		}
	}
	return name
}
