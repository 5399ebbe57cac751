package picture

import (
	"bytes"
	"image"
	"image/color"
	"slices"
)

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
	p.convert(out.Pix, pixels.Pix)
	var file bytes.Buffer
	must(0, encoder.Encode(&file, out))
	return file.Bytes()
}

// convert takes eight pixels at a time, since in a flat drawing they are mostly the same as the eight before.
func (p *fixedPalette) convert(indexes, rgba []byte) {
	const run = 8
	for i := 0; i < len(indexes); i += run {
		end := min(i+run, len(indexes))
		if i > 0 && end == i+run && bytes.Equal(rgba[4*i:4*end], rgba[4*(i-run):4*i]) {
			*(*[run]byte)(indexes[i:]) = [run]byte(indexes[i-run:])
			continue
		}
		for j := i; j < end; j++ {
			indexes[j] = p.nearest[colourKey(rgba[4*j], rgba[4*j+1], rgba[4*j+2])]
		}
	}
}
