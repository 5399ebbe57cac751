package poker_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/reference"
)

// dealEveryBoard is the obvious way to the odds.
func dealEveryBoard(hands []poker.Hand, board poker.Hand) poker.Odds {
	used := append(slices.Concat(hands...), board...)
	deck := slices.DeleteFunc(poker.Deck(), func(c poker.Card) bool { return slices.Contains(used, c) })
	odds, strengths := poker.Odds{Hands: make([]poker.HandOdds, len(hands))}, make([]poker.Strength, len(hands))
	var winners []int
	eachHand(append(make(poker.Hand, 0, 7), board...), deck, 5-len(board), func(full poker.Hand) {
		for i, h := range hands {
			strengths[i] = poker.Evaluate(append(full, h...))
		}
		winners = winners[:0]
		for i, s := range strengths {
			if s == slices.Max(strengths) {
				winners = append(winners, i)
			}
		}
		odds.Boards++
		for _, i := range winners {
			if odds.Hands[i].Equity += 1 / float64(len(winners)); len(winners) == 1 {
				odds.Hands[i].Wins++
			} else {
				odds.Hands[i].Ties++
			}
		}
	})
	return odds
}

func TestOddsAgreeWithDealingEveryBoard(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	for round := range 300 {
		deck, shown := poker.Shuffled(dice), 2+round%4
		if round < 5 && !testing.Short() {
			shown = round % 2
		}
		hands, board := slices.Collect(slices.Chunk(deck[:2*(2+round%7)], 2)), deck[20:20+shown]
		got, err := poker.Holdem(hands, board)
		want := dealEveryBoard(hands, board)
		if err != nil || got.Boards != want.Boards || !slices.EqualFunc(got.Hands, want.Hands, func(a, b poker.HandOdds) bool {
			return a.Wins == b.Wins && a.Ties == b.Ties && math.Abs(a.Equity-b.Equity/float64(want.Boards)) < 1e-9
		}) {
			t.Fatalf("%v on %s: %v, want %v (%v)", hands, board, got, want, err)
		}
	}
}

func TestReferenceEquities(t *testing.T) {
	for _, row := range reference.CSV(t, "poker/equity.csv")[1:] {
		odds, err := poker.Holdem([]poker.Hand{cards(t, row[0]), cards(t, row[1])}, cards(t, row[2]))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(odds.Boards, odds.Hands[0].Wins, odds.Hands[1].Wins, odds.Hands[0].Ties); got != strings.Join(row[3:], " ") {
			t.Errorf("%v: %s", row, got)
		}
	}
}

func BenchmarkHeadsUp(b *testing.B) {
	hands := []poker.Hand{cards(b, "As Ah"), cards(b, "Kd Qc")}
	b.Run("holdem", func(b *testing.B) {
		for b.Loop() {
			if _, err := poker.Holdem(hands, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("baseline: deal every board", func(b *testing.B) {
		for b.Loop() {
			dealEveryBoard(hands, nil)
		}
	})
}
