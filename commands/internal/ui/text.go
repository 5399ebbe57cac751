// Package ui holds what views are made of: replies, safe text, names, buttons and paging.
package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// Colours of an embed's edge.
const (
	Red   = 0xe5484d
	Blue  = 0x3e8ef7
	Green = 0x30a46c
	Gold  = 0xf5b83d
	Grey  = 0x8b8d98
)

const zeroWidthSpace = "\u200b"

var (
	markup = strings.NewReplacer(
		`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`", "[", `\[`, "]", `\]`,
		"<", `\<`+zeroWidthSpace, "@", "@"+zeroWidthSpace, "://", ":"+zeroWidthSpace+"//",
	)
	// These are markup only at the start of a line, where a name often is.
	lineMarkup = regexp.MustCompile(`^[#>+-]|^\d+\.( |$)`)
	// Discord links an invitation even without its scheme.
	bareLink = regexp.MustCompile(`(?i)\bwww\.|\.\pL{2,}/`)
	// Codes may share colons, as in ":a:smile:", so a match takes in the whole run.
	emojiCodes = regexp.MustCompile(`(:[\w\\+-]+)+:`)
	clockTime  = regexp.MustCompile(`^:\d\d:$`)
)

// Plain makes a user's text safe where Discord shows no markdown: in a footer, a label or a menu.
// It gives one line, without the controls that would hide or reverse the text around it.
func Plain(text string) string { return plaintext.OneLine(text) }

// Escape makes a user's text safe in markdown, where it then neither formats, links nor mentions.
// If it runs from right to left, it leaves the rest of its line in order.
func Escape(text string) string {
	text = markup.Replace(Plain(text))
	if strings.ContainsAny(text, ".:#>+-") {
		text = lineMarkup.ReplaceAllStringFunc(text, func(start string) string {
			sign := strings.IndexAny(start, "#>+-.")
			return start[:sign] + `\` + start[sign:]
		})
		text = bareLink.ReplaceAllStringFunc(text, func(link string) string { return strings.Replace(link, ".", "."+zeroWidthSpace, 1) })
		text = emojiCodes.ReplaceAllStringFunc(text, breakEmojiCodes)
	}
	return plaintext.Isolate(text)
}

func breakEmojiCodes(run string) string {
	if clockTime.MatchString(run) {
		return run
	}
	return strings.Replace(run, ":", ":"+zeroWidthSpace, strings.Count(run, ":")-1)
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns the text of an error into a sentence.
func Sentence(text string) string {
	if last, size := utf8.DecodeLastRuneInString(text); size > 0 && !strings.ContainsRune(".?!…", last) {
		text += "."
	}
	return Capital(text)
}

// Clip shortens text to at most so many characters.
func Clip(text string, most int) string { return plaintext.Clip(text, most) }

// TookToMean tells a member that a name was corrected.
func TookToMean(typed, meant string) string {
	return fmt.Sprintf("I took “%s” to mean **%s**.", Escape(Clip(typed, 40)), Escape(meant))
}

// Relative is a time that each reader sees as "in 5 minutes" or "2 days ago".
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// DateAndTime shows a time in each reader's own zone.
func DateAndTime(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// Mention names a user in a message's content. It notifies them only if the reply pings them.
func Mention(userID string) string { return "<@" + userID + ">" }

// MentionRole names a role of the server. It notifies nobody, since no reply pings a role.
func MentionRole(id string) string { return "<@&" + id + ">" }

// Channels mentions channels by their ids.
func Channels(ids []string) string { return "<#" + strings.Join(ids, ">, <#") + ">" }

// List joins words as a sentence does: "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Lines joins those of the lines that are not empty.
func Lines(lines ...string) string { return joinPresent(lines, "\n") }

// Paragraphs joins those of the texts that are not empty, with a blank line between.
func Paragraphs(texts ...string) string { return joinPresent(texts, "\n\n") }

// Small sets a line in small print, if there is one.
func Small(line string) string {
	if line == "" {
		return ""
	}
	return "-# " + line
}

// Dotted joins those of the parts that are not empty, on one line.
func Dotted(parts ...string) string { return joinPresent(parts, " · ") }

func joinPresent(parts []string, separator string) string {
	present := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	return strings.Join(present, separator)
}
