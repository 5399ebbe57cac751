package pokercalc

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
)

// handOrder has the starting hands by their exact equity against one random hand. TestHandOrder works it out.
const handOrder = `
	AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55 QJs K9s A5s
	A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o
	A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o
	22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s
	76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o
	82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o
	32o`

const allCombos = 52 * 51 / 2

var orderedShapes = sync.OnceValue(func() (shapes []shape) {
	for name := range strings.FieldsSeq(handOrder) {
		shapes = append(shapes, parseShape([]string{name[:1], name[1:2], "", name[2:]}))
	}
	return shapes
})

const percentSyntax = `(\d{1,3}(?:[.,]\d\d?)?)`

// percentPattern captures where a band such as 10-20% starts, if it is one, and where the range ends.
var percentPattern = regexp.MustCompile(`\b(?:(?:the[ \t]+)?(?:top|best)[ \t]*)?(?:` + percentSyntax + `%?[ \t]*(?:-|to)[ \t]*)?` + percentSyntax +
	`[ \t]*(?:%|per[ \t]?cent\b)(?:[ \t]+(?:of[ \t]+(?:all[ \t]+)?)?hands\b)?`)

// parsePercent reads a match of percentPattern.
func parsePercent(match []string) (Range, error) {
	var ends [2]float64
	for i, digits := range match[1:] {
		if before, after, hasComma := strings.Cut(digits, ","); hasComma && bareShape.MatchString(before) {
			return Range{}, fmt.Errorf("%s%% may be one number or two ranges; write %s.%s%%, or put a space after the comma", digits, before, after)
		}
		ends[i], _ = strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	}
	from, to := min(ends[0], ends[1]), max(ends[0], ends[1])
	r := Range{name: fmt.Sprintf("top %g%%", to)}
	if from > 0 {
		r.name = fmt.Sprintf("%g%%-%g%%", from, to)
	}
	shapes := orderedShapes()[shapesInTop(from):shapesInTop(to)]
	if to > 100 || len(shapes) == 0 {
		return Range{}, fmt.Errorf("%s is not a share of the hands; write one up to 100%%, like 10%% or 10%%-20%%", r.name)
	}
	for _, s := range shapes {
		r.combos = append(r.combos, s.combos()...)
	}
	r.spelled = spell(shapes)
	return r, nil
}

// shapesInTop is how many of the best shapes come nearest to a percentage of all combos. Any but 0% has aces.
func shapesInTop(percent float64) int {
	if percent == 0 {
		return 0
	}
	lacking := percent / 100 * allCombos
	for i, s := range orderedShapes() {
		after := lacking - float64(len(s.combos()))
		if i > 0 && math.Abs(after) > math.Abs(lacking) {
			return i
		}
		lacking = after
	}
	return len(orderedShapes())
}

// spell writes shapes as players do: pairs, then suited hands, then offsuit ones, each in runs.
func spell(shapes []shape) string {
	runs := runsOf(shapes, poker.Ace, func(rank poker.Rank) shape { return shape{rank, rank, ""} })
	for _, suffix := range []string{"s", "o"} {
		for high := poker.Ace; high > 0; high-- {
			runs = append(runs, runsOf(shapes, high-1, func(low poker.Rank) shape { return shape{high, low, suffix} })...)
		}
	}
	return strings.Join(runs, ", ")
}

// runsOf writes those of the shapes that are in one row of the chart, which goes up to the rank top.
func runsOf(shapes []shape, top poker.Rank, row func(poker.Rank) shape) (runs []string) {
	has := func(rank poker.Rank) bool { return slices.Contains(shapes, row(rank)) }
	for first := poker.Rank(0); first <= top; first++ {
		if !has(first) {
			continue
		}
		last := first
		for last < top && has(last+1) {
			last++
		}
		switch last {
		case first:
			runs = append(runs, row(first).String())
		case top:
			runs = append(runs, row(first).String()+"+")
		default:
			runs = append(runs, row(first).String()+"-"+row(last).String())
		}
		first = last
	}
	slices.Reverse(runs)
	return runs
}
