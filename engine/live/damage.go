package live

// damage works out one hit of the move. The order of the steps matters, since each of them rounds.
func (s *sim) damage(user, target *fighter) int {
	m := &s.move
	if m.fixedDamage != nil {
		m.critical = false
		m.doublings = 0
		return m.fixedDamage(s, user)
	}
	mine, theirs := user.ownAbility(), s.abilityOf(target)
	m.critical = !theirs.stopsCriticals && s.drawCritical()
	m.doublings = s.doublings(target)
	power := s.power(user, target)
	if power == 0 {
		return 0
	}
	if s.log != nil {
		s.recordHit(target)
	}

	damage := baseDamage(user.level, power, s.offense(user, target), s.defense(user, target))
	if s.weather != NoCondition {
		damage = s.weatherDamage().apply(damage)
	}
	if m.critical {
		damage = damage * 3 / 2
	}
	damage = s.vary(damage)
	if m.typ != typeless && user.is(m.typ) {
		damage = max(plus50, mine.sameTypeBonus).apply(damage)
	}
	damage = damage << 2 >> (2 - m.doublings)
	if user.status == Burn && m.category == physical && mine.shrugsOff != Burn && !m.has(ignoresBurn) {
		damage = half.apply(damage)
	}

	mod := s.chain(unchanged, mine.damage, user)
	mod = s.chain(mod, user.heldItem().damage, user)
	mod = s.chain(mod, theirs.damageAgainst, target)
	if s.screened(target) {
		mod = mod.times(half)
	}
	return max(1, mod.apply(damage))
}

func baseDamage(level, power, offense, defense int) int {
	return (2*level/5+2)*power*offense/max(1, defense)/50 + 2
}

// vary takes between 85% and 100% of the damage.
func (s *sim) vary(damage int) int { return damage * (100 - s.dice.pick(drawDamage, 16)) / 100 }

// confusionDamage is a physical hit of power 40 on oneself, which nothing but stages changes.
func (s *sim) confusionDamage(f *fighter) int {
	return max(1, s.vary(baseDamage(f.level, 40, f.stat(Attack), f.stat(Defense))))
}

func (s *sim) drawCritical() bool {
	switch {
	case s.move.has(alwaysCritical):
		return true
	case s.move.has(highCritical):
		return s.chance(drawCritical, 1, 8)
	}
	return s.chance(drawCritical, 1, 24)
}

// doublings is how many times the target's types double the move's damage, from -2 to 2.
func (s *sim) doublings(target *fighter) int {
	doublings := target.types.doublings(s.move.typ)
	if s.move.has(freezesWater) && target.is(water) {
		doublings += 2
	}
	return doublings
}

// recordHit tells how well a hit lands. The effect of type is told once for a move.
func (s *sim) recordHit(target *fighter) {
	switch m := &s.move; {
	case m.hit > 1:
	case m.doublings > 0:
		s.record(SuperEffective, target, cause{}).Amount = 1 << m.doublings
	case m.doublings < 0:
		s.record(Resisted, target, cause{}).Amount = 1 << -m.doublings
	}
	if s.move.critical {
		s.record(CriticalHit, target, cause{})
	}
}

func (s *sim) power(user, target *fighter) int {
	m := &s.move
	if m.basePower != nil {
		m.power = max(1, m.basePower(s, user))
	}
	mod := s.chain(unchanged, user.ownAbility().power, user)
	// Two auras of one type count once.
	if s.ask(user.fieldAbility().aura, user) || s.ask(target.ownAbility().aura, target) {
		mod = mod.times(auraPower)
	}
	mod = s.chain(mod, s.abilityOf(target).powerAgainst, target)
	if s.terrain != NoCondition {
		mod = mod.times(s.terrainPower(user, target))
	}
	return s.chain(mod, m.powerFactor, user).apply(m.power)
}

// offense is the attacking stat. Abilities and items go by the move's category, even if it attacks with another stat.
func (s *sim) offense(user, target *fighter) int {
	m := &s.move
	mine, theirs := user.ownAbility(), s.abilityOf(target)
	usual := Attack
	if m.category == special {
		usual = SpAttack
	}
	stat := usual
	if m.attackWith != HP {
		stat = m.attackWith
	}
	owner := user
	if m.has(usesTargetsAttack) {
		owner = target
	}
	stage := owner.stages[stat]
	if theirs.ignoresStages || (m.critical && stage < 0) {
		stage = 0
	}
	offense := staged(owner.stats[stat], stage)
	if mine.offenseFirst != nil {
		offense = mine.offenseFirst(s, user).apply(offense)
	}

	mod := s.chain(unchanged, mine.offense, user)
	mod = s.chain(mod, theirs.offenseAgainst, target)
	mod = s.chain(mod, user.heldItem().offense, user)
	if theirs.ruins == usual && mine.ruins != usual {
		mod = mod.times(threeQuarters)
	}
	return mod.apply(offense)
}

// defense is the defending stat.
func (s *sim) defense(user, target *fighter) int {
	m := &s.move
	mine, theirs := user.fieldAbility(), s.abilityOf(target)
	stat := Defense
	if m.category == special && m.hitsStat != Defense {
		stat = SpDefense
	}
	stage := target.stages[stat]
	if mine.ignoresStages || m.has(ignoresDefenseStages) || (m.critical && stage > 0) {
		stage = 0
	}
	defense := staged(target.stats[stat], stage)
	if s.weather != NoCondition {
		defense = s.weatherDefense(target, stat).apply(defense)
	}

	mod := unchanged
	if theirs.defense != nil {
		mod = theirs.defense(s, target, stat)
	}
	if byItem := target.heldItem().defense; byItem != nil {
		mod = mod.times(byItem(s, target, stat))
	}
	if mine.ruins == stat && theirs.ruins != stat {
		mod = mod.times(threeQuarters)
	}
	return mod.apply(defense)
}
