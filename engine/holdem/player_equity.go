package holdem

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// samples is how many deals an estimate of equity takes. Its standard error is at most 2.5 points.
const samples = 400

// likelihoods has how readily an opponent is taken to make a move after the flop, by how their cards fit the board.
var likelihoods = [...][fits]float64{
	MoveCheck: {fitNothing: 1, fitDraw: 0.7, fitLowPair: 0.8, fitTopPair: 0.4, fitBetter: 0.3},
	MoveCall:  {fitNothing: 0.3, fitDraw: 0.9, fitLowPair: 0.9, fitTopPair: 1, fitBetter: 0.7},
	MoveBet:   {fitNothing: 0.25, fitDraw: 0.6, fitLowPair: 0.55, fitTopPair: 0.9, fitBetter: 1},
	MoveRaise: {fitNothing: 0.08, fitDraw: 0.3, fitLowPair: 0.15, fitTopPair: 0.6, fitBetter: 1},
}

// anyTwo is about how often a move before the flop is made with cards that do not deserve it, for each
// time that it is made with cards that do.
const anyTwo = 0.3

// wildShare is how often, after the flop, an opponent who has bet is taken to bet with any cards. Without it
// each bet would make a bluff less likely, and whoever bet at every turn would win.
const wildShare = 0.2

// equity estimates the player's share of the pot, against the cards that the opponents' moves suggest.
func (s spot) equity() float64 {
	unseen := slices.DeleteFunc(poker.Deck(), func(c poker.Card) bool {
		return slices.Contains(s.cards, c) || slices.Contains(s.Board, c)
	})
	all := holdings(unseen)
	ranges := s.ranges(all)

	var won float64
	rivals := make([]holding, len(ranges))
	seven := make(poker.Hand, boardCards+holeCards)
	copy(seven, s.Board)
	for range samples {
		d := dealer{dice: s.dice}
		for i, totals := range ranges {
			rivals[i] = d.holding(all, totals)
		}
		for i := len(s.Board); i < boardCards; i++ {
			seven[i] = d.card(unseen)
		}
		won += potShare(seven, holding(s.cards), rivals)
	}
	return won / samples
}

// potShare returns what a holding wins of the pot. Seven has the board, and two cards that it overwrites.
func potShare(seven poker.Hand, mine holding, rivals []holding) float64 {
	copy(seven[boardCards:], mine[:])
	strength := poker.Evaluate(seven)
	winners := 1.0
	for _, rival := range rivals {
		copy(seven[boardCards:], rival[:])
		switch theirs := poker.Evaluate(seven); {
		case theirs > strength:
			return 0
		case theirs == strength:
			winners++
		}
	}
	return 1 / winners
}

// ranges returns, for each opponent, the running totals of the holdings' weights.
func (s spot) ranges(all []holding) [][]float64 {
	standing := make([]float64, len(all))
	for i, h := range all {
		standing[i] = startingStanding(h[0], h[1])
	}
	fitOn := s.fitsByStreet(all)

	var ranges [][]float64
	for _, seat := range s.opponents {
		weights := s.weights(seat, standing, fitOn)
		for i := 1; i < len(weights); i++ {
			weights[i] += weights[i-1]
		}
		ranges = append(ranges, weights)
	}
	return ranges
}

// weights returns how likely each holding is, given a seat's moves.
func (s spot) weights(seat int, standing []float64, fitOn [River + 1][]fit) []float64 {
	share := s.preflopShare(seat)
	weights := make([]float64, len(standing))
	for i := range weights {
		weights[i] = 1
		if standing[i] > share {
			weights[i] = anyTwo * share
		}
	}
	for _, m := range s.Moves {
		if m.Seat == seat && m.Street > Preflop {
			for i, fit := range fitOn[m.Street] {
				weights[i] *= likelihoods[m.Kind][fit]
			}
		}
	}
	if s.street > Preflop && s.hasBet(seat) {
		flatten(weights, wildShare)
	}
	return weights
}

// flatten spreads a share of the whole weight evenly.
func flatten(weights []float64, share float64) {
	var total float64
	for _, weight := range weights {
		total += weight
	}
	mean := total / float64(len(weights))
	for i, weight := range weights {
		weights[i] = (1-share)*weight + share*mean
	}
}

// fitsByStreet returns how each holding fitted the board on each street so far.
func (s spot) fitsByStreet(all []holding) [River + 1][]fit {
	var fitOn [River + 1][]fit
	for street := Flop; street <= s.street; street++ {
		board := newTexture(s.Board[:street.boardSize()])
		fitOn[street] = make([]fit, len(all))
		for i, h := range all {
			fitOn[street][i] = board.fit(h[0], h[1])
		}
	}
	return fitOn
}

// preflopShare returns the share of starting hands, from the best, with which a seat would have played as it did.
func (s spot) preflopShare(seat int) float64 {
	players := 0
	for _, other := range s.Seats {
		if other.DealtIn {
			players++
		}
	}
	other := s.Seats[seat]
	raising := openingShare(players/2, float64(other.Stack+other.Bet)/float64(s.Blinds.Big))
	calling := 1.0
	share := 1.0
	for _, m := range s.Moves {
		switch {
		case m.Street > Preflop:
		case m.Kind == MoveRaise:
			if m.Seat == seat {
				share = raising
			}
			// Each raise narrows what the next call or raise is made with.
			calling = 1.5 * raising
			raising *= 0.3
		case m.Kind == MoveCall && m.Seat == seat:
			share = min(share, calling)
		}
	}
	return share
}

// dealer deals at random, and never the same card twice.
type dealer struct {
	dice  *rand.Rand
	dealt uint64 // A bit for each card.
}

// holding draws by running totals of weights.
func (d *dealer) holding(all []holding, totals []float64) holding {
	// After a long war of raises nearly all the weight can lie on cards that are taken, so the tries are limited.
	const weightedTries = 10
	for try := 0; ; try++ {
		var i int
		if try < weightedTries {
			i, _ = slices.BinarySearch(totals, d.dice.Float64()*totals[len(totals)-1])
		} else {
			i = d.dice.IntN(len(all))
		}
		if d.claim(1<<all[i][0] | 1<<all[i][1]) {
			return all[i]
		}
	}
}

func (d *dealer) card(from poker.Hand) poker.Card {
	for {
		if c := from[d.dice.IntN(len(from))]; d.claim(1 << c) {
			return c
		}
	}
}

// claim marks cards as dealt, unless one of them already is.
func (d *dealer) claim(cards uint64) bool {
	if d.dealt&cards != 0 {
		return false
	}
	d.dealt |= cards
	return true
}
