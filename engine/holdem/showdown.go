package holdem

import (
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// Result is how a hand ended.
type Result struct {
	// Pots has the main pot first, then any side pots. The part of a bet that nobody called is in none.
	Pots []Pot
	// Shown has every hand that reached the showdown, from the left of the button.
	// It is empty if all but one folded.
	Shown []Shown
	// AllIn is set if the betting ended all in before the river. AllInBoard is then how many of the
	// board's cards were out: 0, 3 or 4.
	AllIn      bool
	AllInBoard int
}

// Pot is a main or side pot.
type Pot struct {
	Amount Chips
	// Winners runs from the left of the button.
	Winners []Share
}

// Share is an amount that went to a seat.
type Share struct {
	Seat   int
	Amount Chips
}

// Shown is a hand at the showdown.
type Shown struct {
	Seat int
	// Best is its best five cards, arranged as a player would hold them.
	Best     poker.Hand
	Strength poker.Strength
	// Pots is how many of the pots it played for, counting from the main pot.
	Pots int
}

// Beaten returns the best hand that played for one of the Pots and lost it, or zero if none did.
func (r *Result) Beaten(pot int) (best poker.Strength) {
	for _, shown := range r.Shown {
		won := slices.ContainsFunc(r.Pots[pot].Winners, func(s Share) bool { return s.Seat == shown.Seat })
		if pot < shown.Pots && !won {
			best = max(best, shown.Strength)
		}
	}
	return best
}

func (r *Result) clone() *Result {
	if r == nil {
		return nil
	}
	clone := *r
	clone.Pots = slices.Clone(r.Pots)
	for i, pot := range r.Pots {
		clone.Pots[i].Winners = slices.Clone(pot.Winners)
	}
	clone.Shown = slices.Clone(r.Shown)
	for i, shown := range r.Shown {
		clone.Shown[i].Best = slices.Clone(shown.Best)
	}
	return &clone
}

// finish ends the hand once the betting is over.
func (h *hand) finish() {
	h.result = &Result{}
	h.returnUncalled()

	var contenders []Shown
	for i := range h.players {
		seat := (h.button + 1 + i) % len(h.players)
		h.players[seat].bet = 0
		if h.players[seat].live() {
			contenders = append(contenders, Shown{Seat: seat})
		}
	}
	if len(contenders) > 1 {
		h.showDown(contenders)
	}
	h.payPots(contenders)
}

// returnUncalled gives back what a player put in beyond everyone else. So it does with what a player who
// resigned put in beyond everyone still in the hand, since nobody may win more than they matched.
func (h *hand) returnUncalled() {
	for seat := range h.players {
		p := &h.players[seat]
		var called Chips
		for i, other := range h.players {
			if i != seat && (p.live() || other.live()) {
				called = max(called, min(p.paid, other.paid))
			}
		}
		p.stack += p.paid - called
		p.paid = called
	}
}

// showDown runs out the board, and fills in each contender's hand.
func (h *hand) showDown(contenders []Shown) {
	if h.street < River {
		h.result.AllIn = true
		h.result.AllInBoard = h.street.boardSize()
		h.street = River
	}
	for i := range contenders {
		c := &contenders[i]
		c.Best = bestFive(slices.Concat(h.board, h.players[c.Seat].cards))
		c.Strength = poker.Evaluate(c.Best)
	}
	h.result.Shown = contenders
}

// bestFive drops, from the end, cards that a hand is as strong without. With the hole cards last, a player
// who can do no better than the board is shown to play the board.
func bestFive(cards poker.Hand) poker.Hand {
	strength := poker.Evaluate(cards)
	for i := len(cards) - 1; len(cards) > boardCards; i-- {
		if without := slices.Concat(cards[:i], cards[i+1:]); poker.Evaluate(without) == strength {
			cards = without
		}
	}
	return cards.Arranged()
}

// payPots makes a pot for each different amount that the contenders put in, and pays it.
func (h *hand) payPots(contenders []Shown) {
	var limits []Chips
	for _, c := range contenders {
		limits = append(limits, h.players[c.Seat].paid)
	}
	slices.Sort(limits)
	limits = slices.Compact(limits)
	for i, c := range contenders {
		contenders[i].Pots = slices.Index(limits, h.players[c.Seat].paid) + 1
	}

	var floor Chips
	for i, limit := range limits {
		var amount Chips
		if i == 0 {
			amount = h.ante
		}
		for _, p := range h.players {
			amount += max(0, min(p.paid, limit)-floor)
		}
		h.pay(amount, h.winners(contenders, limit))
		floor = limit
	}
}

// winners returns the seats with the best hand among those that put in at least limit.
func (h *hand) winners(contenders []Shown, limit Chips) []int {
	var (
		seats []int
		best  poker.Strength
	)
	for _, c := range contenders {
		switch {
		case h.players[c.Seat].paid < limit:
		case c.Strength > best:
			best = c.Strength
			seats = []int{c.Seat}
		case c.Strength == best:
			seats = append(seats, c.Seat)
		}
	}
	return seats
}

// pay splits a pot. The odd chips all go to the first winner from the left of the button.
func (h *hand) pay(amount Chips, winners []int) {
	pot := Pot{Amount: amount}
	for i, seat := range winners {
		share := amount / Chips(len(winners))
		if i == 0 {
			share += amount % Chips(len(winners))
		}
		h.players[seat].stack += share
		pot.Winners = append(pot.Winners, Share{Seat: seat, Amount: share})
	}
	h.result.Pots = append(h.result.Pots, pot)
}
