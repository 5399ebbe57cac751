package picture

import (
	"image"
	"image/color"
	"math/bits"
	"strconv"

	"github.com/pokebot/pokebot/engine/league"
)

// A phone shows a stage at about half of this size.
const (
	stageWidth, stageMargin = 600, 12
	stageRow, stageText     = 32, 23
	boutHeight, boutGap     = 2 * stageRow, 13
	// treeBouts is the size of the largest round that leaves room for later ones beside it.
	treeBouts = 4
)

var boutGround = color.RGBA{0x34, 0x37, 0x40, 0xff}

// Stage is the part of a knockout that matters now, drawn to be read on a phone.
type Stage struct {
	Bracket league.Bracket
	// Names are numbered from 1.
	Names []string
	// Note gives a word to put after an entrant in a round, such as "ready", or nothing.
	Note func(round, entrant int) string
}

// PNG draws the round in play or, from the quarter-finals on, the way from them to the title.
func (s Stage) PNG() []byte {
	if len(s.Bracket.Round()) > treeBouts {
		return s.round().png()
	}
	return s.tree().png()
}

// round sets the halves of the draw side by side, and joins each two bouts whose winners will meet.
func (s Stage) round() *canvas {
	const joint, between = 10, 12
	round := len(s.Bracket) - 1
	half := len(s.Bracket[round]) / 2
	c := newStageCanvas(half)
	column := (stageWidth - 2*stageMargin + between) / 2
	for nth := range s.Bracket[round] {
		box := boutBox(stageMargin+nth/half*column, column-between-joint, 0, nth%half)
		s.drawBout(c, box, round, nth)
		_, y := middle(box)
		c.block(box.Max.X, y-1, joint, 2, faded)
		if nth%2 == 0 {
			c.block(box.Max.X+joint-2, y, 2, boutHeight+boutGap, faded)
		}
	}
	return c
}

func (s Stage) tree() *canvas {
	const joint, titleHeight = 14, 56
	first := 0
	for len(s.Bracket[first]) > treeBouts {
		first++
	}
	bouts := len(s.Bracket[first])
	// It looks only one round ahead, since empty columns would take room from the names.
	depth := min(bits.Len(uint(bouts)), len(s.Bracket)-first+1)
	column := (stageWidth - 2*stageMargin + joint) / depth

	c := newStageCanvas(bouts)
	if s.Bracket.Over() {
		c = newCanvas(stageWidth, c.Height()+titleHeight+boutGap, ground)
		bottom := c.Height() - stageMargin
		s.drawTitle(c, image.Rect(stageMargin, bottom-titleHeight, stageWidth-stageMargin, bottom))
	}
	for step := range depth {
		for nth := range bouts >> step {
			box := boutBox(stageMargin+step*column, column-joint, step, nth)
			s.drawBout(c, box, first+step, nth)
			if step+1 < depth {
				_, y := middle(box)
				_, next := middle(boutBox(0, 0, step+1, nth/2))
				c.block(box.Max.X, y-1, joint/2, 2, faded)
				c.block(box.Max.X+joint/2-1, min(y, next)-1, 2, max(y, next)-min(y, next)+2, faded)
				c.block(box.Max.X+joint/2, next-1, joint/2, 2, faded)
			}
		}
	}
	return c
}

func newStageCanvas(bouts int) *canvas {
	return newCanvas(stageWidth, 2*stageMargin+bouts*(boutHeight+boutGap)-boutGap, ground)
}

// boutBox places a bout halfway between the two that lead to it, so many steps from the first column.
func boutBox(x, width, step, nth int) image.Rectangle {
	y := stageMargin + ((2*nth+1)<<step-1)*(boutHeight+boutGap)/2
	return image.Rect(x, y, x+width, y+boutHeight)
}

func (s Stage) drawTitle(c *canvas, box image.Rectangle) {
	fill, letters, text := boutGround, c.pen(28, faded), "No champion"
	if champion := s.Bracket.Champion(); champion != league.Undecided {
		fill, letters = gold, c.pen(28, ground)
		text = "Champion: " + letters.fitNumbered(s.Names[champion], "Entrant", champion+1, float64(box.Dx()-190))
	}
	c.rounded(box, 8, fill)
	x, y := middle(box)
	letters.write(text, float64(x), float64(y), centre)
}

// boutAt also gives a bout that is yet to be drawn, with whoever is already through to it.
func (s Stage) boutAt(round, nth int) league.Bout {
	if round < len(s.Bracket) {
		return s.Bracket[round][nth]
	}
	entrants := [2]int{s.boutAt(round-1, 2*nth).Winner, s.boutAt(round-1, 2*nth+1).Winner}
	return league.Bout{Entrants: entrants, Winner: league.Undecided}
}

// drawBout strikes out whoever lost, so that colour alone does not tell it.
func (s Stage) drawBout(c *canvas, box image.Rectangle, round, nth int) {
	const padding = 8
	bout := s.boutAt(round, nth)
	c.rounded(box, 6, boutGround)
	c.block(box.Min.X, box.Min.Y+stageRow, box.Dx(), 1, ground)
	for side, entrant := range bout.Entrants {
		x, y := box.Min.X+padding, box.Min.Y+side*stageRow+stageRow/2
		if entrant == league.Bye {
			c.pen(stageText, faded).write("bye", float64(x), float64(y), left)
		}
		if entrant < 0 {
			continue
		}
		room := float64(box.Dx() - 2*padding)
		if note := s.Note(round, entrant); note != "" {
			small := c.pen(19, faded)
			small.write(note, float64(box.Max.X-padding), float64(y), right)
			room -= small.width(note) + padding
		}
		colour := faded
		switch bout.Winner {
		case league.Undecided:
			colour = ink
		case entrant:
			colour = gold
		}
		letters := c.pen(stageText, colour)
		name := letters.fitNumbered(s.Names[entrant], "Entrant", entrant+1, room)
		if letters.width(name) > room {
			name = strconv.Itoa(entrant+1) + "."
		}
		letters.write(name, float64(x), float64(y), left)
		if colour == faded {
			c.block(x, y+1, int(letters.width(name)), 1, faded)
		}
	}
}
