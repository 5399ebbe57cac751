package live

// Who moved first tells of the foe's Speed and priority. It may take an ability and an item together to explain it, so
// the log rules out pairs of them.

// misfits holds the pairs of an ability and a first item that would have given another order than was seen. It has a row
// for each place in the species' list of abilities, and a last one for any other ability that it is known to have.
type misfits [otherAbility + 1]speedItemSet

const otherAbility = 7

// speedItemSet has a bit for each place in speedItems.
type speedItemSet uint8

// orderClue is what the order of a turn will tell about a Pokémon, once its move has been seen.
type orderClue struct {
	turn    int
	misfits misfits
}

// noteOrder is called as a fighter is about to move. It does something only if the foe's move is still to come.
func (s *sim) noteOrder(first *fighter) {
	second := s.foeOf(first)
	if !s.willMove(second) {
		return
	}
	for _, f := range [2]*fighter{first, second} {
		s.log.order[f.side] = orderClue{s.turn, s.misfitsOf(f, first)}
	}
}

// deduceFromOrder is called once a fighter's move, and so its priority, has been seen.
func (s *sim) deduceFromOrder(f *fighter) {
	clue := &s.log.order[f.side]
	// Under an Encore, the priority is that of a choice that nobody saw.
	if clue.turn != s.turn || f.encore.move != noMove {
		return
	}
	for row, set := range clue.misfits {
		s.log.shown[f.side][f.slot].misfits[row] |= set
	}
}

// misfitsOf asks who would be first with each pair that a fighter may be hiding. What it has shown stays as it is.
func (s *sim) misfitsOf(f, first *fighter) (found misfits) {
	shown := &s.log.shown[f.side][f.slot]
	ability, memory, item, dice := f.ability, f.abilityState, f.item, s.dice
	itemsThatMisfit := func() (set speedItemSet) {
		for i, id := range speedItems() {
			if !shown.item {
				f.item = id
			}
			if !s.mayBeNext(first) {
				set |= 1 << i
			}
		}
		return set
	}

	if shown.ability || f.transformed {
		set := itemsThatMisfit()
		for row := range found {
			found[row] = set
		}
	} else {
		for row, id := range loadSpeciesAbilities()[f.species] {
			f.ability, f.abilityState = id, abilityState{}
			if shown.item && f.ownAbility().onItemLost != nil {
				f.abilityState.on = readHistory(s.log.events).activeOf(f.side).stay.lostItem
			}
			found[row] = itemsThatMisfit()
		}
	}
	f.ability, f.abilityState, f.item, s.dice = ability, memory, item, dice
	return found
}

// mayBeNext reports whether a fighter's move would come next, with a tie drawn either way. It replaces the dice.
func (s *sim) mayBeNext(f *fighter) bool {
	s.dice = leastLuck
	if s.nextToMove() == f {
		return true
	}
	s.dice = mostLuck
	return s.nextToMove() == f
}
