package pokercalc

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

const (
	maxSamples = 500_000
	// maxTries bounds the work when ranges overlap so much that most tries fail. The margin then widens.
	maxTries = 4_000_000
)

// newDice has a fixed seed, so that asking again never changes an answer.
func newDice() *rand.Rand { return rand.New(rand.NewPCG(52, 1326)) }

// marginOf is the 95% margin of a mean of so many shares of a pot. A share's standard deviation is at most a half.
func marginOf(samples float64) float64 { return 1.96 * 0.5 / math.Sqrt(samples) }

// estimate plays out up to so many random deals.
func estimate(spot Spot, dice *rand.Rand, samples int) (counted outcomes) {
	deck := poker.Deck()
	strengths := make([]poker.Strength, len(spot.Ranges))
	var seven [7]poker.Card // A hand, then the board.
	toCome := seven[2+copy(seven[2:], spot.Board):]
	onBoard := setOf(spot.Board...)
	dealer := newDealer(spot.Ranges, dice)
	var dealt deal
	for try := 0; try < maxTries && samples > 0; try++ {
		used, ok := dealer.tryDeal(&dealt)
		if !ok {
			continue
		}
		used |= onBoard
		for i := 0; i < len(toCome); {
			if card := deck[dice.IntN(len(deck))]; used&setOf(card) == 0 {
				toCome[i] = card
				used |= setOf(card)
				i++
			}
		}
		for player := range strengths {
			seven[0], seven[1] = dealt[player].cards[0], dealt[player].cards[1]
			strengths[player] = poker.Evaluate(seven[:])
		}
		counted[winnersOf(strengths)]++
		samples--
	}
	return counted
}

// runningWeights sums the weights up to each combo. It gives nil if the range has no weights.
func (r Range) runningWeights() (sums []float64) {
	if !r.isWeighted() {
		return nil
	}
	sum := 0.0
	for _, c := range r.combos {
		sum += c.weight
		sums = append(sums, sum)
	}
	return sums
}

// dealer draws hands from ranges at random, each as often as its weight says.
type dealer struct {
	ranges []Range
	sums   [maxPlayers][]float64
	dice   *rand.Rand
}

func newDealer(ranges []Range, dice *rand.Rand) *dealer {
	d := &dealer{ranges: ranges, dice: dice}
	for player, r := range ranges {
		d.sums[player] = r.runningWeights()
	}
	return d
}

func (d *dealer) draw(player int) combo {
	combos, sums := d.ranges[player].combos, d.sums[player]
	if sums == nil {
		return combos[d.dice.IntN(len(combos))]
	}
	i, _ := slices.BinarySearch(sums, d.dice.Float64()*sums[len(sums)-1])
	return combos[i]
}

// tryDeal draws a hand from each range, and fails if two share a card. Drawing only the second of
// those again would be biased, in favour of the first player's hands that block the other's.
func (d *dealer) tryDeal(dealt *deal) (used cardSet, ok bool) {
	for player := range d.ranges {
		c := d.draw(player)
		if c.set&used != 0 {
			return 0, false
		}
		dealt[player] = c
		used |= c.set
	}
	return used, true
}
