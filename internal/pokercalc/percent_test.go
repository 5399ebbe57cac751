package pokercalc

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

// bySuit is a board as the ranks of each suit, the longest first. Boards that differ only by a swap of suits are equal.
type bySuit [4]rankSet

// everyBoard counts the boards that are equal.
func everyBoard() map[bySuit]int {
	boards := map[bySuit]int{}
	var add func(board bySuit, deck poker.Hand, left int)
	add = func(board bySuit, deck poker.Hand, left int) {
		if left == 0 {
			slices.SortFunc(board[:], func(a, b rankSet) int { return cmp.Or(b.count()-a.count(), int(b)-int(a)) })
			boards[board]++
			return
		}
		for i, card := range deck {
			next := board
			next[card.Suit()] |= 1 << card.Rank()
			add(next, deck[i+1:], left-1)
		}
	}
	add(bySuit{}, poker.Deck(), fullBoard)
	return boards
}

func (b bySuit) cards() (cards poker.Hand) {
	for suit, set := range b {
		for rank := range poker.Ace + 1 {
			if set>>rank&1 != 0 {
				cards = append(cards, poker.NewCard(rank, poker.Suit(suit)))
			}
		}
	}
	return cards
}

// look is all that matters of a card on a board: its rank, and whether it is of a suit that can make a flush.
func (b bySuit) look(card poker.Card) int {
	if card.Suit() == 0 && b[0].count() >= minSuited {
		return ranks + int(card.Rank())
	}
	return int(card.Rank())
}

// halfPots counts 2 for each opponent that a hand beats and 1 for each tie, by the looks of its cards.
type halfPots [2 * ranks][2 * ranks]int

func (b bySuit) halfPots(hands []combo) *halfPots {
	seven := append(b.cards(), 0, 0)
	onBoard := setOf(seven[:fullBoard]...)
	var judged []int // Each is a strength, then the index of a hand.
	for i, hand := range hands {
		if hand.set&onBoard == 0 {
			copy(seven[fullBoard:], hand.cards[:])
			judged = append(judged, int(poker.Evaluate(seven))*allCombos+i)
		}
	}
	slices.Sort(judged)

	var pots halfPots
	var holding [64]int // This counts the hands so far with each card.
	for start, end := 0, 0; start < len(judged); start = end {
		weaker := holding
		for ; end < len(judged) && judged[end]/allCombos == judged[start]/allCombos; end++ {
			for _, card := range hands[judged[end]%allCombos].cards {
				holding[card]++
			}
		}
		for _, j := range judged[start:end] {
			first, second := hands[j%allCombos].cards[0], hands[j%allCombos].cards[1]
			won := start - weaker[first] - weaker[second]
			notLost := end - holding[first] - holding[second] + 1
			pots[b.look(first)][b.look(second)], pots[b.look(second)][b.look(first)] = won+notLost, won+notLost
		}
	}
	return &pots
}

// equitiesAgainstRandom goes board by board, which is far quicker than asking for the odds of each shape.
func equitiesAgainstRandom() map[shape]float64 {
	alike := map[[2 * ranks]uint8][]bySuit{}
	boards := everyBoard()
	for board := range boards {
		var looks [2 * ranks]uint8
		for _, card := range board.cards() {
			looks[board.look(card)]++
		}
		alike[looks] = append(alike[looks], board)
	}
	hands := anyHand().combos
	var totals, won [allCombos]int
	for _, group := range alike {
		pots := group[0].halfPots(hands)
		for i, hand := range hands {
			won[i] = pots[group[0].look(hand.cards[0])][group[0].look(hand.cards[1])]
		}
		for _, board := range group {
			onBoard, times := setOf(board.cards()...), boards[board]
			for i := range hands {
				totals[i] += times * won[i] * int(bit(hands[i].set&onBoard == 0))
			}
		}
	}
	equities := map[shape]float64{}
	for i, hand := range hands {
		s := shapeOf(hand)
		equities[s] += float64(totals[i]) / float64(2*choose(50, 5)*choose(45, 2)) / float64(len(s.combos()))
	}
	return equities
}

func shapeOf(hand combo) shape {
	first, second := hand.cards[0], hand.cards[1]
	s := shape{max(first.Rank(), second.Rank()), min(first.Rank(), second.Rank()), "o"}
	if s.isPair() {
		s.suffix = ""
	} else if first.Suit() == second.Suit() {
		s.suffix = "s"
	}
	return s
}

func TestHandOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("this goes through every board")
	}
	equities := equitiesAgainstRandom()
	order := slices.SortedFunc(maps.Keys(equities), func(a, b shape) int { return cmp.Compare(equities[b], equities[a]) })
	if !slices.Equal(order, orderedShapes()) {
		t.Errorf("the order is %v", order)
	}
	for _, s := range []shape{order[0], order[40], order[168]} {
		if want := oddsOf(t, knownHand(s.combos()[0].cards[:]).name+" vs random", "").Players[0].Equity; math.Abs(equities[s]-want) > 1e-12 {
			t.Errorf("%s has %v, and %v by the calculator", s, equities[s], want)
		}
	}
}

func TestPercentagesAreNearAndSpelledRight(t *testing.T) {
	for percent := 1; percent <= 100; percent++ {
		top := spotOf(t, fmt.Sprintf("%d%% vs any", percent), "").Ranges[0]
		if off := float64(len(top.combos)) - float64(percent)*allCombos/100; math.Abs(off) > 6 {
			t.Errorf("%s has %d combos", top, len(top.combos))
		}
		band := spotOf(t, fmt.Sprintf("%d-%d%% vs any", percent/2, percent), "").Ranges[0]
		for _, r := range []Range{top, band} {
			if !sameHands(r, spotOf(t, strings.ReplaceAll(r.Spelled(), " ", "")+" vs any", "").Ranges[0]) {
				t.Errorf("%s is not %s", r, r.Spelled())
			}
		}
	}
}
