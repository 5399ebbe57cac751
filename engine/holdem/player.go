package holdem

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// Choose plays the viewer's turn by computer, from the view alone. The action is always legal.
// If it is not the viewer's turn, the action means nothing.
func Choose(v View, dice *rand.Rand) Action {
	if v.Viewer == Spectator || v.Viewer != v.Turn {
		return Action{Kind: Call}
	}
	const samples = 300
	mine := v.Seats[v.Viewer].Cards
	wins := 0
	for range samples {
		deck := slices.DeleteFunc(poker.Shuffled(dice), func(c poker.Card) bool {
			return slices.Contains(mine, c) || slices.Contains(v.Board, c)
		})
		board := slices.Concat(v.Board, deck[holeCards:])[:boardCards]
		if poker.Evaluate(slices.Concat(mine, board)) >= poker.Evaluate(slices.Concat(deck[:holeCards], board)) {
			wins++
		}
	}
	switch {
	case wins > samples*2/3 && v.Legal.MinTo > 0:
		return Action{Kind: Raise, To: v.Legal.MinTo}
	case Chips(wins)*(v.Pot+v.Legal.Call) >= samples*v.Legal.Call:
		return Action{Kind: Call}
	}
	return Action{Kind: Fold}
}
