package dexdata

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what tells it from others: no case, spacing, punctuation, accents or width.
func Fold(text string) string {
	text = strings.TrimSpace(norm.NFKD.String(text))
	key := make([]byte, 0, 32)
	for _, r := range text {
		if r = foldRune(r); r > 0 {
			key = utf8.AppendRune(key, r)
		}
	}
	// Only at the end is a plus part of a name, as in Aeroblast+.
	if len(key) > 0 {
		key = append(key, text[len(strings.TrimRight(text, "+")):]...)
	}
	return string(key)
}

// foldRune returns zero for a character that does not count.
func foldRune(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return r
	case r == '♀':
		return 'f'
	case r == '♂':
		return 'm'
	case r >= 'ぁ' && r <= 'ゖ':
		return r + 'ァ' - 'ぁ'
	case r == 'ʼ':
		return 0
	case unicode.IsLetter(r), unicode.IsDigit(r):
		return unicode.ToLower(r)
	case r == '\u3099', r == '\u309a', unicode.Is(unicode.Thai, r):
		// These marks are letters' voices and vowels, not accents.
		return r
	default:
		return 0
	}
}

// Words folds each word of a text.
func Words(text string) []string {
	list := strings.FieldsFunc(norm.NFKC.String(text), func(r rune) bool { return foldRune(r) == 0 })
	for i, word := range list {
		list[i] = Fold(word)
	}
	return list
}

// Keys folds other names for something called name, and leaves out the repeats.
func Keys(name string, others ...string) []string {
	keys := []string{Fold(name)}
	for _, other := range append(others, strings.NewReplacer("♀", "female", "♂", "male").Replace(name)) {
		if key := Fold(other); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys[1:]
}
