package pokercalc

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

func spotOf(tb testing.TB, players, board string) Spot {
	tb.Helper()
	spot, err := ParseSpot(players, board)
	if err != nil {
		tb.Fatalf("%q on %q: %v", players, board, err)
	}
	return spot
}

func oddsOf(tb testing.TB, players, board string) Odds {
	tb.Helper()
	odds, err := spotOf(tb, players, board).Odds()
	if err != nil {
		tb.Fatalf("%q on %q: %v", players, board, err)
	}
	return odds
}

// plainly calls judge for each deal of the ranges, and returns the weighted sum. Its equities are in pots.
func plainly(spot Spot, judge func(hands []poker.Hand, board poker.Hand, sum *Odds)) Odds {
	sum := Odds{Players: make([]PlayerOdds, len(spot.Ranges))}
	var dealMore func(hands []poker.Hand, weight float64)
	dealMore = func(hands []poker.Hand, weight float64) {
		if len(hands) == len(spot.Ranges) {
			one := Odds{Players: make([]PlayerOdds, len(hands))}
			judge(hands, spot.Board, &one)
			sum.Showdowns += weight * one.Showdowns
			for i, player := range one.Players {
				sum.Players[i].Wins += weight * player.Wins
				sum.Players[i].Ties += weight * player.Ties
				sum.Players[i].Equity += weight * player.Equity
			}
			return
		}
		for _, c := range spot.Ranges[len(hands)].combos {
			if used := slices.Concat(hands...); !slices.Contains(used, c.cards[0]) && !slices.Contains(used, c.cards[1]) {
				dealMore(append(hands, c.cards[:]), weight*c.weight)
			}
		}
	}
	dealMore(nil, 1)
	return sum
}

// byEveryBoard is brute force.
func byEveryBoard(hands []poker.Hand, board poker.Hand, sum *Odds) {
	used := append(slices.Concat(hands...), board...)
	strengths := make([]poker.Strength, len(hands))
	var finish func(board, deck poker.Hand)
	finish = func(board, deck poker.Hand) {
		if len(board) < 5 {
			for i, card := range deck {
				finish(append(board, card), deck[i+1:])
			}
			return
		}
		for i, hand := range hands {
			strengths[i] = poker.Evaluate(append(board, hand...))
		}
		award(strengths, sum)
	}
	deck := slices.DeleteFunc(poker.Deck(), func(c poker.Card) bool { return slices.Contains(used, c) })
	finish(append(make(poker.Hand, 0, 7), board...), deck)
}

func award(strengths []poker.Strength, sum *Odds) {
	best, sharers := slices.Max(strengths), 0
	for _, strength := range strengths {
		if strength == best {
			sharers++
		}
	}
	sum.Showdowns++
	for i, strength := range strengths {
		if strength != best {
			continue
		}
		sum.Players[i].Equity += 1 / float64(sharers)
		if sharers == 1 {
			sum.Players[i].Wins++
		} else {
			sum.Players[i].Ties++
		}
	}
}

// byHoldem asks the engine, which is quick enough for a few deals before the flop.
func byHoldem(hands []poker.Hand, board poker.Hand, sum *Odds) {
	odds, err := poker.Holdem(hands, board)
	if err != nil {
		panic(err)
	}
	sum.Showdowns += float64(odds.Boards)
	for i, hand := range odds.Hands {
		sum.Players[i].Wins += float64(hand.Wins)
		sum.Players[i].Ties += float64(hand.Ties)
		sum.Players[i].Equity += hand.Equity * float64(odds.Boards)
	}
}

func checkAgainst(t *testing.T, spot Spot, want Odds) {
	t.Helper()
	got, err := spot.Odds()
	if want.Showdowns == 0 {
		if err == nil {
			t.Errorf("%v cannot be dealt, but got %v", spot, got)
		}
		return
	}
	// Only weights bring rounding, and never to a count of none.
	equal := func(a, b float64) bool {
		return a == b || spot.isWeighted() && b != 0 && math.Abs(a-b) < 1e-11*want.Showdowns
	}
	same := func(a, b PlayerOdds) bool {
		return equal(a.Wins, b.Wins) && equal(a.Ties, b.Ties) && math.Abs(a.Equity-b.Equity/want.Showdowns) < 1e-9
	}
	if err != nil || !got.Exact || !equal(got.Showdowns, want.Showdowns) || !slices.EqualFunc(got.Players, want.Players, same) {
		t.Errorf("%v: got %v (%v), want %v", spot, got, err, want)
	}
}

