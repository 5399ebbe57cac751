package live

import "cmp"

// criticalOdds is one hit in how many is critical, at each stage.
var criticalOdds = [...]int{24, 8, 2, 1}

// teraLeastPower is what Terastallization raises a weak move of its type to.
const teraLeastPower = 60

// damageOf works out a hit's damage. The outcome is dealt, or failed if the target is immune, or carryOn for a move
// that does none.
func (s *sim) damageOf(h hit) (int, outcome) {
	switch {
	case s.isImmuneToType(h):
		return 0, failed
	case h.has(oneHitKO):
		return h.target.maxHP(), dealt
	case h.fixedDamage != nil:
		return h.fixedDamage(s, h), dealt
	}
	h.basePower = h.power
	if h.powerFrom != nil {
		h.basePower = h.powerFrom(s, h)
	}
	if h.basePower == 0 {
		return 0, carryOn
	}
	h.result().critical = s.isCritical(h)
	power := s.powerOf(h)
	attack, defense := s.statsFor(h)
	return s.finishDamage(h, baseDamage(h.user.level, power, attack, defense)), dealt
}

func baseDamage(level, power, attack, defense int) int {
	return (2*level/5+2)*power*attack/max(1, defense)/50 + 2
}

func (s *sim) isCritical(h hit) bool {
	if !h.has(alwaysCritical) {
		stage := count(h.has(highCritical))
		if s.isHeard(evCriticalStage, h.user) {
			stage = min(s.compute(evCriticalStage, h.user, h, stage), len(criticalOdds)-1)
		}
		if !s.chance(drawCritical, 1, criticalOdds[stage]) {
			return false
		}
	}
	result, _ := s.check(evCritical, h.target, h)
	return result == carryOn
}

func (s *sim) powerOf(h hit) int {
	chained := unchanged
	if s.isHeard(evPower, h.user) {
		_, chained = s.chain(evPower, h.user, h, 0)
	}
	if h.powerFactor != nil {
		chained = chained.times(h.powerFactor(s, h))
	}
	power := max(1, chained.apply(h.basePower))
	if power < teraLeastPower && h.user.terastallized && s.teraRaisesPower(h) {
		return teraLeastPower
	}
	return power
}

// teraRaisesPower leaves out moves that have priority, that hit several times, or whose power is all worked out.
func (s *sim) teraRaisesPower(h hit) bool {
	entry := &s.mechanics.moves[h.id]
	if entry.priority > 0 || entry.hits != 0 || h.powerFrom != nil && (h.power == 0 || h.power == 150) {
		return false
	}
	if h.user.isStellar() {
		return !h.user.stellarSpent.has(h.typ)
	}
	return h.user.is(h.typ)
}

// statsFor returns the attacking and defending stats of a hit, with stages, abilities and items.
func (s *sim) statsFor(h hit) (attack, defense int) {
	attackWith, hitsStat := cmp.Or(h.attackWith, SpAttack), h.defendingStat()
	if h.attackWith == HP && h.category == physical {
		attackWith = Attack
	}
	attacker := h.user
	if h.has(usesTargetsAttack) {
		attacker = h.target
	}

	critical := h.result().critical
	attackStage, defenseStage := attacker.stages[attackWith], h.target.stages[hitsStat]
	if critical && attackStage < 0 || attackWith != SpDefense && s.overlooksStages(h.target, h.user) {
		attackStage = 0
	}
	if critical && defenseStage > 0 || h.has(ignoresDefenseStages) || s.overlooksStages(h.user, h.target) {
		defenseStage = 0
	}
	if s.field.has(WonderRoom) {
		attackWith, hitsStat = attackWith.otherDefense(), hitsStat.otherDefense()
	}
	attack = s.modify(evOffense, h.user, h, staged(int(attacker.stats[attackWith]), attackStage))
	defense = s.modify(evDefense, h.target, h, staged(int(h.target.stats[hitsStat]), defenseStage))
	return attack, defense
}

// defendingStat is Defense or Sp. Def.
func (m *activeMove) defendingStat() Stat {
	if m.hitsStat == Defense || m.category == physical {
		return Defense
	}
	return SpDefense
}

