package live

// attack plays a damaging move that has reached its target.
func (s *sim) attack(user, target *fighter) {
	m := &s.move
	hits := s.countHits(user)
	m.dealt = 0
	for m.hit = 1; ; m.hit++ {
		m.dealt += s.hit(user, target)
		s.update()
		if m.hit == hits || user.hp == 0 || target.hp == 0 || user.status == Sleep {
			break
		}
		if m.has(accuracyEachHit) && !s.accurateAgain(user, target) {
			break
		}
	}
	if m.hits != 0 {
		s.noteAmount(HitSeveral, target, m.hit, cause{})
	}

	if user.hp == 0 {
		s.resolveFaints()
	} else if target.hp == 0 {
		s.faintFallen()
	}
	if s.takeRecoil(user, m.dealt) || target.fainted || user.fainted {
		s.update()
	}

	if m.has(thawsTarget) && target.status == Freeze && !m.hitSubstitute && !m.has(sheerForced) {
		s.cure(target, s.byMove())
	}
	if m.finalStages != (stages{}) {
		s.changeStages(user, m.finalStages, s.byMove())
	}
	if !m.has(sheerForced) {
		s.run(user.heldItem().afterAttack, user)
	}
}

func (s *sim) countHits(user *fighter) int {
	m := &s.move
	hits := m.hits
	switch {
	case hits == 0:
		return 1
	case hits == twoToFive && m.has(mostHits):
		return 5
	case hits == twoToFive:
		// Two and three hits have 35% each, and four and five 15% each.
		hits = [20]int{2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5}[s.dice.pick(drawHits, 20)]
	}
	if adjust := user.heldItem().adjustHits; adjust != nil {
		return adjust(s, hits)
	}
	return hits
}

// hit plays one hit, and returns the HP that the target itself lost.
func (s *sim) hit(user, target *fighter) (dealt int) {
	m := &s.move
	s.run(m.beforeHit, user)
	damage := s.damage(user, target)

	m.hitSubstitute = s.behindSubstitute(target)
	if m.hitSubstitute {
		s.hitSubstitute(user, target, damage)
	} else {
		dealt = s.takeHit(target, damage, s.byMove())
		if m.drain.numerator != 0 {
			s.heal(user, m.drain.of(dealt), user.byOwn(Drain))
		}
		s.run(m.onHit, user)
	}

	s.pivot(user)
	if m.userStages != (stages{}) {
		s.changeStages(user, m.userStages, s.byMove())
	}
	if len(m.added) > 0 && !m.has(sheerForced) {
		s.addEffects(user, target)
	}
	if !m.hitSubstitute {
		m.dragging = m.has(dragsTarget) && user.hp > 0 && s.sideOf(target).bench() != 0
		target.thisTurn.struck = blow{damage: dealt, category: m.category, fromSlot: user.slot}
		s.react(user, target)
	}
	if user.hp > 0 {
		s.run(m.afterHit, user)
	}
	return dealt
}

func (s *sim) hitSubstitute(user, target *fighter, damage int) {
	damage = min(damage, target.substitute)
	target.substitute -= damage
	if target.substitute > 0 {
		s.note(SubstituteHit, target, s.byMove())
	} else {
		s.noteCondition(Ended, target, Substitute, s.byMove())
	}
	s.takeRecoil(user, damage)
	if drain := s.move.drain; drain.numerator != 0 {
		s.heal(user, drain.ofRoundedUp(damage), user.byOwn(Drain))
	}
}

// takeRecoil reports whether the move has recoil.
func (s *sim) takeRecoil(user *fighter, dealt int) bool {
	switch m := &s.move; {
	case dealt == 0:
		return false
	case m.id == struggle:
		s.loseHP(user, max(1, fraction{1, 4}.of(user.maxHP())), user.byOwn(Recoil))
	case m.recoil.numerator != 0:
		s.hurt(user, max(1, m.recoil.of(dealt)), user.byOwn(Recoil))
	default:
		return false
	}
	return true
}

// addEffects draws each added effect of the move by itself.
func (s *sim) addEffects(user, target *fighter) {
	m := &s.move
	shielded := m.hitSubstitute || s.abilityOf(target).stopsAddedEffects
	for i := range m.added {
		effect := &m.added[i]
		chance := effect.chance
		if m.has(likelierEffects) {
			chance *= 2
		}
		if chance == 0 || !s.chance(drawAddedEffect, chance, 100) {
			continue
		}
		switch {
		case effect.user != stages{}:
			s.changeStages(user, effect.user, s.byMove())
		case shielded:
		case effect.do != nil:
			effect.do(s, user)
		case effect.inflicts != NoCondition:
			s.inflict(target, effect.inflicts, s.byMove())
		default:
			s.changeStages(target, effect.target, s.byMove())
		}
	}
}

// react lets abilities and items answer a hit. The target's answer even if the hit took its last HP.
func (s *sim) react(user, target *fighter) {
	m := &s.move
	ability := target.ownAbility()
	if m.has(contact) {
		if ability.thorns != 0 {
			s.hurt(user, user.share(ability.thorns), target.byAbility())
		}
		if thorns := target.heldItem().thorns; thorns != 0 {
			s.hurt(user, user.share(thorns), target.byItem())
		}
	}
	if target.status == Freeze && m.typ == fire {
		s.cure(target, s.byMove())
	}
	s.run(ability.whenHit, target)
	s.run(target.heldItem().whenHit, target)
	s.run(user.ownAbility().afterHit, user)
}
