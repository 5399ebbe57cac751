package chat

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	codeBlock  = regexp.MustCompile("(?s)\n?```(?:[\\w+-]*\n)?(.*?)\n?```\n?")
	colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")
	heading    = regexp.MustCompile(`^#{1,3} +`)
	codeSpan   = regexp.MustCompile("^(?:`` ?(.+?) ?``|`([^`]+)`)")
	maskedLink = regexp.MustCompile(`^\[((?:\\.|[^\]\\])+)\]\(<?(https?://[^\s>)]+)>?\)`)
	bareLink   = regexp.MustCompile(`^(?:<(https?://[^\s>]+)>|(https?://[^\s<*|]+))`)
)

// markdown lays out Discord's markdown.
func (p painter) markdown(text string) []string {
	var lines []string
	for text != "" {
		at := codeBlock.FindStringSubmatchIndex(text)
		if at == nil {
			return append(lines, p.prose(text)...)
		}
		if at[0] > 0 {
			lines = append(lines, p.prose(text[:at[0]])...)
		}
		for line := range strings.SplitSeq(colourCode.ReplaceAllString(text[at[2]:at[3]], ""), "\n") {
			lines = append(lines, p.text(line, 0)...)
		}
		text = text[at[1]:]
	}
	return lines
}

func (p painter) prose(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		if rest, quoted := strings.CutPrefix(line, "> "); quoted {
			lines = append(lines, withMargin(p.paint("│", dim), p.inset().wrap(p.proseLine(rest)))...)
		} else {
			lines = append(lines, p.wrap(p.proseLine(line))...)
		}
	}
	return lines
}

func (p painter) proseLine(line string) []span {
	if rest, ok := strings.CutPrefix(line, "-# "); ok {
		return p.inline(rest, dim)
	}
	if mark := heading.FindString(line); mark != "" {
		return p.inline(line[len(mark):], bold|underline)
	}
	if strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ") {
		line = "•" + line[1:]
	}
	return p.inline(line, 0)
}

// inline reads the markup within one line.
func (p painter) inline(text string, st style) []span {
	var spans []span
	previous := ' '
	for text != "" {
		next, n := p.literal(text, st)
		if n == 0 {
			next, n = p.emphasis(text, st, previous)
		}
		if n == 0 {
			_, n = utf8.DecodeRuneInString(text)
			next = []span{{text[:n], st}}
		}
		previous, _ = utf8.DecodeLastRuneInString(text[:n])
		spans, text = append(spans, next...), text[n:]
	}
	return spans
}

// literal reads an escape, code, link or tag at the start of text, and says how many bytes it took.
func (p painter) literal(text string, st style) ([]span, int) {
	if rest, ok := strings.CutPrefix(text, `\`); ok {
		if r, n := utf8.DecodeRuneInString(rest); unicode.IsPunct(r) || n > 0 && unicode.IsSymbol(r) {
			return []span{{rest[:n], st}}, 1 + n
		}
	}
	if m := codeSpan.FindStringSubmatch(text); m != nil {
		return []span{{m[1] + m[2], st | code}}, len(m[0])
	}
	if m := maskedLink.FindStringSubmatch(text); m != nil {
		return append(p.inline(m[1], st|underline), span{" (" + m[2] + ")", st | dim}), len(m[0])
	}
	if m := bareLink.FindStringSubmatch(text); m != nil {
		return []span{{m[1] + m[2], st | underline}}, len(m[0])
	}
	if shown, n := p.tag(text); n > 0 {
		return []span{{shown, st | mention}}, n
	}
	return nil, 0
}

// marks are tried in order, so the longer come first. A terminal cannot cover a spoiler, so it is dimmed.
var marks = []span{
	{"***", bold | italic},
	{"**", bold},
	{"__", underline},
	{"~~", struck},
	{"||", dim},
	{"*", italic},
	{"_", italic},
}

// emphasis reads text between a pair of marks at the start of text.
func (p painter) emphasis(text string, st style, previous rune) ([]span, int) {
	for _, mark := range marks {
		rest, ok := strings.CutPrefix(text, mark.text)
		if !ok || mark.text == "*" && strings.HasPrefix(rest, " ") || mark.text == "_" && !isOrnament(previous) {
			continue
		}
		if end := p.closing(rest, mark.text); end > 0 {
			return p.inline(rest[:end], st|mark.style), end + 2*len(mark.text)
		}
	}
	return nil, 0
}

// closing finds the mark that ends an emphasis, or returns -1.
func (p painter) closing(text, mark string) int {
	for i := 0; i < len(text); i++ {
		if _, n := p.literal(text[i:], 0); n > 0 {
			i += n - 1
			continue
		}
		after, ok := strings.CutPrefix(text[i:], mark)
		next, _ := utf8.DecodeRuneInString(after)
		switch {
		case !ok, mark == "_" && !isOrnament(next):
		case next != rune(mark[0]):
			return i
		case len(mark) == 1:
			i++ // A doubled mark belongs to an emphasis inside this one.
		}
	}
	return -1
}
