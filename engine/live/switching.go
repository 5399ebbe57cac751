package live

import "math/bits"

// switchTo makes one side's switch, with all that follows from it.
func (s *sim) switchTo(who Side, slot int) {
	f := s.fighter(who)
	if !f.fainted {
		s.withdraw(f)
		s.note(Withdrew, f, cause{})
	}
	s.sendOut(who, slot, cause{})
	s.settle()
	s.enter(f)
	s.settle()
}

// replace makes the switches that were owed. Two replacements both come out before either takes effect.
func (s *sim) replace(choices [2]Choice) {
	s.sides[0].mustSwitch = false
	s.sides[1].mustSwitch = false
	var slots [2]int
	for who, choice := range choices {
		slots[who], _ = choice.Switch()
	}
	switch {
	case choices[1] == Wait:
		s.switchTo(0, slots[0])
	case choices[0] == Wait:
		s.switchTo(1, slots[1])
	default:
		var speeds [2]int
		first := s.firstOf([2]int{s.fighter(0).stats[Speed], s.fighter(1).stats[Speed]})
		for _, who := range [2]Side{first, first.Foe()} {
			s.sendOut(who, slots[who], cause{})
			speeds[who] = s.speed(s.fighter(who))
		}
		s.settle()
		first = s.firstOf(speeds)
		s.enter(s.fighter(first), s.fighter(first.Foe()))
		s.settle()
	}
}

// dragOut replaces a fighter with a random teammate. The move is still in progress, so Mold Breaker still applies.
func (s *sim) dragOut(f *fighter) {
	bench := s.sideOf(f).bench()
	for range s.dice.pick(drawDrag, bits.OnesCount8(bench)) {
		bench &= bench - 1
	}
	s.withdraw(f)
	s.sendOut(f.side, bits.TrailingZeros8(bench), s.byMove())
	s.enter(f)
}

// withdraw takes a fighter that has not fainted off the field.
func (s *sim) withdraw(f *fighter) {
	s.run(f.ownAbility().onExit, f)
	s.putAway(f)
}

// putAway writes back what a fighter keeps, and ends its part in the turn.
func (s *sim) putAway(f *fighter) {
	sd := s.sideOf(f)
	sd.pending = noMove

	kept := &sd.team[f.slot]
	kept.hp = f.hp
	kept.item = f.item
	kept.status = f.status
	kept.sleepTurns = f.sleepTurns
	kept.sleptByFoe = f.sleptByFoe
	kept.abilitySpent = f.abilitySpent
	if !f.transformed {
		kept.pp = f.pp
	}

	stilledWeather := f.ownAbility().stillsWeather
	f.ability = noAbility
	if stilledWeather {
		s.fieldChanged()
	}
}

func (s *sim) sendOut(who Side, slot int, by cause) {
	sd := &s.sides[who]
	sd.active = fighter{}
	sd.active.pokemon = sd.team[slot]
	sd.active.side = who
	sd.active.slot = uint8(slot)
	s.note(SentOut, &sd.active, by)
}

// entryOrder says when, among the effects of a switch, an ability acts.
type entryOrder uint8

const (
	afterHazards entryOrder = iota
	beforeHazards
	afterOtherAbilities
)

// enter applies hazards and entry abilities to the newcomers, who are listed fastest first.
func (s *sim) enter(newcomers ...*fighter) {
	for _, f := range newcomers {
		if s.enterAbility(f, beforeHazards) {
			return
		}
	}
	for _, f := range newcomers {
		if s.meetHazards(f) || s.enterAbility(f, afterHazards) {
			return
		}
	}
	for _, f := range newcomers {
		if s.enterAbility(f, afterOtherAbilities) {
			return
		}
	}
	s.afterAnyAction()
}

// enterAbility runs a newcomer's ability if this is its moment, and reports whether the battle is over.
func (s *sim) enterAbility(f *fighter, now entryOrder) (over bool) {
	if s.log != nil {
		s.deduceFromEntry(f, now)
	}
	ability := f.ownAbility()
	if ability.onEntry == nil || ability.entryOrder != now {
		return false
	}
	ability.onEntry(s, f)
	return s.resolveFaints()
}

// meetHazards reports whether the battle is over.
func (s *sim) meetHazards(f *fighter) (over bool) {
	// Dragon Tail can drag a Pokémon in although its user has just lost the battle. Showdown then applies one effect
	// of entering and stops, and for a badly poisoned Pokémon that one is the restart of its poison.
	if s.over && f.status == BadPoison {
		return true
	}
	for _, hazard := range s.sideOf(f).hazards {
		if hazard == NoCondition || f.fainted {
			break
		}
		hazardRules[hazard].strike(s, f)
		if s.resolveFaints() {
			return true
		}
	}
	return false
}

// afterAnyAction lets the items act that watch every move and every entry.
func (s *sim) afterAnyAction() {
	for who := range s.sides {
		f := &s.sides[who].active
		if f.hp > 0 {
			s.run(f.heldItem().afterAnyAction, f)
		}
	}
}
