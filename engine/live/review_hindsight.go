package live

// hindsight is what a side has learnt of the other team by the end of a battle. It is still only what was shown.
type hindsight struct {
	*guesser
	cameOut slotSet
}

func (p Player) lookBack(b *Battle, who Side, d *seededDice) hindsight {
	st, h := newSeat(b, who), hindsight{}
	for slot := range st.foes {
		// A seat lets an Illusion that is out take another's place, and makes only one guess at the fallen.
		member := b.sim.member(who.Foe(), slot)
		known := b.sim.log.slots[member.ref]
		seen := st.sight(member, &st.chronicle.team[who.Foe()][known])
		seen.fainted = false
		if item := itemBehind(seen.form); item != noItem && !seen.itemKnown {
			seen.update(item, item)
		}
		st.foes[known] = seen
		h.cameOut |= slotSet(count(seen.seen)) << known
	}
	h.guesser = p.newGuesser(st, d)
	return h
}

// itemBehind returns the item that a form gives away with no event to name it, if there is one.
func itemBehind(form speciesID) itemID {
	switch form {
	case 0:
		return noItem
	case speciesZacianCrowned:
		return itemRustedSword
	case speciesZamazentaCrowned:
		return itemRustedShield
	default:
	}
	for item := range itemCount {
		if item.facts().form == form {
			return item
		}
	}
	return noItem
}

// draw guesses what each foe was brought as, with all that it went on to show.
func (h hindsight) draw(d *seededDice) [MaxTeam]pokemon {
	sets := *h.guesser.draw(d)
	for slot, seen := range h.foes {
		sets[slot].makeRoomFor(seen.moves.all())
		if sets[slot].moves[0].id == noMove { // It has shown none, and is of a species with no known set.
			sets[slot].moves[0].id = moveTackle
		}
		if seen.teraType != noType {
			sets[slot].teraType = seen.teraType
		}
	}
	return sets
}

// expect has a seat imagine that some foes were brought, though it may not have seen them yet.
func (st *seat) expect(brought slotSet) {
	for slot := range st.foes {
		st.foes[slot].comesOut = brought.has(slot)
	}
}
