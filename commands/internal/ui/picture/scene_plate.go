package picture

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var (
	night      = rgb(0x141826)
	plateFace  = rgb(0x232a40)
	plateShade = rgb(0x3d4663)
	mutedInk   = rgb(0x8b94b0)
	softInk    = rgb(0xc3cae0)
	hpHigh     = rgb(0x4ade80)
	hpMiddle   = rgb(0xfacc15)
	hpLow      = rgb(0xf4504f)
)

const (
	plateWidth, platePadding = 288, 11
	plateInside              = plateWidth - 2*platePadding
	plateRadius              = 11
	chipHeight, chipGap      = 22, 4
	ballSize                 = 18
	headerHeight             = 28
)

// plateLayout is one side's plate: its trainer and balls, and then each fighter.
type plateLayout struct {
	Side
	// chips has each fighter's rows of them.
	chips      [][][]chip
	nameSize   float64
	lineHeight int
	height     int
}

func (s *sheet) layPlate(side Side) plateLayout {
	p := plateLayout{Side: side, nameSize: titleText, lineHeight: 28, height: headerHeight + 8}
	chipRows := 2
	if len(side.Fighters) > 1 {
		p.nameSize, p.lineHeight, chipRows = smallText, 21, 1
	}
	for _, f := range side.Fighters {
		rows := s.wrap(f.chips(), chipRows)
		p.chips = append(p.chips, rows)
		p.height += 2*p.lineHeight + len(rows)*(chipHeight+2)
	}
	return p
}

func (s *sheet) plate(p plateLayout, at image.Point) {
	box := image.Rect(0, 0, plateWidth, p.height).Add(at)
	s.rounded(box, plateRadius, night)
	s.rounded(image.Rect(box.Min.X+2, box.Min.Y+headerHeight, box.Max.X-2, box.Max.Y-2), plateRadius-2, plateFace)
	x, y := at.X+platePadding, at.Y+headerHeight+3
	s.trainer(p.Side, x, at.Y+headerHeight/2+1)
	for i, f := range p.Fighters {
		s.nameLine(f, x, y+p.lineHeight/2+1, p.nameSize)
		s.healthLine(f, x, y+p.lineHeight*3/2, min(p.nameSize, nameText))
		y += 2 * p.lineHeight
		for _, row := range p.chips[i] {
			s.chipRow(row, x, y+chipHeight/2-1)
			y += chipHeight + 2
		}
	}
}

func (s *sheet) trainer(side Side, x, y int) {
	const ballStep = ballSize + 2
	ballsLeft := x + plateInside - len(side.Balls)*ballStep + 2
	for i, b := range side.Balls {
		s.ball(centred(ballsLeft+i*ballStep+ballSize/2, y, ballSize, ballSize), b)
	}
	s.sideMark(side.Blue, centred(x+6, y, 12, 12))
	name := s.pen(smallText).fit(side.Trainer, sideName(side.Blue), float64(ballsLeft-x-24))
	s.write(name, x+18, y, left, smallText, softInk)
}

// sideMark is the red disc or the blue square by which messages know a side.
func (s *sheet) sideMark(blue bool, box image.Rectangle) {
	if blue {
		s.rounded(box, 2, sideColours[1])
	} else {
		s.fill(oval, box, sideColours[0])
	}
}

// sideName stands in for a name that the font cannot spell.
func sideName(blue bool) string {
	if blue {
		return "Blue"
	}
	return "Red"
}

func (s *sheet) nameLine(f Fighter, x, y int, size float64) {
	level := "Lv " + strconv.Itoa(f.Level)
	s.write(level, x+plateInside, y+1, right, smallText, softInk)
	name, size := s.squeeze(f.Species, plateInside-s.textWidth(level, smallText)-8, size)
	s.write(name, x, y, left, size, ink)
}

// squeeze makes text smaller before it cuts it short.
func (s *sheet) squeeze(text string, width int, largest float64) (string, float64) {
	for _, size := range []float64{titleText, nameText, smallText, tinyText, tightText} {
		if size <= largest && s.textWidth(text, size) <= width {
			return text, size
		}
	}
	return s.pen(tightestText).shorten(text, float64(width)), tightestText
}

