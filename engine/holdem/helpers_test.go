package holdem

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func cards(tb testing.TB, text string) poker.Hand {
	tb.Helper()
	var h poker.Hand
	if err := h.UnmarshalText([]byte(text)); err != nil {
		tb.Fatal(err)
	}
	return h
}

func number(tb testing.TB, text string) int {
	tb.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		tb.Fatal(err)
	}
	return n
}

func stacksOf(h *hand) []Chips {
	var stacks []Chips
	for _, p := range h.players {
		stacks = append(stacks, p.stack)
	}
	return stacks
}

// ladder is a board, then hole cards that are weaker from each seat to the next.
const ladder = "2c 7d 9h Js 3c  As Ah  Ks Kh  Qs Qh  8s 8h  6s 6h  5s 5h  4s 4h  Ad Kd"

// rigged returns a table at its first hand, with blinds of 10 and 20 and the button at the last seat.
func rigged(tb testing.TB, deal string, stacks ...Chips) *Table {
	tb.Helper()
	table := &Table{}
	table.start(script{
		Hand:   1,
		Button: len(stacks) - 1,
		Stacks: stacks,
		Places: make([]int, len(stacks)),
		Cards:  cards(tb, deal)[:cardsNeeded(len(stacks))],
	})
	return table
}

// play takes turns: "fold", "call", "check", a total to raise to, or "resign:" and any seat.
func play(tb testing.TB, table *Table, turns string) {
	tb.Helper()
	for word := range strings.FieldsSeq(turns) {
		if seat, found := strings.CutPrefix(word, "resign:"); found {
			table.Resign(number(tb, seat))
			continue
		}
		action := Action{Kind: Call}
		if word == "fold" {
			action.Kind = Fold
		} else if word != "call" && word != "check" {
			action = Action{Kind: Raise, To: Chips(number(tb, word))}
		}
		if err := table.Act(table.hand.turn, action); err != nil {
			tb.Fatalf("%s in %q: %v", word, turns, err)
		}
	}
}

func stored(tb testing.TB, table *Table) []byte {
	tb.Helper()
	data, err := json.Marshal(table)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// replayed returns the table as it would be if its hand had been dealt other cards.
func replayed(tb testing.TB, table *Table, deal poker.Hand) *Table {
	tb.Helper()
	s := table.script
	s.Cards = slices.Clone(deal)
	s.Steps = nil
	var other Table
	other.start(s)
	for _, step := range table.script.Steps {
		if err := other.replay(step); err != nil {
			tb.Fatal(err)
		}
	}
	return &other
}

// randomAction leans to small raises and all-ins, which make long streets and side pots.
func randomAction(legal Legal, dice *rand.Rand) Action {
	switch roll := dice.IntN(20); {
	case roll < 5:
		return Action{Kind: Fold}
	case roll < 15 || legal.MinTo == 0:
		return Action{Kind: Call}
	case roll < 18:
		return Action{Kind: Raise, To: min(legal.MinTo+Chips(dice.IntN(3)), legal.MaxTo)}
	case roll < 19:
		return Action{Kind: Raise, To: legal.MinTo + Chips(dice.IntN(int(legal.MaxTo-legal.MinTo)+1))}
	}
	return Action{Kind: Raise, To: legal.MaxTo}
}

// walk plays seeded tables of every size to their end, and visits each state. A policy plays the turns.
// At every other table, seats also resign at random.
func walk(t *testing.T, tablesOfEachSize int, policy func(View, *rand.Rand) Action, visit func(*Table)) {
	t.Helper()
	const maxSteps = 5000
	for i := range tablesOfEachSize * (MaxSeats - MinSeats + 1) {
		seats := MinSeats + i/tablesOfEachSize
		dice := seeded(uint64(i))
		table, err := NewTable(seats, dice)
		for step := 0; err == nil; step++ {
			visit(table)
			if t.Failed() || step > maxSteps {
				t.Fatalf("table %d at step %d: %s", i, step, stored(t, table))
			}
			if table.Over() {
				break
			}
			if i%2 == 1 && dice.IntN(12) == 0 {
				table.Resign(dice.IntN(seats))
			} else if seat, ok := table.Turn(); ok {
				err = table.Act(seat, policy(table.View(seat), dice))
			} else {
				err = table.Deal(dice)
			}
		}
		if err != nil {
			t.Fatalf("table %d: %v: %s", i, err, stored(t, table))
		}
	}
}

func atRandom(v View, dice *rand.Rand) Action { return randomAction(v.Legal, dice) }

// unusedCards returns the rest of the deck, shuffled.
func unusedCards(used poker.Hand, dice *rand.Rand) poker.Hand {
	return slices.DeleteFunc(poker.Shuffled(dice), func(c poker.Card) bool { return slices.Contains(used, c) })
}
