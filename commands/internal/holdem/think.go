package holdem

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
)

// needsThought reports whether the turn is one that no member need take, or the hand is over and not yet recorded.
func needsThought(g *table) bool {
	view := g.State.public()
	if view.Result != nil {
		return len(g.State.Hands) < view.Hand
	}
	return g.Seats[view.Turn].Bot || g.State.sittingOut(view.Turn) || g.State.choseInAdvance(view.Turn, view)
}

// think plays on until a member is to act or the hand is over. A computer sees only its own seat's view.
func think(g *table, _ time.Time, dice *rand.Rand) error {
	s := &g.State
	for needsThought(g) {
		seat, playing := s.Table.Turn()
		if !playing {
			s.Odds = allInOdds(s.public())
			recordHand(s)
			return nil
		}
		view := s.Table.View(seat)
		action := checkOrFold(view.Legal)
		if g.Seats[seat].Bot {
			action = holdem.Choose(view, dice)
		}
		delete(s.Advance, seat)
		if err := act(g, seat, action); err != nil {
			return err
		}
	}
	return nil
}

// allInOdds gives each hand's share of a pot that all contest, in percent, from when the last chip went in.
func allInOdds(view holdem.View) map[int]int {
	if !view.Result.AllIn {
		return nil
	}
	var hands []poker.Hand
	for _, shown := range view.Result.Shown {
		hands = append(hands, view.Seats[shown.Seat].Cards)
	}
	odds, err := poker.Holdem(hands, view.Board[:view.Result.AllInBoard])
	if err != nil {
		return nil // No deal is refused, and the odds are not worth voiding a table for.
	}
	percents := map[int]int{}
	for i, hand := range odds.Hands {
		percent := int(math.Round(100 * hand.Equity))
		if hand.Equity > 0 && hand.Equity < 1 {
			percent = min(max(percent, 1), 99) // A hand that can still win never reads as dead.
		}
		percents[view.Result.Shown[i].Seat] = percent
	}
	return percents
}
