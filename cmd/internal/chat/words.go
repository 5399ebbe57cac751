package chat

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// normalise gives a typed line plain spaces, straight quotes and ordinary-width letters.
func normalise(line string) string {
	return plaintext.StripControls(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '“' || r == '”':
			return '"'
		}
		return r
	}, width.Fold.String(line)))
}

// word is a bare word, a quoted phrase, or an option's name with its colon.
type word struct {
	text string
	// start and end are byte offsets in the line.
	start, end int
	quoted     bool
	// names is the option that the word names, if any.
	names *option
}

func (w word) bare() bool { return !w.quoted && w.names == nil }

// split cuts a normalised line into words, starting at an offset. Only the name of one of
// options makes a colon special.
func split(line string, from int, options []*option) ([]word, error) {
	var words []word
	for from < len(line) {
		rest := line[from:]
		text, _, _ := strings.Cut(rest, " ")
		name, _, hasColon := strings.Cut(text, ":")
		w := word{text: text, start: from, end: from + len(text)}
		switch {
		case text == "":
			from++
			continue
		case rest[0] == '"':
			phrase, _, closed := strings.Cut(rest[1:], `"`)
			if !closed {
				return nil, fmt.Errorf(`%s has no closing quote: end it with "`, clip(rest))
			}
			w.text, w.end, w.quoted = phrase, from+len(phrase)+len(`""`), true
		case hasColon && find(options, name) != nil:
			w.names, w.end = find(options, name), from+len(name)+len(":")
		}
		words = append(words, w)
		from = w.end
	}
	return words, nil
}

func join(words []word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return strings.Join(texts, " ")
}

func hasPrefixFold(s, prefix string) bool {
	return strings.HasPrefix(strings.ToLower(s), strings.ToLower(prefix))
}

// clip shortens typed text that is to be quoted back.
func clip(text string) string {
	return plaintext.Clip(text, 60)
}

// nearest finds the name that typed is a slip or the start of, or returns "".
func nearest(typed string, names []string) string {
	typed = strings.ToLower(clip(typed))
	const maxSlips = 4
	best, fewest := "", min(max(1, len(typed)/3), maxSlips)+1
	for _, name := range names {
		n := plaintext.Distance([]rune(typed), []rune(strings.ToLower(name)), fewest-1)
		if len(typed) >= 3 && hasPrefixFold(name, typed) {
			n = min(n, 1)
		}
		if n == 0 {
			return name
		}
		if n < fewest {
			best, fewest = name, n
		}
	}
	return best
}

// didYouMean words the nearest name, put in format, as the end of a sentence.
func didYouMean(format, typed string, names []string) string {
	if name := nearest(typed, names); name != "" {
		return "; did you mean " + fmt.Sprintf(format, name) + "?"
	}
	return ""
}