// finishDamage applies the modifiers that come after the formula, each with its own rounding.
func (s *sim) finishDamage(h hit, damage int) int {
	result := h.result()
	if h.spread {
		damage = threeQuarters.apply(damage)
	} else if h.bonded && h.hit > 1 {
		damage = quarter.apply(damage)
	}
	if s.weather.id != NoCondition || s.traits&bringsOwnSun != 0 {
		damage = s.weatherBonus(h).apply(damage)
	}
	if result.critical {
		damage = damage * 3 / 2
	}
	damage = s.rolled(damage)
	damage = s.sameTypeBonus(h).apply(damage)

	doublings := s.doublingsOf(h)
	result.doublings = int8(doublings)
	damage = damage << max(0, doublings) >> max(0, -doublings)
	s.noteStrength(h)

	if h.user.status == Burn && h.category == physical && h.id != moveFacade && !s.has(h.user, shrugsOffBurn) {
		damage = half.apply(damage)
	}
	damage = s.modify(evDamage, h.user, h, damage)
	if result.grazed {
		s.announce(h.user, h.user.byAbility(), "gets a quarter of the hit through the protection")
		damage = quarter.apply(damage)
	}
	return max(1, damage)
}

// rolled takes off from 0 to 15 percent.
func (s *sim) rolled(damage int) int { return damage * (100 - s.dice.pick(drawDamage, 16)) / 100 }

func (s *sim) weatherBonus(h hit) modifier {
	if h.id == moveHydroSteam && s.weatherForMove(h.user) == Sun {
		return plus50
	}
	switch weather := s.weatherForMove(h.target); {
	case weather == Sun && h.typ == fire, weather == Rain && h.typ == water:
		return plus50
	case weather == Sun && h.typ == water, weather == Rain && h.typ == fire:
		return half
	}
	return unchanged
}

func (s *sim) sameTypeBonus(h hit) modifier {
	user := h.user
	if h.typ == typeless {
		return unchanged
	}
	has := h.alwaysSTAB || user.is(h.typ)
	had := has
	if user.terastallized {
		before := user.typesBeforeTera()
		had = before[0] == h.typ || before[1] == h.typ
	}
	if user.isStellar() {
		return stellarBonus(h, has || had)
	}
	both := user.terastallized && user.teraType == h.typ && had
	switch adapts := has && s.has(user, adaptable); {
	case adapts && both:
		return double + quarter
	case adapts || both:
		return double
	}
	return when(has || had, plus50)
}

// stellarBonus boosts one move of each type. Terapagos has no such limit.
func stellarBonus(h hit, sameType bool) modifier {
	user := h.user
	if user.stellarSpent.has(h.typ) && !h.stellarBoosted {
		return when(sameType, plus50)
	}
	h.stellarBoosted = true
	if user.species != speciesTerapagosStellar {
		user.stellarSpent |= 1 << h.typ
	}
	if sameType {
		return double
	}
	return plus20
}

// doublingsOf is how many times the target's types double the damage. Below 0, they halve it.
func (s *sim) doublingsOf(h hit) int {
	target := h.target
	doublings := target.typing.doublings(h.typ)
	switch {
	case h.isStellarAgainstTera():
		doublings = 1
	case h.doublings != nil:
		doublings = 0
		for _, t := range target.typing {
			if t != noType {
				doublings += h.doublings(s, h, t, int(chart[h.typ][t].doublings))
			}
		}
	}
	if target.hears.has(evEffectiveness) {
		doublings = s.compute(evEffectiveness, target, h, doublings)
	}
	return doublings
}

func (h hit) isStellarAgainstTera() bool { return h.typ == Stellar && h.target.terastallized }

// confusionDamage is that of a typeless hit of 40 power, which no ability or item changes.
func (s *sim) confusionDamage(p *pokemon) int {
	defense := p.stats[Defense]
	if s.field.has(WonderRoom) {
		defense = p.stats[SpDefense]
	}
	attack := staged(int(p.stats[Attack]), p.stages[Attack])
	return max(1, s.rolled(baseDamage(p.level, 40, attack, staged(int(defense), p.stages[Defense]))))
}
