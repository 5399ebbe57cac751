package pokercalc

import (
	"regexp"
	"strings"
)

const (
	rankWord   = `(two|deuce|three|trey|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)`
	pairPrefix = `(?:pocket|(?:a )?pair of) `
	suitedness = `(suited|off[ -]?suit)`
)

var letterOf = strings.NewReplacer(
	"two", "2", "deuce", "2", "three", "3", "trey", "3", "four", "4", "five", "5", "six", "6", "seven", "7",
	"eight", "8", "nine", "9", "ten", "t", "jack", "j", "queen", "q", "king", "k", "ace", "a",
)

// phrase is a way to say a range. Its rewriting is a template, in which the names of ranks then become letters.
type phrase struct {
	pattern   *regexp.Regexp
	rewriting string
}

// newPhrase lets a space in the syntax be any gap, since a command line parts words with tabs.
func newPhrase(syntax, rewriting string) phrase {
	gaps := strings.NewReplacer("[ -]", `[ \t-]`, " ", `[ \t]+`)
	return phrase{regexp.MustCompile(gaps.Replace(syntax)), rewriting}
}

// phrases are rewritten in this order.
var phrases = []phrase{
	newPhrase(`:(spades|hearts|diamonds|clubs):`, " $1 "),
	newPhrase(`\bunsuited\b`, "offsuit"),
	newPhrase(`\b([tjqka])-(10|[2-9tjqka])\b`, "$1$2"),
	newPhrase(`\bany two(?: cards)?\b`, "any"),
	newPhrase(`\b`+rankWord+`[ -]`+rankWord+` of (spades|hearts|diamonds|clubs)\b`, "$1 $3 $2 $3"),
	// The second rank may be a figure, and suited may come before or after.
	newPhrase(`\b`+rankWord+`[ -]?(?:`+rankWord+`|(10|[2-9]))[ -]`+suitedness+`\b`, "$1$2$3-$4"),
	newPhrase(`(^|[^-])\b`+suitedness+` `+rankWord+`[ -]?(?:`+rankWord+`|(10|[2-9]))\b`, "$1$3$4$5-$2"),
	newPhrase(`\b`+rankWord+`[ -]?(?:`+rankWord+`|(10|[2-9]))\b`, "$1$2$3"),
	newPhrase(`(^|[^-])\bsuited (ace|king|queen|jack)s\b`, "$1${2}2s+"),
	newPhrase(`\bsuited connectors\b`, "32s-aks"),
	newPhrase(`\bany ace\b`, "aa,a2+"),
	newPhrase(`\b(?:any (?:pocket )?pair|(?:all )?(?:pocket )?pairs)\b`, "22+"),
	newPhrase(`\b(?:`+pairPrefix+`)?`+rankWord+`e?s\b`, "$1$1"),
	newPhrase(`\b`+pairPrefix+`(10|[2-9tjqka])['’]?s\b`, "$1$1"),
	newPhrase(`\b(?:pocket )?(?:rockets|bullets)\b`, "aa"),
	newPhrase(`\bcowboys\b`, "kk"),
	newPhrase(`\bbig slick\b`, "ak"),
	newPhrase(`\bpocket (\w\w)\b`, "$1"),
	newPhrase(` (?:(?:or|and) (?:better|higher|up|above)|plus)\b`, "+"),
}

// inLetters turns "pocket kings or better" into "kk+". It leaves cards such as "ace of spades" as they are.
func inLetters(text string) string {
	for _, p := range phrases {
		text = p.pattern.ReplaceAllStringFunc(text, func(match string) string {
			return letterOf.Replace(p.pattern.ReplaceAllString(match, p.rewriting))
		})
	}
	return text
}
