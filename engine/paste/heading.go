package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// heading is the first line of a set, in its parts as they were written.
type heading struct{ nickname, species, gender, item string }

var genderPattern = pattern(`(?i) *\( *([MF♂♀]) *\)$`)

// parseHeading works from the right, because a nickname may hold anything.
func parseHeading(text string) heading {
	whole := parseIdentity(text)
	at := strings.LastIndex(text, "@")
	if at < 0 || whole.nickname != "" && speciesNames.knows(whole.species) {
		return whole
	}
	h := parseIdentity(strings.TrimSpace(text[:at]))
	h.item = strings.TrimSpace(text[at+1:])
	return h
}

// parseIdentity reads what comes before the item. In "Rotom (Wash)" the brackets hold a form, and not a species.
func parseIdentity(text string) (h heading) {
	if parts := genderPattern().FindStringSubmatch(text); parts != nil {
		h.gender, text = parts[1], strings.TrimSuffix(text, parts[0])
	}
	h.species = text
	before, inside, found := cutBrackets(text)
	if !found {
		return h
	}
	isForm := speciesNames.english(text) != "" || !speciesNames.knows(inside) && speciesNames.knows(text)
	if speciesNames.english(inside) != "" || !isForm {
		h.nickname, h.species = before, inside
	}
	return h
}

// cutBrackets parts a text from the round brackets that it ends with.
func cutBrackets(text string) (before, inside string, found bool) {
	if !strings.HasSuffix(text, ")") {
		return "", "", false
	}
	depth := 0
	for i := len(text) - 1; i >= 0; i-- {
		switch text[i] {
		case ')':
			depth++
		case '(':
			if depth--; depth == 0 {
				return strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+1 : len(text)-1]), true
			}
		}
	}
	return "", "", false
}

// isExact reports whether a heading has only known names. Since names are compared without their punctuation,
// it also asks that the species starts with a letter, as "- Mew" does not.
func (h heading) isExact() bool {
	first, _ := utf8.DecodeRuneInString(h.species)
	return unicode.IsLetter(first) && speciesNames.knows(h.species) && (isNothing(h.item) || itemNames.knows(h.item))
}

// isPlainHeading reports whether a line is a heading and no more, whatever its nickname looks like.
func isPlainHeading(text string, afterBlank bool) bool {
	if field, isField := parseField(text); isField {
		// "Ability: As One (Glastrier)" has a heading's shape too.
		startsSet := afterBlank || strings.Contains(text[1:], "@")
		if !startsSet || field.kind == abilityLine && abilityNames.knows(field.value) {
			return false
		}
	}
	h := parseHeading(text)
	return utf8.RuneCountInString(plaintext.OneLine(h.nickname)) <= MaxNickname && h.isExact()
}

// mayBeHeading allows for a misspelt name.
func mayBeHeading(text string) bool {
	h := parseHeading(text)
	return h.isExact() || h.gender != "" || strings.Contains(text, " @ ") || itemNames.knows(h.item) ||
		h.item != "" && speciesNames.knows(h.species)
}
