package picture

import (
	"image"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

const (
	teamWidth, teamMargin = 600, 8
	teamHeader            = 42
	tileGap               = 6
	tileLine              = 22
	// wrappedLine is what each further line of a name adds.
	wrappedLine = 16
)

func (t Team) poses() []pose {
	poses := make([]pose, len(t.Members))
	for i, m := range t.Members {
		poses[i] = pose{species: m.Species}
	}
	return poses
}

// tiling is how a team's members are laid out.
type tiling struct {
	columns int
	// art is the height of the part of a tile that has the Pokémon.
	art int
	// names has the lines of each member's name.
	names map[string][]string
	// caption is the height of the longest name, and of a note if there are any.
	caption int
}

func newTiling(t Team, columns, art int) tiling {
	ruler := spareSheets.Get().(*sheet)
	defer spareSheets.Put(ruler)
	layout := tiling{columns: columns, art: art, names: map[string][]string{}, caption: tileLine}
	for _, m := range t.Members {
		lines := ruler.nameLines(m.Species, layout.width())
		layout.names[m.Species] = lines
		height := tileLine + (len(lines)-1)*wrappedLine
		if m.Note != "" {
			height += tileLine
		}
		layout.caption = max(layout.caption, height)
	}
	return layout
}

func (t tiling) width() int { return (teamWidth-2*teamMargin+tileGap)/t.columns - tileGap }

func (t tiling) height() int { return t.art + t.caption + 8 }

// nameLines breaks a name that is too wide even in tight letters: before its form, and then between words.
func (s *sheet) nameLines(name string, width int) []string {
	if s.textWidth(name, tightText) <= width {
		return []string{name}
	}
	at := strings.Index(name, " (")
	if at < 0 {
		at = strings.LastIndex(name, " ")
	}
	if at < 0 {
		return []string{name}
	}
	return append(s.nameLines(name[:at], width), s.nameLines(name[at+1:], width)...)
}

func drawTeam(t Team, sprites gallery) []byte {
	layout, rows := newTiling(t, 3, 156), 1
	if len(t.Members) > 3 {
		layout, rows = newTiling(t, (len(t.Members)+1)/2, 124), 2
	}
	top := teamMargin
	if t.Trainer != "" || t.Caption != "" {
		top = teamHeader + 4
	}
	s := newSheet(teamWidth, top+rows*(layout.height()+tileGap)-tileGap+teamMargin, night)
	s.heading(t, "", teamMargin+6, teamHeader/2+3)
	s.tiles(t.Members, layout, top, sprites)
	return s.finish()
}

func drawVersus(v Versus, sprites gallery) []byte {
	columns, art := max(len(v[0].Members), len(v[1].Members), 3), 100
	if columns == 3 {
		art = 124
	}
	layouts := [2]tiling{newTiling(v[0], columns, art), newTiling(v[1], columns, art)}
	const around = teamHeader + teamMargin + 2
	s := newSheet(teamWidth, layouts[0].height()+layouts[1].height()+2*around, night)
	top := 0
	for i, t := range v {
		band := image.Rect(0, top, teamWidth, top+around+layouts[i].height())
		if t.Won {
			s.rounded(band, 12, gold)
			s.rounded(band.Inset(3), 10, mix(night, gold, 0.14))
		}
		blue, y := i == 1, top+teamHeader/2+3
		s.sideMark(blue, centred(teamMargin+14, y, 16, 16))
		s.heading(t, sideName(blue), teamMargin+30, y)
		s.tiles(t.Members, layouts[i], top+teamHeader+2, sprites)
		top = band.Max.Y
	}
	return s.finish()
}

func (s *sheet) heading(t Team, fallback string, x, y int) {
	const crownRoom = 40
	end := teamWidth - teamMargin - 6
	caption := s.pen(nameText).fit(t.Caption, "", teamWidth/2)
	s.write(caption, end, y, right, nameText, softInk)
	name := s.pen(titleText).fit(t.Trainer, fallback, float64(end-x-s.textWidth(caption, nameText)-crownRoom-12))
	if !t.Won {
		s.write(name, x, y, left, titleText, ink)
		return
	}
	s.write(name, x, y, left, titleText, gold)
	s.fill(crown, centred(x+s.textWidth(name, titleText)+24, y-1, 28, 24), gold)
}

// tiles centres each row.
func (s *sheet) tiles(members []Member, layout tiling, top int, sprites gallery) {
	step := layout.width() + tileGap
	for row := range slices.Chunk(members, layout.columns) {
		x := (teamWidth - len(row)*step + tileGap) / 2
		for i, m := range row {
			box := image.Rect(0, 0, step-tileGap, layout.height()).Add(image.Pt(x+i*step, top))
			s.tile(m, sprites.figure(pose{species: m.Species}, m.Fainted), box, layout)
		}
		top += layout.height() + tileGap
	}
}

// tile shows a member against the colour of its first type.
func (s *sheet) tile(m Member, body figure, box image.Rectangle, layout tiling) {
	backing, tint, text := rgb(0x6b7699), plateShade, ink
	if m.Fainted {
		backing, tint, text = plateFace, night, mutedInk
	} else if len(body.types) > 0 {
		tint = rgb(ui.TypeColour(body.types[0]))
	}
	x, _ := middle(box)
	floor := box.Min.Y + layout.art
	size := min(layout.art, box.Dx()) * 3 / 4
	s.rounded(box, 10, plateFace)
	s.rounded(image.Rect(box.Min.X, box.Min.Y, box.Max.X, floor), 10, mix(backing, tint, 0.45))
	s.fill(oval, centred(x, floor-size/5, min(size*3/2, box.Dx()-8), size/4), mix(backing, tint, 0.8))
	feet := floor - size/8
	s.figure(body, image.Rect(box.Min.X+2, box.Min.Y+3, box.Max.X-2, feet), size)
	if m.Fainted {
		s.fill(cross, centred(box.Max.X-15, box.Min.Y+15, 16, 16), hpLow)
	}
	largest := float64(nameText)
	lines := layout.names[m.Species]
	if box.Dx() < 150 || len(lines) > 1 {
		largest = tinyText
	}
	y := floor + tileLine/2 + 4 - wrappedLine
	for _, line := range lines {
		y += wrappedLine
		name, nameSize := s.squeeze(line, box.Dx(), largest)
		s.write(name, x, y, centre, nameSize, text)
	}
	note, noteSize := s.squeeze(m.Note, box.Dx(), min(largest, smallText))
	s.write(note, x, y+tileLine, centre, noteSize, mix(text, plateFace, 0.25))
}
