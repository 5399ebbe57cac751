package pokercalc

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func TestArguments(t *testing.T) {
	for _, test := range []struct{ first, second, board, want string }{
		{"As Kd", "Ah Qc", "Ad 9s 9c 5h 2d", "1 A♠ A♦ 9♠ 9♣ K♦: two pair, aces and nines; king kicker beats queen"},
		{"As 4d", "Ah 3c", "Ad Ks Qc 9h 7d", "0 A♠ A♦ K♠ Q♣ 9♥: both have pair of aces, and their best five match"},
		{"9s 2d", "Ah Ac", "5d 6s 7c 8h 9d", "0 9♦ 8♥ 7♣ 6♠ 5♦: both play the board (straight, nine high)"},
		{"3s 3d", "Ah 2c", "Kd Ks 9c 9h 5d", "2 K♠ K♦ 9♥ 9♣ 5♦: two pair, kings and nines; ace kicker beats five"},
		{"2h 3c", "7h 4c", "Ah Kh 9h 6h 5h", "2 A♥ K♥ 9♥ 6♥ 5♥: flush, ace high; seven kicker beats six"},
		{"As Kd", "6h Qc", "2d 3s 4c 5h", "2 5♥ 4♣ 3♠ 2♦ A♠: straight, six high beats straight, five high"},
		{"As Ah Ad Ks Kh Kd 2c", "3c 4c 5c 6c 8c 9d Td", "", "1 A♠ A♥ A♦ K♠ K♥: full house, aces over kings beats flush"},
		{"2s 3s 4s", "2h 3h 4h", "", "0 4♠ 3♠ 2♠: both have straight flush, four high; suits never"},
	} {
		c, err := Compare([2]string{test.first, test.second}, test.board)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%d %s: %s", c.Winner, c.Best[0], c.Reason()); !strings.HasPrefix(got, test.want) {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestTheBestFiveAreAsStrongAsAllSeven(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 8))
	for round := range 2000 {
		deck := poker.Shuffled(dice)
		board := deck[4 : 7+round%3]
		c, err := Compare([2]string{deck[:2].String(), deck[2:4].String()}, board.String())
		if err != nil {
			t.Fatal(err)
		}
		for i, best := range c.Best {
			all := slices.Concat(c.Hands[i], board)
			if len(best) != 5 || setOf(best...)&^setOf(all...) != 0 || poker.Evaluate(best) != poker.Evaluate(all) {
				t.Fatalf("the best of %s is not %s", all, best)
			}
			if want := len(board) == 5 && poker.Evaluate(board) == poker.Evaluate(all); c.playsBoard(i) != want {
				t.Fatalf("%s on %s: plays the board should be %t", c.Hands[i], board, want)
			}
		}
	}
}

func TestCompareRefuses(t *testing.T) {
	for _, test := range [][4]string{
		{"As Kd", "Qh Qc", "", "hand 1: that is 2 cards"},
		{"2c3c4c", "2s3s4s5s6s7s8s9s", "", "hand 2: that is 8 cards"},
		{"2c3c4c5c6c", "2s3s4s5s6s7s", "", "hand 1 has 5 cards and hand 2 has 6"},
		{"As Kd", "Qh Qc", "2c 3c", "the board has 2 cards"},
		{"As Kd Jd", "Qh Qc Jc", "2c3c4c5c6c", "3 cards with a board of 5"},
		{"", "", "2c3c4c5c6c", "0 cards with a board"},
		{"As Kd Jd 9d", "Qh Qc Jc 9c", "2c3c4c", "Omaha"},
		{"As Kd", "Qh Qc", "2c 3c Kd", "K♦ is there twice"},
		{"AsKd 2c3c4c9h9d", "QhQc 2c3c4c9h9d", "", "both share as the board"},
		{"AK", "Qh Qc", "2c3c4c", `hand 1: "ak" is not a card`},
	} {
		if _, err := Compare([2]string{test[0], test[1]}, test[2]); err == nil || !strings.Contains(err.Error(), test[3]) {
			t.Errorf("%q: %v", test, err)
		}
	}
}
