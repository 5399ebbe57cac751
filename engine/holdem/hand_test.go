package holdem

import (
	"reflect"
	"slices"
	"testing"
)

func TestWhoActsAndWhatIsLegal(t *testing.T) {
	deep := []Chips{1000, 1000, 1000}
	tests := []struct {
		name   string
		stacks []Chips
		turns  string
		seat   int
		legal  Legal
	}{
		{"the first raise is by a big blind", deep, "", 2, Legal{20, 40, 1000}},
		{"the big blind has an option", deep, "call call", 1, Legal{0, 40, 1000}},
		{"the least raise is the last full one", deep, "70 200", 1, Legal{180, 330, 1000}},
		{"the least bet is a big blind again", deep, "200 call call", 0, Legal{0, 20, 800}},
		{"a check may become a raise", deep, "call call check check 50 fold", 0, Legal{50, 100, 980}},
		{"heads-up, the button is first before the flop", deep[:2], "", 1, Legal{10, 40, 1000}},
		{"heads-up, the button is last after it", deep[:2], "call check", 0, Legal{0, 20, 980}},
		{"a short all-in does not reopen the betting", []Chips{130, 1000, 1000}, "100 130 call", 2, Legal{Call: 30}},
		{"a short all-in leaves the least raise as it was", []Chips{130, 1000, 1000}, "100 130", 1, Legal{110, 210, 1000}},
		{"short all-ins can add up to a raise", []Chips{180, 1000, 1000, 140}, "100 140 180 call", 2, Legal{80, 260, 1000}},
		{"but not for one who called the first", []Chips{1000, 180, 1000, 140}, "100 140 call 180 call", 0, Legal{Call: 40}},
		{"a short stack may only raise all in", []Chips{130, 1000, 1000}, "100", 0, Legal{90, 130, 130}},
		{"a call is capped by the stack", []Chips{60, 1000, 1000}, "100", 0, Legal{Call: 50}},
		{"there is no raise that nobody could answer", []Chips{1000, 300, 300}, "300", 0, Legal{Call: 290}},
		{"a short big blind costs the others a whole one", []Chips{1000, 5, 1000}, "", 2, Legal{20, 40, 1000}},
		{"but the last player owes only what it posted", []Chips{15, 1000}, "", 1, Legal{Call: 5}},
		{"resigning out of turn leaves the turn", deep, "resign:0", 2, Legal{20, 40, 1000}},
		{"resigning in turn passes it", deep, "resign:2", 0, Legal{10, 40, 1000}},
		{"a resigned player's bet stands", deep, "100 resign:2", 0, Legal{90, 180, 1000}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			table := rigged(t, ladder, test.stacks...)
			play(t, table, test.turns)
			if v := table.View(Spectator); v.Turn != test.seat || v.Legal != test.legal {
				t.Errorf("seat %d may %+v, want seat %d and %+v", v.Turn, v.Legal, test.seat, test.legal)
			}
		})
	}
}

