// Package plaintext cleans, shortens and compares text that people have typed. It knows no markup.
package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

const (
	// joiner makes one emoji of its neighbours.
	joiner = '\u200d'
	// longestCluster is more code points than any real letter or emoji is made of.
	longestCluster = 16
)

// Clip shortens text to at most limit characters, the last of which is then an ellipsis.
// It does not part a letter from its accents or break up a joined emoji.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	if limit < 1 {
		return ""
	}
	runes := []rune(text)
	end := limit - 1
	for end > max(0, limit-longestCluster) && (clings(runes[end]) || runes[end-1] == joiner) {
		end--
	}
	return string(runes[:end]) + "…"
}

// clings reports whether r belongs to the character before it.
func clings(r rune) bool {
	isSkinTone := r >= 0x1F3FB && r <= 0x1F3FF
	return unicode.IsMark(r) || r == joiner || isSkinTone
}

// StripControls drops whatever could steer a terminal, reverse the text around it or hide in a word.
// Tabs and line ends become spaces.
func StripControls(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && !unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\u200b', r == '\u2060', r == '\ufeff':
			return -1
		}
		return r
	}, text)
}

// OneLine is [StripControls] with single spaces between words, and none around them.
func OneLine(text string) string {
	return strings.Join(strings.Fields(StripControls(text)), " ")
}

// Inked is [OneLine] without any character that leaves no ink. It is for comparing and drawing
// names, not for showing them: some scripts and emoji need their joiners.
func Inked(text string) string {
	return OneLine(strings.Map(func(r rune) rune {
		const brailleBlank, nullNotehead, objectReplacement = '\u2800', '\U0001d159', '\ufffc'
		if r == brailleBlank || r == nullNotehead || r == objectReplacement {
			return ' '
		}
		// The last of these tables has the Hangul fillers, which count as letters.
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, text))
}

// Visible reports whether text shows anything more than loose accents.
func Visible(text string) bool {
	return strings.ContainsFunc(Inked(text), func(r rune) bool { return r != ' ' && !unicode.IsMark(r) })
}

// Isolate keeps right-to-left text from drawing in the numbers beside it, or turning its line round.
// Other text is unchanged.
func Isolate(text string) string {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	if !strings.ContainsFunc(text, isRightToLeft) {
		return text
	}
	return firstStrongIsolate + text + popIsolate
}

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
