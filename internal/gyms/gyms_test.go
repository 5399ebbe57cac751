package gyms_test

import (
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
)

func TestEveryTeamCanBattle(t *testing.T) {
	for place := range gyms.Count {
		leader := gyms.At(place)
		if _, err := live.New([2][]live.Set{live.Deal(leader.Size(), 1), leader.Team()}, 1); err != nil {
			t.Errorf("%s: %v", leader.Name, err)
		}
	}
}

func TestBrockDoesNotOpenWithExplosion(t *testing.T) {
	if got, want := gyms.At(0).Team()[0].Moves, []string{"Earthquake", "Rock Polish", "Stone Edge"}; !slices.Equal(got, want) {
		t.Errorf("Geodude knows %q, want %q", got, want)
	}
}

func TestAwards(t *testing.T) {
	if got, want := gyms.Awards(2), []string{"Boulder Badge", "Cascade Badge"}; !slices.Equal(got, want) {
		t.Errorf("Awards(2) = %q, want %q", got, want)
	}
	for beaten, want := range map[int]int{-1: 0, 0: 0, 13: 13, 14: 13} {
		if got := gyms.Awards(beaten); len(got) != want {
			t.Errorf("Awards(%d) = %q, want %d of them", beaten, got, want)
		}
	}
}
