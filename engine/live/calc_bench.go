package live

import (
	"math"
	"slices"
)

// bench plays the move of a Calc, as often as it is asked to. It is also the dice of its battle.
type bench struct {
	calc               *Calc
	sim                sim
	attacker, defender *pokemon
	aim                use
	setsPower          bool
	// start is the state before the first use, and opening is what the hazards did on the way there.
	start   state
	opening []Event

	// rolls has the roll of each hit, with 0 for the least. The last also stands for any later hits.
	rolls []int
	// blows are the hits of the latest use on the defender, and aimedWide says that it was a spread move.
	blows     []gaugedBlow
	aimedWide bool
}

// gaugedBlow is one hit, before anything has saved its target from some of it.
type gaugedBlow struct {
	damage            int
	power, multiplier float64
}

// stakes says whether a use can knock out.
type stakes bool

const (
	// measuring leaves the defender 1 HP, so that every hit is played.
	measuring stakes = false
	inEarnest stakes = true
)

func (b *bench) pick(d draw, n int) int {
	switch {
	case d == drawDamage && len(b.rolls) > 0:
		return n - 1 - b.rolls[min(len(b.blows), len(b.rolls)-1)]
	case d == drawAccuracy, d == drawCritical && b.calc.Critical, d == drawLoadedDice && b.calc.Hits != 0:
		return 0
	case d == drawHits, d == drawLoadedDice, d == drawMove:
		return n / 2
	default:
		return leastLuck.pick(d, n)
	}
}

// resume goes back to a state, with no log.
func (b *bench) resume(from *state) *sim {
	b.sim.state, b.sim.log = *from, nil
	return &b.sim
}

// measure returns the rolls of each hit of some uses in a row.
func (b *bench) measure(from *state, uses int) (hits [][DamageRolls]int) {
	for roll := range DamageRolls {
		b.resume(from)
		b.rolls = append(b.rolls[:0], roll)
		landed := 0
		for left := uses; left > 0 && b.bothStand(); left-- {
			b.use(measuring)
			for _, blow := range b.blows {
				if landed == len(hits) {
					hits = append(hits, [DamageRolls]int{})
				}
				hits[landed][roll] = blow.damage
				landed++
			}
			if left > 1 {
				b.endTurn()
			}
		}
	}
	// An earlier hit can change a later one, as by setting off a berry.
	for i := range hits {
		slices.Sort(hits[i][:])
	}
	return hits
}

func (b *bench) bothStand() bool { return b.attacker.hp > 0 && b.defender.hp > 0 }

// hasPower reports whether the move has a power without being given it.
func (b *bench) hasPower(power float64) bool {
	s := b.resume(&b.start)
	h := b.use(measuring)
	if len(b.blows) == 0 {
		return true
	}
	own, all := b.blows[0].power, 0.0
	for _, blow := range b.blows {
		all += blow.power
	}
	b.resume(&b.start)
	raisedByTera := power == teraLeastPower && own < power && b.attacker.terastallized && s.teraRaisesPower(h)
	// The power of Triple Axel is usually given for all its hits together.
	return math.Abs(own-power) < 1 || raisedByTera || h.has(accuracyEachHit) && all == power
}

// use plays the move from the present state.
func (b *bench) use(at stakes) hit {
	s := &b.sim
	b.blows = b.blows[:0]
	s.queue = queue{}
	if !b.calc.MovesLast {
		s.supposeAttacksAfter(b.attacker)
	}
	h := s.beginUse(b.aim)
	s.shape(h)
	if h.isStatus() {
		return h
	}
	b.adjust(h)
	b.gauge(h, at)
	b.attacker.result = s.launchFully(h)
	if h.has(oneHitKO) && h.hasStruck(b.defender) {
		b.blows = append(b.blows, gaugedBlow{damage: b.defender.maxHP(), multiplier: 1})
	}
	b.checkLastBlow(h)
	s.afterMove(b.attacker, h)
	s.move, s.moveTarget = nil, nil
	if !s.resolveFaints() {
		s.update()
	}
	return h
}

func (b *bench) endTurn() {
	if s := &b.sim; b.bothStand() {
		s.queue = queue{}
		s.endTurn()
		s.update()
		s.nextTurn()
	}
}

// adjust makes a move what the Calc says of it.
func (b *bench) adjust(h hit) {
	c, m := b.calc, h.activeMove
	b.sim.moveTarget = b.defender
	m.flags &^= splitsHits
	if m.has(delayed) {
		m.flags &^= ignoresTypeImmunity
	}
	if b.aimedWide = m.target.isSpread(); c.OneTarget || !b.aimedWide {
		m.target = atOne
	}
	if c.Hits != 0 && m.hits != 0 {
		m.hits = int8(c.Hits)
	}
	if typ, given := typeNamed(c.Type); given {
		m.typ = typ
	}
	picks := m.id == movePhotonGeyser || m.id == moveShellSideArm ||
		(m.id == moveTeraBlast || m.id == moveTeraStarstorm) && m.user.terastallized
	switch {
	case picks && c.Category == SpAttack:
		m.category, m.flags = special, m.flags&^contact
	case picks && c.Category == Attack:
		if m.category = physical; m.id == moveShellSideArm {
			m.flags |= contact
		}
	}
}

// gauge has each hit noted as its damage is worked out. It stands in for a formula of fixed damage, so that a battle
// pays nothing for it.
func (b *bench) gauge(h hit, at stakes) {
	own := *h.behaviour
	// What a move asks of the turns before it, as Fake Out does, is taken to be so.
	if own.fixedDamage == nil && h.id != movePoltergeist && h.id != moveSteelRoller && h.id != moveSpitUp {
		own.try = nil
	}
	if b.setsPower {
		setPower(h, &own, b.calc.Power)
	}
	gauged := own
	gauged.fixedDamage = func(s *sim, h hit) int {
		if h.target != b.defender {
			return 0
		}
		b.checkLastBlow(h)
		h.behaviour = &own
		blow := s.gaugeBlow(h)
		h.behaviour = &gauged
		b.blows = append(b.blows, blow)
		if at == measuring {
			return min(blow.damage, h.target.hp-1)
		}
		return blow.damage
	}
	h.behaviour = &gauged
}

func (s *sim) gaugeBlow(h hit) gaugedBlow {
	damage, _ := s.damageOf(h)
	blow := gaugedBlow{damage, float64(h.basePower), math.Ldexp(1, int(h.result().doublings))}
	if h.powerFactor != nil {
		blow.power *= float64(h.powerFactor(s, h)) / float64(unchanged)
	}
	if h.leavesOneHP {
		blow.damage = min(damage, h.target.hp-1)
	}
	return blow
}

// checkLastBlow counts for nothing a hit that took no HP, as against Disguise.
func (b *bench) checkLastBlow(h hit) {
	if len(b.blows) > 0 && h.result().damage == 0 && b.defender.abilityMemory.on && b.defender.ability.is(permanent) {
		b.blows[len(b.blows)-1].damage = 0
	}
}

func setPower(h hit, own *behaviour, power float64) {
	whole := max(1, int(power))
	switch {
	case own.powerFactor != nil:
		own.powerFactor = func(_ *sim, h hit) modifier {
			return modifier(math.Round(float64(unchanged) * power / float64(h.basePower)))
		}
	case own.powerFrom != nil:
		own.powerFrom = func(*sim, hit) int { return whole }
	default:
		h.power = whole
	}
}
