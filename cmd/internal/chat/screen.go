package chat

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// style is a set of ways to show text.
type style uint8

const (
	bold style = 1 << iota
	dim
	italic
	underline
	struck
	code
	mention
)

// styleCodes holds each style's terminal code, in the order of the constants.
var styleCodes = [...]string{"1", "2", "3", "4", "9", "36", "94"}

// span is text in one style.
type span struct {
	text  string
	style style
}

// screen says how text is laid out. Its zero value neither wraps nor colours.
type screen struct {
	width  int
	colour bool
}

// cells estimates the columns that a character fills.
func cells(r rune) int {
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

func (s screen) paint(text string, st style) string {
	if !s.colour || st == 0 || text == "" {
		return text
	}
	var codes []string
	for bit, number := range styleCodes {
		if st&(1<<bit) != 0 {
			codes = append(codes, number)
		}
	}
	return "\x1b[" + strings.Join(codes, ";") + "m" + text + "\x1b[0m"
}

// tint paints text in a 0xRRGGBB colour. To Discord, 0 is no colour.
func (s screen) tint(text string, rgb int) string {
	if !s.colour || rgb == 0 {
		return s.paint(text, dim)
	}
	return fmt.Sprintf("\x1b[38;2;%d;%d;%dm%s\x1b[0m", rgb>>16&0xff, rgb>>8&0xff, rgb&0xff, text)
}

// inset is the screen that is left beside a margin of two columns.
func (s screen) inset() screen {
	if s.width > 0 {
		s.width = max(1, s.width-2)
	}
	return s
}

// withMargin starts each line with a one-column mark and a space.
func withMargin(mark string, lines []string) []string {
	marked := make([]string, len(lines))
	for i, line := range lines {
		marked[i] = strings.TrimRight(mark+" "+line, " ")
	}
	return marked
}

// text lays out text that is not markdown.
func (s screen) text(text string, st style) []string {
	return s.wrap([]span{{text, st}})
}

// glyph is one character of a span.
type glyph struct {
	r     rune
	style style
}

// wrap paints spans as lines that fit the screen, breaking at spaces where it can.
func (s screen) wrap(spans []span) []string {
	var glyphs []glyph
	for _, sp := range spans {
		for _, r := range plaintext.StripControls(sp.text) {
			glyphs = append(glyphs, glyph{r, sp.style})
		}
	}
	var lines []string
	for {
		n := s.fitting(glyphs)
		lines = append(lines, s.line(glyphs[:n]))
		for glyphs = glyphs[n:]; len(glyphs) > 0 && glyphs[0].r == ' '; {
			glyphs = glyphs[1:]
		}
		if len(glyphs) == 0 {
			return lines
		}
	}
}

// fitting counts the leading glyphs that go on one line.
func (s screen) fitting(glyphs []glyph) int {
	used, lastSpace := 0, 0
	for i, g := range glyphs {
		if g.r == ' ' {
			lastSpace = i
		}
		if used += cells(g.r); s.width > 0 && used > s.width {
			if lastSpace > 0 {
				return lastSpace
			}
			return max(i, 1)
		}
	}
	return len(glyphs)
}

func (s screen) line(glyphs []glyph) string {
	for len(glyphs) > 0 && glyphs[len(glyphs)-1].r == ' ' {
		glyphs = glyphs[:len(glyphs)-1]
	}
	var line, run strings.Builder
	for i, g := range glyphs {
		run.WriteRune(g.r)
		if i+1 == len(glyphs) || glyphs[i+1].style != g.style {
			line.WriteString(s.paint(run.String(), g.style))
			run.Reset()
		}
	}
	return line.String()
}
