package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"sync"
)

const (
	sceneWidth, sceneHeight = 600, 300
	horizon                 = 114
)

// sky is what a weather does to the backdrop.
type sky struct {
	label          string
	high, low      color.RGBA
	cloud          color.RGBA
	light          color.RGBA
	lightOnTheLand float64
	// land replaces the grass, unless there is a terrain.
	land   land
	specks scatter
}

// land is what a terrain does to the backdrop.
type land struct {
	label            string
	far, near, stage color.RGBA
	marks            scatter
}

// scatter is a shape that is strewn over an area.
type scatter struct {
	shape         shape
	width, height int
	count         int
	colour        color.RGBA
}

const (
	tuft      shape = "M10 100 L0 30 L34 70 L50 0 L66 70 L100 30 L90 100 Z"
	flower    shape = "O50 22 20 20 | O22 44 20 20 | O78 44 20 20 | O33 76 20 20 | O67 76 20 20"
	raindrop  shape = "W20 M85 6 L15 94"
	gust      shape = "W34 M4 70 Q40 70 60 45 Q76 25 96 30"
	cloud     shape = "O28 66 20 32 | O50 46 22 44 | O74 68 20 30 | M8 100 Q-6 100 4 72 L94 72 Q106 100 92 100 Z"
	mountains shape = "M0 100 L0 50 L9 22 L17 55 L27 8 L38 60 L47 30 L53 52 L60 18 L69 62 L79 36 L85 52 L94 4 L100 34 L100 100 Z"
	hills     shape = "M0 100 L0 40 Q12 -10 28 55 Q42 90 54 40 Q64 0 78 55 Q90 85 100 25 L100 100 Z"
	sunRays   shape = "M56 10 L0 34 L0 62 Z M56 10 L12 100 L28 100 Z M56 10 L46 100 L60 100 Z M56 10 L80 100 L97 100 Z M56 10 L100 58 L100 32 Z"
	roomLines shape = "W0.6 M0 0 L20 8 L80 8 L100 0 M20 8 L20 39 L80 39 L80 8 M20 39 L0 62 M80 39 L100 62 M20 23 L80 23 M20 23 L0 30 M80 23 L100 30 " +
		"M35 8 L35 39 L5 100 M50 8 L50 100 M65 8 L65 39 L95 100 M10 4 L10 50 L90 50 L90 4 M0 66 L100 66 M0 86 L100 86"
)

var grass = land{far: rgb(0xa5d977), near: rgb(0x5aad55), stage: rgb(0xe6d9a2), marks: scatter{tuft, 14, 9, 34, rgb(0x4c9a4c)}}

var skies = map[Weather]sky{
	"": {high: rgb(0x4aa3ee), low: rgb(0xc9ecfb), cloud: rgb(0xffffff), land: grass},
	Sun: {
		label: "Sun", high: rgb(0xf7863a), low: rgb(0xffe9a6), light: rgb(0xffc64a), lightOnTheLand: 0.25, land: grass,
	},
	Rain: {
		label: "Rain", high: rgb(0x2f3f5e), low: rgb(0x8299b5), cloud: rgb(0x5d6f8e), light: rgb(0x27436e), lightOnTheLand: 0.4, land: grass,
		specks: scatter{raindrop, 10, 24, 80, rgb(0xbcd8f7)},
	},
	Sandstorm: {
		label: "Sand", high: rgb(0xa9763f), low: rgb(0xecd09a), light: rgb(0xd2a45f), lightOnTheLand: 0.25,
		land:   land{far: rgb(0xe6c688), near: rgb(0xc2924f), stage: rgb(0xf3e2b6), marks: scatter{oval, 9, 5, 30, rgb(0x9c7040)}},
		specks: scatter{gust, 56, 8, 34, rgb(0xfaeac4)},
	},
	Snow: {
		label: "Snow", high: rgb(0x6480b4), low: rgb(0xd5e3f3), cloud: rgb(0xc3d2ea), light: rgb(0xdcebfb), lightOnTheLand: 0.2,
		land:   land{far: rgb(0xe3eefa), near: rgb(0x9fbbdf), stage: rgb(0xf5faff)},
		specks: scatter{oval, 7, 7, 90, rgb(0xffffff)},
	},
}

