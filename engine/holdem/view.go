package holdem

import (
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// Spectator is the viewer who has no seat.
const Spectator = -1

// View is what one viewer may know of a table. It shares no memory with the table.
type View struct {
	// Viewer is a seat, or Spectator.
	Viewer int
	// Hand counts from 1.
	Hand   int
	Button int
	// Turn is the seat to act, or -1 once the hand is over.
	Turn int

	Blinds Blinds
	// NextBlinds start with hand number NextBlindsAt. Both are zero at the last level.
	NextBlinds   Blinds
	NextBlindsAt int

	Board poker.Hand
	// Pot is all that is in, with this street's bets. Once the hand is over it is 0, and the stacks
	// include what they won.
	Pot Chips
	// Legal is what the seat to act may do.
	Legal Legal
	Seats []Seat
	// Moves are this hand's, in order.
	Moves []Move
	// Result is nil until the hand is over.
	Result *Result
}

// Seat is what a viewer may know of one seat.
type Seat struct {
	// Stack is what the seat has not bet, and Bet what it has on this street.
	Stack, Bet             Chips
	DealtIn, Folded, AllIn bool
	// Place is 0 while the seat is in, and 1 for the winner once the table is over.
	Place int
	// Cards are nil unless they are the viewer's own, or were shown down.
	Cards poker.Hand
}

// PotAfterCall is what the seat to act could win by calling, its own chips included.
// That leaves out the part of any bet that it cannot match.
func (v View) PotAfterCall() Chips {
	matched := v.Seats[v.Turn].Bet + v.Legal.Call
	pot := v.Pot + v.Legal.Call
	for _, seat := range v.Seats {
		pot -= max(seat.Bet-matched, 0)
	}
	return pot
}

// View returns what a seat may know. For [Spectator], or any other number that is no seat, that is what is public.
func (t *Table) View(viewer int) View {
	if viewer < 0 || viewer >= len(t.places) {
		viewer = Spectator
	}
	v := t.hand.view(viewer)
	v.Hand = t.script.Hand
	v.NextBlinds, v.NextBlindsAt = nextBlinds(v.Hand)
	for seat, place := range t.places {
		v.Seats[seat].Place = place
	}
	return v
}

func (h *hand) view(viewer int) View {
	v := View{
		Viewer: viewer,
		Button: h.button,
		Turn:   h.turn,
		Blinds: h.blinds,
		Board:  slices.Clone(h.board[:h.street.boardSize()]),
		Pot:    h.pot(),
		Legal:  h.legal(),
		Seats:  make([]Seat, len(h.players)),
		Moves:  slices.Clone(h.moves),
		Result: h.result.clone(),
	}
	showdown := h.over() && len(h.result.Shown) > 0
	for seat, p := range h.players {
		v.Seats[seat] = Seat{Stack: p.stack, Bet: p.bet, DealtIn: p.dealtIn(), Folded: p.folded, AllIn: p.allIn}
		if seat == viewer || showdown && p.live() {
			v.Seats[seat].Cards = slices.Clone(p.cards)
		}
	}
	return v
}
