// Package commentary puts the events of a live battle into plain words, as Discord markdown for a phone.
//
// The words name no player, so they can be stored. Each line starts with the mark of the side that it is about, which
// is the side of the first Pokémon that it names. All that one cause does shares a line, to keep a turn of doubles short.
package commentary

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// Marks stand for the sides, by live.Side. They differ in shape as well as in colour.
var Marks = [2]string{"🔴", "🟦"}

// fieldMark starts a line that is about neither side.
const fieldMark = "▫️"

// Turn is one turn in words.
type Turn struct {
	// Number is 0 for the leads' entry.
	Number int `json:"number"`
	// Text has one short line for each thing that happened.
	Text string `json:"text"`
}

// Turns words every turn in which something has happened. The result of the battle is left to the caller.
func Turns(rules live.Rules, events []live.Event) []Turn {
	var turns []Turn
	for len(events) > 0 {
		var turn Turn
		if events, turn = cutLastTurn(rules, events); turn.Text != "" {
			turns = append(turns, turn)
		}
	}
	slices.Reverse(turns)
	return turns
}

// LastTurn returns the last of Turns without wording the others, or the zero Turn if there is none.
func LastTurn(rules live.Rules, events []live.Event) Turn {
	for len(events) > 0 {
		var turn Turn
		if events, turn = cutLastTurn(rules, events); turn.Text != "" {
			return turn
		}
	}
	return Turn{}
}

// cutLastTurn words the last turn, and returns the events before it.
func cutLastTurn(rules live.Rules, events []live.Event) (earlier []live.Event, last Turn) {
	for i, e := range slices.Backward(events) {
		if e.Kind == live.TurnBegan {
			return events[:i], word(rules, e.Amount, events[i+1:])
		}
	}
	return nil, word(rules, 0, events)
}
