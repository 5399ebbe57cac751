package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"github.com/fogleman/gg"
)

// rounded fills a box with round corners. It stamps the corners and fills the rest in blocks, which is far quicker than a path.
func (c *canvas) rounded(box image.Rectangle, radius int, fill color.Color) {
	c.block(box.Min.X+radius, box.Min.Y, box.Dx()-2*radius, box.Dy(), fill)
	c.block(box.Min.X, box.Min.Y+radius, box.Dx(), box.Dy()-2*radius, fill)
	paint, mask := image.NewUniform(fill), discMask(radius)
	for column, x := range []int{box.Min.X, box.Max.X - radius} {
		for row, y := range []int{box.Min.Y, box.Max.Y - radius} {
			corner, quarter := image.Rect(x, y, x+radius, y+radius), image.Pt(column*radius, row*radius)
			draw.DrawMask(c.pixels, corner, paint, image.Point{}, mask, quarter, draw.Over)
		}
	}
}

func (c *canvas) disc(x, y, radius int, fill color.Color) {
	draw.DrawMask(c.pixels, centred(x, y, 2*radius, 2*radius), image.NewUniform(fill), image.Point{}, discMask(radius), image.Point{}, draw.Over)
}

// discMasks holds an *image.Alpha for each radius that has been drawn.
var discMasks sync.Map

func discMask(radius int) *image.Alpha {
	if mask, ok := discMasks.Load(radius); ok {
		return mask.(*image.Alpha)
	}
	outline := gg.NewContext(2*radius, 2*radius)
	outline.DrawCircle(float64(radius), float64(radius), float64(radius))
	outline.Fill()
	mask := outline.AsMask()
	discMasks.Store(radius, mask)
	return mask
}

func centred(x, y, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(image.Pt(x-width/2, y-height/2))
}

func middle(box image.Rectangle) (x, y int) {
	return (box.Min.X + box.Max.X) / 2, (box.Min.Y + box.Max.Y) / 2
}
