package live

// inflict gives a status, confusion or a flinch unless something prevents it, and reports whether it took.
func (s *sim) inflict(f *fighter, c Condition, by cause) bool {
	switch {
	case f.hp == 0:
		return false
	case c == Confusion:
		return s.confuse(f, by)
	case c == Flinch:
		f.thisTurn.flinched = f.thisTurn.flinched || !s.abilityOf(f).prevents.has(Flinch)
		return f.thisTurn.flinched
	case f.status != NoCondition:
		if s.announces(by) {
			s.noteCondition(AlreadyHas, f, f.status, cause{})
		}
		return false
	}
	return s.setStatus(f, c, by)
}

// announces reports whether a failure is told. A status move's is, but an added effect fails in silence.
func (s *sim) announces(by cause) bool { return by.kind == causeMove && s.move.category == statusMove }

// setStatus gives a status in place of any other, unless something prevents it.
func (s *sim) setStatus(f *fighter, status Condition, by cause) bool {
	byFoe := by.side != f.side
	if guard, guarded := s.statusGuard(f, status, byFoe); guarded {
		if s.announces(by) || by.condition() == Yawn {
			s.noteCondition(Unaffected, f, status, guard)
		}
		return false
	}

	f.status = status
	f.toxicTurns = 0
	if status == Sleep {
		f.sleepTurns = int8(2 + s.dice.pick(drawSleep, 3))
		f.sleptByFoe = byFoe
	}
	s.noteCondition(Began, f, status, by)

	if byFoe && by.kind != causeCondition {
		s.run(f.ownAbility().onStatusFromFoe, f)
	}
	if foe := s.foeOf(f); byFoe && by.kind == causeMove && foe.hp > 0 {
		s.run(foe.ownAbility().onStatusGiven, foe)
	}
	s.run(f.heldItem().onStatus, f)
	return true
}

// statusGuard returns what keeps a status off a fighter. A type does so with no cause.
func (s *sim) statusGuard(f *fighter, status Condition, byFoe bool) (guard cause, guarded bool) {
	switch {
	case f.typePrevents(status):
		return cause{}, true
	case status == Freeze && s.weatherIs(Sun):
		return f.byOwn(Sun), true
	case s.abilityPrevents(f, status):
		return f.byAbility(), true
	case s.standsOn(f, MistyTerrain), status == Sleep && s.standsOn(f, ElectricTerrain):
		return f.byOwn(s.terrain), true
	case status == Sleep && byFoe && s.sideOf(f).hasSleeper():
		return f.byOwn(SleepClause), true
	}
	return cause{}, false
}

func (p *pokemon) typePrevents(c Condition) bool {
	switch c {
	case Burn:
		return p.is(fire)
	case Freeze:
		return p.is(ice)
	case Paralysis:
		return p.is(electric)
	case Poison, BadPoison:
		return p.is(poison) || p.is(steel)
	case Sandstorm:
		return p.is(rock) || p.is(ground) || p.is(steel)
	default:
		return false
	}
}

func (s *sim) abilityPrevents(f *fighter, c Condition) bool {
	ability := s.abilityOf(f)
	return ability.prevents.has(c) && (ability.preventsOnlyIn == NoCondition || s.weatherIs(ability.preventsOnlyIn))
}

// hasSleeper reports whether the foe has put one of the side to sleep.
func (sd *side) hasSleeper() bool {
	for slot := range sd.size {
		if p := sd.member(slot); p.status == Sleep && p.sleptByFoe {
			return true
		}
	}
	return false
}

func (s *sim) cure(f *fighter, by cause) {
	if f.status != NoCondition && f.hp > 0 {
		s.noteCondition(Ended, f, f.status, by)
		f.status = NoCondition
	}
}

func (s *sim) confuse(f *fighter, by cause) bool {
	var guard cause
	switch {
	case f.hp == 0 || f.confusionTurns > 0:
		return false
	case s.abilityPrevents(f, Confusion):
		guard = f.byAbility()
	case s.standsOn(f, MistyTerrain):
		guard = f.byOwn(MistyTerrain)
	default:
		f.confusionTurns = uint8(2 + s.dice.pick(drawConfusionTurns, 4))
		s.noteCondition(Began, f, Confusion, by)
		return true
	}
	if s.announces(by) {
		s.noteCondition(Unaffected, f, Confusion, guard)
	}
	return false
}

func (s *sim) endConfusion(f *fighter, by cause) {
	if f.confusionTurns > 0 {
		f.confusionTurns = 0
		s.noteCondition(Ended, f, Confusion, by)
	}
}
