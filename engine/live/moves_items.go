package live

// itemMoves depend on held items, or take them.
var itemMoves = []move{
	{
		name: "Knock Off", typ: dark, category: physical, power: 65, accuracy: 100, pp: 20, flags: contact,
		powerFactor: func(s *sim, f *fighter) modifier { return when(s.foeOf(f).item != noItem, plus50) },
		afterHit: func(s *sim, f *fighter) {
			switch foe := s.foeOf(f); {
			case s.move.hitSubstitute || foe.item == noItem || foe.hp == 0:
			case s.abilityOf(foe).keepsItem:
				announce(s, foe)
			default:
				s.noteName(ItemLost, foe, foe.heldItem().name, s.byMove())
				s.takeItem(foe)
			}
		},
	},
	{
		name: "Poltergeist", typ: ghost, category: physical, power: 110, accuracy: 90, pp: 5,
		fails: func(s *sim, f *fighter) bool { return s.foeOf(f).item == noItem },
		beforeHit: func(s *sim, f *fighter) {
			foe := s.foeOf(f)
			s.note(Announced, foe, foe.byItem())
		},
	},
	{
		name: "Acrobatics", typ: flying, category: physical, power: 55, accuracy: 100, pp: 15, flags: contact,
		basePower: doubledIf(func(_ *sim, f *fighter) bool { return f.item == noItem }),
	},
	{
		name: "Trick", typ: psychic, accuracy: 100, pp: 10,
		do: swapItems,
	},
	{
		name: "Switcheroo", typ: dark, accuracy: 100, pp: 10,
		do: swapItems,
	},
}

func swapItems(s *sim, f *fighter) bool {
	foe := s.foeOf(f)
	// Not even Mold Breaker gets a swap past Sticky Hold.
	if foe.ownAbility().keepsItem {
		s.note(Unaffected, foe, foe.byAbility())
		return false
	}
	if f.item == noItem && foe.item == noItem {
		return false
	}
	mine := s.takeItem(f)
	theirs := s.takeItem(foe)
	s.swapFor(foe, theirs, mine)
	s.swapFor(f, mine, theirs)
	return true
}

func (s *sim) swapFor(f *fighter, lost, gained itemID) {
	f.item = gained
	if gained == noItem {
		s.noteName(ItemLost, f, items[lost].name, s.byMove())
	} else {
		s.noteName(ItemGained, f, items[gained].name, s.byMove())
	}
}
