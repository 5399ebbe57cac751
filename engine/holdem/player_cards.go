package holdem

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
)

// holding is two hole cards.
type holding [holeCards]poker.Card

// holdings returns every two of some cards.
func holdings(cards poker.Hand) []holding {
	all := make([]holding, 0, len(cards)*(len(cards)-1)/2)
	for i, a := range cards {
		for _, b := range cards[:i] {
			all = append(all, holding{a, b})
		}
	}
	return all
}

// startingScore orders starting hands by a rule of thumb: pairs and high cards, then suited and connected ones.
func startingScore(a, b poker.Card) int {
	high := int(max(a.Rank(), b.Rank()))
	low := int(min(a.Rank(), b.Rank()))
	if high == low {
		return 56 + 4*high
	}
	score := 4*high + 5*low/2 + max(0, 6-2*(high-low))
	if a.Suit() == b.Suit() {
		score += 7
	}
	if high == int(poker.Ace) {
		score += 4
	}
	return score
}

// standings has, for each starting score, the share of all holdings that score as well or better.
var standings = sync.OnceValue(func() []float64 {
	all := holdings(poker.Deck())
	var scores []int
	for _, h := range all {
		scores = append(scores, startingScore(h[0], h[1]))
	}
	slices.Sort(scores)
	shares := make([]float64, slices.Max(scores)+1)
	for score := range shares {
		worse, _ := slices.BinarySearch(scores, score)
		shares[score] = 1 - float64(worse)/float64(len(all))
	}
	return shares
})

// startingStanding runs from near 0 for two aces to 1 for the worst starting hand.
func startingStanding(a, b poker.Card) float64 { return standings()[startingScore(a, b)] }

// fit is what two hole cards make of a board.
type fit uint8

const (
	fitNothing fit = iota
	fitDraw        // Four to a flush, or four ranks in a row, with a card to come.
	fitLowPair
	fitTopPair
	fitBetter
	fits
)

// texture is a board, ready to have many holdings tried against it.
type texture struct {
	cards    poker.Hand // The board, with room for a holding.
	category poker.Category
	top      poker.Rank
	ranks    uint // A bit for each.
	suits    [poker.Clubs + 1]int
}

func newTexture(board poker.Hand) texture {
	t := texture{cards: slices.Grow(slices.Clone(board), holeCards), category: poker.Evaluate(board).Category()}
	for _, c := range board {
		t.top = max(t.top, c.Rank())
		t.ranks |= 1 << c.Rank()
		t.suits[c.Suit()]++
	}
	// Three or four cards can rank as a straight or flush in draw poker, but not here.
	if len(board) < boardCards && bits.OnesCount(t.ranks) == len(board) {
		t.category = poker.HighCard
	}
	return t
}

func (t texture) fit(a, b poker.Card) fit {
	made := poker.Evaluate(append(t.cards, a, b)).Category()
	// A pair on the board is everyone's, so two pair with it counts as one.
	onePair := made == poker.Pair || made == poker.TwoPair && t.category == poker.Pair
	overpair := a.Rank() == b.Rank() && a.Rank() > t.top
	switch {
	case made <= t.category && t.draws(a, b):
		return fitDraw
	case made <= t.category:
		return fitNothing
	case !onePair:
		return fitBetter
	case overpair || a.Rank() == t.top || b.Rank() == t.top:
		return fitTopPair
	}
	return fitLowPair
}

func (t texture) draws(a, b poker.Card) bool {
	if len(t.cards) == boardCards {
		return false
	}
	suits := t.suits
	suits[a.Suit()]++
	suits[b.Suit()]++
	ranks := t.ranks | 1<<a.Rank() | 1<<b.Rank()
	return suits[a.Suit()] == 4 || suits[b.Suit()] == 4 || fourInARow(ranks) != fourInARow(t.ranks)
}

func fourInARow(ranks uint) uint { return ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) }
