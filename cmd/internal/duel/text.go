package duel

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
)

// style is a terminal's code for a way to show text.
type style string

const (
	bold style = "1"
	dim  style = "2"
)

var sideStyles = [2]style{"31", "36"} // Red and cyan.

// sideMarks tell the sides apart without colour, and are the shapes that the bot uses.
var sideMarks = [2]string{"●", "■"}

// palette paints text, or leaves it plain. Its zero value leaves it plain.
type palette struct{ colour bool }

func paletteFor(out io.Writer) palette {
	return palette{colour: isTerminal(out) && os.Getenv("NO_COLOR") == ""}
}

func (p palette) paint(s style, text string) string {
	if !p.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// report tells a whole battle.
func (p palette) report(g game, result battle.Result, log battle.Log) string {
	var b strings.Builder
	var names [2]string
	var voice narrate.Voice
	fmt.Fprintln(&b, p.paint(bold, rules(g)))
	for _, side := range sides {
		names[side] = p.paint(sideStyles[side], g.names[side])
		voice.Marks[side] = p.paint(sideStyles[side], sideMarks[side]) + " "
		order := ""
		if g.Mode == battle.Optimised {
			order = ", by " + g.Entries[side].Order.String()
		}
		fmt.Fprintf(&b, "%s%s: %s\n", names[side], order, g.Entries[side].Lineup(g.Mode))
	}

	fmt.Fprintln(&b)
	for _, side := range sides {
		fmt.Fprintln(&b, voice.Marks[side]+names[side])
	}
	for index := range log.Rounds {
		b.WriteString(p.round(voice, log, index))
	}

	if winner, ok := result.Verdict.Winner(); ok {
		fmt.Fprintf(&b, "\n%s %s\nSurvivors: %s\n", p.paint(bold, "Winner:"), names[winner], result.Survivors())
	} else {
		fmt.Fprintf(&b, "\n%s\n", p.paint(bold, "Draw"))
	}
	if g.hasLuck() {
		fmt.Fprintf(&b, "Seed: %d (--seed %[1]d repeats MissingNo's luck)\n", g.Seed)
	}
	return b.String()
}

func (p palette) round(voice narrate.Voice, log battle.Log, index int) string {
	var b strings.Builder
	var meeting, left [2]string
	for side, f := range narrate.Fighters(log, index) {
		meeting[side] = narrate.Name(log.Teams[side], log.Rounds[index].Slots[side])
		left[side] = fmt.Sprintf("%s%d/%d", voice.Marks[side], f.HP, f.MaxHP)
	}
	fmt.Fprintf(&b, "\n%s %s v %s\n", p.paint(bold, fmt.Sprintf("Round %d:", index+1)), meeting[0], meeting[1])
	for _, line := range voice.Round(log, index) {
		fmt.Fprintln(&b, line.Text)
		if line.Detail != "" {
			fmt.Fprintf(&b, "  %s\n", p.paint(dim, line.Detail))
		}
	}
	fmt.Fprintf(&b, "%s %s  %s\n", p.paint(dim, "HP left:"), left[0], left[1])
	return b.String()
}

func rules(g game) string {
	text := "Battle in " + g.Mode.String() + " mode"
	if g.NoFatigue {
		text += ", without fatigue"
	}
	return text
}
