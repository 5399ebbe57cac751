package holdem_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestOddNamesStayText(t *testing.T) {
	skipIfShort(t)
	w := commandtest.New(t)
	members := crowd(w, 7)
	for i, nick := range []string{"{2}", "**@everyone**", "[x](https://a.bc)", "Meowth (bot)", "Ash", "ash", "\u3164"} {
		members[i] = members[i].Nicknamed(nick)
	}
	tb := begin(w, 1, members...)
	tb.redeal(dryBoard+" As Ah Ks Kh Qs Qh Ts Th 8s 8h 6s 6h 5s 5h 4s 4h", nil)
	card := tb.info()
	expect.Says(t, card, "`1` **{2}**", "Ash "+members[4].Tag(), "ash "+members[5].Tag(), "**iris**")
	expect.Says(t, card, "Meowth (bot) "+members[3].Tag(), "<@"+members[3].ID+">")

	tb.playOut(seeded(1), func() {
		card := tb.current()
		expect.Hides(t, card, "@everyone", "[x](", "https://a.bc")
		expect.Equal(t, "pinged", len(card.Pinged), 0)
	})
}

// warOfRaises has all eight raise on each street, and go all in on the river.
func (tb *table) warOfRaises() {
	for _, raise := range []string{"Raise", "Bet", "Bet"} {
		tb.play(raise)
		for range 7 {
			tb.play("Raise")
		}
		for board := len(tb.view().Board); len(tb.view().Board) == board; {
			tb.play("Call")
		}
	}
	tb.allIn()
}

// allIn has everyone put in all that they can.
func (tb *table) allIn() {
	for tb.view().Result == nil {
		if tb.view().Legal.MaxTo > 0 {
			tb.play("All in")
		} else {
			tb.play("Call")
		}
	}
}

// The world fails a test whose messages break Discord's limits, or have to be cut to fit them.
func TestEightLongNamesFitThroughAWarOfRaises(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, letter := range []string{"_", "龘"} {
		t.Run(letter, func(t *testing.T) {
			w := commandtest.New(t)
			members := crowd(w, 8)
			for i := range members {
				members[i] = members[i].Nicknamed(fmt.Sprint(i, strings.Repeat(letter, 31)))
			}
			tb := begin(w, 0, members...)
			var stacks []int
			for seat := range members {
				stacks = append(stacks, 3000-seat) // Each has a side pot.
			}
			tb.redeal(dryBoard+" 4s 4h 5s 5h 6s 6h 8s 8h Ts Th Qs Qh Ks Kh As Ah", stacks)
			tb.warOfRaises()

			expect.FitsAPhone(t, "holdem-war-"+letter, tb.current())
			card := tb.info()
			expect.Says(t, card, "main pot", "side pot")
			for seat := range members {
				expect.Says(t, card, fmt.Sprintf("`%d` **%d", seat+1, seat))
			}
			expect.Says(t, members[0].Press(tb.current(), "Past hands"), "main pot", "Before the flop")
		})
	}
}
