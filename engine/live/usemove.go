package live

// takeMove plays a fighter's move, from the checks that may stop it to the switch that it may force.
func (s *sim) takeMove(user *fighter) {
	if s.log != nil {
		s.noteOrder(user)
	}
	sd := s.sideOf(user)
	chosen := sd.pending
	sd.pending = noMove
	user.movesTried++

	id := chosen
	if user.encore.move != noMove && chosen != struggle {
		id = user.encore.move
	}
	if !s.canMove(user, id) {
		return
	}

	s.beginMove(user, id, chosen)
	if s.log == nil {
		s.useMove(user)
	} else {
		s.useMoveAndDeduce(user)
	}
	if user.rampage.move != noMove && !user.thisTurn.rampaged {
		s.endRampage(user)
	}
	s.afterAnyAction()
	s.resolveFaints()
	// A knockout in the middle of the move did not end the battle, since recoil was still to come.
	s.checkWinner(user.side)

	if foe := s.foeOf(user); s.move.dragging && foe.hp > 0 {
		s.dragOut(foe)
	}
	s.move.flags = 0
}

// canMove makes the checks before a move, in their order, and stops at the first that fails.
func (s *sim) canMove(f *fighter, id moveID) bool {
	switch {
	case f.status == Sleep && s.staysAsleep(f), f.status == Freeze && s.staysFrozen(f, id):
		s.note(CouldNotMove, f, f.byOwn(f.status))
	case s.ask(f.ownAbility().skipsMove, f):
		s.note(CouldNotMove, f, f.byAbility())
	case f.thisTurn.flinched:
		s.note(CouldNotMove, f, f.byOwn(Flinch))
	case id == f.disable.move:
		s.noteMove(CouldNotMove, f, id, f.byOwn(Disable))
	case f.tauntTurns > 0 && moves[id].category == statusMove:
		s.noteMove(CouldNotMove, f, id, f.byOwn(Taunt))
	case f.confusionTurns > 0 && s.staysConfused(f) && s.chance(drawConfusionHit, 33, 100):
		s.takeHit(f, s.confusionDamage(f), f.byOwn(Confusion))
	case f.status == Paralysis && s.chance(drawParalysis, 1, 4):
		s.note(CouldNotMove, f, f.byOwn(Paralysis))
	case f.choiceLock != noMove && id != f.choiceLock && id != struggle:
		s.noteMove(CouldNotMove, f, id, f.byItem())
	default:
		return true
	}
	return false
}

func (s *sim) staysAsleep(f *fighter) bool {
	f.sleepTurns -= int8(f.sleepPerTry())
	if f.sleepTurns <= 0 {
		s.cure(f, cause{})
	}
	return f.status == Sleep
}

// sleepPerTry is how far each try at a move runs the counter of sleep down.
func (p *pokemon) sleepPerTry() int { return 1 + count(p.ownAbility().wakesEarly) }

func (s *sim) staysFrozen(f *fighter, id moveID) bool {
	if moves[id].flags&thawsUser != 0 {
		return false
	}
	if s.chance(drawThaw, 1, 5) {
		s.cure(f, cause{})
	}
	return f.status == Freeze
}

func (s *sim) staysConfused(f *fighter) bool {
	if runsOut(&f.confusionTurns) {
		s.noteCondition(Ended, f, Confusion, cause{})
	}
	return f.confusionTurns > 0
}

// beginMove sets s.move up and pays for it.
func (s *sim) beginMove(user *fighter, id, chosen moveID) {
	entry := &moves[id]
	m := &s.move
	m.move = entry
	m.id = id
	m.chosen = chosen
	m.user = user.side
	m.typ = entry.typ
	m.category = entry.category
	m.target = entry.target
	m.flags = entry.flags
	m.power = entry.power
	m.accuracy = entry.accuracy
	m.dragging = false

	user.lastMove = id
	s.run(entry.modify, user)
	s.run(user.ownAbility().modifyMove, user)
	s.run(user.heldItem().modifyMove, user)
	if user.status == Freeze {
		s.cure(user, s.byMove())
	}
	s.noteMove(UsedMove, user, id, cause{})

	// Only the first turn of a rampage costs PP.
	if slot := user.slotOf(id); slot >= 0 && user.rampage.move == noMove {
		user.pp[slot] -= min(user.pp[slot], s.ppCost(user))
	}
}

