package live

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// membersWeakTo counts by the Pokédex's chart, so that it does not share a mistake with the engine.
func membersWeakTo(team []Set) map[pokedex.Type]int {
	weak := map[pokedex.Type]int{}
	for _, set := range team {
		p := loadIndex().species[set.Species].entry()
		for _, attack := range pokedex.Types() {
			if pokedex.Embedded().Effect(attack, p.Types...) > 1 {
				weak[attack]++
			}
		}
	}
	return weak
}

func TestDealKeepsItsRules(t *testing.T) {
	mostSharing := [...]int{1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}
	for size := 1; size <= MaxTeam; size++ {
		for seed := range uint64(1000) {
			team := Deal(size, seed)
			// newSide refuses a species that comes twice.
			if _, err := newSide(team); err != nil || len(team) != size {
				t.Fatalf("Deal(%d, %d) = %v: %v", size, seed, team, err)
			}
			for _, set := range team {
				if len(loadIndex().species[set.Species].entry().EvolvesTo) > 0 || set.Ability == "" {
					t.Fatalf("Deal(%d, %d) gave %v", size, seed, set)
				}
			}
			for attack, sharing := range membersWeakTo(team) {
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
		if _, err := New([2][]Set{team, Deal(3, 2)}, 3); team != nil || !errors.Is(err, errTeam) {
			t.Errorf("Deal(%d) = %v, and New says %v", size, team, err)
		}
	}
}

// A team of one has no weakness to share, so nothing but the draw decides it.
func TestEverySpeciesIsDealtAlike(t *testing.T) {
	const each = 200
	species := len(loadRentals().dealt)
	times := map[int]int{}
	for seed := range uint64(each * species) {
		times[loadIndex().species[Deal(1, seed)[0].Species].entry().Number]++
	}
	if len(times) != species {
		t.Errorf("%d species were dealt, want %d", len(times), species)
	}
	for number, got := range times {
		// That is five standard deviations.
		if got < each-70 || got > each+70 {
			t.Errorf("number %d was dealt %d times, want about %d", number, got, each)
		}
	}
}

func TestOnlySetsMarkedDealtAreDealt(t *testing.T) {
	for seed := range uint64(2000) {
		for _, set := range Deal(MaxTeam, seed) {
			isIt := func(r Rental) bool { return r.Dealt && reflect.DeepEqual(r.Set, set) }
			if !slices.ContainsFunc(rentalsNamed(t, set.Species), isIt) {
				t.Fatalf("seed %d dealt %v", seed, set)
			}
		}
	}
}

func TestSamplingTheTableAllocatesNothing(t *testing.T) {
	table, d := loadRentals(), newDice(1)
	if got := testing.AllocsPerRun(100, func() { table.deal(MaxTeam, d) }); got != 0 {
		t.Errorf("a deal allocates %v times", got)
	}
}
