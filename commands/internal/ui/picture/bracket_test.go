package picture

import (
	"bytes"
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

func TestAStageShowsEachOutcomeAndNote(t *testing.T) {
	var drawn [][]byte
	for _, note := range []string{"", "w/o"} {
		for _, winner := range []int{league.Undecided, league.Bye, 0, 1} {
			stage := Stage{
				Bracket: league.Bracket{{{Entrants: [2]int{0, 1}, Winner: winner}}},
				Names:   []string{"Ash", "김철수"},
				Note:    func(_, _ int) string { return note },
			}
			picture := stage.PNG()
			if slices.ContainsFunc(drawn, func(other []byte) bool { return bytes.Equal(other, picture) }) {
				t.Errorf("a final won by %d, with the note %q, looks like another", winner, note)
			}
			drawn = append(drawn, picture)
		}
	}
}