func (s *sim) ppCost(user *fighter) uint8 {
	m := &s.move
	if s.foeOf(user).ownAbility().drainsPP && m.target != atUser && m.target != atOwnSide && !m.has(ignoresPressure) {
		return 2
	}
	return 1
}

// useMove plays s.move, and reports whether it worked.
func (s *sim) useMove(user *fighter) bool {
	m := &s.move
	if m.has(faintsUser) {
		s.loseHP(user, user.hp, s.byMove())
	}
	target := user
	if m.target == atFoe {
		target = s.foeOf(user)
	}
	if target.fainted || s.ask(m.fails, user) {
		s.noteFailure(user)
		return false
	}
	s.run(user.ownAbility().onMoveStart, user)

	switch {
	case m.target == atFoe && !s.reaches(user, target):
		s.run(m.onMiss, user)
		return false
	case m.category == statusMove:
		return s.applyStatusMove(user, target)
	}
	s.attack(user, target)
	return true
}

// reaches reports whether the move gets to the foe, past protection, abilities, immunity and the chance to miss.
func (s *sim) reaches(user, target *fighter) bool {
	m := &s.move
	ability := s.abilityOf(target)
	switch {
	// Under an Encore, a move keeps the priority of the one that was chosen.
	case s.standsOn(target, PsychicTerrain) && user.priority(m.chosen) > 0:
		s.note(Unaffected, target, target.byOwn(PsychicTerrain))
	case target.thisTurn.protected && !m.has(ignoresProtect):
		s.note(Unaffected, target, target.byOwn(Protect))
	case s.ask(ability.stopsMove, target):
		s.note(Unaffected, target, target.byAbility())
		s.run(ability.onMoveStopped, target)
	case s.immuneByType(target), m.has(powder) && target.is(grass), s.ask(m.spares, user):
		s.note(Unaffected, target, cause{})
	case m.typ == ground && m.category != statusMove && ability.levitates:
		s.note(Unaffected, target, target.byAbility())
	case user.ownAbility().hastensStatusMoves && moves[m.chosen].category == statusMove && target.is(dark):
		s.note(Unaffected, target, user.byAbility())
	case !s.accurate(user, target):
		s.note(Avoided, target, cause{})
	default:
		return true
	}
	return false
}

func (s *sim) immuneByType(target *fighter) bool {
	m := &s.move
	if m.category == statusMove && !m.has(obeysTypeImmunity) {
		return false
	}
	if m.has(hitsGhosts) && (m.typ == normal || m.typ == fighting) {
		return false
	}
	return target.types.immuneTo(m.typ)
}

// behindSubstitute reports whether the move meets the target's substitute instead.
func (s *sim) behindSubstitute(target *fighter) bool {
	return target.substitute > 0 && target.side != s.move.user && !s.move.has(ignoresSubstitute)
}

// applyStatusMove reports whether the move worked.
func (s *sim) applyStatusMove(user, target *fighter) bool {
	m := &s.move
	if s.behindSubstitute(target) {
		s.note(Unaffected, target, target.byOwn(Substitute))
		return false
	}
	worked := true
	switch {
	case m.do != nil:
		worked = m.do(s, user)
	case m.inflicts != NoCondition:
		worked = s.inflict(target, m.inflicts, s.byMove())
	case m.stages != stages{}:
		worked = s.changeStages(target, m.stages, s.byMove())
	case m.has(dragsTarget):
		worked = s.sideOf(target).bench() != 0
		m.dragging = worked
	}
	if !worked {
		s.noteFailure(user)
		return false
	}
	s.pivot(user)
	s.update()
	return true
}

// pivot asks for the switch that a move such as U-turn makes.
func (s *sim) pivot(user *fighter) {
	if sd := s.sideOf(user); s.move.has(switchesUser) && user.hp > 0 && sd.bench() != 0 {
		sd.mustSwitch = true
	}
}