func TestPayouts(t *testing.T) {
	const boardPlays = "As Ks Qs Js Ts  2c 3c  2d 3d  2h 3h  4c 5c"
	tests := []struct {
		name, deal string
		stacks     []Chips
		turns      string
		want       []Chips
		places     []int
	}{
		{"a walk", ladder, []Chips{100, 100, 100}, "fold fold", []Chips{90, 110, 100}, []int{3, 1, 2}},
		{"side pots", ladder, []Chips{100, 300, 600, 1000}, "600 call call call", []Chips{400, 600, 600, 400}, []int{3, 1, 1, 3}},
		{"odd chips", boardPlays, []Chips{99, 99, 99, 99}, "99 call call fold", []Chips{107, 79, 105, 105}, []int{1, 4, 2, 2}},
		{"blinds that leave no choice", ladder, []Chips{5, 100}, "", []Chips{10, 95}, []int{2, 1}},
		{"two go out by their stacks", ladder, []Chips{500, 100, 200}, "200 call call", []Chips{800, 0, 0}, []int{1, 3, 2}},
		{"equal stacks go out together", ladder, []Chips{500, 200, 200}, "200 call call", []Chips{900, 0, 0}, []int{1, 2, 2}},
		{"resigning all in loses even the best hand", ladder, []Chips{100, 500, 200}, "200 call resign:0 call", []Chips{0, 800, 0}, []int{3, 1, 2}},
		{"a side pot of the resigned leaves play", ladder, []Chips{50, 900, 50, 500, 500}, "50 500 call call resign:3 resign:4 fold", []Chips{220, 880, 0, 0, 0}, []int{2, 1, 3, 5, 4}},
		{"resigning between hands", ladder, []Chips{100, 100, 100}, "fold fold resign:1", []Chips{90, 0, 100}, []int{2, 3, 1}},
		{"the winner cannot resign", ladder, []Chips{100, 100}, "resign:0 resign:1", []Chips{0, 110}, []int{2, 1}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			table := rigged(t, test.deal, test.stacks...)
			play(t, table, test.turns)
			if got := stacksOf(table.hand); !table.hand.over() || !slices.Equal(got, test.want) {
				t.Errorf("stacks are %v with seat %d to act, want %v", got, table.hand.turn, test.want)
			}
			if got := table.Places(); !slices.Equal(got, test.places) {
				t.Errorf("places are %v, want %v", got, test.places)
			}
		})
	}
}

func TestResultOfAnAllInOnTheFlop(t *testing.T) {
	table := rigged(t, ladder, 100, 300, 1000)
	play(t, table, "call call check 80 call 900 call")
	v := table.View(Spectator)

	wantMoves := []Move{
		{Preflop, 0, MoveSmallBlind, 10, false},
		{Preflop, 1, MoveBigBlind, 20, false},
		{Preflop, 2, MoveCall, 20, false},
		{Preflop, 0, MoveCall, 10, false},
		{Preflop, 1, MoveCheck, 0, false},
		{Flop, 0, MoveBet, 80, true},
		{Flop, 1, MoveCall, 80, false},
		{Flop, 2, MoveRaise, 900, false},
		{Flop, 1, MoveCall, 200, true},
	}
	if !slices.Equal(v.Moves, wantMoves) {
		t.Errorf("moves are %v", v.Moves)
	}
	r := v.Result
	if want := []Pot{{300, []Share{{0, 300}}}, {400, []Share{{1, 400}}}}; !reflect.DeepEqual(r.Pots, want) {
		t.Errorf("pots are %v", r.Pots)
	}
	if v.Seats[2].Stack != 700 || !r.AllIn || r.AllInBoard != 3 || len(v.Board) != 5 {
		t.Errorf("the result is %+v on %v", r, v.Board)
	}
	if best := r.Shown[0]; best.Best.String() != "A♠ A♥ J♠ 9♥ 7♦" || best.Strength.String() != "pair of aces" {
		t.Errorf("the winner shows %v", best)
	}
}

func TestBestFive(t *testing.T) {
	for seven, want := range map[string]string{
		"2c 3d 4h Kd Ks  As 5h": "5h 4h 3d 2c As",
		"9c 9d 4h 4d Ks  9s Kh": "9s 9d 9c Ks Kh",
		"2h 7h 9h Jh Ts  8h Qh": "Qh Jh 9h 8h 7h",
		"5c 6d 7h 8d 9s  9h 5h": "9s 8d 7h 6d 5c",
	} {
		if got := bestFive(cards(t, seven)); !slices.Equal(got, cards(t, want)) {
			t.Errorf("%s gives %v, want %s", seven, got, want)
		}
	}
}

func TestTheAnteIsDeadAndComesAfterTheBlind(t *testing.T) {
	h := newHand([]Chips{100, 25, 100}, 2, Blinds{Small: 10, Big: 20, Ante: 20}, cards(t, ladder))
	want := []Move{{Preflop, 1, MoveBigBlind, 20, false}, {Preflop, 1, MoveAnte, 5, true}}
	if !slices.Equal(h.moves[1:], want) || h.pot() != 35 || h.legal().Call != 20 {
		t.Errorf("moves are %v, the pot %d and a call %d", h.moves, h.pot(), h.legal().Call)
	}
}
