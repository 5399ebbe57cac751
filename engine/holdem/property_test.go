package holdem

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// contributions works out from the public moves alone what each seat bet in the hand, and the ante.
func contributions(v View) (paid []Chips, ante Chips) {
	paid = make([]Chips, len(v.Seats))
	bets := make([][River + 1]Chips, len(v.Seats))
	for _, m := range v.Moves {
		added := m.Amount
		switch m.Kind {
		case MoveAnte:
			ante += added
			continue
		case MoveBet, MoveRaise:
			added -= bets[m.Seat][m.Street]
		default:
		}
		bets[m.Seat][m.Street] += added
		paid[m.Seat] += added
	}
	return paid, ante
}

func sum(amounts []Chips) (total Chips) {
	for _, amount := range amounts {
		total += amount
	}
	return total
}

func resigned(table *Table, seat int) bool {
	return slices.Contains(table.script.Steps, step{seat, stepResign})
}

// winnings returns what each seat took from the pots, and checks that each pot was paid out whole.
func winnings(t *testing.T, v View) []Chips {
	t.Helper()
	won := make([]Chips, len(v.Seats))
	for _, pot := range v.Result.Pots {
		left := pot.Amount
		for _, share := range pot.Winners {
			won[share.Seat] += share.Amount
			left -= share.Amount
		}
		if left != 0 || pot.Amount <= 0 {
			t.Errorf("a pot is paid out as %+v", pot)
		}
	}
	return won
}

func TestChipsAreConserved(t *testing.T) {
	var previous *hand
	walk(t, 100, atRandom, func(table *Table) {
		v := table.View(Spectator)
		if v.Hand > 1 && table.hand != previous && !slices.Equal(table.script.Stacks, stacksOf(previous)) {
			t.Errorf("the last hand left %v", stacksOf(previous))
		}
		previous = table.hand

		paid, ante := contributions(v)
		change := make([]Chips, len(paid))
		if v.Result != nil {
			change = winnings(t, v)
			for seat := range change {
				change[seat] += uncalled(paid, seat)
			}
		} else if v.Pot != sum(paid)+ante {
			t.Errorf("the pot is %d, and the moves put in %d", v.Pot, sum(paid)+ante)
		}
		change[table.hand.bigBlind] -= ante

		// Chips leave only with a seat that resigns: its stack, and no more than its own bets.
		var held, mayLeave Chips
		for seat, s := range v.Seats {
			want := table.script.Stacks[seat] - paid[seat] + change[seat]
			if resigned(table, seat) {
				mayLeave += want + paid[seat]
				want = 0
			}
			if s.Stack != want || want < 0 {
				t.Errorf("seat %d has %d chips, want %d", seat, s.Stack, want)
			}
			held += s.Stack
		}
		if left := sum(table.script.Stacks) - held - v.Pot; left < 0 || left > mayLeave {
			t.Errorf("%d chips left play, and at most %d could", left, mayLeave)
		}
	})
}

func TestNobodyWinsMoreThanTheyMatched(t *testing.T) {
	sidePots := 0
	walk(t, 100, atRandom, func(table *Table) {
		v := table.View(Spectator)
		if v.Result == nil {
			return
		}
		sidePots += len(v.Result.Pots) - 1
		paid, ante := contributions(v)
		for seat, won := range winnings(t, v) {
			limit := ante
			for _, other := range paid {
				limit += min(other, paid[seat])
			}
			if won > limit || won > 0 && (v.Seats[seat].Folded || !v.Seats[seat].DealtIn) {
				t.Errorf("seat %d wins %d, having matched %d: %+v", seat, won, limit, v.Seats[seat])
			}
			if aloneTheBest(v.Result, seat) && won+uncalled(paid, seat) != limit {
				t.Errorf("seat %d has the best hand and wins %d of the %d that it matched", seat, won, limit)
			}
		}
	})
	if sidePots < 100 {
		t.Errorf("only %d side pots were tried", sidePots)
	}
}

func aloneTheBest(r *Result, seat int) bool {
	i := slices.IndexFunc(r.Shown, func(s Shown) bool { return s.Seat == seat })
	return i >= 0 && !slices.ContainsFunc(r.Shown, func(s Shown) bool { return s.Seat != seat && s.Strength >= r.Shown[i].Strength })
}

// uncalled returns what a seat paid beyond everyone else.
func uncalled(paid []Chips, seat int) Chips {
	others := slices.Concat(paid[:seat], paid[seat+1:])
	return max(0, paid[seat]-slices.Max(others))
}

func TestEveryTableEndsWithOneWinner(t *testing.T) {
	policies := map[string]func(View, *rand.Rand) Action{
		"random":      atRandom,
		"always fold": func(View, *rand.Rand) Action { return Action{Kind: Fold} },
		"always call": func(View, *rand.Rand) Action { return Action{Kind: Call} },
		"check or fold": func(v View, _ *rand.Rand) Action {
			if v.Legal.Call == 0 {
				return Action{Kind: Call}
			}
			return Action{Kind: Fold}
		},
	}
	for name, policy := range policies {
		t.Run(name, func(t *testing.T) {
			longest := 0
			walk(t, 60, policy, func(table *Table) {
				longest = max(longest, table.script.Hand)
				checkPlaces(t, table)
			})
			t.Logf("the longest table took %d hands", longest)
			if longest > 80 {
				t.Errorf("a table took %d hands", longest)
			}
		})
	}
}

