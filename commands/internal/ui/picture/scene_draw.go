package picture

import (
	"cmp"
	"image"
	"slices"
)

// stand is where one side's Pokémon are.
type stand struct {
	platform image.Rectangle
	// feet is the line that they stand on, and headroom the height of the tallest.
	feet, headroom int

	emblemSize int
}

var (
	farStand  = stand{platform: centred(450, 143, 268, 52), feet: 155, headroom: 153, emblemSize: 112}
	nearStand = stand{platform: centred(150, 268, 292, 66), feet: 284, headroom: 176, emblemSize: 128}
)

const sceneMargin = 8

func (f Fighter) looks() string { return cmp.Or(f.Looks, f.Species) }

func drawScene(scene Scene, sprites gallery) []byte {
	s := setting{scene.Weather, scene.Terrain, scene.TrickRoom}.backdrop().clone()
	s.side(scene.Far, farStand, sprites)
	s.side(scene.Near, nearStand, sprites)
	far, near := s.layPlate(scene.Far), s.layPlate(scene.Near)
	s.plate(far, image.Pt(sceneMargin, sceneMargin))
	s.plate(near, image.Pt(sceneWidth-sceneMargin-plateWidth, sceneHeight-sceneMargin-near.height))
	s.fieldLabels(scene)
	return s.finish()
}

// fieldLabels names what the backdrop shows, from the top right corner.
func (s *sheet) fieldLabels(scene Scene) {
	labels := withoutBlanks(skies[scene.Weather].label, terrains[scene.Terrain].label)
	if scene.TrickRoom {
		labels = append(labels, "Trick Room")
	}
	x := sceneWidth - sceneMargin
	for _, label := range slices.Backward(labels) {
		c := chip{text: label, fill: night}
		x -= s.chipWidth(c)
		s.chip(c, x, sceneMargin+chipHeight/2)
		x -= chipGap
	}
}

func (s *sheet) side(side Side, place stand, sprites gallery) {
	centre, _ := middle(place.platform)
	s.screens(side.Conditions, place)
	for i, f := range side.Fighters {
		x, width, headroom, emblem := centre, 220, place.headroom, place.emblemSize
		if len(side.Fighters) > 1 {
			x, width, headroom, emblem = centre-64+128*i, 144, 144, emblem*4/5
		}
		s.wash(oval, centred(x, place.feet-6, emblem, emblem/5), night, 0.22)
		body := sprites.figure(pose{f.looks(), place == nearStand}, f.Percent == 0)
		s.figure(body, image.Rect(x-width/2, place.feet-headroom, x+width/2, place.feet), emblem)
		if f.Substitute {
			s.doll(centred(x-emblem*2/5, place.feet-26, 58, 64))
		}
	}
	s.hazards(side.Conditions, place)
}

const (
	dollBody  shape = "O24 15 14 14 | O76 15 14 14 | O50 34 35 26 | O50 72 32 26 | O14 64 13 10 | O86 64 13 10 | O27 91 16 9 | O73 91 16 9"
	dollBelly shape = "O50 76 18 15"
	dollFace  shape = "W4 M30 28 L40 37 M40 28 L30 37 M60 28 L70 37 M70 28 L60 37 M43 46 Q50 51 57 46"

	spike      shape = "M50 0 L64 56 L100 96 L50 80 L0 96 L36 56 Z"
	toxicSpike shape = "O50 62 30 30 | M50 0 L64 44 L36 44 Z | M0 44 L34 48 L24 74 Z | M100 44 L66 48 L76 74 Z"
	shard      shape = "M56 0 L100 44 L62 100 L14 78 L0 36 Z"
	shardLight shape = "M56 8 L52 52 L18 72 L8 38 Z"
	web        shape = "W5 M2 50 L98 50 M24 4 L76 96 M76 4 L24 96 M10 50 L29 13 L71 13 L90 50 L71 87 L29 87 Z M30 50 L40 32 L60 32 L70 50 L60 68 L40 68 Z"
)

// doll is a stuffed toy, for a substitute.
func (s *sheet) doll(box image.Rectangle) {
	s.edged(dollBody, box, 0x8fc975)
	s.fill(dollBelly, box, rgb(0xf4efcf))
	s.fill(dollFace, box, night)
}

// edged draws a shape with a dark line around it, so that it shows on any ground.
func (s *sheet) edged(outline shape, box image.Rectangle, colour int) {
	dark, mask := s.brush(night, 1), outline.mask(box.Size()) // One brush looks each blend up once.
	for _, shift := range []image.Point{{-2, 0}, {2, 0}, {0, -2}, {0, 2}} {
		dark.stamp(box.Add(shift), mask, image.Point{})
	}
	s.fill(outline, box, rgb(colour))
}

// hazards lie along the front of the platform, one for each layer.
func (s *sheet) hazards(conditions []SideCondition, place stand) {
	x, y := middle(place.platform)
	if slices.Contains(conditions, StickyWeb) {
		s.edged(web, centred(x-12, y+16, 64, 28), 0xffffff)
	}
	for layer := range occurrences(conditions, Spikes) {
		s.edged(spike, centred(x+50+27*layer, y+16-4*layer, 24, 24), 0xc9cfdc)
	}
	for layer := range occurrences(conditions, ToxicSpikes) {
		s.edged(toxicSpike, centred(x-76-30*layer, y+13-6*layer, 26, 24), 0xc56bf0)
	}
	if slices.Contains(conditions, StealthRock) {
		for _, at := range []image.Point{{-122, -30}, {-100, -58}, {102, -52}, {124, -26}} {
			box := centred(x+at.X, y+at.Y, 18, 26)
			s.edged(shard, box, 0x94795a)
			s.fill(shardLight, box, rgb(0xd3b98f))
		}
	}
}

// Each screen has its own outline, and each fits inside the next, so that all can be up at once.
var screenStyles = []struct {
	screen        SideCondition
	outline       shape
	width, height int
	colour        int
}{
	{AuroraVeil, "M2 98 L2 20 Q14 -6 26 10 Q38 22 50 8 Q62 -6 74 10 Q86 22 98 6 L98 98 Z", 262, 140, 0x7dfbdc},
	{LightScreen, "M2 98 C0 -28 100 -28 98 98 Z", 240, 132, 0xffe45e},
	{Reflect, "M14 98 L2 48 L24 2 L76 2 L98 48 L86 98 Z", 206, 116, 0x8fc0ff},
}

func (s *sheet) screens(conditions []SideCondition, place stand) {
	x, y := middle(place.platform)
	for _, style := range screenStyles {
		if slices.Contains(conditions, style.screen) {
			box := centred(x, y-style.height/2, style.width, style.height)
			s.wash(style.outline, box, rgb(style.colour), 0.4)
			s.fill("W2.4 "+style.outline, box, mix(rgb(style.colour), ink, 0.5))
		}
	}
}
