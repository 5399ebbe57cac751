package holdem

import (
	"errors"
	"fmt"
)

// mustAct reports whether the street is still waiting for a player.
func (h *hand) mustAct(p *player) bool {
	if !p.canAct() || h.count((*player).live) < 2 {
		return false
	}
	return h.owed(p) > 0 || !p.acted && h.count((*player).canAct) > 1
}

// owed returns what a player lacks of the bet to match.
func (h *hand) owed(p *player) Chips {
	if h.count((*player).canAct) > 1 {
		return h.highBet - p.bet
	}
	// With the others all in, only their real bets count: not a big blind that was posted short,
	// nor the bet of a player who has resigned.
	var owed Chips
	for _, other := range h.players {
		if other.live() {
			owed = max(owed, other.bet-p.bet)
		}
	}
	return owed
}

// legal returns the choices of the player to act.
func (h *hand) legal() Legal {
	if h.over() {
		return Legal{}
	}
	p := &h.players[h.turn]
	legal := Legal{Call: min(h.owed(p), p.stack)}
	if h.mayRaise(p) {
		legal.MaxTo = p.bet + p.stack
		legal.MinTo = min(h.highBet+h.minRaise, legal.MaxTo)
	}
	return legal
}

func (h *hand) mayRaise(p *player) bool {
	// An all-in for less than a full raise does not reopen the betting, unless several add up to one.
	if p.acted && h.owed(p) < h.minRaise {
		return false
	}
	canExceed := func(p *player) bool { return p.live() && p.bet+p.stack > h.highBet }
	// Somebody else must have chips to answer with.
	return canExceed(p) && h.count(canExceed) > 1
}

// check returns what is wrong with an action, if anything.
func (h *hand) check(seat int, a Action) error {
	legal := h.legal()
	switch {
	case h.over():
		return errors.New("the hand is over; wait for the next")
	case seat != h.turn:
		return errors.New("it is another seat's turn")
	case a.Kind == Fold || a.Kind == Call:
		return nil
	case a.Kind != Raise:
		return fmt.Errorf("%d is no kind of action; fold, call or raise", a.Kind)
	case legal.MinTo == 0:
		return errors.New("no raise is open; call or fold")
	case a.To < legal.MinTo || a.To > legal.MaxTo:
		return fmt.Errorf("cannot raise to %d; the least is %d and the most is %d", a.To, legal.MinTo, legal.MaxTo)
	}
	return nil
}

func (h *hand) act(seat int, a Action) error {
	if err := h.check(seat, a); err != nil {
		return err
	}
	switch a.Kind {
	case Fold:
		h.fold(seat)
	case Call:
		h.call(seat)
	case Raise:
		h.raise(seat, a.To)
	}
	h.players[seat].acted = true
	h.advance(seat)
	return nil
}

func (h *hand) fold(seat int) {
	h.players[seat].folded = true
	h.players[seat].allIn = false
	h.record(seat, MoveFold, 0)
}

func (h *hand) call(seat int) {
	p := &h.players[seat]
	if owed := h.owed(p); owed > 0 {
		h.record(seat, MoveCall, p.wager(owed))
	} else {
		h.record(seat, MoveCheck, 0)
	}
}

func (h *hand) raise(seat int, to Chips) {
	kind := MoveRaise
	if h.highBet == 0 {
		kind = MoveBet
	}
	p := &h.players[seat]
	p.wager(to - p.bet)
	h.minRaise = max(h.minRaise, to-h.highBet)
	h.highBet = to
	h.record(seat, kind, to)
}

// abandon folds a seat, whoever's turn it is. Its bet stays in the pot.
func (h *hand) abandon(seat int) {
	if h.over() || !h.players[seat].live() {
		return
	}
	h.fold(seat)
	if !h.mustAct(&h.players[h.turn]) {
		h.advance(h.turn)
	}
}
