// Package picture draws the PNGs that replies attach.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Pictures bring their own dark ground, so they read the same in Discord's light and dark themes.
var (
	ground = color.RGBA{0x23, 0x25, 0x2b, 0xff}
	rule   = color.RGBA{0x3d, 0x40, 0x49, 0xff}
	faded  = color.RGBA{0xa4, 0xa8, 0xb3, 0xff}
	ink    = color.RGBA{0xf2, 0xf3, 0xf5, 0xff}
)

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

func newFace(size float64) font.Face {
	return must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}))
}

// must is for calls that can fail only on other input than this package gives them.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// canvas is a picture being drawn.
type canvas struct {
	*gg.Context
	pixels *image.RGBA
	faces  map[float64]font.Face
}

func newCanvas(width, height int, background color.Color) *canvas {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	c := &canvas{Context: gg.NewContextForRGBA(pixels), pixels: pixels, faces: map[float64]font.Face{}}
	c.block(0, 0, width, height, background)
	return c
}

// block fills whole pixels, which is far quicker than a path.
func (c *canvas) block(x, y, width, height int, fill color.Color) {
	draw.Draw(c.pixels, image.Rect(x, y, x+width, y+height), image.NewUniform(fill), image.Point{}, draw.Src)
}

// alignment is the share of a text's width that lies left of its anchor.
type alignment float64

const (
	left   alignment = 0
	centre alignment = 0.5
	right  alignment = 1
)

// pen writes text in one size and colour.
type pen struct {
	font.Drawer
	size float64
}

func (c *canvas) pen(size float64, colour color.Color) pen {
	if c.faces[size] == nil {
		c.faces[size] = newFace(size)
	}
	return pen{font.Drawer{Dst: c.pixels, Src: image.NewUniform(colour), Face: c.faces[size]}, size}
}

func (p pen) width(text string) float64 { return float64(p.MeasureString(text)) / 64 }

// write draws text with the middle of its capitals at y.
func (p pen) write(text string, x, y float64, align alignment) {
	p.Dot = fixed.P(int(x-p.width(text)*float64(align)), int(y+p.size*0.37))
	p.DrawString(text)
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(encoderBuffers)}

type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (c *canvas) png() []byte {
	var file bytes.Buffer
	must(0, encoder.Encode(&file, c.paletted()))
	return file.Bytes()
}

// paletted takes colours into a palette as it meets them, treating those alike in their top four
// bits as one. Flat drawings have few, and so encode several times faster and smaller.
func (c *canvas) paletted() *image.Paletted {
	out := image.NewPaletted(c.pixels.Rect, nil)
	var places [1 << 12]uint16 // each colour's index, plus one
	for i := range out.Pix {
		p := c.pixels.Pix[4*i : 4*i+3]
		place := &places[int(p[0]>>4)<<8|int(p[1]&0xf0)|int(p[2]>>4)]
		if *place == 0 {
			colour := color.RGBA{p[0], p[1], p[2], 0xff}
			if len(out.Palette) < 256 {
				out.Palette = append(out.Palette, colour)
			}
			*place = uint16(out.Palette.Index(colour)) + 1
		}
		out.Pix[i] = uint8(*place - 1)
	}
	return out
}