func checkPlaces(t *testing.T, table *Table) {
	t.Helper()
	places := table.Places()
	// Each place is one more than the number of better ones.
	sorted := slices.Sorted(slices.Values(places))
	for _, place := range sorted {
		if slices.Index(sorted, place) != place-1 {
			t.Errorf("places are %v", places)
		}
	}
	if !table.Over() {
		return
	}
	for seat, s := range table.View(Spectator).Seats {
		if (s.Stack > 0) != (places[seat] == 1) || s.Place != places[seat] || sorted[1] == 1 || !table.hand.over() {
			t.Errorf("the table is over with places %v, and seat %d is %+v", places, seat, s)
		}
	}
}

func TestIllegalActionsChangeNothing(t *testing.T) {
	walk(t, 10, atRandom, func(table *Table) {
		v := table.View(Spectator)
		before := stored(t, table)
		for seat := -1; seat <= len(v.Seats); seat++ {
			illegal := []Action{{Raise, v.Legal.MinTo - 1}, {Raise, v.Legal.MaxTo + 1}, {Raise, 0}, {Raise, -1}, {Kind: Raise + 1}}
			if seat != v.Turn || v.Result != nil {
				illegal = append(illegal, Action{Kind: Fold}, Action{Kind: Call}, Action{Raise, v.Legal.MinTo})
			}
			for _, a := range illegal {
				if table.Act(seat, a) == nil {
					t.Errorf("seat %d could %+v", seat, a)
				}
			}
			if seat < 0 || seat == len(v.Seats) || v.Seats[seat].Place != 0 {
				table.Resign(seat)
			}
		}
		if (v.Result == nil || table.Over()) && table.Deal(seeded(0)) == nil {
			t.Error("a hand was dealt out of time")
		}
		if !bytes.Equal(stored(t, table), before) || !reflect.DeepEqual(table.View(Spectator), v) {
			t.Error("the table changed")
		}
	})
}

func TestAnySeatCanResignAtAnyStep(t *testing.T) {
	walk(t, 10, atRandom, func(table *Table) {
		for _, seat := range table.stillIn() {
			left := replayed(t, table, table.script.Cards)
			left.Resign(seat)
			v := left.View(Spectator)
			if s := v.Seats[seat]; s.Stack != 0 || s.Place != table.remaining() {
				t.Errorf("seat %d resigned from among %d, and is %+v", seat, table.remaining(), s)
			}
			if turn, ok := left.Turn(); ok && (v.Seats[turn].Folded || v.Seats[turn].Stack == 0) {
				t.Errorf("seat %d resigned, and the table waits for %+v", seat, v.Seats[turn])
			}
			checkPlaces(t, left)
		}
	})
}

func TestATableLoadsAsItWasStored(t *testing.T) {
	walk(t, 6, atRandom, func(table *Table) {
		var loaded Table
		if err := json.Unmarshal(stored(t, table), &loaded); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(&loaded, table) {
			t.Errorf("it loads as %s", stored(t, &loaded))
		}
	})
}

// reachedShowdown is worked out from the moves, and not from what the view chose to show.
func reachedShowdown(v View, seat int) bool {
	var live []int
	for i, s := range v.Seats {
		if s.DealtIn && !slices.ContainsFunc(v.Moves, func(m Move) bool { return m.Seat == i && m.Kind == MoveFold }) {
			live = append(live, i)
		}
	}
	return v.Turn == nobody && len(live) > 1 && slices.Contains(live, seat)
}

// withOtherHiddenCards swaps every card that a viewer may not see for one that the hand did not use.
func withOtherHiddenCards(t *testing.T, table *Table, viewer int, dice *rand.Rand) *Table {
	t.Helper()
	v := table.View(viewer)
	deal := slices.Clone(table.script.Cards)
	spare := unusedCards(deal, dice)
	for i := len(v.Board); i < len(deal); i++ {
		seat := (i - boardCards) / holeCards
		if i < boardCards || seat != viewer && !reachedShowdown(v, seat) {
			deal[i] = spare[i]
		}
	}
	return replayed(t, table, deal)
}

func TestViewsDoNotDependOnHiddenCards(t *testing.T) {
	dice := seeded(1)
	walk(t, 10, atRandom, func(table *Table) {
		for viewer := Spectator; viewer < len(table.places); viewer++ {
			v := table.View(viewer)
			if other := withOtherHiddenCards(t, table, viewer, dice).View(viewer); !reflect.DeepEqual(v, other) {
				t.Errorf("viewer %d sees %+v, and with other hidden cards %+v", viewer, v, other)
			}
			for seat, s := range v.Seats {
				if want := s.DealtIn && seat == viewer || reachedShowdown(v, seat); want != (len(s.Cards) == holeCards) {
					t.Errorf("viewer %d sees %q at seat %d", viewer, s.Cards, seat)
				}
			}
		}
	})
}
