package when

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// rewrites bring other spellings to those that the patterns know, in this order.
var rewrites = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\b([ecmp])st\d[ecmp]dt\b`), "${1}t"},
	{regexp.MustCompile(`(\dt[\d:.]+)(-\d\d)`), "${1}utc$2"},
	// In "20h 15 jan" the 15 is not minutes.
	{regexp.MustCompile(`(\dh) (\d\d(?:st|nd|rd|th)? ` + monthSyntax + `\b)`), "$1, $2"},
	{regexp.MustCompile(`(\d)(\pL)`), "$1 $2"},
	{regexp.MustCompile(`(\pL)(\d)`), "$1 $2"},
	{regexp.MustCompile(`\b([ap])(?:\. ?| )m\b\.?`), "${1}m "},
	// These part 8pmET and 20hUTC, and leave 20 HKT alone.
	{regexp.MustCompile(`(\d [ap]m)(utc|[a-z]{1,3}t)\b`), "$1 $2"},
	{regexp.MustCompile(`(\d h)(utc|[a-z]{2,3}t)\b`), "$1 $2"},
	{regexp.MustCompile(`(\d) ?: ?(\d)`), "$1:$2"},
	{regexp.MustCompile(` +`), " "},
}

// normalize gives a plain text with one space between words and numbers.
func normalize(text string) string {
	text = strings.Trim(plainText(text), " ,!?`'\"‘’“”")
	for _, r := range rewrites {
		text = r.pattern.ReplaceAllString(text, r.with)
	}
	return strings.TrimRight(text, " .")
}

// plainText is in lower case, with no accents and only one form of each sign and digit.
func plainText(text string) string {
	return plaintext.Inked(strings.Map(plainRune, strings.ToLower(norm.NFKD.String(text))))
}

func plainRune(r rune) rune {
	switch {
	case unicode.IsMark(r):
		return -1
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	case r == '∶':
		return ':'
	case r == '_':
		return ' '
	case unicode.IsDigit(r):
		// Every script has its digits in a row, from zero.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}

// unread is the part of a normalized text that has not been understood yet.
type unread struct{ text string }

// take removes the first match of a pattern and returns its groups, or nil if there is none.
func (u *unread) take(pattern *regexp.Regexp) []string {
	parts := pattern.FindStringSubmatch(u.text)
	if parts != nil {
		at := pattern.FindStringIndex(u.text)
		u.text = u.text[:at[0]] + " , " + u.text[at[1]:] // The comma keeps its neighbours apart.
	}
	return parts
}

// number reads digits that a pattern has matched. None give zero.
func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}

// decimal is [number] with a point or a comma.
func decimal(digits string) float64 {
	value, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", "."), 64)
	return value
}