var statusChips = map[Status]chip{
	Burn:      {text: "BRN", fill: rgb(0xff8a4c)},
	Freeze:    {text: "FRZ", fill: rgb(0x8fe3f5)},
	Paralysis: {text: "PAR", fill: hpMiddle},
	Poison:    {text: "PSN", fill: rgb(0xd08cf5)},
	BadPoison: {text: "TOX", fill: rgb(0xd08cf5)},
	Sleep:     {text: "SLP", fill: softInk},
}

func (s *sheet) healthLine(f Fighter, x, y int, size float64) {
	figure, widest := strconv.Itoa(f.Percent)+"%", "100%"
	if f.MaxHP > 0 {
		figure, widest = fmt.Sprintf("%d/%d", f.HP, f.MaxHP), fmt.Sprintf("%d/%[1]d", f.MaxHP)
	}
	s.write(figure, x+plateInside, y, right, size, ink)
	track := image.Rect(x, y-7, x+plateInside-s.textWidth(widest, size)-8, y+7)
	if status, ailing := statusChips[f.Status]; ailing && f.Percent > 0 {
		s.chip(status, x, y)
		track.Min.X += s.chipWidth(status) + 6
	}
	s.rounded(track, 7, night)
	if f.Percent > 0 {
		bar := track.Inset(1)
		// The last point of HP still shows.
		bar.Max.X = bar.Min.X + max(bar.Dx()*min(f.Percent, 100)/100, 6)
		s.rounded(bar, min(6, bar.Dx()/2), hpColour(f.Percent))
	}
}

func hpColour(percent int) color.RGBA {
	switch {
	case percent > 50:
		return hpHigh
	case percent > 20:
		return hpMiddle
	default:
		return hpLow
	}
}

// chip is a word or two on a coloured tag.
type chip struct {
	sign shape
	text string
	fill color.RGBA
}

// chips has the Tera type, and then one for all the stats that are at each stage, such as "+2 Atk Spe".
func (f Fighter) chips() (chips []chip) {
	if f.Percent == 0 {
		return nil
	}
	for _, t := range pokedex.Types() {
		if t.String() == f.Tera {
			chips = append(chips, chip{sign: gem, text: f.Tera, fill: mix(rgb(ui.TypeColour(t)), ink, 0.3)})
		}
	}
	if f.Tera != "" && chips == nil { // Stellar is no Pokémon's own type.
		chips = append(chips, chip{sign: gem, text: f.Tera, fill: ink})
	}
	stages := f.Stages.changed()
	slices.SortStableFunc(stages, func(a, b stage) int { return cmp.Compare(b.by, a.by) })
	for i, s := range stages {
		switch {
		case i > 0 && s.by == stages[i-1].by:
			chips[len(chips)-1].text += " " + s.stat
		case s.by > 0:
			chips = append(chips, chip{text: s.String(), fill: rgb(0x9af0b8)})
		default:
			chips = append(chips, chip{text: s.String(), fill: rgb(0xffa9a6)})
		}
	}
	return chips
}

const chipPadding, chipSign = 6, 17

func (s *sheet) chipWidth(c chip) int {
	width := s.textWidth(c.text, tinyText) + 2*chipPadding
	if c.sign != "" {
		width += chipSign
	}
	return width
}

func (s *sheet) chip(c chip, x, y int) {
	width, text := s.chipWidth(c), night
	if c.fill == night {
		text = ink
	}
	s.rounded(centred(x+width/2, y, width, chipHeight-2), 6, c.fill)
	if c.sign != "" {
		s.fill(c.sign, centred(x+chipPadding+6, y, 14, 14), text)
	}
	s.write(c.text, x+width-chipPadding, y+1, right, tinyText, text)
}

// wrap breaks chips into rows. The last takes all that remain, whether or not they fit.
func (s *sheet) wrap(chips []chip, most int) (rows [][]chip) {
	room := 0
	for _, c := range chips {
		if s.chipWidth(c) > room && len(rows) < most {
			rows, room = append(rows, nil), plateInside
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], c)
		room -= s.chipWidth(c) + chipGap
	}
	return rows
}

// chipRow ends in an ellipsis if there are more chips than fit.
func (s *sheet) chipRow(row []chip, x, y int) {
	end := x + plateInside
	for i, c := range row {
		if x+s.chipWidth(c) > end || i < len(row)-1 && x+s.chipWidth(c) > end-tinyText {
			s.write("…", x, y, left, tinyText, ink)
			return
		}
		s.chip(c, x, y)
		x += s.chipWidth(c) + chipGap
	}
}
