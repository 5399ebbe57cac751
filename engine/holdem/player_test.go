package holdem

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

// choices returns how often in 100 the computer takes each kind of action. It is given the cards, and the board.
func choices(t *testing.T, stacks []Chips, turns, hole, board string) (counts [Raise + 1]int) {
	t.Helper()
	table := rigged(t, ladder, stacks...)
	play(t, table, turns)
	v := table.View(table.hand.turn)
	v.Seats[v.Viewer].Cards = cards(t, hole)
	v.Board = cards(t, board)
	dice := seeded(1)
	for range 100 {
		counts[Choose(v, dice).Kind]++
	}
	return counts
}

func TestTheComputerPlaysSensibly(t *testing.T) {
	two := []Chips{1000, 1000}
	six := slices.Repeat([]Chips{1000}, 6)
	const (
		toRiver = "call check check check check check "
		dry     = "Kd 9s 4h 2c Jd"
	)
	tests := []struct {
		name               string
		stacks             []Chips
		turns, hole, board string
		kind               ActionKind
		least, most        int
	}{
		{"raises aces", six, "", "As Ah", "", Raise, 100, 100},
		{"folds rubbish", six, "", "7s 2h", "", Fold, 100, 100},
		{"seldom raises a middling hand from early", six, "", "Ks 8h", "", Raise, 0, 20},
		{"often raises it on the button", six, "fold fold fold", "Ks 8h", "", Raise, 60, 100},
		{"calls an all-in with queens", two, "1000", "Qs Qh", "", Call, 100, 100},
		{"does not with a poor hand", two, "1000", "9s 5h", "", Fold, 100, 100},
		{"does when it costs next to nothing", []Chips{25, 1000}, "1000", "9s 5h", "", Call, 100, 100},
		{"calls down three bets with top pair", two, "60 call check 120 call check 360 call check 460", "Ks 3c", dry, Call, 90, 100},
		{"draws at a good price", two, "100 call 20", "6h 5h", "Kh 9h 2c", Fold, 0, 0},
		{"does not at a bad one", two, "call check check check 980", "6h 5h", "Kh 9h 2c Jd", Fold, 100, 100},
		{"raises the best hand on the river", two, toRiver + "40", "Qs Ts", dry, Raise, 100, 100},
		{"bluffs some of the time", two, toRiver + "check", "6s 5s", dry, Raise, 10, 45},
		{"seldom bluffs a crowd", six, "call call call call call check", "6s 2s", "Kd Qh 9c", Raise, 0, 5},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			counts := choices(t, test.stacks, test.turns, test.hole, test.board)
			if got := counts[test.kind]; got < test.least || got > test.most {
				t.Errorf("folds, calls and raises are %v", counts)
			}
		})
	}
}

func TestTheComputerFoldsPoorHandsToAnAllIn(t *testing.T) {
	for _, stack := range []Chips{200, 1000} {
		allIn := fmt.Sprint(stack)
		for seats, turns := range map[int]string{2: allIn, 3: allIn + " call", 6: allIn, 8: "60 " + allIn} {
			for _, hole := range []string{"Js 6h", "Qs 3h", "Ts 4s"} {
				counts := choices(t, slices.Repeat([]Chips{stack}, seats), turns, hole, "")
				if counts[Fold] < 98 {
					t.Errorf("with %s at %d seats after %q, folds, calls and raises are %v", hole, seats, turns, counts)
				}
			}
		}
	}
}

func TestTheComputerSeesOnlyItsOwnCards(t *testing.T) {
	dice := seeded(1)
	walk(t, 1, Choose, func(table *Table) {
		seat, ok := table.Turn()
		if !ok {
			return
		}
		seed := dice.Uint64()
		got := Choose(table.View(seat), seeded(seed))
		other := Choose(withOtherHiddenCards(t, table, seat, dice).View(seat), seeded(seed))
		if got != other {
			t.Errorf("it plays %+v, and with other hidden cards %+v", got, other)
		}
	})
}

func TestAShortStackGoesAllIn(t *testing.T) {
	table := rigged(t, ladder, 1000, 1000, 160)
	if got := Choose(table.View(2), seeded(1)); got != (Action{Raise, 160}) {
		t.Errorf("queens with eight big blinds play %+v", got)
	}
}

