package commentary

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/plaintext"
)

const (
	// A phone shows about 22 rows of an embed at once, each of about 40 characters.
	pageRows = 44
	rowWidth = 40
	// descriptionLimit is the most that Discord allows in an embed's description.
	descriptionLimit = 4096
)

// Pages lays turns out as embed descriptions of about two phone screens each. No turn is split between pages.
func Pages(turns []Turn) []string {
	var pages []string
	used := 0
	for _, turn := range turns {
		text := plaintext.Clip(heading(turn.Number)+"\n"+turn.Text, descriptionLimit)
		needed := rows(text) + 1
		if len(pages) == 0 || used+needed > pageRows {
			pages = append(pages, text)
			used = needed
		} else {
			pages[len(pages)-1] += "\n\n" + text
			used += needed
		}
	}
	return pages
}

func heading(number int) string {
	if number == 0 {
		return "**Start**"
	}
	return "**Turn " + strconv.Itoa(number) + "**"
}

// rows estimates the height of text once its lines have wrapped.
func rows(text string) int {
	count := 0
	for line := range strings.SplitSeq(text, "\n") {
		count += 1 + utf8.RuneCountInString(line)/rowWidth
	}
	return count
}
