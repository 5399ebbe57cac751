package paste

import (
	"iter"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// mostWords is more than any value or heading has, and bounds the search for where one ends.
const mostWords = 24

var (
	titleWithinPattern = pattern(`===.*?===+`)
	// markerPattern finds where a field may start. It starts at the space before it.
	markerPattern = pattern(`(?i) (?:(?:` + labelNames() + `) *[:：]|` + bullet + `|(\pL+) +nature\b|(\[[^\]]*\]))`)
	// openingPattern is what a field has before its value, or all of one that shows its own end.
	openingPattern = pattern(
		`(?i)^(?:(?:` + labelNames() + `) *[:：]|` + bullet + `|@|(\pL+ +nature\b(?: *\([^()]*\+[^()]*\))?|\[[^\]]*\]))`)
	// midSpreadPattern is what comes before a minus that marks a stat.
	midSpreadPattern = pattern(`(?i)(?:[/,(]|evs:|sps:)$`)
	// goesOnPattern is the start of more of a value, as in "Outrage / Scale Shot".
	goesOnPattern = pattern(`(?i)^(?:[/,(]|or )`)
)

func labelNames() string {
	var names []string
	for _, label := range labels {
		names = append(names, label.name)
	}
	return strings.Join(names, "|")
}

// separate yields the lines that were run together on one, as a slash command's option leaves them.
func separate(text string, afterBlank bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		if titlePattern().MatchString(text) || isPlainHeading(text, afterBlank) || isPacked(text) {
			yield(text)
			return
		}
		chunks := cutAtMarkers(text)
		// An ordinary line is left whole, so that "- Thunder Wav" is one misspelt move.
		whole := len(chunks) == 1 && !strings.HasPrefix(text, "[")
		for _, chunk := range chunks {
			parts := []string{chunk}
			if !whole {
				parts = cutTail(chunk)
			}
			for _, part := range parts {
				if part = strings.TrimSpace(part); part != "" && !yield(part) {
					return
				}
			}
		}
	}
}

// cutAtMarkers cuts around each title, and before each field.
func cutAtMarkers(text string) (chunks []string) {
	if at := titleWithinPattern().FindStringIndex(text); at != nil {
		return slices.Concat(cutAtMarkers(text[:at[0]]), []string{text[at[0]:at[1]]}, cutAtMarkers(text[at[1]:]))
	}
	start := 0
	for _, at := range markerPattern().FindAllStringSubmatchIndex(text, MaxLines+1) {
		if startsField(text, at) {
			chunks = append(chunks, strings.TrimSpace(text[start:at[0]]))
			start = at[0]
		}
	}
	return append(chunks, strings.TrimSpace(text[start:]))
}

// startsField tells a real marker from the likes of "252 Atk / - SpA" and "Hidden Power [Fire]".
func startsField(text string, at []int) bool {
	before, marker := strings.TrimSpace(text[:at[0]]), text[at[0]+1:at[1]]
	switch {
	case at[2] >= 0:
		return natureNames.knows(text[at[2]:at[3]])
	case at[4] >= 0:
		return abilityNames.english(marker) != "" || strings.HasPrefix(strings.TrimSpace(text[at[1]:]), "@")
	case movePattern().MatchString(marker):
		return !midSpreadPattern().MatchString(before[max(0, len(before)-len("EVs:")):])
	}
	return true
}

// cutTail parts a field from what follows it with no marker, which is as a rule the next set's heading.
func cutTail(chunk string) []string {
	opening := openingPattern().FindStringSubmatch(chunk)
	if opening == nil {
		return []string{chunk}
	}
	value := strings.TrimSpace(chunk[len(opening[0]):])
	if opening[1] != "" {
		if strings.HasPrefix(value, "@") {
			return append([]string{opening[1]}, cutTail(value)...)
		}
		return []string{opening[1], value}
	}
	field, _ := parseField(opening[0])
	end := valueEnd(field.kind, value)
	if end > 0 && strings.HasPrefix(chunk[len(opening[0]):], "  ") && !fits(field.kind, value[:end]) && mayBeHeading(value) {
		// The field was left empty.
		end = 0
	}
	return []string{opening[0] + " " + value[:end], value[end:]}
}

// valueEnd finds where a field's value ends. Where nothing fits it takes too much, so that the value is refused.
func valueEnd(kind lineKind, text string) int {
	if text == "" || fits(kind, text) {
		return len(text)
	}
	// A blank line, or Showdown's spaces at the end of a line, leave a gap.
	if gap := strings.Index(text, "  "); gap >= 0 && !goesOnPattern().MatchString(strings.TrimSpace(text[gap:])) {
		return gap
	}
	ends := wordEnds(text)
	for _, end := range slices.Backward(ends) {
		value, tail := text[:end], text[end+1:]
		if fits(kind, value) && startsLine(tail) && !cutsName(kind, value, tail) {
			return end
		}
	}
	// The value is wrong, or empty. Finding the heading saves the next set from being refused too.
	for _, end := range append([]int{0}, ends...) {
		tail := strings.TrimSpace(text[end:])
		if h := parseHeading(tail); h.nickname == "" && h.isExact() {
			return end
		}
	}
	return len(text)
}

func wordEnds(text string) (ends []int) {
	for i := 1; i < len(text) && len(ends) < mostWords; i++ {
		if text[i] == ' ' && text[i-1] != ' ' {
			ends = append(ends, i)
		}
	}
	return ends
}

func startsLine(text string) bool {
	return !goesOnPattern().MatchString(text) && (mayBeHeading(text) || naturePattern().MatchString(text))
}

// cutsName reports whether the next word looks like the rest of a misspelt name, as in "Thunder Wav Chompy (Garchomp)".
func cutsName(kind lineKind, value, tail string) bool {
	names := namesFor(kind)
	if names == nil || parseHeading(tail).nickname == "" {
		return false
	}
	next, _, _ := strings.Cut(tail, " ")
	longer := value + " " + next
	meant := names.slipFor(longer)
	return meant != "" && meant != names.english(value) && !names.knows(longer)
}

// fits reports whether a text is the whole of a value.
func fits(kind lineKind, value string) bool {
	words := strings.Fields(value)
	switch kind {
	case evsLine, pointsLine, ivsLine:
		_, fault := parseSpread(plaintext.OneLine(value), 0)
		return fault == ""
	case levelLine:
		return strings.Trim(value, "0123456789") == ""
	case genderLine:
		return len(words) == 1
	case ignoredLine:
		return len(words) == 1 || len(words) == 2 && strings.EqualFold(words[1], "ball")
	default:
		// A last word such as "★" would not change a name, but is the start of a nickname.
		if !hasName(words[len(words)-1]) {
			return false
		}
		_, isHiddenPower := hiddenPowerIn(value)
		return kind == moveLine && isHiddenPower || namesFor(kind).knows(value)
	}
}
