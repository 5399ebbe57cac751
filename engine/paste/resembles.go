package paste

import (
	"slices"
	"strings"
)

var (
	// signPattern is a label, a title, or an @ between two words, which a mention is not.
	signPattern = pattern(
		`(?i)\b(?:ability|trait|evs|sps|ivs|tera type)[\s\pZ]*[:：]|===.*===|[\pL)\]](?:@|[\s\pZ]*@[\s\pZ]+)\pL`)
	dashPattern = pattern(`[\s\pZ]` + bullet)
)

// Resembles reports whether a text is meant as a paste, and not as a list such as "2 3 1" or "garchomp, rotom wash".
// It does not say that the paste can be read. It looks at no more than [MaxBytes], and never loads the Pokédex.
func Resembles(text string) bool {
	text = text[:min(len(text), MaxBytes)]
	if signPattern().MatchString(text) || isPacked(strings.TrimSpace(text)) {
		return true
	}
	// A list may have dashes too, but has no move after one.
	parts := dashPattern().Split(text, MaxLines)
	return len(parts) > 1 && slices.ContainsFunc(parts[1:], func(rest string) bool {
		move, _, _ := strings.Cut(rest, "\n")
		return moveNames.english(move) != ""
	})
}
