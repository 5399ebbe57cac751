package holdem

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestNewTableRefusesOtherSizes(t *testing.T) {
	for _, seats := range []int{-1, 0, MinSeats - 1, MaxSeats + 1} {
		if _, err := NewTable(seats, seeded(1)); err == nil {
			t.Errorf("a table has %d seats", seats)
		}
	}
}

func TestTheButtonMoves(t *testing.T) {
	tests := []struct {
		name        string
		seats       int
		turns       string
		button, big int
	}{
		{"by one", 4, "fold fold fold", 0, 2},
		{"past an empty seat", 4, "fold fold fold resign:0", 1, 3},
		{"heads-up", 2, "fold", 0, 1},
		{"to heads-up without the button", 3, "fold fold resign:2", 1, 0},
		{"to heads-up without the small blind", 3, "fold fold resign:0", 1, 2},
		{"to heads-up without the big blind", 3, "fold fold resign:1", 0, 2},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			table := rigged(t, ladder, slices.Repeat([]Chips{1000}, test.seats)...)
			play(t, table, test.turns)
			if err := table.Deal(seeded(1)); err != nil {
				t.Fatal(err)
			}
			if h := table.hand; h.button != test.button || h.bigBlind != test.big {
				t.Errorf("the button is %d and the big blind %d, want %d and %d", h.button, h.bigBlind, test.button, test.big)
			}
		})
	}
}

func TestBlindsRiseWhenTheViewSaid(t *testing.T) {
	var last View
	walk(t, 2, func(View, *rand.Rand) Action { return Action{Kind: Fold} }, func(table *Table) {
		v := table.View(Spectator)
		want := last.Blinds
		switch v.Hand {
		case 1:
			want = Blinds{Small: 10, Big: 20}
		case last.NextBlindsAt:
			want = last.NextBlinds
		}
		if v.Blinds != want {
			t.Errorf("hand %d has blinds %v, want %v", v.Hand, v.Blinds, want)
		}
		last = v
	})
	top := levels[levelOf(1000)]
	if next, at := nextBlinds(1000); top.Small < MaxSeats*startingStack || next != (Blinds{}) || at != 0 {
		t.Errorf("the blinds end at %v, before %v at hand %d", top, next, at)
	}
}

func TestPlacesInAHandCountLiveBets(t *testing.T) {
	table := rigged(t, ladder, 1000, 1000, 1000)
	play(t, table, "1000 fold")
	if got := table.Places(); !slices.Equal(got, []int{3, 1, 1}) {
		t.Errorf("places are %v", got)
	}
}

func TestAViewSharesNothingWithItsTable(t *testing.T) {
	table := rigged(t, ladder, 100, 100)
	twin := rigged(t, ladder, 100, 100)
	play(t, table, "100 call")
	play(t, twin, "100 call")
	v := table.View(0)
	clear(v.Board)
	clear(v.Moves)
	clear(v.Seats[0].Cards)
	clear(v.Result.Pots[0].Winners)
	clear(v.Result.Shown[0].Best)
	if !reflect.DeepEqual(table, twin) {
		t.Error("changing a view changed the table")
	}
}

// storedTable pins the stored form, and how it plays, for this RulesVersion.
const storedTable = `{"hand":7,"button":3,"stacks":[1500,0,1700,800],"places":[0,4,0,0],` +
	`"cards":"2♣ 7♦ 9♥ J♠ 3♣ A♠ A♥ K♠ K♥ Q♠ Q♥ 8♠ 8♥","steps":[[3,120],[0,0],[2,-1],[2,-2]]}`

func TestTheStoredForm(t *testing.T) {
	var table Table
	if err := json.Unmarshal([]byte(storedTable), &table); err != nil {
		t.Fatal(err)
	}
	if v := table.View(0); v.Turn != 0 || v.Pot != 280 || len(v.Board) != 3 || v.Seats[2].Place != 3 {
		t.Errorf("it loads as %+v", v)
	}
	if got := string(stored(t, &table)); got != storedTable {
		t.Errorf("it is stored as %s", got)
	}
}

func TestADamagedTableIsRefused(t *testing.T) {
	for _, damage := range [][2]string{
		{storedTable, `{}`},
		{`"hand":7`, `"hand":0`},
		{`"button":3`, `"button":1`},
		{`"button":3`, `"button":4`},
		{`1500,`, `-1500,`},
		{`1500,`, `9223372036854775807,`},
		{`[0,4,0,0]`, `[0,4,0]`},
		{`[0,4,0,0]`, `[0,0,0,0]`},
		{`A♠ A♥`, `A♠ A♠`},
		{`A♠ A♥`, `A♠`},
		{`A♠ A♥`, `A♠x A♥`},
		{`[3,120]`, `[3,41]`},
		{`[0,0],`, `[9,0],`},
		{`[2,-2]`, `[1,-2]`},
	} {
		table := rigged(t, ladder, 100, 100)
		err := json.Unmarshal([]byte(strings.Replace(storedTable, damage[0], damage[1], 1)), table)
		if err == nil || strings.Contains(err.Error(), "♠") {
			t.Errorf("%s gives the error %v", damage[1], err)
		}
		if !reflect.DeepEqual(table, rigged(t, ladder, 100, 100)) {
			t.Errorf("%s changed the table", damage[1])
		}
	}
}
