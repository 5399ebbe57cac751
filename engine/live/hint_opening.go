package live

import "slices"

// A move that would fail as things stand may work once the foe has moved: a hit gives Recover something to heal, and
// Roost brings a bird down to Earthquake. An opening is such a first move of the foe's.

// plainAttack stands for any attack of ordinary priority, which every foe may have.
const plainAttack = struggle

// foreseeableMoves lists those that the active foe has shown and, until that is all of them, those of its species' rentals.
func (st *seat) foreseeableMoves() []moveID {
	foe := st.truth.fighter(st.who.Foe())
	var possible []moveID
	if foe.transformed {
		// It is a copy of one of the seat's own.
		possible = append(possible, foe.moves[:]...)
	} else {
		for _, m := range st.history.activeOf(foe.side).moves {
			possible = append(possible, m.id)
		}
	}
	if len(possible) < MaxMoves {
		sets := loadRentals().bySpecies[foe.species]
		for i := range sets {
			possible = append(possible, sets[i].ready.moves[:]...)
		}
	}
	slices.Sort(possible)
	return slices.DeleteFunc(slices.Compact(possible), func(id moveID) bool { return id == noMove })
}

// worksAfterAnOpening reports whether the foe may go first, and do something after which the move works.
func (t *trial) worksAfterAnOpening(id moveID) bool {
	openings := append(t.seat.foreseeableMoves(), plainAttack)
	for ability := range t.abilities {
		for _, item := range t.decidingItems() {
			for _, opening := range openings {
				if t.tryAfter(opening, id, ability, item, leastLuck) || t.tryAfter(opening, id, ability, item, mostLuck) {
					return true
				}
			}
		}
	}
	return false
}

// tryAfter plays an opening and then a move, and reports whether they can come in that order and the move works.
func (t *trial) tryAfter(opening, id moveID, ability int, item itemID, luck extremeDice) bool {
	s := &t.sim
	own, foe := t.enter(ability, item, luck)
	foe.hp = t.foesHP(luck)
	// Not even its own side is told how much a substitute has left, so any hit may break it.
	own.substitute = min(1, own.substitute)
	s.sideOf(own).pending, s.sideOf(foe).pending = id, opening
	staysAsleep := foe.status == Sleep && t.seat.history.activeOf(foe.side).sleepLeft(&foe.pokemon).Min > foe.sleepPerTry()
	if staysAsleep || foe.forbids(opening) != (cause{}) || s.nextToMove() != foe {
		return false
	}

	s.sideOf(foe).pending = noMove
	if foe.status == Sleep || foe.status == Freeze {
		s.cure(foe, cause{})
	}
	switch {
	case opening != plainAttack:
		s.dice = eventfulDice{luck}
		foe.movesTried++
		s.beginMove(foe, opening, opening)
		s.useMove(foe)
		s.dice = luck
		// A weaker hit would have left it standing.
		own.hp = max(1, own.hp)
	case luck == leastLuck:
		own.hp = 1
	default:
		own.substitute = 0
	}

	s.sideOf(own).pending = noMove
	own.movesTried++
	s.beginMove(own, id, id)
	return s.useMove(own)
}

// eventfulDice are extremeDice with which, given the most luck, a move has its added effects too.
type eventfulDice struct{ luck extremeDice }

func (e eventfulDice) pick(d draw, n int) int {
	if d == drawAddedEffect && e.luck == mostLuck {
		return 0
	}
	return e.luck.pick(d, n)
}
