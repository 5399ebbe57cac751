package live

import "slices"

// Deal returns a random team of rentals, the same for the same size and seed. No species comes twice, and no type of
// attack is super effective against more than half of a team of two or more. A species is drawn first and then one of
// its sets, so more sets or forms do not make it more likely. Fewer weaknesses do, since it fits more teams.
//
// Give each side a seed of its own. For a size outside 1 to [MaxTeam], Deal returns nil, which [New] refuses.
func Deal(size int, seed uint64) []Set { return Singles.Deal(size, seed) }

// Deal is [Deal] with the rentals for singles or doubles, as the rules have it. Under Champions their EVs become stat
// points.
func (r Rules) Deal(size int, seed uint64) []Set {
	if size < 1 || size > MaxTeam {
		return nil
	}
	hand := r.rentals().deal(size, newDice(seed))
	team := make([]Set, size)
	for slot := range team {
		team[slot] = hand[slot].Clone()
		if evs := team[slot].EVs; evs != nil && r.Mechanics == Champions {
			// The first stat point is worth 4 EVs, and each further one 8.
			for stat := range evs {
				evs[stat] = (evs[stat] + 4) / 8
			}
		}
	}
	return team
}

// draw returns a dealt set, with every species as likely as the next.
func (t *rentalTable) draw(d *seededDice) *rental {
	sets := t.dealt[d.below(len(t.dealt))]
	return sets[d.below(len(sets))]
}

// deal fills the first so many slots of a team. It allocates nothing.
func (t *rentalTable) deal(size int, d *seededDice) (hand [MaxTeam]*rental) {
	// The first members can have so many weaknesses between them that nothing fits. Then the team starts again.
	const patience = 1000
	for held, misses := 0, 0; held < size; {
		if r := t.draw(d); fits(r, hand[:held], size) {
			hand[held] = r
			held++
		} else if misses++; misses == patience {
			held, misses = 0, 0
		}
	}
	// Later members tend to have fewer weaknesses, which should not decide who leads.
	for slot := size - 1; slot > 0; slot-- {
		other := d.below(slot + 1)
		hand[slot], hand[other] = hand[other], hand[slot]
	}
	return hand
}

// fits reports whether a set may join those already dealt to a team of the given size.
func fits(r *rental, held []*rental, size int) bool {
	if slices.ContainsFunc(held, func(other *rental) bool { return other.ready.family() == r.ready.family() }) {
		return false
	}
	for attack := range typeless {
		if r.ready.typing.multiplier(attack) <= 1 {
			continue
		}
		sharing := 1
		for _, other := range held {
			if other.ready.typing.multiplier(attack) > 1 {
				sharing++
			}
		}
		// A weakness that only one has is not shared, even in a team of one.
		if sharing > max(1, size/2) {
			return false
		}
	}
	return true
}
