package pokercalc

import (
	"math"
	"math/rand/v2"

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
func marginOf(samples int64) float64 { return 1.96 * 0.5 / math.Sqrt(float64(samples)) }

// estimate plays out up to so many random deals.
func estimate(spot Spot, dice *rand.Rand, samples int) (counted outcomes) {
	deck := poker.Deck()
	strengths := make([]poker.Strength, len(spot.Ranges))
	var seven [7]poker.Card // A hand, then the board.
	toCome := seven[2+copy(seven[2:], spot.Board):]
	onBoard := setOf(spot.Board...)
	var dealt deal
	for try := 0; try < maxTries && samples > 0; try++ {
		used, ok := tryDeal(spot.Ranges, dice, &dealt)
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

// tryDeal draws a hand from each range, and fails if two share a card. Drawing only the second of
// those again would be biased, in favour of the first player's hands that block the other's.
func tryDeal(ranges []Range, dice *rand.Rand, dealt *deal) (used cardSet, ok bool) {
	for player := range ranges {
		combos := ranges[player].combos
		c := combos[dice.IntN(len(combos))]
		if c.set&used != 0 {
			return 0, false
		}
		dealt[player] = c
		used |= c.set
	}
	return used, true
}
