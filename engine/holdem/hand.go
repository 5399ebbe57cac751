package holdem

import "github.com/pokebot/pokebot/engine/poker"

const (
	holeCards  = 2
	boardCards = 5
	// nobody stands where there is no seat to name.
	nobody = -1
)

// player is one seat's part in a hand.
type player struct {
	stack Chips
	bet   Chips // On this street.
	paid  Chips // On every street, without the ante.
	cards poker.Hand

	folded bool
	allIn  bool
	acted  bool // On this street. Posting a blind is not acting.
}

func (p *player) dealtIn() bool { return p.cards != nil }

// live reports whether the player can still win a pot.
func (p *player) live() bool { return p.dealtIn() && !p.folded }

func (p *player) canAct() bool { return p.live() && !p.allIn }

// take removes up to amount from the stack, and returns what it got.
func (p *player) take(amount Chips) Chips {
	amount = min(amount, p.stack)
	p.stack -= amount
	p.allIn = p.stack == 0
	return amount
}

// wager adds up to amount to the player's bet, and returns what it added.
func (p *player) wager(amount Chips) Chips {
	amount = p.take(amount)
	p.bet += amount
	p.paid += amount
	return amount
}

// hand is one deal, from the blinds to the payout.
type hand struct {
	players  []player
	button   int
	bigBlind int // The seat that posted it.
	blinds   Blinds
	ante     Chips      // What was paid of it.
	board    poker.Hand // All five cards, of which the street says how many are out.

	street   Street
	turn     int
	highBet  Chips // The bet to match on this street.
	minRaise Chips // The last full bet or raise on this street, or else the big blind.

	moves  []Move
	result *Result
}

// newHand deals in every seat that has chips, and posts the blinds. The cards are the board's five, then
// two for each seat, whether or not it is dealt in.
func newHand(stacks []Chips, button int, blinds Blinds, cards poker.Hand) *hand {
	h := &hand{
		players:  make([]player, len(stacks)),
		button:   button,
		blinds:   blinds,
		board:    cards[:boardCards],
		highBet:  blinds.Big,
		minRaise: blinds.Big,
	}
	for seat, stack := range stacks {
		if stack > 0 {
			first := boardCards + holeCards*seat
			h.players[seat] = player{stack: stack, cards: cards[first : first+holeCards]}
		}
	}
	h.postBlinds()
	h.advance(h.bigBlind)
	return h
}

// cardsNeeded returns how many cards newHand takes.
func cardsNeeded(seats int) int { return boardCards + holeCards*seats }

func (h *hand) postBlinds() {
	smallBlind := h.next(h.button, (*player).dealtIn)
	if h.count((*player).dealtIn) == 2 {
		smallBlind = h.button
	}
	h.bigBlind = h.next(smallBlind, (*player).dealtIn)
	h.record(smallBlind, MoveSmallBlind, h.players[smallBlind].wager(h.blinds.Small))
	h.record(h.bigBlind, MoveBigBlind, h.players[h.bigBlind].wager(h.blinds.Big))

	// The ante comes last, so that a stack too short for both plays for as much as it can.
	h.ante = h.players[h.bigBlind].take(h.blinds.Ante)
	if h.ante > 0 {
		h.record(h.bigBlind, MoveAnte, h.ante)
	}
}

// advance finds who acts after a seat. When nobody is left to, it deals the next street or ends the hand.
func (h *hand) advance(after int) {
	h.turn = h.next(after, h.mustAct)
	if h.turn != nobody {
		return
	}
	if h.street == River || h.count((*player).canAct) < 2 {
		h.finish()
		return
	}
	h.street++
	h.highBet = 0
	h.minRaise = h.blinds.Big
	for seat := range h.players {
		h.players[seat].bet = 0
		h.players[seat].acted = false
	}
	h.turn = h.next(h.button, (*player).canAct)
}

func (h *hand) over() bool { return h.result != nil }

// pot returns all that has been put in and not yet paid out.
func (h *hand) pot() Chips {
	if h.over() {
		return 0
	}
	total := h.ante
	for _, p := range h.players {
		total += p.paid
	}
	return total
}

func (h *hand) record(seat int, kind MoveKind, amount Chips) {
	h.moves = append(h.moves, Move{Street: h.street, Seat: seat, Kind: kind, Amount: amount, AllIn: h.players[seat].allIn})
}

// next returns the first seat that matches, clockwise from the one after a seat round to that seat itself.
func (h *hand) next(after int, matches func(*player) bool) int {
	for i := range h.players {
		seat := (after + 1 + i) % len(h.players)
		if matches(&h.players[seat]) {
			return seat
		}
	}
	return nobody
}

func (h *hand) count(matches func(*player) bool) int {
	count := 0
	for seat := range h.players {
		if matches(&h.players[seat]) {
			count++
		}
	}
	return count
}
