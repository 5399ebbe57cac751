package poker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func TestSpellings(t *testing.T) {
	for _, text := range []string{
		"As Kd 10h", "AS,KD,TH", "AsKdTh", "askd10h", "A♠ K♦️ 10♥", "A♠️K♢10❤️", "A:spades: K:diamonds: 10:hearts:",
		"ace of spades, king of diamonds and ten of hearts", "[('A', 'spades'), ('king', 'diamonds'), ('10', 'hearts')]",
		"Ａｓ　Ｋｄ　１０ｈ", "\ufeffAs\u00a0Kd\r\nTh\r\n", "A-s/K-d/10-h", "(‘ace’, ‘spade’) (‘K’, ‘D’) (‘T’, ‘H’)",
	} {
		if h, err := poker.ParseHand(text); err != nil || h.String() != "A♠ K♦ 10♥" {
			t.Errorf("%q: %s, %v", text, h, err)
		}
	}
	for _, text := range []string{"AsAh KdQd", "As Ah vs. Kd Qd", "As Ah, Kd Qd", "as ah kd qd", "As,Ah | Kd,Qd"} {
		if hands, _, err := poker.ParseHoldem(text, ""); err != nil || fmt.Sprint(hands) != "[A♠ A♥ K♦ Q♦]" {
			t.Errorf("%q: %s, %v", text, hands, err)
		}
	}
}

func TestErrorsNameTheFault(t *testing.T) {
	hand := func(text string) error { _, err := poker.ParseHand(text); return err }
	holdem := func(hands, board string) error { _, _, err := poker.ParseHoldem(hands, board); return err }
	compare := func(a, b string) error { _, err := poker.Compare(cards(t, a), cards(t, b)); return err }
	for want, err := range map[string]error{
		`"1h" is not a card`:                  hand("As Kd 1h"),
		`"kdx" is not a card`:                 hand("As Kdx Qh"),
		`"joker" is not a card`:               hand("joker As Kd"),
		`"aces" is not a card`:                hand("Aces Kd Qh"),
		`"eighth" is not a card`:              hand("As Kd eighth"),
		`"9’s" is not a card`:                 hand("As Kd 9’s"),
		`"kings" is not a card`:               holdem("AsAh QsQh", "kings 2c 3d"),
		"A♠ is there twice":                   hand("As Kd as"),
		"that is 2 cards":                     hand("As Kd"),
		"that is 6 cards":                     hand("2s3s4s5s6s7s"),
		"limit of 400":                        hand(strings.Repeat("As", 201)),
		"K♦ is there twice":                   compare("As Kd 2c", "Kd 3c 4c"),
		"hand 1 has 3 cards and hand 2 has 4": compare("As Kd 2c", "3c 4c 5c 6c"),
		`"A♠ A♥ A♦" has 3 cards`:              holdem("AsAhAd KsKhKd", ""),
		`"K♠" has 1 card;`:                    holdem("As Ah Ks", ""),
		"2 to 6 hands, not 1":                 holdem("AsAh", ""),
		"the board has 6 cards":               holdem("AsAh KsKh", "2c3c4c5c6c7c"),
		"A♥ is there twice":                   holdem("AsAh KsKh", "Ah 2c 3c"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"As Kd 10h", "AsAh vs KdQd", "('4', 'diamonds')", "\xff♠", "ten of"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if h, err := poker.ParseHand(text); err == nil && !slices.Equal(cards(t, h.String()), h) {
			t.Errorf("%q does not survive being written as %s", text, h)
		}
		if hands, board, err := poker.ParseHoldem(text, "2c 3c 4c"); err == nil {
			if _, err := poker.Holdem(hands, board); err != nil {
				t.Errorf("%q was accepted, but: %v", text, err)
			}
		}
	})
}
