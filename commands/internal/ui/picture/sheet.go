package picture

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// sheet is a picture that is drawn straight into a palette, which takes colours as they are needed.
// It suits sprites, whose colours cannot be known in advance, and needs no conversion to be encoded.
type sheet struct {
	width, height int
	pixels        []uint8
	colours       []color.RGBA
	faces         map[float64]font.Face
}

// A phone shows a sheet at half its size, so the tight sizes are only for a name that would otherwise be cut short.
const tightestText, tightText, tinyText, smallText, nameText, titleText = 12, 14, 16, 18, 22, 26

var (
	sheetGlyphs = sync.OnceValue(func() map[float64]glyphs {
		return drawGlyphs(tightestText, tightText, tinyText, smallText, nameText, titleText)
	})
	spareSheets = sync.Pool{New: func() any {
		s := &sheet{faces: map[float64]font.Face{}}
		for size, usual := range sheetGlyphs() {
			s.faces[size] = cachedFace{newFace(size), usual}
		}
		return s
	}}
)

// newSheet returns a sheet of one colour.
func newSheet(width, height int, background color.RGBA) *sheet {
	s := spareSheets.Get().(*sheet)
	s.width, s.height = width, height
	s.pixels = append(s.pixels[:0], make([]uint8, width*height)...)
	// The colours that carry meaning come first, so that they are exact even if the palette fills up.
	s.colours = append(s.colours[:0], background, ink, night, gold, hpHigh, hpMiddle, hpLow)
	return s
}

// clone returns a sheet to draw on, and leaves s as it is.
func (s *sheet) clone() *sheet {
	c := spareSheets.Get().(*sheet)
	c.width, c.height = s.width, s.height
	c.pixels = append(c.pixels[:0], s.pixels...)
	c.colours = append(c.colours[:0], s.colours...)
	return c
}

// finish encodes the sheet, which must not be used again.
func (s *sheet) finish() []byte {
	defer spareSheets.Put(s)
	palette := make(color.Palette, len(s.colours))
	for i, colour := range s.colours {
		palette[i] = colour
	}
	file := bytes.NewBuffer(make([]byte, 0, 16<<10))
	must(0, encoder.Encode(file, &image.Paletted{Pix: s.pixels, Stride: s.width, Rect: s.bounds(), Palette: palette}))
	return file.Bytes()
}

func (s *sheet) bounds() image.Rectangle { return image.Rect(0, 0, s.width, s.height) }

// How far, as a sum of squares, a colour in the palette may be from the one that it stands for. Nobody sees the error at an edge.
const (
	areaError = 12
	edgeError = 900
)

// index finds a colour in the palette, or adds it. A full palette gives the nearest.
func (s *sheet) index(colour color.RGBA, allowed int) uint8 {
	nearest, least := 0, math.MaxInt
	for i, c := range s.colours {
		r, g, b := int(c.R)-int(colour.R), int(c.G)-int(colour.G), int(c.B)-int(colour.B)
		distance := r*r + g*g + b*b
		if distance <= allowed/2 {
			return uint8(i) // It is not worth looking for a better one.
		}
		if distance < least {
			nearest, least = i, distance
		}
	}
	if least <= allowed || len(s.colours) == 256 {
		return uint8(nearest)
	}
	s.colours = append(s.colours, colour)
	return uint8(len(s.colours) - 1)
}

// block fills whole pixels.
func (s *sheet) block(box image.Rectangle, colour color.RGBA) {
	if box = box.Intersect(s.bounds()); box.Empty() {
		return
	}
	first, fill := s.row(box, box.Min.Y), s.index(colour, areaError)
	for x := range first {
		first[x] = fill
	}
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		copy(s.row(box, y), first)
	}
}

func (s *sheet) row(box image.Rectangle, y int) []uint8 {
	return s.pixels[y*s.width+box.Min.X : y*s.width+box.Max.X]
}

// rounded fills a box with round corners.
func (s *sheet) rounded(box image.Rectangle, radius int, colour color.RGBA) {
	s.block(image.Rect(box.Min.X+radius, box.Min.Y, box.Max.X-radius, box.Max.Y), colour)
	s.block(image.Rect(box.Min.X, box.Min.Y+radius, box.Max.X, box.Max.Y-radius), colour)
	b, mask := s.brush(colour, 1), discMask(radius)
	for column, x := range []int{box.Min.X, box.Max.X - radius} {
		for row, y := range []int{box.Min.Y, box.Max.Y - radius} {
			b.stamp(image.Rect(x, y, x+radius, y+radius), mask, image.Pt(column*radius, row*radius))
		}
	}
}

// fill draws a shape, stretched over a box.
func (s *sheet) fill(outline shape, box image.Rectangle, colour color.RGBA) {
	s.wash(outline, box, colour, 1)
}

// wash is fill for a colour that lets what is under it show through.
func (s *sheet) wash(outline shape, box image.Rectangle, colour color.RGBA, opacity float64) {
	s.brush(colour, opacity).stamp(box, outline.mask(box.Size()), image.Point{})
}

// pen measures and fits text. It cannot write on a sheet.
func (s *sheet) pen(size float64) pen { return pen{font.Drawer{Face: s.faces[size]}, size} }

func (s *sheet) textWidth(text string, size float64) int { return int(s.pen(size).width(text)) }

// write draws text with the middle of its capitals at y.
func (s *sheet) write(text string, x, y int, align alignment, size float64, colour color.RGBA) {
	b := s.brush(colour, 1)
	dot := fixed.P(x-int(s.pen(size).width(text)*float64(align)), y+int(size*0.37))
	for _, r := range text {
		box, mask, from, advance, _ := s.faces[size].Glyph(dot, r)
		if mask, ok := mask.(*image.Alpha); ok {
			b.stamp(box, mask, from)
		}
		dot.X += advance
	}
}

// shades is how many steps there are from an untouched pixel to a covered one.
const shades = 3

// brush paints one colour through masks.
type brush struct {
	sheet   *sheet
	colour  color.RGBA
	opacity float64
	// blends remembers what each shade makes of each colour of the palette, as an index plus one.
	blends [shades + 1][256]uint16
}

func (s *sheet) brush(colour color.RGBA, opacity float64) *brush {
	return &brush{sheet: s, colour: colour, opacity: opacity}
}

// stamp paints a box through the part of a mask that starts at from.
func (b *brush) stamp(box image.Rectangle, mask *image.Alpha, from image.Point) {
	seen := box.Intersect(b.sheet.bounds())
	from = from.Add(seen.Min.Sub(box.Min))
	for y := range seen.Dy() {
		row := b.sheet.row(seen, seen.Min.Y+y)
		for x, cover := range mask.Pix[mask.PixOffset(from.X, from.Y+y):][:len(row)] {
			shade := cover / (256 / (shades + 1))
			if shade == 0 {
				continue
			}
			blend := &b.blends[shade][row[x]]
			if *blend == 0 {
				*blend = uint16(b.blend(row[x], shade)) + 1
			}
			row[x] = uint8(*blend - 1)
		}
	}
}

func (b *brush) blend(under, shade uint8) uint8 {
	colour := mix(b.sheet.colours[under], b.colour, b.opacity*float64(shade)/shades)
	if shade < shades {
		return b.sheet.index(colour, edgeError)
	}
	return b.sheet.index(colour, areaError)
}

// mix goes a share of the way from one colour to another.
func mix(from, to color.RGBA, share float64) color.RGBA {
	part := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*share + 0.5) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 0xff}
}

func rgb(hex int) color.RGBA { return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }
