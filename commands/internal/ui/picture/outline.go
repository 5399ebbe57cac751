package picture

import (
	"image"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/fogleman/gg"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// shape is an outline on a square of 100 by 100, written like an SVG path with M, L, Q, C and Z.
// Besides, "O x y rx ry" is an oval, and "W width" makes lines instead of an area.
// An outline inside another is a hole, unless a bar parts them.
type shape string

const (
	oval     shape = "O50 50 50 50"
	upperCap shape = "M0 50 C0 -16 100 -16 100 50 Z"
	cross    shape = "W20 M14 14 L86 86 M86 14 L14 86"
	crown    shape = "M8 88 L0 22 L29 50 L50 6 L71 50 L100 22 L92 88 Z"
	gem      shape = "M24 8 L76 8 L100 40 L50 98 L0 40 Z"
	sparkle  shape = "M50 0 Q57 43 100 50 Q57 57 50 100 Q43 57 0 50 Q43 43 50 0 Z"
	ring     shape = "O50 50 42 42 O50 50 23 23"
	bolt     shape = "M62 0 L16 58 L44 58 L36 100 L86 38 L55 38 Z"
)

// typeSigns are the project's own drawings.
var typeSigns = [...]shape{
	pokedex.Normal: ring,
	pokedex.Fire: "M52 2 C58 26 86 40 86 64 C86 86 68 98 50 98 C30 98 14 84 14 64 C14 50 22 40 28 32 C30 42 34 47 40 49 C36 32 40 14 52 2 Z " +
		"M50 58 C58 68 64 72 64 80 C64 93 36 93 36 80 C36 72 44 68 50 58 Z",
	pokedex.Water:    "M50 0 C62 24 84 42 84 64 C84 108 16 108 16 64 C16 42 38 24 50 0 Z M27 60 Q26 86 52 87 Q34 78 27 60 Z",
	pokedex.Electric: bolt,
	pokedex.Grass:    "M90 8 C40 6 8 30 16 70 L64 34 L26 82 C70 96 96 60 90 8 Z | W7 M10 92 L28 80",
	pokedex.Ice:      "W9 M50 5 L50 95 M11 27 L89 73 M11 73 L89 27 M50 23 L73 37 L73 63 L50 77 L27 63 L27 37 Z",
	pokedex.Fighting: "W17 M20 28 L20 42 M40 20 L40 42 M60 20 L60 42 M80 26 L80 42 | M11 56 L46 56 L46 66 L52 66 L52 56 L89 56 Q89 90 62 92 L38 92 Q11 88 11 56 Z",
	pokedex.Poison:   "M50 6 C102 6 102 62 72 72 L72 92 L28 92 L28 72 C-2 62 -2 6 50 6 Z O34 46 10 11 O66 46 10 11 M50 60 L57 73 L43 73 Z",
	pokedex.Ground:   "M50 4 L66 30 L34 30 Z M29 38 L71 38 L82 56 L18 56 Z M13 64 L87 64 L98 82 L2 82 Z",
	pokedex.Flying:   "M98 12 Q92 34 64 41 L86 43 Q76 60 52 62 L70 66 Q56 82 28 78 L8 94 C8 40 36 16 98 12 Z",
	pokedex.Psychic:  "M0 50 Q50 -14 100 50 Q50 114 0 50 Z O50 50 23 23 O50 50 11 11",
	pokedex.Bug:      "M46 40 L46 98 C10 94 8 52 25 40 Z M54 40 L54 98 C90 94 92 52 75 40 Z M29 34 C29 8 71 8 71 34 Z | W6 M41 20 L29 4 M59 20 L71 4",
	pokedex.Rock:     "M30 12 L72 8 L96 48 L78 88 L24 90 L4 52 Z M35 22 L62 19 L42 40 L18 52 Z",
	pokedex.Ghost:    "M14 94 L14 44 C14 -8 86 -8 86 44 L86 94 L68 80 L50 94 L32 80 Z O36 42 7 11 O64 42 7 11",
	pokedex.Dragon:   "M44 4 Q36 48 4 76 Q6 30 44 4 Z M74 8 Q66 62 24 94 Q30 40 74 8 Z M96 28 Q92 72 56 96 Q62 52 96 28 Z",
	pokedex.Dark:     "M58 6 C-8 8 -8 94 54 94 Q80 92 92 68 C44 86 22 32 58 6 Z",
	pokedex.Steel:    "M27 10 L73 10 L96 50 L73 90 L27 90 L4 50 Z O50 50 19 19",
	pokedex.Fairy:    sparkle + "| O82 18 7 7 O18 82 7 7",
}

type sizedShape struct {
	shape shape
	size  image.Point
}

// shapeMasks holds an *image.Alpha for each sizedShape. Sizes come from layouts, never from users, so there are few.
var shapeMasks sync.Map

func (s shape) mask(size image.Point) *image.Alpha {
	if mask, ok := shapeMasks.Load(sizedShape{s, size}); ok {
		return mask.(*image.Alpha)
	}
	c := gg.NewContext(size.X, size.Y)
	c.Scale(float64(size.X)/100, float64(size.Y)/100)
	c.SetFillRuleEvenOdd()
	for part := range strings.SplitSeq(string(s), "|") {
		if width := trace(c, part); width > 0 {
			c.SetLineWidth(width * float64(min(size.X, size.Y)) / 100)
			c.Stroke()
		} else {
			c.Fill()
		}
	}
	mask := c.AsMask()
	shapeMasks.Store(sizedShape{s, size}, mask)
	return mask
}

var pathStep = regexp.MustCompile(`([A-Z])([^A-Z]*)`)

// trace follows one part of a shape. It returns the width of its lines, or zero for an area.
func trace(c *gg.Context, part string) (width float64) {
	for _, step := range pathStep.FindAllStringSubmatch(part, -1) {
		var n []float64
		for field := range strings.FieldsSeq(step[2]) {
			n = append(n, must(strconv.ParseFloat(field, 64)))
		}
		switch step[1] {
		case "M":
			c.MoveTo(n[0], n[1])
		case "L":
			c.LineTo(n[0], n[1])
		case "Q":
			c.QuadraticTo(n[0], n[1], n[2], n[3])
		case "C":
			c.CubicTo(n[0], n[1], n[2], n[3], n[4], n[5])
		case "Z":
			c.ClosePath()
		case "O":
			c.NewSubPath()
			c.DrawEllipse(n[0], n[1], n[2], n[3])
		case "W":
			width = n[0]
		}
	}
	return width
}
