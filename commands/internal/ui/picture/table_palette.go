package picture

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
)

var (
	rail      = color.RGBA{0x4a, 0x32, 0x24, 0xff}
	railEdge  = color.RGBA{0x6e, 0x4d, 0x36, 0xff}
	feltShade = color.RGBA{0x10, 0x3a, 0x2a, 0xff}
	feltInk   = color.RGBA{0xa9, 0xd3, 0xbe, 0xff}
	plate     = color.RGBA{0x12, 0x14, 0x18, 0xff}
	plateEdge = color.RGBA{0x6b, 0x70, 0x7d, 0xff}
	dimInk    = color.RGBA{0x8a, 0x8f, 0x9b, 0xff}
	turn      = color.RGBA{0x5c, 0xc8, 0xff, 0xff}
	cardBack  = color.RGBA{0x2c, 0x55, 0x9e, 0xff}
	dimPaper  = color.RGBA{0x92, 0xa8, 0x9f, 0xff}
	dimRed    = color.RGBA{0x96, 0x18, 0x24, 0xff}

	dimSuitInks = [...]color.RGBA{poker.Spades: ground, poker.Hearts: dimRed, poker.Diamonds: dimRed, poker.Clubs: ground}
)

// tablePalette is fixed, so that no colour shifts when one picture of a table replaces another.
// It lists the pairs of colours that meet at an edge.
var tablePalette = sync.OnceValue(func() *fixedPalette {
	return newFixedPalette([][2]color.RGBA{
		{ground, railEdge},
		{railEdge, rail},
		{rail, feltShade},
		{feltShade, felt},
		{felt, ink},
		{felt, feltInk},
		{felt, gold},
		{felt, dimPaper},
		{feltShade, ink},
		{plate, ink},
		{plate, gold},
		{plate, turn},
		{plate, plateEdge},
		{ground, dimInk},
		{ground, faded},
		{rule, ink},
		{ink, ground},
		{ink, cardRed},
		{ink, cardBack},
		{ink, gold},
		{ink, turn},
		{dimPaper, ground},
		{dimPaper, dimRed},
	})
})

// fixedPalette knows the nearest of its colours to any other, by the top five bits of red, green and blue.
type fixedPalette struct {
	colours color.Palette
	nearest [1 << 15]uint8
}

func colourKey(r, g, b uint8) int { return int(r>>3)<<10 | int(g>>3)<<5 | int(b>>3) }

// newFixedPalette holds each pair of colours, and a few blends of them to smooth an edge.
func newFixedPalette(pairs [][2]color.RGBA) *fixedPalette {
	const steps = 3
	p := new(fixedPalette)
	for _, pair := range pairs {
		for step := range steps + 1 {
			mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-step) + int(to)*step) / steps) }
			blend := color.Color(color.RGBA{mix(pair[0].R, pair[1].R), mix(pair[0].G, pair[1].G), mix(pair[0].B, pair[1].B), 0xff})
			if !slices.Contains(p.colours, blend) {
				p.colours = append(p.colours, blend)
			}
		}
	}
	for key := range p.nearest {
		p.nearest[key] = uint8(p.colours.Index(color.RGBA{uint8(key>>10)<<3 | 4, uint8(key>>5)<<3 | 4, uint8(key)<<3 | 4, 0xff}))
	}
	// The colours that fill areas stay exact, even where a blend is as near.
	for _, pair := range pairs {
		for _, flat := range pair {
			p.nearest[colourKey(flat.R, flat.G, flat.B)] = uint8(p.colours.Index(flat))
		}
	}
	return p
}

func (p *fixedPalette) png(pixels *image.RGBA) []byte {
	out := image.NewPaletted(pixels.Rect, p.colours)
	for i := range out.Pix {
		rgb := pixels.Pix[4*i : 4*i+3]
		out.Pix[i] = p.nearest[colourKey(rgb[0], rgb[1], rgb[2])]
	}
	var file bytes.Buffer
	must(0, encoder.Encode(&file, out))
	return file.Bytes()
}
