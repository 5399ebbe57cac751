package sprites

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"slices"
)

// The games' own sprites are within these bounds, and so lose nothing.
const (
	keptSide    = 96
	keptColours = 16
)

// reduce cuts off a picture's margin, and leaves it few pixels and colours. That bounds what is kept, and lets a dozen share one palette.
func reduce(picture image.Image) (*image.Paletted, error) {
	box := inked(picture)
	if box.Empty() {
		return nil, errors.New("it is blank")
	}
	longest := max(box.Dx(), box.Dy(), keptSide)
	width, height := max(box.Dx()*keptSide/longest, 1), max(box.Dy()*keptSide/longest, 1)
	pixels := make([]color.NRGBA, 0, width*height)
	for y := range height {
		for x := range width {
			pixels = append(pixels, solid(picture.At(box.Min.X+x*longest/keptSide, box.Min.Y+y*longest/keptSide)))
		}
	}
	colours := commonest(pixels)
	if len(colours) == 0 {
		return nil, errors.New("it is nearly blank")
	}
	sprite := image.NewPaletted(image.Rect(0, 0, width, height), append(color.Palette{color.Transparent}, colours...))
	for i, pixel := range pixels {
		if pixel.A != 0 {
			sprite.Pix[i] = uint8(1 + colours.Index(pixel))
		}
	}
	return sprite, nil
}

// solid makes a colour either opaque or wholly transparent.
func solid(c color.Color) color.NRGBA {
	plain := color.NRGBAModel.Convert(c).(color.NRGBA)
	if plain.A < 0x80 {
		return color.NRGBA{}
	}
	plain.A = 0xff
	return plain
}

// inked is the smallest box around all that is opaque.
func inked(picture image.Image) (box image.Rectangle) {
	bounds := picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if solid(picture.At(x, y)).A != 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// commonest picks the most used opaque colours. Where there are too many, those that are alike count as one.
func commonest(pixels []color.NRGBA) (colours color.Palette) {
	groups := group(pixels, 0)
	if len(groups) > keptColours {
		groups = group(pixels, 5)
	}
	slices.SortStableFunc(groups, func(a, b colourGroup) int { return cmp.Compare(b.pixels, a.pixels) })
	for _, g := range groups[:min(len(groups), keptColours)] {
		colours = append(colours, g.first)
	}
	return colours
}

type colourGroup struct {
	first  color.NRGBA
	pixels int
}

// group counts the opaque pixels by colour, without regard to some low bits.
func group(pixels []color.NRGBA, lowBits int) (groups []colourGroup) {
	places := map[[3]uint8]int{}
	for _, p := range pixels {
		if p.A == 0 {
			continue
		}
		key := [3]uint8{p.R >> lowBits, p.G >> lowBits, p.B >> lowBits}
		if _, met := places[key]; !met {
			places[key] = len(groups)
			groups = append(groups, colourGroup{first: p})
		}
		groups[places[key]].pixels++
	}
	return groups
}
