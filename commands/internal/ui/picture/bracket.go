package picture

import (
	"github.com/pokebot/pokebot/engine/league"
)

const bracketColumn, bracketRow, bracketMargin = 164, 32, 16

// Bracket draws a knockout from left to right. Each name stands on a line, and the champion's way is in gold.
// The entrants are numbered from 1, in the order of their names.
func Bracket(bracket league.Bracket, names []string) []byte {
	c := newCanvas(2*bracketMargin+(len(bracket)+1)*bracketColumn, 2*bracketMargin+2*len(bracket[0])*bracketRow, ground)
	place := func(round, nth, entrant int, through bool) (x, y int) {
		x, y = bracketMargin+round*bracketColumn, bracketMargin+((2*nth+1)<<round)*bracketRow/2+bracketRow/3
		line, letters := rule, faded
		if entrant == bracket.Champion() {
			line, letters = gold, gold
		} else if through {
			letters = ink
		}
		label, text := c.pen(18, letters), "bye"
		if entrant != league.Bye {
			text = label.fitNumbered(names[entrant], "Entrant", entrant+1, bracketColumn-16)
		}
		label.write(text, float64(x+8), float64(y-13), left)
		c.block(x, y, bracketColumn, 2, line)
		return x + bracketColumn, y
	}
	for round, bouts := range bracket {
		for nth, bout := range bouts {
			x, top := place(round, 2*nth, bout.Entrants[0], bout.Entrants[0] == bout.Winner)
			_, bottom := place(round, 2*nth+1, bout.Entrants[1], bout.Entrants[1] == bout.Winner)
			c.block(x, top, 2, bottom-top+2, rule)
			if half := (bottom - top) / 2; bout.Entrants[0] == bracket.Champion() {
				c.block(x, top, 2, half+2, gold)
			} else if bout.Entrants[1] == bracket.Champion() {
				c.block(x, top+half, 2, half+2, gold)
			}
		}
	}
	place(len(bracket), 0, bracket.Champion(), true)
	return c.png()
}
