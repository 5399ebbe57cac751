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
	40:   {"40", "min", "2bb"},
	50:   {"2.5bb", "2,5bb", "2.5 BB", "2.50bbs", "2.5 big blinds"},
	47:   {"2.33bb"},
	60:   {"half", "Half pot", "½ pot", "1/2 pot"},
	100:  {"pot", "POT", "raise pot", "bet pot"},
	250:  {"250", " 250 ", "２５０", "250\u200b", "$250", "250 chips", "raise to 250", "Bet 250", "to 250", "250.00", ".25k"},
	1000: {"1,000", "1000", "1.000", "1 000", "1\u202f000", "1'000", "1’000", "1，000", "1k", "1 K"},
	1500: {"1.5k", "1,5k"},
	5000: {"5,000", "all in", "All-in", "allin", "max"},
}

var badAmounts = map[string][]string{
	"not an amount": {
		"", " ", "lots", "-250", "2 5bb", "2 50", "40 60", "1,0000", "1,000,00", "1e3", "0x40", "NaN", "2..5bb", "bb", "raise",
		"250bb5", "3x", strings.Repeat("1", 21),
	},
	"too little":         {"0", "39", "1bb", "1,00"},
	"more than you have": {"5001", "1,000,000", "251bb", "99999999999999999999"},
	"chips are whole":    {"2.5", "250,5"},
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
