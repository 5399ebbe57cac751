package picture

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// usualRunes are nearly all that a table or a chart says.
const usualRunes = " +,-.%·…♠♥♦♣0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// glyph is a letter that is already drawn. The bounds of its mask are relative to the pen.
type glyph struct {
	mask    *image.Alpha
	advance fixed.Int26_6
}

// glyphs are the usual runes in one size. They never change, so pictures can share them.
type glyphs map[rune]glyph

func drawGlyphs(sizes ...float64) map[float64]glyphs {
	drawn := map[float64]glyphs{}
	for _, size := range sizes {
		face := newFace(size)
		drawn[size] = glyphs{}
		for _, r := range usualRunes {
			bounds, shape, origin, advance, _ := face.Glyph(fixed.Point26_6{}, r)
			mask := image.NewAlpha(bounds)
			draw.Draw(mask, bounds, shape, origin, draw.Src)
			// A whole advance keeps the pen on whole pixels, where the masks were drawn.
			drawn[size][r] = glyph{mask, fixed.I(advance.Round())}
		}
	}
	return drawn
}

// reuseGlyphs has the pens of these sizes stamp their letters instead of tracing each outline again.
func (c *canvas) reuseGlyphs(drawn map[float64]glyphs) {
	for size, usual := range drawn {
		c.faces[size] = cachedFace{newFace(size), usual}
	}
}

// cachedFace leaves only the unusual runes to the font.
type cachedFace struct {
	font.Face
	usual glyphs
}

func (f cachedFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	g, ok := f.usual[r]
	if !ok {
		return f.Face.Glyph(dot, r)
	}
	return g.mask.Rect.Add(image.Pt(dot.X.Round(), dot.Y.Round())), g.mask, g.mask.Rect.Min, g.advance, true
}

func (f cachedFace) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	if g, ok := f.usual[r]; ok {
		return g.advance, true
	}
	return f.Face.GlyphAdvance(r)
}

// Kern saves a search for each pair of letters, since the font has no kerning.
func (cachedFace) Kern(_, _ rune) fixed.Int26_6 { return 0 }
