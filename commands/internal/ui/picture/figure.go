package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// figure is a Pokémon as it is drawn: its sprite or, without one, an emblem of its types.
type figure struct {
	sprite *image.Paletted
	// mirrored turns a sprite from the front to face right, for want of one from behind.
	mirrored bool
	types    []pokedex.Type
	fainted  bool
	// glitch is for MissingNo, which has neither a sprite nor types.
	glitch bool
}

func (g gallery) figure(p pose, fainted bool) figure {
	f := figure{sprite: g[p], fainted: fainted, glitch: strings.HasPrefix(p.species, "MissingNo")}
	if entry := entries()[p.species]; entry != nil {
		front, back := entry.Pictures.SpriteFiles()
		f.types, f.mirrored = entry.Types, p.behind && front == back
	}
	return f
}

// tone gives a colour of the figure. One that has fainted has only a few dim greys.
func (f figure) tone(c color.RGBA) color.RGBA {
	if !f.fainted {
		return c
	}
	level := color.GrayModel.Convert(c).(color.Gray).Y / 43
	return mix(rgb(0x1d2130), rgb(0x7d8499), float64(level)/5)
}

// figure draws a Pokémon standing on the bottom of a box. An emblem is smaller than the largest sprite, so it has its own size.
func (s *sheet) figure(f figure, box image.Rectangle, emblemSize int) {
	x, _ := middle(box)
	if f.sprite != nil {
		s.sprite(f, box)
		return
	}
	disc := centred(x, box.Max.Y-emblemSize/2-emblemSize/20, emblemSize, emblemSize)
	if f.glitch {
		s.static(f, disc)
		return
	}
	if len(f.types) == 0 {
		s.ball(disc.Inset(emblemSize/6), Healthy)
		return
	}
	s.emblem(f, f.types[0], disc)
	if len(f.types) > 1 {
		small := emblemSize / 2
		s.emblem(f, f.types[1], centred(disc.Max.X-small/3, box.Max.Y-small/2, small, small))
	}
}

// static is a notched block of noise, the same every time.
func (s *sheet) static(f figure, box image.Rectangle) {
	const columns, rows, notchColumns, notchRows = 8, 14, 3, 5
	colours := []color.RGBA{ink, night, rgb(0xf0b48c), rgb(0x8a74a8)}
	dice := rand.New(rand.NewPCG(0, 0))
	side := box.Dy() / rows
	x, _ := middle(box)
	corner := image.Pt(x-columns*side/2, box.Max.Y-rows*side)
	for row := range rows {
		for column := range columns {
			if row >= notchRows || column >= notchColumns {
				cell := image.Rect(0, 0, side, side).Add(corner).Add(image.Pt(column, row).Mul(side))
				s.block(cell, f.tone(colours[dice.IntN(len(colours))]))
			}
		}
	}
}

// emblem is a medal with a type's sign on it.
func (s *sheet) emblem(f figure, t pokedex.Type, box image.Rectangle) {
	colour, size := rgb(ui.TypeColour(t)), box.Dx()
	edge := max(size/40, 2)
	face := box.Inset(edge + max(size/22, 2))
	sign := box.Inset(size * 24 / 100)
	s.fill(oval, box, f.tone(mix(colour, night, 0.75)))
	s.fill(oval, box.Inset(edge), f.tone(mix(colour, ink, 0.8)))
	s.fill(oval, face, f.tone(mix(colour, night, 0.2)))
	s.fill(emblemLight, face, f.tone(colour))
	s.fill(typeSigns[t], sign.Add(image.Pt(0, edge)), f.tone(mix(colour, night, 0.5)))
	s.fill(typeSigns[t], sign, f.tone(ink))
}

const emblemLight shape = "O47 45 44 44"

// sprite draws at twice the size, which keeps the pixels crisp, or as near to that as fits.
func (s *sheet) sprite(f figure, box image.Rectangle) {
	size := f.sprite.Rect.Size()
	scale := min(float64(box.Dx())/float64(size.X), float64(box.Dy())/float64(size.Y), 2)
	width, height := int(float64(size.X)*scale), int(float64(size.Y)*scale)
	x, _ := middle(box)
	place := image.Rect(x-width/2, box.Max.Y-height, x-width/2+width, box.Max.Y)

	var indexes [256]uint8
	for i, colour := range f.sprite.Palette[1:] {
		indexes[i+1] = s.index(f.tone(color.RGBAModel.Convert(colour).(color.RGBA)), spriteError)
	}
	seen := place.Intersect(s.bounds())
	columns := make([]int, seen.Dx())
	for i := range columns {
		columns[i] = (seen.Min.X + i - place.Min.X) * size.X / width
		if f.mirrored {
			columns[i] = size.X - 1 - columns[i]
		}
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		from, row := f.sprite.Pix[(y-place.Min.Y)*size.Y/height*f.sprite.Stride:], s.row(seen, y)
		for i, column := range columns {
			if colour := from[column]; colour != 0 {
				row[i] = indexes[colour]
			}
		}
	}
}

// spriteError lets sprites share their near blacks, whites and greys.
const spriteError = 150

// ball shows a team's member. The three kinds differ in shape as well as in colour.
func (s *sheet) ball(box image.Rectangle, b Ball) {
	size := box.Dx()
	x, y := middle(box)
	if b == Fainted {
		s.fill(cross, box.Inset(size/5), mutedInk)
		return
	}
	top, bottom := hpLow, ink
	if b == Ailing {
		top, bottom = hpMiddle, plateShade
	}
	s.fill(oval, box, ink)
	s.fill(oval, box.Inset(1), bottom)
	s.fill(upperCap, box, top)
	band := max(size/18, 1)
	s.block(image.Rect(box.Min.X, y-band, box.Max.X, y+band), night)
	s.fill(oval, centred(x, y, size*4/9, size*4/9), night)
	s.fill(oval, centred(x, y, size*2/9, size*2/9), ink)
}
