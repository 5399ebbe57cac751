package league

import "slices"

// These stand in place of an entrant.
const (
	// Bye is nobody: the opponent of one who has no match, and the winner of a bout that neither came to.
	Bye = -1
	// Undecided is the winner of a bout that is not over, and the champion until there is one.
	Undecided = -2
	// Tied is the winner of a bout that ended level. A knockout has none.
	Tied = -3
)

// Bout is one meeting in a tournament, of one battle or several. Entrants go by their place in the order of signing up.
type Bout struct {
	// Entrants may have a Bye second. They are both one if nobody came through to the bout.
	Entrants [2]int `json:"entrants"`
	Winner   int    `json:"winner"`
	// Wins and Draws count its battles.
	Wins  [2]int `json:"wins,omitzero"`
	Draws int    `json:"draws,omitempty"`
}

// newBout decides a bye at once.
func newBout(first, second int) Bout {
	switch {
	case first == Bye:
		return Bout{Entrants: [2]int{second, Bye}, Winner: second}
	case second == Bye:
		return Bout{Entrants: [2]int{first, Bye}, Winner: first}
	default:
		return Bout{Entrants: [2]int{first, second}, Winner: Undecided}
	}
}

// IsBye reports whether the bout lacks a second entrant.
func (b *Bout) IsBye() bool { return b.Entrants[1] == Bye }

// Battles counts those that have been fought to a result.
func (b *Bout) Battles() int { return b.Wins[0] + b.Wins[1] + b.Draws }

// Side finds an entrant in Entrants. It is negative if they are not there.
func (b *Bout) Side(entrant int) int { return slices.Index(b.Entrants[:], entrant) }

// Opponent is the other entrant.
func (b *Bout) Opponent(entrant int) int { return b.Entrants[1-b.Side(entrant)] }

// Losers lists the entrants who have lost the bout.
func (b *Bout) Losers() []int {
	if b.Winner == Undecided || b.Winner == Tied {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.Entrants[:]), func(entrant int) bool { return entrant == Bye || entrant == b.Winner })
}

// Walkover decides a bout without a battle, for an entrant who is there. If neither is, both lose.
func (b *Bout) Walkover(firstIsThere, secondIsThere bool) {
	switch {
	case firstIsThere:
		b.Winner = b.Entrants[0]
	case secondIsThere:
		b.Winner = b.Entrants[1]
	default:
		b.Winner = Bye
	}
}

func isUndecided(b Bout) bool { return b.Winner == Undecided }
