package pokercalc

import (
	"fmt"
	"slices"
	"strings"
)

// deal has a hand for each player.
type deal [maxPlayers]combo

// maxSearchSteps is the most hands that one search for deals tries.
const maxSearchSteps = 10_000_000

// search goes through the ways to deal ranges together.
type search struct {
	ranges    []Range
	visit     func(*deal) bool
	dealt     deal
	stepsLeft int
}

// eachDeal calls visit with each way to deal the ranges. It reports whether it came to the end,
// before visit returned false or the search grew too long.
func eachDeal(ranges []Range, visit func(*deal) bool) (finished bool) {
	s := search{ranges: ranges, visit: visit, stepsLeft: maxSearchSteps}
	return s.dealFrom(0, 0)
}

func (s *search) dealFrom(player int, used cardSet) bool {
	if player == len(s.ranges) {
		return s.visit(&s.dealt)
	}
	combos := s.ranges[player].combos
	s.stepsLeft -= len(combos)
	if s.stepsLeft < 0 {
		return false
	}
	for _, c := range combos {
		if c.set&used != 0 {
			continue
		}
		s.dealt[player] = c
		if !s.dealFrom(player+1, used|c.set) {
			return false
		}
	}
	return true
}

// canDeal reports whether a deal can be found. The search may get lost among wide ranges, and then dealing at random decides.
func canDeal(ranges []Range) (found bool) {
	finished := eachDeal(ranges, func(*deal) bool {
		found = true
		return false
	})
	if found || finished {
		return found
	}
	dealer := newDealer(ranges, newDice())
	var dealt deal
	for range maxTries / 20 {
		if _, ok := dealer.tryDeal(&dealt); ok {
			return true
		}
	}
	return false
}

// smallestClash leaves out each range without which the rest still cannot be dealt.
func smallestClash(ranges []Range) []Range {
	for i := range slices.Backward(ranges) {
		if rest := slices.Concat(ranges[:i], ranges[i+1:]); !canDeal(rest) {
			ranges = rest
		}
	}
	return ranges
}

func clashError(ranges []Range) error {
	var names []string
	for _, r := range ranges {
		names = append(names, r.name)
	}
	return fmt.Errorf("one deck has too few cards to deal %s together; change or widen one of them", strings.Join(names, " vs "))
}
