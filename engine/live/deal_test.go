package live

import (
	"errors"
	"reflect"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestDealKeepsItsRules(t *testing.T) {
	dex := pokedex.Embedded()
	mostSharing := [...]int{1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}
	for size := 1; size <= MaxTeam; size++ {
		for seed := range uint64(1000) {
			team := Deal(size, seed)
			// newSide refuses a species that comes twice.
			if _, err := newSide(team); err != nil || len(team) != size {
				t.Fatalf("Deal(%d, %d) = %v: %v", size, seed, team, err)
			}
			weak := map[pokedex.Type]int{}
			for _, set := range team {
				p := loadIndex().species[set.Species].entry()
				if len(p.EvolvesTo) > 0 || set.Ability == "" {
					t.Fatalf("Deal(%d, %d) gave %v", size, seed, set)
				}
				for _, attack := range pokedex.Types() {
					if dex.Effect(attack, p.Types...) > 1 {
						weak[attack]++
					}
				}
			}
			for attack, sharing := range weak {
				if sharing > mostSharing[size] {
					t.Fatalf("Deal(%d, %d) has %d weak to %v: %v", size, seed, sharing, attack, team)
				}
			}
		}
	}
}

func TestDealFollowsItsSeed(t *testing.T) {
	if first, again := Deal(3, 1), Deal(3, 1); !reflect.DeepEqual(first, again) {
		t.Errorf("one seed gave %v and then %v", first, again)
	}
	if first, next := Deal(3, 1), Deal(3, 2); reflect.DeepEqual(first, next) {
		t.Errorf("two seeds both gave %v", first)
	}
}

func TestDealOfABadSizeCannotBattle(t *testing.T) {
	for _, size := range []int{-1, 0, MaxTeam + 1, 1 << 30} {
		team := Deal(size, 1)
		if _, err := New([2][]Set{team, Deal(3, 2)}, 3); team != nil || !errors.Is(err, ErrTeam) {
			t.Errorf("Deal(%d) = %v, and New says %v", size, team, err)
		}
	}
}
