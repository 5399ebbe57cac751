package league_test

import (
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/league"
)

func TestGains(t *testing.T) {
	fresh := [][]int{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}
	for _, c := range []struct{ ratings, places, want []int }{
		{[]int{1000, 1000}, []int{1, 2}, []int{16, -16}},
		{[]int{1400, 1000}, []int{1, 1}, []int{-13, 13}},
		{[]int{1000, 1000, 1000}, []int{3, 1, 2}, []int{-8, 16, -8}},
		{[]int{1000, 1400, 600}, []int{1, 2, 2}, []int{17, -15, -2}},
		{[]int{1000, 1000, 1000}, []int{1, 2, 2}, []int{16, -8, -8}},
	} {
		if got := league.Gains(c.ratings, c.places, fresh); !slices.Equal(got, c.want) {
			t.Errorf("ratings %v in places %v gain %v, want %v", c.ratings, c.places, got, c.want)
		}
	}
}

func TestStreaks(t *testing.T) {
	var streaks []int
	streak := 0
	for _, places := range [][]int{{1, 2}, {1, 2, 3}, {2, 1, 3}, {2, 1}, {1, 1, 3}, {1, 2}} {
		streak = league.NextStreak(streak, league.OutcomeOf(places, 0))
		streaks = append(streaks, streak)
	}
	if want := []int{1, 2, -1, -2, 0, 1}; !slices.Equal(streaks, want) {
		t.Errorf("got %v, want %v", streaks, want)
	}
}
