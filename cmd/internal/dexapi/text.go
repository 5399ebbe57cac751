package dexapi

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	indent    = "    "
	lineWidth = 80
)

// text is a plain-text answer. Its methods leave out whatever has no value.
type text struct{ bytes.Buffer }

func (t *text) line(depth int, line string) {
	// A user's data file must not be able to steer a terminal.
	line = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, line)
	t.WriteString(strings.Repeat(indent, depth) + line + "\n")
}

// field writes "Name: a, b, c", wrapped between the values.
func (t *text) field(name string, values ...string) {
	if len(values) == 0 || values[0] == "" {
		return
	}
	depth, line := 1, name+": "+values[0]
	for _, value := range values[1:] {
		if depth*len(indent)+utf8.RuneCountInString(line+value)+3 > lineWidth {
			t.line(depth, line+",")
			depth, line = 2, value
		} else {
			line += ", " + value
		}
	}
	t.line(depth, line)
}

// paragraph writes sentences, wrapped between the words.
func (t *text) paragraph(sentences string) {
	line := ""
	for word := range strings.FieldsSeq(sentences) {
		if line != "" && len(indent)+utf8.RuneCountInString(line+" "+word) > lineWidth {
			t.line(1, line)
			line = ""
		}
		line = strings.TrimSpace(line + " " + word)
	}
	if line != "" {
		t.line(1, line)
	}
}

// block writes a heading with a line for each value beneath it.
func (t *text) block(name string, values []string) {
	if len(values) > 0 {
		t.line(1, name+":")
	}
	for _, value := range values {
		t.line(2, value)
	}
}

// bullets is block in the layout of a type.
func (t *text) bullets(name string, values []string) {
	if len(values) > 0 {
		t.line(0, name+":")
	}
	for _, value := range values {
		t.line(0, "- "+value)
	}
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// size has a decimal comma, as the data file has.
func size(value float64, unit string) string {
	if value == 0 {
		return ""
	}
	return strings.Replace(decimal(value), ".", ",", 1) + " " + unit
}