// randomSpot takes its cards from part of a deck, so that hands often block each other.
func randomSpot(dice *rand.Rand, players, shown, combos int) Spot {
	deck := poker.Shuffled(dice)
	if dice.IntN(2) == 0 { // Two suits make for many flushes.
		deck = slices.DeleteFunc(deck, func(c poker.Card) bool { return c.Suit() > poker.Hearts })
	}
	spot := Spot{Board: deck[:shown]}
	pool := deck[shown:][:3*players]
	for range players {
		var hands []Range
		for range combos {
			order := dice.Perm(len(pool))
			hands = append(hands, knownHand(poker.Hand{pool[order[0]], pool[order[1]]}))
		}
		spot.Ranges = append(spot.Ranges, union(hands))
	}
	return spot
}

func TestExactOddsAgreeWithBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		spot := randomSpot(dice, 2+round%5, 2+round%4, 3)
		checkAgainst(t, spot, plainly(spot, byEveryBoard))
	}
	for _, test := range [][2]string{{"AKs vs QhQd", "Ts"}, {"TT+,AQs+ vs A2s-A5s,76s", "Qh 5h 4h"}, {"AK vs any", "As Ah 9s 2s"}, {"AK AA KK", "7c 7d 7h"}} {
		spot := spotOf(t, test[0], test[1])
		checkAgainst(t, spot, plainly(spot, byEveryBoard))
	}
}

func TestExactOddsAgreeWithTheEngineBeforeTheFlop(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for round := range 20 {
		spot := randomSpot(dice, 2+round%5, round%2, 3)
		checkAgainst(t, spot, plainly(spot, byHoldem))
	}
	spot := spotOf(t, "AKs,22 vs A5s vs 5h4h", "")
	checkAgainst(t, spot, plainly(spot, byHoldem))
}

func TestWeightedOddsAgreeWithBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	for round := range 120 {
		shown, judge := 2+round%4, byEveryBoard
		if round < 10 {
			shown, judge = round%2, byHoldem
		}
		spot := randomSpot(dice, 2+round%5, shown, 3)
		for _, r := range spot.Ranges {
			for i := range r.combos {
				r.combos[i].weight = float64(1+dice.IntN(100)) / 100
			}
		}
		checkAgainst(t, spot, plainly(spot, judge))
	}
}

