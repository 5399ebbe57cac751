package picture

import (
	"image/color"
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
		{ground, rule},
		{ink, ground},
		{ink, cardRed},
		{ink, cardBack},
		{ink, gold},
		{ink, turn},
		{dimPaper, ground},
		{dimPaper, dimRed},
	})
})
