package ui

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/pokebot/pokebot/store"
)

// phoneColumns is about how many letters fit across an embed on a phone.
const phoneColumns = 38

// PhoneLines estimates how many lines an embed's text takes on a phone, so that a view can choose a shorter form.
func PhoneLines(text string) (lines int) {
	for line := range strings.Lines(text) {
		used := 0
		lines++
		for word := range strings.FieldsSeq(line) {
			wide := columns(word)
			if used > 0 && used+wide > phoneColumns {
				lines++
				used = 0
			}
			for used += wide; used > phoneColumns; used -= phoneColumns {
				lines++
			}
			used++
		}
	}
	return lines
}

// columns leaves out the commonest markup, and takes a mention or a timestamp for a word or two.
func columns(word string) (total int) {
	if strings.HasPrefix(word, "<") {
		return 12
	}
	for _, r := range word {
		if !strings.ContainsRune("*`\\", r) {
			total += runeColumns(r)
		}
	}
	return total
}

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
