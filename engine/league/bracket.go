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
	// Entrants may have a Bye second, in the first round.
	Entrants [2]int `json:"entrants"`
	Winner   int    `json:"winner"`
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
		if pair[1] == Bye {
			bout.Winner = pair[0]
		}
		round = append(round, bout)
	}
	return round
}

// Round returns the one in play, or else the final.
func (b Bracket) Round() []Bout { return b[len(b)-1] }

// Advance adds the next round, if every bout of this one is decided and it is not the final. It reports whether it did.
func (b *Bracket) Advance() bool {
	var winners []int
	for _, bout := range b.Round() {
		winners = append(winners, bout.Winner)
	}
	if len(winners) == 1 || slices.Contains(winners, Undecided) {
		return false
	}
	*b = append(*b, pairUp(winners))
	return true
}

// Champion is the winner of the final.
func (b Bracket) Champion() int {
	if len(b.Round()) > 1 {
		return Undecided
	}
	return b.Round()[0].Winner
}

// Knockout plays a whole [NewBracket], having fight decide each bout in order.
func Knockout(entrants int, dice *rand.Rand, fight func(first, second int) battle.Verdict) (bracket Bracket) {
	bracket = NewBracket(entrants, dice)
	for {
		round := bracket.Round()
		for i, bout := range round {
			if bout.Winner == Undecided {
				round[i].Decide(fight(bout.Entrants[0], bout.Entrants[1]))
			}
		}
		if !bracket.Advance() {
			return bracket
		}
	}
}