var terrains = map[Terrain]land{
	ElectricTerrain: {"Electric", rgb(0xfbe977), rgb(0xdfa922), rgb(0xfff6c4), scatter{bolt, 16, 22, 26, rgb(0xfffde8)}},
	GrassyTerrain:   {"Grassy", rgb(0x5fd16e), rgb(0x1b8548), rgb(0xb4ee8e), scatter{flower, 13, 12, 40, rgb(0xfff3b8)}},
	MistyTerrain:    {"Misty", rgb(0xfadcf0), rgb(0xe08fc2), rgb(0xfff1fa), scatter{cloud, 58, 16, 16, rgb(0xfde9f6)}},
	PsychicTerrain:  {"Psychic", rgb(0xd58cf0), rgb(0x7c3fc4), rgb(0xeccdfb), scatter{ring, 38, 14, 20, rgb(0xf0c4ff)}},
}

// setting is all that a backdrop depends on.
type setting struct {
	weather   Weather
	terrain   Terrain
	trickRoom bool
}

// backdrops holds a *sheet for each setting that has been drawn.
var backdrops sync.Map

func (s setting) backdrop() *sheet {
	if drawn, ok := backdrops.Load(s); ok {
		return drawn.(*sheet)
	}
	drawn := s.draw()
	backdrops.Store(s, drawn)
	return drawn
}

func (s setting) draw() *sheet {
	above, known := skies[s.weather]
	if !known {
		above = skies[""]
	}
	below, known := terrains[s.terrain]
	if !known {
		below = above.land
	}
	c := newSheet(sceneWidth, sceneHeight, above.high)
	c.sky(above, s.weather == Sun)
	c.land(below, above)
	if s.trickRoom {
		c.wash("M0 0 L100 0 L100 100 L0 100 Z", c.bounds(), rgb(0x3b1a78), 0.5)
		c.wash(roomLines, c.bounds(), rgb(0xf3c4ff), 0.6)
	}
	for _, place := range []stand{farStand, nearStand} {
		c.platform(place.platform, above.lit(below.stage), above.lit(below.near))
	}
	c.scatter(above.specks, c.bounds(), above.specks.colour)
	return c
}

// lit is a colour of the land under this sky.
func (s sky) lit(c color.RGBA) color.RGBA { return mix(c, s.light, s.lightOnTheLand) }

func (s *sheet) sky(above sky, sunny bool) {
	s.bands(0, horizon, above.high, above.low)
	if sunny {
		s.wash(sunRays, image.Rect(0, 22, sceneWidth, horizon), rgb(0xfff6cf), 0.3)
		s.wash(oval, centred(336, 34, 88, 88), rgb(0xfff6cf), 0.4)
		s.fill(oval, centred(336, 34, 58, 58), rgb(0xfffbe3))
	}
	if above.cloud != (color.RGBA{}) {
		for _, box := range []image.Rectangle{centred(342, 34, 104, 34), centred(560, 50, 120, 38), centred(130, 40, 130, 40)} {
			s.fill(cloud, box, above.cloud)
		}
	}
	s.fill(mountains, image.Rect(0, horizon-58, sceneWidth, horizon), mix(above.low, mix(above.high, night, 0.3), 0.4))
}

func (s *sheet) land(below land, above sky) {
	far, near := above.lit(below.far), above.lit(below.near)
	s.fill(hills, image.Rect(0, horizon-28, sceneWidth, horizon), mix(near, above.low, 0.25))
	s.bands(horizon, sceneHeight, far, near)
	s.scatter(below.marks, image.Rect(0, horizon+12, sceneWidth, sceneHeight), above.lit(below.marks.colour))
}

// bands shades from one colour to another in steps, which compress far better than a smooth gradient.
func (s *sheet) bands(top, bottom int, from, to color.RGBA) {
	const steps = 8
	for i := range steps {
		s.block(image.Rect(0, top+(bottom-top)*i/steps, s.width, bottom), mix(from, to, float64(i)/(steps-1)))
	}
}

func (s *sheet) platform(box image.Rectangle, top, around color.RGBA) {
	s.fill(oval, box.Inset(-3).Add(image.Pt(0, 6)), mix(around, night, 0.25))
	s.fill(oval, box, mix(top, around, 0.45))
	s.fill(oval, image.Rect(box.Min.X+14, box.Min.Y+5, box.Max.X-14, box.Max.Y-7), top)
}

// scatter strews the same way every time.
func (s *sheet) scatter(what scatter, area image.Rectangle, colour color.RGBA) {
	dice := rand.New(rand.NewPCG(1, uint64(what.count)))
	for i := range what.count {
		// One in each column keeps them from bunching.
		x := area.Min.X + area.Dx()*i/what.count
		s.fill(what.shape, centred(x, area.Min.Y+dice.IntN(area.Dy()), what.width, what.height), colour)
	}
}
