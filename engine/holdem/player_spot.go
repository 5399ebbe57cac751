package holdem

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// spot is a decision that the computer player faces.
type spot struct {
	View
	dice   *rand.Rand
	me     Seat
	cards  poker.Hand
	street Street
	raises int // The bets and raises on this street.
	// opponents are the seats to beat. Before the flop, that leaves out those who will most likely fold.
	opponents []int
	behind    int // How many have yet to act for the first time.
}

func newSpot(v View, dice *rand.Rand) spot {
	s := spot{View: v, dice: dice, me: v.Seats[v.Viewer], cards: v.Seats[v.Viewer].Cards}
	for s.street.boardSize() < len(v.Board) {
		s.street++
	}
	s.raises = s.count(MoveBet) + s.count(MoveRaise)

	var waiting []int
	for seat, other := range v.Seats {
		switch {
		case !s.isRival(seat):
		case s.hasActed(seat) || other.AllIn:
			s.opponents = append(s.opponents, seat)
		default:
			waiting = append(waiting, seat)
		}
	}
	s.behind = len(waiting)
	if s.raises == 0 && s.behind > 0 || len(s.opponents) == 0 {
		s.opponents = append(s.opponents, waiting[0]) // The big blind, at least, sees an unraised flop.
	}
	return s
}

// isRival reports whether a seat is another's, and still in the hand.
func (s spot) isRival(seat int) bool {
	return seat != s.Viewer && s.Seats[seat].DealtIn && !s.Seats[seat].Folded
}

func (s spot) hasActed(seat int) bool {
	return slices.ContainsFunc(s.Moves, func(m Move) bool { return m.Seat == seat && !m.Kind.forced() })
}

func (s spot) hasBet(seat int) bool {
	return slices.ContainsFunc(s.Moves, func(m Move) bool { return m.Seat == seat && m.Kind.aggressive() })
}

// count returns how many moves of a kind this street has had.
func (s spot) count(kind MoveKind) int {
	count := 0
	for _, m := range s.Moves {
		if m.Street == s.street && m.Kind == kind {
			count++
		}
	}
	return count
}

func (s spot) lastRaiser() int {
	for _, m := range slices.Backward(s.Moves) {
		if m.Kind.aggressive() {
			return m.Seat
		}
	}
	return nobody
}

func (s spot) facesAllIn() bool {
	return slices.ContainsFunc(s.opponents, func(seat int) bool { return s.Seats[seat].AllIn })
}

// inPosition reports whether the player acts last after the flop.
func (s spot) inPosition() bool {
	for seat := s.Viewer; seat != s.Button; {
		seat = (seat + 1) % len(s.Seats)
		if s.isRival(seat) && !s.Seats[seat].AllIn {
			return false
		}
	}
	return true
}

// effectiveStack returns the largest total that the player can bet on this street and have called.
func (s spot) effectiveStack() Chips {
	var deepest Chips
	for seat, other := range s.Seats {
		if s.isRival(seat) {
			deepest = max(deepest, other.Bet+other.Stack)
		}
	}
	return min(deepest, s.me.Bet+s.me.Stack)
}

// atRisk returns how much more the player could lose in this hand.
func (s spot) atRisk() Chips { return s.effectiveStack() - s.me.Bet }

func (s spot) bigBlinds() float64 { return float64(s.effectiveStack()) / float64(s.Blinds.Big) }

// potAfterCall returns what a call would play for, which leaves out the part of a bet that it cannot match.
func (s spot) potAfterCall() Chips {
	pot := s.Pot + s.Legal.Call
	for _, other := range s.Seats {
		pot -= max(0, other.Bet-s.me.Bet-s.Legal.Call)
	}
	return pot
}

func (s spot) drawing() bool {
	return s.street > Preflop && newTexture(s.Board).fit(s.cards[0], s.cards[1]) == fitDraw
}

func (s spot) chance(probability float64) bool { return s.dice.Float64() < probability }
