package picture

import (
	"math"
	"strconv"

	"github.com/pokebot/pokebot/engine/battle"
)

// Chances is one side's chance to win a live battle.
type Chances struct {
	Side int
	// Percents starts with that before the first turn, and has one more for each turn.
	Percents []int
	// Marked lists the turns that are pointed out. Chosen is the one among them that is being looked at.
	Marked []int
	Chosen int
}

// ChanceChart puts a dot where each marked turn ends, and shades the chosen one.
func ChanceChart(chances Chances) []byte {
	c := chart{canvas: spareCharts.Get().(*canvas), rounds: len(chances.Percents) - 1, maxHP: 100}
	defer spareCharts.Put(c.canvas)
	c.block(0, 0, chartWidth, chartHeight, ground)

	const leastWidth = 4
	from, to := int(c.x(chances.Chosen-1)), int(c.x(chances.Chosen))
	c.block(from, plotTop, max(leastWidth, to-from), plotBottom-plotTop, rule)
	c.axes("Turn", "%")
	label := c.pen(chartText, ink)
	label.write("Your chance to win", plotLeft+12, 24, left)
	c.pen(chartText, faded).write("shaded: turn "+strconv.Itoa(chances.Chosen), plotRight, 24, right)

	c.line(battle.Side(chances.Side), chances.Percents, 4)
	for _, turn := range chances.Marked {
		c.disc(int(math.Round(c.x(turn))), int(math.Round(c.y(chances.Percents[turn]))), 7, ink)
	}
	return chartPalette().png(c.pixels)
}
