package live

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// shortTurn fits a turn's text into so many lines. It drops words before it drops lines, and always keeps something.
func shortTurn(heading, text string, room int) string {
	if text == "" {
		return ""
	}
	if ui.TextLines(text) > room {
		text = terse(text)
	}
	lines := strings.Split(text, "\n")
	all := len(lines)
	for len(lines) > 1 && ui.TextLines(ui.Lines(lines...)) > room {
		i := leastTelling(lines)
		lines = slices.Delete(lines, i, i+1)
	}
	if len(lines) < all {
		heading = strings.TrimSuffix(heading, ", in brief") + ", in part. **Log** has the rest."
	}
	return ui.Lines(ui.Small(heading), ui.Lines(lines...))
}

func smallLines(text string) (small string) {
	for line := range strings.SplitSeq(text, "\n") {
		small = ui.Lines(small, ui.Small(line))
	}
	return small
}

var (
	// lesson is an aside that explains a rule. One with a figure, or with the capital of a form's name, tells what happened.
	lesson = regexp.MustCompile(` \([a-z][^()0-9]*\)`)

	// The line after a knockout says whose.
	lastShare = regexp.MustCompile(`takes [^,*\n]+'s last `)

	shorterWords = strings.NewReplacer(
		" faints and is out", " faints",
		" starts the battle", " leads",
		" takes away ", " takes ",
		"% damage", "%",
		"super effective ×", "×",
		"resisted ÷", "÷",
		"critical hit ×1.5", "critical",
		" its own move's recoil", " recoil",
		"% from its ", "% from ",
		"% to its ", "% to ",
		" heals it by ", " heals ",
		"% of its HP", "%",
		"% in recoil", "% recoil",
		" by draining its foe", " by draining",
		", and is used up", "",
		", and ", ", ",
		" from the hit and loses its turn", "",
	)
)

// terse says all that happened in a turn, in fewer words.
func terse(text string) string {
	return shorterWords.Replace(lastShare.ReplaceAllString(lesson.ReplaceAllString(text, ""), "takes the last "))
}

// overflowsEvenTerse tries the full words first, since most turns fit and [terse] is slow.
func overflowsEvenTerse(text string, room int) bool {
	return ui.TextLines(text) > room && ui.TextLines(terse(text)) > room
}

// These match lines of commentary, which a finished battle has only as text.
var (
	changeOfHP      = regexp.MustCompile(` (regains|loses|pays|takes|heals .+ by) (under )?\d+%`)
	moveOrLostTurn  = regexp.MustCompile(`\*\*| loses its turn| flinches`)
	briefHarm       = regexp.MustCompile(`\*\*: .*( −\d+%| faints)`)
	changeOfPokemon = regexp.MustCompile(` (faints?|comes? in|was an Illusion|switches out|swaps .+ out|to switch to \p{Lu})`)
)

// weight is how much a line is missed. The HP bars show what Leftovers and recoil did, but nothing else says who came and went.
// In a brief turn one line has all that an attack did, so it goes last.
func weight(line string) int {
	switch {
	case briefHarm.MatchString(line):
		return 4
	case changeOfPokemon.MatchString(line):
		return 3
	case moveOrLostTurn.MatchString(line):
		return 2
	case changeOfHP.MatchString(line):
		return 0
	default:
		return 1
	}
}

// essentialLines is the room that a turn's moves, and its comings and goings, take in few words.
func essentialLines(text string) (lines int) {
	for line := range strings.SplitSeq(terse(text), "\n") {
		if changeOfPokemon.MatchString(line) || moveOrLostTurn.MatchString(line) {
			lines += ui.TextLines(line)
		}
	}
	return lines
}

// leastTelling finds the last of the lines that weigh least.
func leastTelling(lines []string) (least int) {
	for i, line := range lines {
		if weight(line) <= weight(lines[least]) {
			least = i
		}
	}
	return least
}
