package holdem

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// These are the lines of text that a phone has room for, above the picture and the buttons of each screen.
const (
	turnLines    = 6
	waitingLines = 11
	// resultLines includes the title, which a long name wraps.
	resultLines = 15
	// cardsExtraLines is what the card has over a panel, whose last row may wrap.
	cardsExtraLines = 2

	// nameColumns is how many narrow letters a name may take.
	nameColumns = 16
)

// passage is some lines of a screen, which go by seat.
type passage struct {
	need need
	// wordings run from the fullest to the briefest.
	wordings []string
}

func say(need need, wordings ...string) passage { return passage{need, wordings} }

// need says which passages get the room first. Info has whatever gets none.
type need int

const (
	always need = iota
	much
	some
	little
)

// fit joins as many passages as fit in so many lines, in their given order.
func (s scene) fit(lines int, passages []passage) string {
	byNeed := make([]int, len(passages))
	for i := range byNeed {
		byNeed[i] = i
	}
	slices.SortStableFunc(byNeed, func(a, b int) int { return cmp.Compare(passages[a].need, passages[b].need) })

	names := s.shortNames()
	kept := make([]string, len(passages))
	for _, i := range byNeed {
		for _, wording := range passages[i].wordings {
			text := names.Replace(wording)
			if height := ui.TextLines(text); passages[i].need == always || height <= lines {
				kept[i] = text
				lines -= height
				break
			}
		}
	}
	return ui.Lines(kept...)
}

// numbered is who, after the seat's number.
func numbered(seat int) string { return "`" + strconv.Itoa(seat+1) + "` " + who(seat) }

// shortNames fills in names. One that is cut short comes with its seat's number, since it may no longer be unique.
func (s scene) shortNames() *strings.Replacer {
	var pairs []string
	for seat := range s.Seats {
		short := ui.Narrow(s.cast.Plain(seat), nameColumns)
		name := "**" + ui.Escape(short) + "**"
		withNumber := fmt.Sprintf("`%d` %s", seat+1, name)
		if short != s.cast.Plain(seat) {
			name = withNumber
		}
		pairs = append(pairs, numbered(seat), withNumber, who(seat), name)
	}
	return strings.NewReplacer(pairs...)
}
