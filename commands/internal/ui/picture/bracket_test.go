package picture

import (
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/league"
)

func TestTheChampionsPlaceIsBlankUnlessSomeoneWon(t *testing.T) {
	for winner, want := range map[int]int{league.Bye: league.Undecided, league.Undecided: league.Undecided, 1: 1} {
		columns := bracketColumns(league.Bracket{{{Entrants: [2]int{0, 1}, Winner: winner}}})
		if got := columns[len(columns)-1]; !slices.Equal(got, []int{want}) {
			t.Errorf("a final won by %d leaves %v in the champion's place, want %d", winner, got, want)
		}
	}
}
