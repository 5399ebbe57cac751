package picture

import (
	"slices"

	"github.com/pokebot/pokebot/engine/league"
)

const bracketColumn, bracketRow, bracketMargin = 164, 32, 16

// Bracket draws a knockout from left to right, as far as it has got. Each name stands on a line, and the
// champion's way is in gold. The entrants are numbered from 1, in the order of their names.
func Bracket(bracket league.Bracket, names []string) []byte {
	columns := bracketColumns(bracket)
	c := newCanvas(2*bracketMargin+len(columns)*bracketColumn, 2*bracketMargin+len(columns[0])*bracketRow, ground)
	for round, column := range columns {
		x := bracketMargin + round*bracketColumn
		for nth, entrant := range column {
			line, letters := rule, ink
			switch {
			case entrant != league.Undecided && entrant == bracket.Champion():
				line, letters = gold, gold
			case round+1 < len(columns) && !slices.Contains([]int{entrant, league.Undecided}, columns[round+1][nth/2]):
				letters = faded
			}

			y := bracketLine(round, nth)
			label := c.pen(18, letters)
			switch entrant {
			case league.Undecided:
			case league.Bye:
				label.write("bye", float64(x+8), float64(y-13), left)
			default:
				label.write(label.fitNumbered(names[entrant], "Entrant", entrant+1, bracketColumn-16), float64(x+8), float64(y-13), left)
			}
			c.block(x, y, bracketColumn, 2, line)
			if round+1 < len(columns) {
				next := bracketLine(round+1, nth/2)
				c.block(x+bracketColumn, min(y, next), 2, max(y, next)-min(y, next)+2, line)
			}
		}
	}
	return c.png()
}

// bracketLine gives the height of a place in a column.
func bracketLine(round, nth int) int {
	return bracketMargin + ((2*nth+1)<<round)*bracketRow/2 + bracketRow/3
}

// bracketColumns lists who is in each place: first all the entrants, and then each round's winners.
func bracketColumns(bracket league.Bracket) [][]int {
	var first []int
	for _, bout := range bracket[0] {
		first = append(first, bout.Entrants[:]...)
	}
	columns := [][]int{first}
	for round, size := 0, len(bracket[0]); size > 0; round, size = round+1, size/2 {
		winners := slices.Repeat([]int{league.Undecided}, size)
		if round < len(bracket) {
			for nth, bout := range bracket[round] {
				winners[nth] = bout.Winner
			}
		}
		columns = append(columns, winners)
	}
	// A final that nobody won leaves a blank, and not a bye.
	columns[len(columns)-1][0] = bracket.Champion()
	return columns
}