// The walk fails on any illegal action. Random play and resignations lead the computer into odd spots.
func TestTheComputerIsLegalAndTidy(t *testing.T) {
	walk(t, 8, func(v View, dice *rand.Rand) Action {
		if dice.IntN(4) == 0 {
			return atRandom(v, dice)
		}
		a := Choose(v, dice)
		if a.Kind == Fold && v.Legal.Call == 0 {
			t.Error("it folded for nothing")
		}
		someonesAll := slices.ContainsFunc(v.Seats, func(s Seat) bool { return s.Stack+s.Bet == a.To })
		if a.Kind == Raise && a.To%v.Blinds.Small != 0 && a.To != v.Legal.MinTo && !someonesAll {
			t.Errorf("it raised to %d", a.To)
		}
		return a
	}, func(*Table) {})
}

func TestChooseOutOfTurn(t *testing.T) {
	table := rigged(t, ladder, 1000, 1000)
	for _, turns := range []string{"", "fold"} {
		play(t, table, turns)
		for _, viewer := range []int{Spectator, 0, 99} {
			if got := Choose(table.View(viewer), seeded(1)); got != (Action{Kind: Call}) {
				t.Errorf("viewer %d plays %+v", viewer, got)
			}
		}
	}
}

func TestEquityAgainstAnyTwoCards(t *testing.T) {
	table := rigged(t, ladder, 1000, 1000)
	play(t, table, "call check")
	s := newSpot(table.View(0), seeded(1))

	var exact float64
	rivals := holdings(unusedCards(slices.Concat(s.cards, s.Board), seeded(1)))
	for _, rival := range rivals {
		odds, err := poker.Holdem([]poker.Hand{s.cards, rival[:]}, s.Board)
		if err != nil {
			t.Fatal(err)
		}
		exact += odds.Hands[0].Equity / float64(len(rivals))
	}
	var estimate float64
	for range 50 {
		estimate += s.equity() / 50
	}
	if math.Abs(estimate-exact) > 0.01 {
		t.Errorf("the estimate is %.3f, and the exact equity %.3f", estimate, exact)
	}
}

func TestFit(t *testing.T) {
	for deal, want := range map[string]fit{
		"Ah 3d  Ks 9s 4c":       fitNothing,
		"Ah 3d  Ks Kd 4c":       fitNothing,
		"6s 2s  Ks 9s 4c":       fitDraw,
		"Jh Td  Qs 9s 4c":       fitDraw,
		"6s 2s  Ks 9s 4c Jd Qd": fitNothing,
		"9h 2d  Ks 9s 4s":       fitLowPair,
		"4h 2d  Ks Kd 4c":       fitLowPair,
		"Kh 2d  Ks 9s 4c":       fitTopPair,
		"Ah Ad  Ks 9s 4c":       fitTopPair,
		"9h 4d  Ks 9s 4c":       fitBetter,
		"6s 2s  Ks 9s 4s":       fitBetter,
	} {
		c := cards(t, deal)
		if got := newTexture(c[2:]).fit(c[0], c[1]); got != want {
			t.Errorf("%s fits as %d, want %d", deal, got, want)
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	for _, spot := range []struct {
		name  string
		seats int
		turns string
	}{
		{"two on the flop", 2, "call check 40"},
		{"eight on the river", 8, strings.Repeat("call ", 8*3) + "100"},
	} {
		b.Run(spot.name, func(b *testing.B) {
			table := rigged(b, ladder, slices.Repeat([]Chips{1000}, spot.seats)...)
			play(b, table, spot.turns)
			v := table.View(table.hand.turn)
			dice := seeded(1)
			for b.Loop() {
				Choose(v, dice)
			}
		})
	}
}

// BenchmarkLoad is the baseline for BenchmarkChoose: what any turn costs, whoever plays it.
func BenchmarkLoad(b *testing.B) {
	var table Table
	for b.Loop() {
		if err := table.UnmarshalJSON([]byte(storedTable)); err != nil {
			b.Fatal(err)
		}
	}
}
