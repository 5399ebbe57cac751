package picture

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// The font has most of Latin, Greek and Cyrillic, and no other script. So no picture rests on a name
// alone: each has a number or a mark, whose key is in the message.

// fit makes a user's name drawable in a width. It gives fallback if the font cannot spell it.
func (p pen) fit(name, fallback string, width float64) string {
	text := p.spell(name)
	if text == "" {
		text = fallback
	}
	return p.shorten(text, width)
}

// fitNumbered gives a caption such as "6. Ash", or else the noun and number, such as "Entrant 6".
func (p pen) fitNumbered(name, noun string, number int, width float64) string {
	text := p.spell(name)
	if text == "" {
		return noun + " " + strconv.Itoa(number)
	}
	return p.shorten(strconv.Itoa(number)+". "+text, width)
}

// spell gives the words of a name that can be drawn, or nothing if they would not be recognised.
func (p pen) spell(name string) string {
	name = norm.NFKC.String(plaintext.Inked(name)) // The font has "é" and "A", but no loose accent and no "𝓐".
	var words []string
	partial := false
	for word := range strings.FieldsSeq(name) {
		spelt, whole := p.spellWord(word)
		if !whole {
			partial = true
		} else if spelt != "" {
			words = append(words, spelt)
		}
	}
	text := strings.Join(words, " ")
	switch {
	case !partial:
		return text
	case strings.ContainsFunc(text, unicode.IsLetter):
		return text + "…"
	default:
		return ""
	}
}

// spellWord leaves out the accents and emoji that the font lacks. It fails rather than leave out a letter.
func (p pen) spellWord(word string) (spelt string, whole bool) {
	var drawn strings.Builder
	for _, r := range word {
		bare := []rune(norm.NFD.String(string(r)))[0]
		switch {
		case p.has(r):
			drawn.WriteRune(r)
		case p.has(bare):
			drawn.WriteRune(bare)
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return "", false
		}
	}
	return drawn.String(), true
}

func (p pen) has(r rune) bool {
	_, ok := p.Face.GlyphAdvance(r)
	return ok
}

func (p pen) shorten(text string, width float64) string {
	for limit := len([]rune(text)) - 1; limit > 1 && p.width(text) > width; limit-- {
		text = plaintext.Clip(text, limit)
	}
	return text
}
