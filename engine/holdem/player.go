package holdem

import (
	"math"
	"math/rand/v2"
)

// Choose plays the viewer's turn by computer. It knows only the view, and remembers no earlier hand.
// The action is always legal; if it is not the viewer's turn, it is a Call, which the table will refuse.
func Choose(v View, dice *rand.Rand) Action {
	if v.Viewer == Spectator || v.Viewer != v.Turn {
		return Action{Kind: Call}
	}
	s := newSpot(v, dice)
	switch {
	case s.Legal.MinTo == 0:
		return s.callOrFold(s.equity())
	case s.street > Preflop:
		return s.contest()
	case s.raises > 0:
		return s.defend()
	}
	return s.open()
}

// A stack of so many big blinds has no room to raise and then fold, so it goes all in.
const shortStack = 10

// reraiseShare is the part of a raiser's range, from the best, that is worth another raise.
const reraiseShare = 0.25

// openingShare returns the share of starting hands that is worth the first raise. It grows as fewer
// players are left to act, and as the stacks get short.
func openingShare(behind int, bigBlinds float64) float64 {
	share := [MaxSeats]float64{0.35, 0.60, 0.42, 0.32, 0.26, 0.22, 0.19, 0.17}[behind]
	if bigBlinds < shortStack/2 {
		share *= 1.5
	}
	return share
}

// open plays before the flop, when nobody has raised.
func (s spot) open() Action {
	share := openingShare(s.behind, s.bigBlinds())
	standing := s.standing()
	limpers := s.count(MoveCall)
	short := s.bigBlinds() <= shortStack
	switch {
	case standing < share && short:
		return s.raiseTo(s.Legal.MaxTo)
	case standing < share/(1+0.3*float64(limpers)):
		return s.raiseTo(s.Blinds.Big*Chips(2+limpers) + s.Blinds.Small*Chips(1+s.dice.IntN(2)))
	case standing < 1.5*share+0.1*float64(limpers) && !short:
		return Action{Kind: Call} // Friends came to see flops.
	}
	return s.callOrFold(s.equity())
}

// defend plays against a raise before the flop. It raises again with the best part of the raiser's own
// range, and now and then with a hand that is merely playable.
func (s spot) defend() Action {
	share := s.preflopShare(s.lastRaiser())
	standing := s.standing()
	bluff := s.raises == 1 && standing < share && !s.facesAllIn() && s.chance(0.08)
	if to := s.betSize(); standing < reraiseShare*share || bluff && !s.commits(to) {
		return s.raiseTo(to)
	}
	return s.callOrFold(s.equity())
}

// standing returns the starting hand's standing, blurred so that a raise does not give the hand away.
func (s spot) standing() float64 {
	return startingStanding(s.cards[0], s.cards[1]) * (0.7 + 0.6*s.dice.Float64())
}

// contest plays after the flop.
func (s spot) contest() Action {
	equity := s.equity()
	// The root makes up for the number of opponents, so that one bar suits any.
	strength := math.Pow(equity, 2/float64(1+len(s.opponents)))
	switch {
	case strength > s.valueBar():
		if s.trapping(strength) {
			return Action{Kind: Call}
		}
		return s.raiseTo(s.betSize())
	case s.chance(s.bluffRate()):
		if to := s.betSize(); !s.commits(to) || s.drawing() {
			return s.raiseTo(to)
		}
	}
	return s.callOrFold(equity)
}

// valueBar returns the strength above which a bet or raise expects to be called by worse.
func (s spot) valueBar() float64 {
	switch {
	case s.raises > 0:
		return 0.8
	case s.street == River:
		return 0.72
	}
	return 0.65
}

// trapping decides whether to hide a very strong hand, while there are streets left to bet it on.
func (s spot) trapping(strength float64) bool {
	return strength > 0.85 && s.street < River && s.chance(0.2)
}

// bluffRate returns how often to bet or raise with a hand that is not worth it.
func (s spot) bluffRate() float64 {
	if s.facesAllIn() || s.raises > 1 {
		return 0 // They cannot fold, or will not.
	}
	rate := 0.15
	if s.drawing() {
		rate += 0.3
	}
	if s.lastRaiser() == s.Viewer {
		rate += 0.25
	}
	if s.inPosition() {
		rate += 0.1
	}
	opponents := float64(len(s.opponents))
	return rate / (opponents * opponents) / float64(1+4*s.raises)
}

// callOrFold calls if the hand's share of the pot is worth the price.
func (s spot) callOrFold(equity float64) Action {
	// With betting still to come, a hand is sometimes driven out before it can win, and more often
	// when it has to act first.
	if s.street < River && s.Legal.Call < s.atRisk() {
		if s.inPosition() {
			equity *= 0.9
		} else {
			equity *= 0.8
		}
	}
	// There is no buying back in, so a call for much of the stack needs an edge.
	equity -= 0.05 * float64(s.Legal.Call) / float64(s.me.Stack)
	if equity*float64(s.potAfterCall()) >= float64(s.Legal.Call) {
		return Action{Kind: Call}
	}
	return Action{Kind: Fold}
}

// betSize draws a total from half the pot to the whole. Bluffs draw from the same sizes, so that size tells nothing.
func (s spot) betSize() Chips {
	sixths := [...]Chips{3, 3, 4, 4, 6}[s.dice.IntN(5)]
	return s.me.Bet + s.Legal.Call + s.potAfterCall()*sixths/6
}

// commits reports whether a bet would leave too little behind to fold later.
func (s spot) commits(to Chips) bool { return 2*to >= s.effectiveStack() }

// raiseTo makes the nearest legal raise in whole small blinds, or goes all in if that would commit the stack.
func (s spot) raiseTo(to Chips) Action {
	unit := s.Blinds.Small
	to = (to + unit/2) / unit * unit
	if s.commits(to) {
		to = s.effectiveStack()
	}
	return Action{Kind: Raise, To: min(max(to, s.Legal.MinTo), s.Legal.MaxTo)}
}
