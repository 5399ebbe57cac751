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

// Bout is one meeting in a bracket. Entrants go by their place in the order of signing up.
type Bout struct {
	// Entrants may have a Bye second, in the first round.
	Entrants [2]int `json:"entrants"`
	Winner   int    `json:"winner"`
}

// Bracket is the rounds of a single elimination. The winners of each two bouts meet in the next round.
type Bracket [][]Bout

// Champion is the winner of the final.
func (b Bracket) Champion() int { return b[len(b)-1][0].Winner }

// Knockout draws the places of two or more entrants by lot, and has fight decide each bout in order.
// In a draw, whoever signed up first goes through.
func Knockout(entrants int, dice *rand.Rand, fight func(first, second int) battle.Verdict) (bracket Bracket) {
	depth := bits.Len(uint(entrants - 1))
	places := slices.Repeat([]int{Bye}, 1<<depth)
	for nth, entrant := range dice.Perm(entrants) {
		// Counting with the bits reversed fills every bout's first place before any second, and spreads the byes evenly.
		places[bits.Reverse(uint(nth))>>(bits.UintSize-depth)] = entrant
	}
	for len(places) > 1 {
		var round []Bout
		var winners []int
		for pair := range slices.Chunk(places, 2) {
			bout := Bout{Entrants: [2]int(pair), Winner: pair[0]}
			if pair[1] != Bye {
				bout.Winner = [...]int{battle.FirstWins: pair[0], battle.SecondWins: pair[1], battle.Draw: min(pair[0], pair[1])}[fight(pair[0], pair[1])]
			}
			round, winners = append(round, bout), append(winners, bout.Winner)
		}
		bracket, places = append(bracket, round), winners
	}
	return bracket
}
