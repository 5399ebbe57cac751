package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/fogleman/gg"

	"github.com/pokebot/pokebot/engine/battle"
)

const (
	chartWidth, chartHeight = 560, 260
	plotLeft, plotRight     = 58, chartWidth - 22
	plotTop, plotBottom     = 54, chartHeight - 42
	chartText               = 17
	crossSize               = 12
)

var sideColours = [2]color.RGBA{{0xf2, 0x55, 0x5a, 0xff}, {0x55, 0xac, 0xee, 0xff}}

// Every battle has a chart, so all that can be is made once.
var (
	chartGlyphs = sync.OnceValue(func() map[float64]glyphs { return drawGlyphs(chartText) })
	spareCharts = sync.Pool{New: func() any {
		c := newCanvas(chartWidth, chartHeight, ground)
		c.reuseGlyphs(chartGlyphs())
		return c
	}}
	chartPalette = sync.OnceValue(func() *fixedPalette {
		red, blue := sideColours[battle.First], sideColours[battle.Second]
		return newFixedPalette([][2]color.RGBA{
			{ground, rule}, {ground, faded}, {ground, ink}, {ground, red}, {ground, blue}, {red, blue}, {red, ink}, {blue, ink},
		})
	})
	crossMask = sync.OnceValue(func() *image.Alpha {
		const near, far = crossSize/2 - 4, crossSize/2 + 4
		outline := gg.NewContext(crossSize, crossSize)
		outline.DrawLine(near, near, far, far)
		outline.DrawLine(near, far, far, near)
		outline.SetLineWidth(2)
		outline.Stroke()
		return outline.AsMask()
	})
)

// chart maps rounds and HP to the canvas.
type chart struct {
	*canvas
	rounds, maxHP int
}

func (c chart) x(round int) float64 {
	return plotLeft + float64((plotRight-plotLeft)*round)/float64(c.rounds)
}

func (c chart) y(hp int) float64 {
	return plotBottom - float64((plotBottom-plotTop)*hp)/float64(c.maxHP)
}

// HPSeries is how one team's HP went.
type HPSeries struct {
	// Totals starts with that before the first round, and has one more for each round.
	Totals []int `json:"totals"`
	// Faints lists the rounds in which a member fainted.
	Faints []int `json:"faints,omitempty"`
}

// HPChart draws each team's total HP after each round of a classic or open battle.
func HPChart(log battle.Log, names [2]string) []byte {
	var teams [2]HPSeries
	for round := range len(log.Rounds) + 1 {
		for side, team := range log.After(round) {
			teams[side].Totals = append(teams[side].Totals, team.HP())
		}
	}
	for index, round := range log.Rounds {
		for _, event := range round.Events {
			if event.Kind == battle.Faint {
				teams[event.Side].Faints = append(teams[event.Side].Faints, index+1)
			}
		}
	}
	return drawChart(teams, names, "Round", "HP")
}

// PercentChart draws the share of its HP that each team has after each turn of a live battle.
func PercentChart(teams [2]HPSeries, names [2]string) []byte {
	return drawChart(teams, names, "Turn", "HP %")
}

// drawChart marks a faint in its side's colour and shape, a circle or a square, so that the chart does not rest on colour alone.
func drawChart(teams [2]HPSeries, names [2]string, xLabel, yLabel string) []byte {
	first, second := teams[battle.First], teams[battle.Second]
	c := chart{
		canvas: spareCharts.Get().(*canvas),
		rounds: len(first.Totals) - 1,
		maxHP:  max(slices.Max(first.Totals), slices.Max(second.Totals)),
	}
	defer spareCharts.Put(c.canvas)
	c.block(0, 0, chartWidth, chartHeight, ground)
	c.axes(xLabel, yLabel)
	c.legend(names)

	// The second side goes under and wider, so that both show where they coincide.
	c.line(battle.Second, second.Totals, 6)
	c.line(battle.First, first.Totals, 3)
	c.faints(battle.Second, second)
	c.faints(battle.First, first)
	return chartPalette().png(c.pixels)
}

func (c chart) faints(side battle.Side, team HPSeries) {
	for _, round := range team.Faints {
		// On whole pixels, the cross is sharp and in the middle of its square.
		x, y := math.Round(c.x(round)), math.Round(c.y(team.Totals[round]))
		c.marker(side, x, y)
		c.cross(x, y)
	}
}

func (c chart) axes(xLabel, yLabel string) {
	label := c.pen(chartText, faded)
	for hp := 0; hp <= c.maxHP; hp += tickStep(c.maxHP, 4) {
		c.block(plotLeft, int(c.y(hp)), plotRight-plotLeft, 1, rule)
		label.write(strconv.Itoa(hp), plotLeft-10, c.y(hp), right)
	}
	label.write(yLabel, plotLeft-10, 24, right)
	label.write(xLabel, 10, plotBottom+24, left)
	step := tickStep(c.rounds, 10)
	for round := step; round <= c.rounds; round += step {
		label.write(strconv.Itoa(round), c.x(round), plotBottom+24, centre)
	}
}

// tickStep is the smallest round number that reaches limit in at most so many steps.
func tickStep(limit, steps int) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range []int{scale, 2 * scale, 5 * scale} {
			if limit/step <= steps {
				return step
			}
		}
	}
}

func (c chart) legend(names [2]string) {
	const y, nameWidth = 24, 150
	x, label := float64(plotLeft+22), c.pen(chartText, ink)
	for side, fallback := range []string{"Red side", "Blue side"} {
		name := label.fit(names[side], fallback, nameWidth)
		c.marker(battle.Side(side), x, y)
		label.write(name, x+15, y, left)
		x += label.width(name) + 44
	}
	c.cross(plotRight-54, y)
	c.pen(chartText, faded).write("faint", plotRight, y, right)
}

func (c chart) line(side battle.Side, totals []int, width float64) {
	for round, hp := range totals {
		isBend := round == 0 || round == len(totals)-1 || hp-totals[round-1] != totals[round+1]-hp
		if isBend {
			c.LineTo(c.x(round), c.y(hp))
		}
	}
	c.SetColor(sideColours[side])
	c.SetLineWidth(width)
	c.Stroke()
}

func (c chart) marker(side battle.Side, x, y float64) {
	if side == battle.Second {
		c.block(int(x)-10, int(y)-10, 20, 20, sideColours[side])
		return
	}
	c.disc(int(x), int(y), 9, sideColours[side])
}

func (c chart) cross(x, y float64) {
	draw.DrawMask(c.pixels, centred(int(x), int(y), crossSize, crossSize), image.NewUniform(ink), image.Point{}, crossMask(), image.Point{}, draw.Over)
}
