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
		p := dexEntry(set.Species)
		for _, attack := range pokedex.Types() {
			if pokedex.Embedded().Effect(attack, p.Types...) > 1 {
				weak[attack]++
			}
		}
	}
	return weak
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

func TestDealKeepsItsRules(t *testing.T) {
	inSinglesAndDoubles(t, func(t *testing.T, rules Rules) {
		for size := rules.Positions(); size <= MaxTeam; size++ {
			for seed := range uint64(300) {
				team := rules.Deal(size, seed)
				// The species clause refuses one that comes twice.
				if _, err := rules.New([2][]Set{team, team}, seed); err != nil || len(team) != size {
					t.Fatalf("Deal(%d, %d) = %v: %v", size, seed, team, err)
				}
				for attack, sharing := range membersWeakTo(team) {
					if most := [...]int{1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}[size]; sharing > most {
						t.Fatalf("Deal(%d, %d) has %d weak to %v: %v", size, seed, sharing, attack, team)
					}
				}
			}
		}
	})
}

// A team of one has no weakness to share, so nothing but the draw decides it.
func TestEverySpeciesIsDealtAlike(t *testing.T) {
	inSinglesAndDoubles(t, func(t *testing.T, rules Rules) {
		const each = 200
		species := len(rules.rentals().dealt)
		times := map[int]int{}
		for seed := range uint64(each * species) {
			times[dexEntry(rules.Deal(1, seed)[0].Species).Number]++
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
	})
}

func TestOnlySetsMarkedDealtAreDealt(t *testing.T) {
	inSinglesAndDoubles(t, func(t *testing.T, rules Rules) {
		for seed := range uint64(1000) {
			for _, set := range rules.Deal(MaxTeam, seed) {
				isIt := func(r Rental) bool { return r.Dealt && reflect.DeepEqual(r.Set, set) }
				if !slices.ContainsFunc(rules.Rentals(dexEntry(set.Species)), isIt) {
					t.Fatalf("seed %d dealt %v", seed, set)
				}
			}
		}
	})
}

func TestSamplingTheTableAllocatesNothing(t *testing.T) {
	table, d := Singles.rentals(), newDice(1)
	if got := testing.AllocsPerRun(100, func() { table.deal(MaxTeam, d) }); got != 0 {
		t.Errorf("a deal allocates %v times", got)
	}
}
