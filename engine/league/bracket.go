package league

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/battle"
)

// The sizes of a tournament.
const (
	MinEntrants = 3
	MaxEntrants = 32
)

// Bye stands for nobody, against whom an entrant goes through without a battle.
const Bye = -1

// Undecided is the winner of a bout that has not been fought, and the champion until the final has.
const Undecided = -2

// Bout is one meeting in a bracket. Entrants go by their place in the order of signing up.
type Bout struct {
	// Entrants may have a Bye second. They are both one if nobody came through to the bout.
	Entrants [2]int `json:"entrants"`
	// Winner is a Bye if nobody goes through.
	Winner int `json:"winner"`
}

// Losers lists the entrants whom the bout has put out.
func (b *Bout) Losers() []int {
	if b.Winner == Undecided {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.Entrants[:]), func(entrant int) bool { return entrant == Bye || entrant == b.Winner })
}

// Walkover decides a bout with no battle, for an entrant who is there. If neither is, nobody goes through.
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

// Decide sets the winner. In a draw, whoever signed up first goes through.
func (b *Bout) Decide(verdict battle.Verdict) {
	if side, decided := verdict.Winner(); decided {
		b.Winner = b.Entrants[side]
	} else {
		b.Winner = min(b.Entrants[0], b.Entrants[1])
	}
}

// Bracket is the rounds of a single elimination, up to the one in play. The winners of each two bouts meet in the next round.
type Bracket [][]Bout

// NewBracket draws the places of two or more entrants by lot, and so gives the first round.
func NewBracket(entrants int, dice *rand.Rand) Bracket {
	depth := bits.Len(uint(entrants - 1))
	places := slices.Repeat([]int{Bye}, 1<<depth)
	for nth, entrant := range dice.Perm(entrants) {
		// Counting with the bits reversed fills every bout's first place before any second, and spreads the byes evenly.
		places[bits.Reverse(uint(nth))>>(bits.UintSize-depth)] = entrant
	}
	return Bracket{pairUp(places)}
}

func pairUp(places []int) []Bout {
	var round []Bout
	for pair := range slices.Chunk(places, 2) {
		bout := Bout{Entrants: [2]int(pair), Winner: Undecided}
		if pair[0] == Bye {
			bout.Entrants = [2]int{pair[1], Bye}
		}
		if bout.Entrants[1] == Bye {
			bout.Winner = bout.Entrants[0]
		}
		round = append(round, bout)
	}
	return round
}

// Round returns the one in play, or else the final.
func (b Bracket) Round() []Bout { return b[len(b)-1] }

func (b Bracket) winners() []int {
	var winners []int
	for _, bout := range b.Round() {
		winners = append(winners, bout.Winner)
	}
	return winners
}

// Over reports whether the final is decided, or nobody is left in.
func (b Bracket) Over() bool {
	winners := b.winners()
	nobodyIsLeft := !slices.ContainsFunc(winners, func(winner int) bool { return winner != Bye })
	return nobodyIsLeft || b.Champion() != Undecided
}

// Advance adds the next round, if every bout of this one is decided and the bracket is not over. It reports whether it did.
func (b *Bracket) Advance() bool {
	winners := b.winners()
	if b.Over() || slices.Contains(winners, Undecided) {
		return false
	}
	*b = append(*b, pairUp(winners))
	return true
}

// Champion is the winner of the final. It stays Undecided if nobody won that.
func (b Bracket) Champion() int {
	if len(b.Round()) > 1 || b.Round()[0].Winner == Bye {
		return Undecided
	}
	return b.Round()[0].Winner
}
