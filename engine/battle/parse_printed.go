package battle

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// People copy teams from the bot's own messages. This file takes off what those print around a team.

var (
	markdown = strings.NewReplacer("**", " ", "__", " ", "`", " ", `\`, "")
	// As in "/team lineup:2 3 1" and "Team saved: 2 3 1".
	leadIn = regexp.MustCompile(`^\s*(?:/team\b|team saved:)?\s*(?:lineup:)?`)
	// As in "Onix, by hp" and "2 3 1 order:speed".
	orderNote = regexp.MustCompile(`\b(?:(?:sorted\s+)?by\s+|order\s*[:=]\s*)(\pL+)`)
	// As in "Gengar (15) · 85 left" and "Gengar · 15 of 100 points". The last may be half deleted.
	costNote    = regexp.MustCompile(`\(\d+\)`)
	balanceNote = regexp.MustCompile(`·\s*\d+\s*(?:(?:left|over|(?:of \d+ )?points?)\b|(?:le?f?|ov?e?)?\s*$)`)
	// A profile gives a classic team twice, as in "2 0 1 2 Charmander, 1 Squirtle".
	countsThenWords = regexp.MustCompile(`^(\d \d \d(?: 1)?)\s+(\d \pL.*)$`)
)

// cutPrinted parts a team from what is printed around it. The order is nil if none is named.
func cutPrinted(text string) (team string, order *Order, err error) {
	text = leadIn.ReplaceAllString(markdown.Replace(text), "")
	for _, note := range orderNote.FindAllStringSubmatch(text, -1) {
		named, err := ParseOrder(note[1])
		if err != nil {
			return "", nil, err
		}
		if order != nil && *order != named {
			return "", nil, fmt.Errorf("that has two orders, %s and %s; keep one", *order, named)
		}
		order = &named
	}
	text = orderNote.ReplaceAllString(text, ",")
	// Among bare counts, brackets and dots are only separators.
	if hasNames(text) {
		text = costNote.ReplaceAllString(text, " ")
		text = balanceNote.ReplaceAllString(text, ",")
	}
	return withoutRepeat(trimSeparators(text)), order, nil
}

// withoutRepeat keeps only the counts, if the words after them say the same.
func withoutRepeat(text string) string {
	halves := countsThenWords.FindStringSubmatch(text)
	if halves == nil {
		return text
	}
	counted, _ := parseClassic(halves[1])
	named, err := parseClassic(halves[2])
	if err != nil || counted != named {
		return text
	}
	return halves[1]
}

func hasNames(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '#' })
}

func trimSeparators(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
}
