package holdem

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/holdem"
)

// facingABet is the turn of a player with 5,000 chips, who has a big blind of 20 to call into a pot of 60.
var facingABet = holdem.View{
	Blinds: holdem.Blinds{Small: 10, Big: 20}, Pot: 60,
	Seats: []holdem.Seat{{Stack: 5000}},
	Legal: holdem.Legal{Call: 20, MinTo: 40, MaxTo: 5000},
}

var amounts = map[holdem.Chips][]string{
	40:   {"40", "min", "2bb", "2x"},
	50:   {"2.5bb", "2,5bb", "2.5 BB", "2.50bbs", "2.5 big blinds", "2.5x", "2,5x", "x2.5", "2½x", "2 1/2 x", "2½bb"},
	47:   {"2.33bb"},
	60:   {"half", "Half pot", "½ pot", "1/2 pot", "1/2", "50%", "0.5 pot", "3x", "3X", "3×", "x3", "× 3", "３ｘ", "3*", "3✖️", "3 times", "3x the bet", "3xbb"},
	73:   {"2/3", "⅔", "2/3 pot", "2 / 3", "２／３", "2/3 of the pot", "⅔pot"},
	80:   {"75%", "75 %", "７５％", "%75", "75% pot", "75% of pot", "75 percent", "¾", "3/4"},
	140:  {"1½ pot", "1½", "3/2", "150%", "1.5x pot", "x1.5 pot"},
	100:  {"pot", "POT", "raise pot", "bet pot"},
	250:  {"250", " 250 ", "２５０", "250\u200b", "$250", "250 chips", "raise to 250", "Bet 250", "to 250", "250.00", ".25k"},
	1000: {"1,000", "1000", "1.000", "1 000", "1\u202f000", "1'000", "1’000", "1，000", "1k", "1 K"},
	1500: {"1.5k", "1,5k"},
	5000: {"5,000", "all in", "All-in", "allin", "max"},
}

var badAmounts = map[string][]string{
	"not an amount": {
		"", " ", "lots", "-250", "2 5bb", "2 50", "40 60", "1,0000", "1,000,00", "1e3", "0x40", "NaN", "2..5bb", "bb", "raise",
		"250bb5", "x", "%", "x3x", "2/0", "40/80", "1/2/3", "3x%", "-3x", "3-x5", strings.Repeat("1", 21),
	},
	"too little":             {"0", "39", "1bb", "1,00", "1x", "10%", "1/9"},
	"more than you have":     {"5001", "1,000,000", "251bb", "251x", "9999999999999999999%", "99999999999999999999"},
	"chips are whole":        {"2.5", "250,5", "0.75"},
	"thousands or a decimal": {"2.125x", "2,500bb", "1.500k"},
}

func TestAmountsAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range amounts {
		for _, typed := range spellings {
			if got, err := readRaise(typed, facingABet); got != want || err != nil {
				t.Errorf("%q is read as %d (%v), want %d", typed, got, err, want)
			}
		}
	}
}

func TestBadAmountsAreRefusedByCause(t *testing.T) {
	for cause, spellings := range badAmounts {
		for _, typed := range spellings {
			if got, err := readRaise(typed, facingABet); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q is read as %d (%v), want it refused with %q", typed, got, err, cause)
			}
		}
	}
}

func TestAMultipleNeedsABet(t *testing.T) {
	unopened := facingABet
	unopened.Legal = holdem.Legal{MinTo: 20, MaxTo: 5000}
	if _, err := readRaise("3x", unopened); err == nil || !strings.Contains(err.Error(), "Type 3bb for big blinds, or 3 pot") {
		t.Errorf("3x is refused with %v", err)
	}
	for typed, want := range map[string]holdem.Chips{"3bb": 60, "3 pot": 180, "2/3": 40, "75%": 45} {
		if got, err := readRaise(typed, unopened); got != want || err != nil {
			t.Errorf("%q is read as %d (%v), want %d", typed, got, err, want)
		}
	}
}

func FuzzReadRaise(f *testing.F) {
	for _, spellings := range amounts {
		f.Add(spellings[len(spellings)-1])
	}
	for _, spellings := range badAmounts {
		f.Add(spellings[0])
	}
	f.Fuzz(func(t *testing.T, typed string) {
		to, err := readRaise(typed, facingABet)
		if err != nil {
			if text := err.Error(); !strings.Contains(strings.ToLower(text), "type ") || strings.ContainsAny(text, "@*_`<[\n") {
				t.Fatalf("%q is refused with %q", typed, text)
			}
			return
		}
		if legal := facingABet.Legal; to < legal.MinTo || to > legal.MaxTo {
			t.Fatalf("%q is read as %d, which is not legal", typed, to)
		}
		if again, err := readRaise(chips(to), facingABet); again != to || err != nil {
			t.Fatalf("%q is read as %s, and that as %d (%v)", typed, chips(to), again, err)
		}
	})
}
