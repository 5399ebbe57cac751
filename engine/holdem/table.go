package holdem

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// The sizes of a table.
const (
	MinSeats = 2
	MaxSeats = 8
)

// RulesVersion rises whenever a stored table would play on differently.
const RulesVersion = 1

// Table is a tournament. It holds the cards that are not yet dealt, so it is a secret, and so is its JSON.
// Make one with [NewTable] or by unmarshalling. It is not safe for concurrent use.
type Table struct {
	script script
	hand   *hand
	places []int // 0 for a seat that is still in.
}

// NewTable gives each seat 1,000 chips, draws for the button, and deals the first hand.
func NewTable(seats int, dice *rand.Rand) (*Table, error) {
	if err := checkSeats(seats); err != nil {
		return nil, err
	}
	t := &Table{}
	t.start(script{
		Hand:   1,
		Button: dice.IntN(seats),
		Stacks: slices.Repeat([]Chips{startingStack}, seats),
		Places: make([]int, seats),
		Cards:  poker.Shuffled(dice)[:cardsNeeded(seats)],
	})
	return t, nil
}

func checkSeats(seats int) error {
	if seats < MinSeats || seats > MaxSeats {
		return fmt.Errorf("a table has %d to %d seats, not %d", MinSeats, MaxSeats, seats)
	}
	return nil
}

// start begins the hand of a script that has no steps yet.
func (t *Table) start(s script) {
	t.script = s
	t.places = slices.Clone(s.Places)
	t.hand = newHand(s.Stacks, s.Button, levels[levelOf(s.Hand)], s.Cards)
	t.eliminate()
}

// Turn returns the seat that is to act. Once the hand is over, it returns -1 and false.
func (t *Table) Turn() (seat int, ok bool) { return t.hand.turn, !t.hand.over() }

// Act plays a seat's turn, and then deals streets, runs out the board and pays the pots as they fall due.
// An illegal action changes nothing.
func (t *Table) Act(seat int, a Action) error {
	if err := t.hand.act(seat, a); err != nil {
		return err
	}
	t.script.addAction(seat, a)
	t.eliminate()
	return nil
}

// Deal moves the button, raises the blinds if they are due, and deals the next hand.
// That hand is over at once if the blinds leave nobody with a choice.
func (t *Table) Deal(dice *rand.Rand) error {
	if t.Over() {
		return errors.New("the table is over")
	}
	if !t.hand.over() {
		return errors.New("the hand is still being played")
	}
	stacks := make([]Chips, len(t.places))
	for seat, p := range t.hand.players {
		stacks[seat] = p.stack
	}
	t.start(script{
		Hand:   t.script.Hand + 1,
		Button: t.nextButton(),
		Stacks: stacks,
		Places: t.places,
		Cards:  poker.Shuffled(dice)[:cardsNeeded(len(stacks))],
	})
	return nil
}

func (t *Table) nextButton() int {
	hasChips := func(p *player) bool { return p.stack > 0 }
	if t.remaining() > 2 {
		return t.hand.next(t.hand.button, hasChips)
	}
	// With two left it is the big blind that moves on, so that neither posts it twice running.
	bigBlind := t.hand.next(t.hand.bigBlind, hasChips)
	return t.hand.next(bigBlind, hasChips)
}

// Resign takes a seat out at any time, even out of turn or all in. It folds, takes the worst place left,
// and its stack leaves play. Resign does nothing for a seat that already has its place, or does not exist.
func (t *Table) Resign(seat int) {
	if seat < 0 || seat >= len(t.places) || t.places[seat] != 0 {
		return
	}
	t.script.addResignation(seat)
	t.places[seat] = t.remaining()
	t.hand.abandon(seat)
	t.eliminate()
}

// eliminate gives their places to those who have lost their last chip, and to the winner.
func (t *Table) eliminate() {
	var busted []int
	for seat := range t.hand.players {
		p := &t.hand.players[seat]
		switch {
		case t.places[seat] != 0:
			p.stack = 0 // A resigned stack leaves play, with any bet that comes back to it.
		case t.hand.over() && p.stack == 0:
			busted = append(busted, seat)
		}
	}
	survivors := t.remaining() - len(busted)
	rank(t.places, busted, survivors+1, func(seat int) Chips { return t.script.Stacks[seat] })
	if survivors == 1 {
		t.places[slices.Index(t.places, 0)] = 1
	}
}

// rank gives some seats the places from first on, by their chips. Equals share the better place.
func rank(places, seats []int, first int, chips func(seat int) Chips) {
	for _, seat := range seats {
		places[seat] = first
		for _, other := range seats {
			if chips(other) > chips(seat) {
				places[seat]++
			}
		}
	}
}

// stillIn returns the seats that have no place yet.
func (t *Table) stillIn() []int {
	var seats []int
	for seat, place := range t.places {
		if place == 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *Table) remaining() int { return len(t.stillIn()) }

// Over reports whether only one seat has chips.
func (t *Table) Over() bool { return t.remaining() == 0 }

// Places gives each seat's place, from 1. Those who go out in one hand are ranked by the stacks that they
// began it with. So that a table can be ended early, those still in are ranked by their chips, counting
// what they have bet in a hand that they have not folded. Equals share the better place.
func (t *Table) Places() []int {
	places := slices.Clone(t.places)
	rank(places, t.stillIn(), 1, func(seat int) Chips {
		p := &t.hand.players[seat]
		if p.live() && !t.hand.over() {
			return p.stack + p.paid
		}
		return p.stack
	})
	return places
}
