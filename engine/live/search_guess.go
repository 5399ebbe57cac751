package live

import "slices"

// guesser draws the sets that the search supposes the foe to have.
type guesser struct {
	foes    []sighting
	rentals *rentalTable
	// likely lists, for each foe whose species is known, the rentals that fit best what it has shown.
	likely [MaxTeam][]*rental
	// sets is the latest guess. One with no rental keeps what it has shown, and nothing more.
	sets [MaxTeam]pokemon
}

func newGuesser(st *seat) *guesser {
	g := &guesser{foes: st.foes, rentals: st.truth.rules.rentals(), sets: st.bareSets()}
	for slot := range st.foes {
		if seen := &st.foes[slot]; seen.species != 0 {
			g.likely[slot] = likelyRentals(g.rentals.setsOf(seen.species), seen)
		}
	}
	return g
}

// likelyRentals keeps the closest sets even if none fits, since a team need not be made of rentals.
func likelyRentals(sets []rental, seen *sighting) (likely []*rental) {
	fewest := 0
	for i := range sets {
		misfits := seen.misfits(&sets[i].ready)
		if likely == nil || misfits < fewest {
			likely, fewest = nil, misfits
		}
		if misfits == fewest {
			likely = append(likely, &sets[i])
		}
	}
	return likely
}

// misfits counts the ways in which a set differs from what has been seen.
func (seen *sighting) misfits(set *pokemon) int {
	misfits := count(set.level != seen.level) +
		count(seen.abilityKnown && set.ability != seen.ability) +
		count(seen.firstItem != noItem && set.item != seen.firstItem) +
		count(seen.teraType != noType && set.teraType != seen.teraType) +
		count(seen.choseFreely && set.item.is(isChoiceItem))
	for _, id := range seen.moves.all() {
		misfits += count(!set.knows(id))
	}
	return misfits
}

// draw returns a guess that is good until the next. A foe that has not been shown is any rental that can be dealt.
func (g *guesser) draw(d *seededDice) *[MaxTeam]pokemon {
	families := make([]speciesID, 0, 2*MaxTeam)
	for _, seen := range g.foes {
		families = append(families, seen.species.facts().family)
	}
	for slot, seen := range g.foes {
		set := &g.sets[slot]
		if likely := g.likely[slot]; len(likely) > 0 {
			*set = likely[d.below(len(likely))].ready
			if seen.choseFreely && set.item.is(isChoiceItem) {
				set.item = noItem
			}
		}
		for seen.species == 0 {
			if *set = g.rentals.draw(d).ready; !slices.Contains(families, set.family()) {
				families = append(families, set.family())
				break
			}
		}
	}
	return &g.sets
}
