package ui

import (
	"strings"
	"unicode"
)

// How wide an embed is on a phone, in ems of each size of its text.
const bodyEms, smallEms, titleEms = 286.0 / 14, 286.0 / 12, 286.0 / 17

// TextLines estimates how many lines an embed's text takes on a phone, so that a view can choose a shorter form.
func TextLines(text string) (lines int) {
	for line := range strings.Lines(text) {
		if small, isSmall := strings.CutPrefix(line, "-# "); isSmall {
			lines += wrappedLines(small, smallEms)
		} else {
			lines += wrappedLines(line, bodyEms)
		}
	}
	return lines
}

// TitleLines is [TextLines] for an embed's title, whose letters are larger.
func TitleLines(title string) int { return wrappedLines(title, titleEms) }

func wrappedLines(line string, room float64) int {
	lines, used := 1, 0.0
	for word := range strings.FieldsSeq(line) {
		wide := wordEms(word)
		if used > 0 && used+wide > room {
			lines++
			used = 0
		}
		for used += wide; used > room; used -= room {
			lines++
		}
		used += runeEms(' ')
	}
	return lines
}

// wordEms leaves out the commonest markup, and takes a mention or a timestamp for a word or two.
func wordEms(word string) (total float64) {
	if strings.HasPrefix(word, "<") {
		return 7
	}
	for _, r := range word {
		total += runeEms(r)
	}
	return total
}

// runeEms leans to the wide side, for the sake of bold text.
func runeEms(r rune) float64 {
	switch r {
	case '*', '`', '\\':
		return 0
	case ' ', '.', ',', ':', ';', '\'', '!', '·', 'i', 'j', 'l', 'I', '(', ')':
		return 0.26
	case 'f', 'r', 't', '-', '/':
		return 0.37
	case 'm', 'w', 'M', 'W', '%', '@':
		return 0.88
	}
	if r > unicode.MaxASCII { // Unicode's tables are slow, and a panel measures its text many times.
		switch columns := runeColumns(r); {
		case columns == 0:
			return 0
		case unicode.Is(unicode.So, r):
			return 1.25
		case columns == 2:
			return 1
		}
	}
	if unicode.IsUpper(r) {
		return 0.64
	}
	return 0.57
}
