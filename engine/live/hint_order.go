package live

import "slices"

// fitsOrder reports whether the active foe could have an ability and an item, going by who has moved first.
func (st *seat) fitsOrder(ability abilityID, item itemID) bool {
	foe := st.truth.fighter(st.who.Foe())
	shown := &st.truth.log.shown[foe.side][foe.slot]
	row := slices.Index(loadSpeciesAbilities()[foe.species], ability)
	if row < 0 || foe.transformed {
		row = otherAbility
	}
	if c := st.history.activeOf(foe.side); c.itemChanged {
		if c.firstItem == noItem {
			// Trick took it before it was shown, so any will do.
			return shown.misfits[row] != 1<<len(speedItems())-1
		}
		item = c.firstItem
	}
	return shown.misfits[row]&(1<<max(0, slices.Index(speedItems(), item))) == 0
}

// narrowByOrder drops the abilities and items that are in no pair that fits.
func (t *trial) narrowByOrder() {
	if foe := t.seat.truth.fighter(t.who.Foe()); t.seat.truth.log.shown[foe.side][foe.slot].misfits == (misfits{}) {
		return
	}
	anyItemFits := func(ability abilityID) bool {
		return slices.ContainsFunc(t.items, func(item itemID) bool { return t.seat.fitsOrder(ability, item) })
	}
	// If nothing fits, the foe has an ability that its species cannot have, and the order tells nothing.
	if t.orderTells = slices.ContainsFunc(t.abilities, anyItemFits); !t.orderTells {
		return
	}
	t.abilities = slices.DeleteFunc(t.abilities, func(ability abilityID) bool { return !anyItemFits(ability) })
	t.items = slices.DeleteFunc(t.items, func(item itemID) bool {
		return !slices.ContainsFunc(t.abilities, func(ability abilityID) bool { return t.seat.fitsOrder(ability, item) })
	})
}
