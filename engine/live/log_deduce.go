package live

// What does not happen tells something too: a Pokémon that came out in silence has no Intimidate, and one that
// Earthquake hit has no Levitate. The log learns such things by playing the moment with each of the species' abilities.

// deduceFromEntry rules out the abilities that would show themselves at this point of a newcomer's entry.
func (s *sim) deduceFromEntry(f *fighter, now entryOrder) {
	shown := &s.log.shown[f.side][f.slot]
	shown.ruledOut |= s.abilitiesThat(f, func() bool {
		if ability := f.ownAbility(); ability.entryOrder == now {
			s.run(ability.onEntry, f)
		}
		return shown.ability
	})
}

// useMoveAndDeduce is useMove for a battle that has a log.
func (s *sim) useMoveAndDeduce(user *fighter) {
	s.deduceFromOrder(user)
	if s.move.target != atFoe {
		s.useMove(user)
		return
	}
	foe := s.foeOf(user)
	shown := &s.log.shown[foe.side][foe.slot]
	fails := func() bool {
		s.log = nil
		return !s.useMove(user)
	}
	worksOnAnItem := func() bool {
		foe.item = noItem + 1
		return !fails()
	}
	stoppers := s.abilitiesThat(foe, fails)
	wantsItem := !shown.item && foe.item == noItem && s.supposing(fails) && s.supposing(worksOnAnItem)

	if s.useMove(user) {
		shown.ruledOut |= stoppers
	} else if wantsItem && s.log.events[len(s.log.events)-1].Kind == MoveFailed {
		shown.item = true
	}
}

// abilitiesThat returns those with which something would be so, of the abilities that a fighter may be hiding.
func (s *sim) abilitiesThat(f *fighter, would func() bool) (set abilitySet) {
	shown := &s.log.shown[f.side][f.slot]
	if shown.ability || f.transformed || f.fainted {
		return 0
	}
	for i, id := range loadSpeciesAbilities()[f.species] {
		with := func() bool {
			f.ability = id
			return would()
		}
		if shown.ruledOut&(1<<i) == 0 && s.supposing(with) {
			set |= 1 << i
		}
	}
	return set
}

// supposing plays something with no bad luck, and then puts the battle, its dice and its log back as they were.
func (s *sim) supposing(play func() bool) bool {
	before, notes := *s, *s.log
	s.dice = mostLuck
	result := play()
	*s = before
	*s.log = notes
	return result
}