// Aces block neither pair, so kings at half weight are a third of the range.
func TestWeightsMixTheOdds(t *testing.T) {
	equity := func(players string) float64 { return oddsOf(t, players, "").Players[0].Equity }
	if got, want := equity("AA vs KK:0.5,QQ"), (equity("AA vs KK")+2*equity("AA vs QQ"))/3; math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDrawingDeadIsCertainWithWeights(t *testing.T) {
	odds := oddsOf(t, "AsKs vs 22+:0.37,AK:0.11,T9:0.73", "Qs Js Ts")
	if odds.Equity(0) != "100%" || odds.Equity(1) != "0%" {
		t.Errorf("%s and %s", odds.Equity(0), odds.Equity(1))
	}
}

func TestCombosAllowForKnownCards(t *testing.T) {
	for players, want := range map[string]float64{
		"QQ+ vs AsKs on Qs Js 2d": 9, "AK vs AsAh vs KsQs": 6, "AK vs AA": 16, "KK:0.5,QQ vs KsQs": 4.5, "any vs AsKs on 2c 3c 4c": 1081,
	} {
		if got := spotOf(t, players, "").Combos(0); got != want {
			t.Errorf("%s: %v combos, want %v", players, got, want)
		}
	}
}

func TestWellKnownEquities(t *testing.T) {
	for players, want := range map[string]string{
		"QQ+,AK vs 77+,AQ+": "60.94%", "AKs vs QQ": "46.05%", "AK vs QQ": "43.94%", "AA vs random": "85.20%", "AsAh vs KsKh": "82.6%",
	} {
		if odds := oddsOf(t, players, ""); !odds.Exact || odds.Equity(0) != want {
			t.Errorf("%s: %s, want %s. %s", players, odds.Equity(0), want, odds.Method())
		}
	}
}

func TestReferenceEquities(t *testing.T) {
	for _, row := range reference.CSV(t, "poker/equity.csv")[1:] {
		odds := oddsOf(t, row[0]+" vs "+row[1], row[2])
		if got := fmt.Sprintf("%.0f %.0f %.0f %.0f", odds.Showdowns, odds.Players[0].Wins, odds.Players[1].Wins, odds.Players[0].Ties); got != strings.Join(row[3:], " ") {
			t.Errorf("%v: %s", row, got)
		}
	}
}

func TestWhatIsExact(t *testing.T) {
	for players, want := range map[string]bool{"AK vs random": true, "AK:0.3,AKs vs any,22+:0.5": true, "QQ+ QQ+ QQ+ QQ+": true, "22+,A2+ vs random": false, "any any any": false} {
		if _, fits := planCount(spotOf(t, players, ""), maxWork); fits != want {
			t.Errorf("%s: exact is %t", players, fits)
		}
	}
}

// The ranges block each other heavily, so a sampler that deals them one after the other is far out.
func TestEstimatesKeepToTheirMargin(t *testing.T) {
	const runs, samples = 100, 2000
	for _, test := range [][2]string{{"AA,72s vs AK,AA", ""}, {"KK+,65s AK QQ+", "Kd 7s 4s"}, {"AA:0.1,72s vs AK:0.3,AA", ""}} {
		spot := spotOf(t, test[0], test[1])
		exact := oddsOf(t, test[0], test[1]).Players[0].Equity
		misses, totalError := 0, 0.0
		for seed := range uint64(runs) {
			odds := spot.summarize(estimate(spot, rand.New(rand.NewPCG(seed, 0)), samples), false)
			totalError += odds.Players[0].Equity - exact
			if math.Abs(odds.Players[0].Equity-exact) > odds.Margin {
				misses++
			}
		}
		if bias := totalError / runs; misses > 8 || math.Abs(bias) > 1.5*marginOf(runs*samples) {
			t.Errorf("%v: %d of %d estimates missed, and the bias is %.4f", test, misses, runs, bias)
		}
	}
}

func TestAnEstimateSaysSoAndRepeats(t *testing.T) {
	odds := oddsOf(t, "any vs any", "")
	if odds.Exact || math.Abs(odds.Players[0].Equity-0.5) > odds.Margin || !strings.Contains(odds.Method(), "500,000 random deals, within ±0.14") {
		t.Errorf("%v: %s", odds, odds.Method())
	}
	if again := oddsOf(t, "random v random", ""); !slices.Equal(again.Players, odds.Players) {
		t.Errorf("first %v, then %v", odds, again)
	}
}

func TestClashesAreNamed(t *testing.T) {
	for players, want := range map[string]string{
		"AA vs AA vs AA":          "AA vs AA vs AA",
		"AsAh KK AdAc AK":         "A♠ A♥ vs A♦ A♣ vs AK",
		"AsKs vs AsQs vs 22":      "A♠ K♠ vs A♠ Q♠",
		"any any any AA AA AKs":   "AA vs AA vs AKs",
		"any A2+ A2+ A2+ A2+ A3+": "A2+ vs A2+ vs A2+ vs A2+ vs A3+",
	} {
		if _, err := spotOf(t, players, "").Odds(); err == nil || !strings.Contains(err.Error(), "deal "+want+" together") {
			t.Errorf("%s: %v", players, err)
		}
	}
	// A search in order never gets past the first player's twos.
	if odds := oddsOf(t, "22+,A2+ any any any 22 22", ""); odds.Exact || odds.Margin > 0.01 {
		t.Error(odds.Method())
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, players := range []string{"AKs vs QQ", "QQ+,AK vs 77+,AQ+", "AK vs random", "AK vs random,22+:0.5", "random vs random", "any any any any any any"} {
		b.Run(players, func(b *testing.B) {
			for b.Loop() {
				oddsOf(b, players, "")
			}
		})
	}
	b.Run("baseline: AKs vs QQ by every board", func(b *testing.B) {
		for b.Loop() {
			plainly(spotOf(b, "AKs vs QQ", ""), byEveryBoard)
		}
	})
	b.Run("baseline: QQ+,AK vs 77+,AQ+ deal by deal", func(b *testing.B) {
		for b.Loop() {
			plainly(spotOf(b, "QQ+,AK vs 77+,AQ+", ""), byHoldem)
		}
	})
}
