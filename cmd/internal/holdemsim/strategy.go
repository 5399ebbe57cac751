package main

import (
	"math/rand/v2"

	"github.com/pokebot/pokebot/engine/holdem"
)

// strategy plays a turn.
type strategy func(holdem.View, *rand.Rand) holdem.Action

var computer strategy = holdem.Choose

type baseline struct {
	name     string
	strategy strategy
}

var baselines = []baseline{
	{"always calls", alwaysCall},
	{"always goes all in", alwaysAllIn},
	{"plays at random", atRandom},
	{"always bets the pot", alwaysPot},
}

func alwaysCall(holdem.View, *rand.Rand) holdem.Action { return holdem.Action{Kind: holdem.Call} }

func alwaysAllIn(v holdem.View, _ *rand.Rand) holdem.Action { return raiseOrCall(v, v.Legal.MaxTo) }

func alwaysPot(v holdem.View, _ *rand.Rand) holdem.Action {
	return raiseOrCall(v, v.Seats[v.Viewer].Bet+v.Pot+2*v.Legal.Call)
}

// atRandom folds, calls or raises with equal chances, and raises by any legal amount. It checks rather than fold for nothing.
func atRandom(v holdem.View, dice *rand.Rand) holdem.Action {
	switch choice := dice.IntN(3); {
	case choice == 0:
		return raiseOrCall(v, v.Legal.MinTo+holdem.Chips(dice.IntN(int(v.Legal.MaxTo-v.Legal.MinTo)+1)))
	case choice == 1 && v.Legal.Call > 0:
		return holdem.Action{Kind: holdem.Fold}
	}
	return holdem.Action{Kind: holdem.Call}
}

// raiseOrCall makes the nearest legal raise, or calls if none is open.
func raiseOrCall(v holdem.View, to holdem.Chips) holdem.Action {
	if v.Legal.MinTo == 0 {
		return holdem.Action{Kind: holdem.Call}
	}
	return holdem.Action{Kind: holdem.Raise, To: min(max(to, v.Legal.MinTo), v.Legal.MaxTo)}
}
