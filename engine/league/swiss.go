package league

import (
	"math/bits"
	"slices"
)

// swissRounds is enough to leave at most one entrant who has won every bout.
func swissRounds(entrants int) int { return bits.Len(uint(entrants - 1)) }

// meetings has each two entrants who have been paired, both ways round. Whoever has had a bye has met [Bye].
type meetings map[[2]int]bool

// pairSwiss pairs entrants with scores as near as it can, given their standings. Nobody meets an opponent again, or has
// a second bye. If so many have dropped out that this cannot be, it returns nil.
func pairSwiss(left []Standing, played [][]Bout) []Bout {
	met := meetings{}
	for _, bout := range slices.Concat(played...) {
		met[bout.Entrants] = true
		met[[2]int{bout.Entrants[1], bout.Entrants[0]}] = true
	}
	if len(left)%2 == 0 {
		round, _ := met.pair(pairingOrder(left))
		return round
	}
	// The bye goes to the lowest who can have it.
	for i, row := range slices.Backward(left) {
		if met[[2]int{row.Entrant, Bye}] {
			continue
		}
		if round, ok := met.pair(pairingOrder(slices.Concat(left[:i], left[i+1:]))); ok {
			return append(round, newBout(row.Entrant, Bye))
		}
	}
	return nil
}

// pairingOrder puts side by side those who would best meet: in each group with one score, its top half against its bottom half.
// The last of an odd group meets the first of the next.
func pairingOrder(rows []Standing) (order []int) {
	for len(rows) > 0 {
		size := 1
		for size < len(rows) && rows[size].halfPoints() == rows[0].halfPoints() {
			size++
		}
		half := size / 2
		for i := range half {
			order = append(order, rows[i].Entrant, rows[half+i].Entrant)
		}
		rows = rows[2*half:]
		if size%2 == 1 {
			order = append(order, rows[0].Entrant, rows[1].Entrant)
			rows = rows[2:]
		}
	}
	return order
}

// pair gives each entrant the next in order whom they have not met, and goes back if the rest cannot then be paired.
// It never goes back far: nobody has met more than six, so any fourteen can be paired.
func (met meetings) pair(order []int) (round []Bout, ok bool) {
	if len(order) == 0 {
		return nil, true
	}
	first, others := order[0], order[1:]
	for i, second := range others {
		if met[[2]int{first, second}] {
			continue
		}
		if rest, ok := met.pair(slices.Concat(others[:i], others[i+1:])); ok {
			return slices.Insert(rest, 0, newBout(first, second)), true
		}
	}
	return nil, false
}
