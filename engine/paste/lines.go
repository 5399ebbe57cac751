package paste

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

type lineKind uint8

const (
	proseLine   lineKind = iota // has none of the other shapes
	titleLine                   // === [gen9ou] Rain ===
	packedLine                  // a whole team, with | between its fields
	headingLine                 // Chompy (Garchomp) (F) @ Life Orb

	// The rest are the fields of a set.
	moveLine
	abilityLine
	itemLine
	natureLine
	levelLine
	genderLine
	teraLine
	evsLine
	pointsLine
	ivsLine
	hiddenPowerLine
	ignoredLine
)

// line is one line as Showdown would have written it. Those that were run together share a number.
type line struct {
	number     int
	afterBlank bool
	kind       lineKind
	// A field's value is what follows its label or its dash.
	text, label, value string
}

func (l line) isField() bool { return l.kind >= moveLine }

// belongsToSet reports whether a line is more than someone's notes are likely to hold.
func (l line) belongsToSet() bool {
	switch l.kind {
	case proseLine:
		return false
	case headingLine:
		return parseHeading(l.text).isExact() && strings.Contains(l.text, "@")
	case moveLine:
		return moveNames.knows(l.value)
	default:
		return true
	}
}

// fieldLabel is what may come before a colon.
type fieldLabel struct {
	name string
	kind lineKind
}

var labelsByKey = sync.OnceValue(func() map[string]fieldLabel {
	index := map[string]fieldLabel{}
	for _, label := range labels {
		index[dexdata.Fold(label.name)] = label
	}
	return index
})

var labels = []fieldLabel{
	{"Ability", abilityLine},
	{"Trait", abilityLine},
	{"Item", itemLine},
	{"Nature", natureLine},
	{"Level", levelLine},
	{"Gender", genderLine},
	{"Tera Type", teraLine},
	{"Tera", teraLine},
	{"EVs", evsLine},
	{"SPs", pointsLine},
	{"Stat Points", pointsLine},
	{"IVs", ivsLine},
	{"Hidden Power", hiddenPowerLine},
	{"Shiny", ignoredLine},
	{"Ball", ignoredLine},
	{"Pokeball", ignoredLine},
	{"Happiness", ignoredLine},
	{"Friendship", ignoredLine},
	{"Dynamax Level", ignoredLine},
	{"Gigantamax", ignoredLine},
}

// pattern compiles an expression when it is first used, so that a program pays only if it reads a paste.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

const bullet = `(?:[-‐‑–—−•·・~]|\* )`

var (
	titlePattern   = pattern(`^===+ *(?:\[([^\]]*)\])? *(.*?) *===+$`)
	labelPattern   = pattern(`^([\pL ]+?) *[:：] *(.*)$`)
	movePattern    = pattern(`^` + bullet + ` *(.*)$`)
	bracketPattern = pattern(`^\[([^\]]*)\]$`)
	naturePattern  = pattern(`(?i)^(\S+) +nature(?: *\([^()]*\+[^()]*\))?$`)
	rulePattern    = pattern(`^[-=_]{3,}$`)
	fencePattern   = pattern("`{3,}")
	// languagePattern is a fence that names a language to colour the text as.
	languagePattern = pattern("^`{3,}([a-z]+)$")
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// splitLines returns the lines that are not blank, or else says which limit the text is past.
func splitLines(text string) (lines []line, tooLong string) {
	const advice = "Paste one team, and nothing else."
	if len(text) > MaxBytes {
		return nil, fmt.Sprintf("That is over %d KiB. %s", MaxBytes>>10, advice)
	}
	tooLong = fmt.Sprintf("That is over %d lines. %s", MaxLines, advice)
	text = strings.TrimSuffix(lineEnds.Replace(unwrap(text)), "\n")
	if strings.Count(text, "\n") >= MaxLines {
		return nil, tooLong
	}

	afterBlank := true
	for i, written := range strings.Split(text, "\n") {
		written = clean(written)
		if written == "" {
			afterBlank = true
			continue
		}
		for part := range separate(written, afterBlank) {
			if len(lines) == MaxLines {
				return nil, tooLong
			}
			l := classify(plaintext.OneLine(part), afterBlank)
			l.number, l.afterBlank = i+1, afterBlank
			lines = append(lines, l)
			afterBlank = false
		}
	}
	return lines, ""
}

// unwrap takes off the marks of a spoiler or of inline code.
func unwrap(text string) string {
	trimmed := strings.TrimSpace(text)
	for _, mark := range []string{"||", "`"} {
		if strings.HasPrefix(trimmed, mark) && strings.HasSuffix(trimmed, mark) && !strings.HasPrefix(trimmed, "```") {
			return strings.TrimSuffix(strings.TrimPrefix(trimmed, mark), mark)
		}
	}
	return text
}

// clean keeps runs of spaces, which show where line breaks were.
func clean(text string) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, plaintext.StripControls(text)))
	if fence := languagePattern().FindStringSubmatch(text); fence != nil && !speciesNames.knows(fence[1]) {
		return ""
	}
	if rulePattern().MatchString(text) {
		return ""
	}
	return strings.TrimSpace(fencePattern().ReplaceAllString(text, " "))
}

func classify(text string, afterBlank bool) line {
	field, isField := parseField(text)
	switch {
	case titlePattern().MatchString(text):
		return line{kind: titleLine, text: text}
	case isPlainHeading(text, afterBlank):
		return line{kind: headingLine, text: text}
	case isPacked(text):
		return line{kind: packedLine, text: text}
	case isField:
		return field
	case mayBeHeading(text):
		return line{kind: headingLine, text: text}
	}
	return line{kind: proseLine, text: text}
}

func parseField(text string) (line, bool) {
	if parts := movePattern().FindStringSubmatch(text); parts != nil {
		return line{kind: moveLine, text: text, value: parts[1]}, true
	}
	if parts := labelPattern().FindStringSubmatch(text); parts != nil {
		if label, known := labelsByKey()[dexdata.Fold(parts[1])]; known {
			return line{kind: label.kind, text: text, label: label.name, value: parts[2]}, true
		}
	}
	if parts := naturePattern().FindStringSubmatch(text); parts != nil {
		return line{kind: natureLine, text: text, value: parts[1]}, true
	}
	if parts := bracketPattern().FindStringSubmatch(text); parts != nil {
		return line{kind: abilityLine, text: text, value: parts[1]}, true
	}
	if item, found := strings.CutPrefix(text, "@"); found {
		return line{kind: itemLine, text: text, value: strings.TrimSpace(item)}, true
	}
	return line{}, false
}

// nearLabel returns the label that a line starts with, misspelt or without its colon, or "".
func nearLabel(text string) string {
	before, _, hasColon := strings.Cut(text, ":")
	written := []rune(dexdata.Fold(before))
	for _, label := range labels {
		name := []rune(dexdata.Fold(label.name))
		slips := 1 + len(name)/6
		if hasColon && plaintext.Distance(written, name, slips) <= slips {
			return label.name
		}
		if label.kind != ignoredLine && strings.HasPrefix(strings.ToLower(text), strings.ToLower(label.name)+" ") {
			return label.name
		}
	}
	return ""
}
