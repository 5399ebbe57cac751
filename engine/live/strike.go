package live

// strike is how one hit of a move goes against one target.
type strike struct {
	target  *pokemon
	outcome outcome
	damage  int
	// onSubstitute is set if a substitute took the hit, and dropped once nothing more of the hit is to happen.
	onSubstitute, dropped bool
}

// reachedTarget reports whether the hit is still going on against the target itself.
func (st *strike) reachedTarget() bool { return !st.dropped && !st.onSubstitute }

// twoToFiveHits lists the equally likely outcomes.
var twoToFiveHits = []int{2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5}

func (s *sim) countHits(m *activeMove) int {
	hits := max(1, int(m.hits))
	if m.hits == twoToFive {
		hits = oneOf(s, drawHits, twoToFiveHits)
		if hits < 4 && s.has(m.user, loadsDice) {
			hits = 5 - s.dice.pick(drawLoadedDice, 2)
		}
	}
	if hits == 10 && s.has(m.user, loadsDice) {
		hits -= s.dice.pick(drawLoadedDice, 7)
	}
	return hits
}

// strikeRepeatedly plays each hit of a move and what follows the last, and reports whether any did something.
func (s *sim) strikeRepeatedly(m *activeMove, targets []*pokemon) bool {
	var room [2 * MaxPositions]strike
	strikes := room[:len(targets)]
	landed := 0
	for hits := s.countHits(m); landed < hits && s.canHitAgain(m, targets, landed); {
		m.hit = landed + 1
		if !s.strikeNext(m, targets, strikes) {
			break
		}
		landed++
		s.update()
		if m.user.hp == 0 && len(targets) == 1 {
			break
		}
	}
	if landed == 0 {
		return false
	}
	for _, target := range targets {
		m.struck |= 1 << target.place()
	}
	if m.hits != 0 && !m.has(splitsHits) && m.id != moveDragonDarts {
		s.noteAmount(HitSeveral, targets[0], landed, cause{})
	}
	s.afterLastHit(m, strikes, landed)
	return true
}

func (s *sim) canHitAgain(m *activeMove, targets []*pokemon, landed int) bool {
	if landed > 0 && m.user.status == Sleep && !m.has(usableAsleep) && !s.mechanics.moves[m.via.move()].has(usableAsleep) {
		return false
	}
	for _, target := range targets {
		if target.hp > 0 {
			return landed == 0 || !m.has(accuracyEachHit) || s.landsAgain(hit{m, targets[0]})
		}
	}
	return false
}

// strikeNext plays one hit, and reports whether it did something.
func (s *sim) strikeNext(m *activeMove, targets []*pokemon, strikes []strike) bool {
	if m.has(splitsHits) && len(targets) > 1 {
		targets, strikes = targets[m.hit-1:m.hit], strikes[m.hit-1:m.hit]
	}
	for i, target := range targets {
		strikes[i] = strike{target: target}
	}
	s.strikeOnce(m, strikes)
	didSomething := m.has(splitsHits) && m.hit > 1
	for i := range strikes {
		didSomething = didSomething || strikes[i].outcome != failed
		m.totalDamage += strikes[i].damage
	}
	return didSomething
}

// afterLastHit plays fainting, recoil, and what the targets do once a move is over.
func (s *sim) afterLastHit(m *activeMove, strikes []strike, landed int) {
	if s.fallingCount > 0 && !s.over {
		s.faintAll(m.user.hp == 0)
	}
	if m.totalDamage > 0 {
		s.takeRecoil(m, 2*m.totalDamage)
	}
	reached := make([]*pokemon, 0, len([2 * MaxPositions]strike{}))
	for i := range strikes {
		st := &strikes[i]
		if m.has(splitsHits) && st.target != nil {
			st.target.rememberHit(m.user, st, 1)
			reached = append(reached, st.target)
		} else if st.target != nil && st.reachedTarget() {
			st.target.rememberHit(m.user, st, landed)
			reached = append(reached, st.target)
		}
	}
	s.update()
	if s.isSheerForced(m) {
		return
	}
	s.eachReacts(evAfterHits, m, reached)
	if s.traits&fleesAtHalf != 0 {
		s.fleeFromMove(m, strikes)
	}
}

func (s *sim) fleeFromMove(m *activeMove, strikes []strike) {
	if m.has(splitsHits) && m.hit > 1 {
		// Showdown has lost count of the first target's damage by now.
		strikes = strikes[1:]
	}
	for _, st := range strikes {
		if len(strikes) == 1 && !m.has(splitsHits) {
			st.damage = m.totalDamage
		}
		if st.target != nil && st.target.hp > 0 {
			s.fleeIfHalved(st.target, int(st.target.thisTurn.hpWhenHurt)+st.damage)
		}
	}
}

func (s *sim) eachReacts(ev event, m *activeMove, targets []*pokemon) {
	if !s.heard.has(ev) {
		return
	}
	for _, l := range s.gatherForEach(make([]listener, 0, usualListeners), ev, m, targets) {
		if h := (hit{m, targets[l.target]}); !h.result().unanswered && s.inForce(&l) {
			l.hook.do.(hitReaction)(s, l.holder, h)
		}
	}
}

// rememberHit keeps what moves such as Avalanche, Metal Burst and Rage Fist go by.
func (p *pokemon) rememberHit(user *pokemon, st *strike, hits int) {
	if p == user {
		return
	}
	p.thisTurn.lastDamage = int16(st.damage)
	if st.outcome != dealt {
		return
	}
	p.timesHit = min(99, p.timesHit+int16(hits))
	if st.damage > 0 {
		p.thisTurn.hurtBy |= 1 << user.ref
	}
	if p.isAllyOf(user) {
		return
	}
	if p.blows[0].from != user.ref {
		p.blows[1] = p.blows[0]
	}
	p.blows[0] = blow{from: user.ref, position: user.position, damage: int16(st.damage), thisTurn: true}
}

// takeRecoil is given the damage in half points, which only a substitute can lose.
func (s *sim) takeRecoil(m *activeMove, halves int) {
	user := m.user
	before := user.hp
	switch {
	case m.id == moveStruggle:
		s.loseHP(user, max(1, fraction{1, 4}.of(user.maxHP())), user.byOwn(Recoil))
	case m.has(costsHalf) && m.id == moveChloroblast:
		s.damage(user, fraction{1, 2}.of(user.maxHP()), user.byOwn(Recoil))
	case m.has(costsHalf):
		payHalf(s, hit{m, user})
	case m.recoil.isSet():
		s.damage(user, max(1, m.recoil.ofHalves(halves)), user.byOwn(Recoil))
	default:
		return
	}
	s.fleeIfHalved(user, before)
}

// strikeOnce plays one hit against each of some targets. All take their damage before any takes an effect.
func (s *sim) strikeOnce(m *activeMove, strikes []strike) {
	if !m.target.isAtNoOne() {
		if _, ok := s.passes(m.tryHit, hit{m, strikes[0].target}); !ok {
			for i := range strikes {
				strikes[i].outcome = failed
			}
			return
		}
		s.dealDamage(m, strikes)
	}
	s.applyEffects(m, strikes)
	s.affectUser(m, strikes)
	if m.added[0].chance > 0 {
		s.applyAddedEffects(m, strikes)
	}
	if m.has(dragsTarget) {
		s.dragTargets(m, strikes)
	}
	if !m.isStatus() {
		s.answerHits(m, strikes)
	}
}

func (s *sim) dealDamage(m *activeMove, strikes []strike) {
	for i := range strikes {
		h := hit{m, strikes[i].target}
		s.reactToHit(evBeforeDamage, h.target, h)
		if h.meetsSubstitute() {
			s.hitSubstitute(h, &strikes[i])
		}
	}
	for i := range strikes {
		if st := &strikes[i]; st.reachedTarget() {
			s.moveTarget = st.target
			st.damage, st.outcome = s.damageOf(hit{m, st.target})
			st.dropped = st.outcome == failed
		}
	}
	for i := range strikes {
		if st := &strikes[i]; st.reachedTarget() && st.outcome == dealt {
			st.damage = s.takeHit(hit{m, st.target}, st.damage)
		}
	}
}

// takeHit takes a hit's damage from its target, and returns what it lost.
func (s *sim) takeHit(h hit, damage int) int {
	if h.leavesOneHP {
		damage = min(damage, h.target.hp-1)
	}
	lost := s.damage(h.target, damage, h.cause())
	h.result().damage = lost
	if lost > 0 && h.drain.isSet() {
		s.heal(h.user, h.drain.of(lost), h.target.byOwn(Drain))
	}
	return lost
}

func (s *sim) hitSubstitute(h hit, st *strike) {
	damage, result := s.damageOf(h)
	if result != dealt {
		s.note(Unaffected, h.target, h.target.byOwn(Substitute))
		st.outcome, st.dropped = stopped, true
		return
	}
	st.outcome, st.onSubstitute = dealt, true
	substitute := h.target.condition(Substitute)
	halves := wearDown(substitute, 2*damage+count(h.repaysHalfPoint()))
	s.note(SubstituteHit, h.target, h.cause())
	if substitute.amount == 0 {
		s.removeVolatile(h.target, Substitute, h.cause())
	}
	if halves > 0 {
		s.takeRecoil(h.activeMove, halves)
	}
	if h.drain.isSet() {
		s.heal(h.user, (h.drain.ofRoundedUp(halves)+1)/2, h.target.byOwn(Drain))
	}
	s.act(h.afterSubstitute, h)
	s.reactToHit(evSubstituteHit, h.target, h)
}

// wearDown takes half points of HP from a substitute, and returns how many. Its memory is on while its last point is
// only a half.
func wearDown(substitute *memory, halves int) int {
	had := 2*int(substitute.amount) - count(substitute.on)
	left := max(0, had-halves)
	substitute.amount, substitute.on = int16((left+1)/2), left%2 == 1
	return had - left
}

// answerHits lets those who took damage react to it, and then the move follow up.
func (s *sim) answerHits(m *activeMove, strikes []strike) {
	damaged := make([]*pokemon, 0, 2*MaxPositions)
	for i := range strikes {
		if st := &strikes[i]; st.reachedTarget() && st.outcome == dealt {
			damaged = append(damaged, st.target)
		}
	}
	if len(damaged) == 0 {
		return
	}
	before := m.user.hp
	s.eachReacts(evDamaged, m, damaged)
	if m.afterHit != nil && (m.user.hp > 0 || s.mechanics.fallenFollowsUp) {
		for _, target := range damaged {
			m.afterHit(s, hit{m, target})
		}
	}
	if m.user.hp > 0 {
		s.fleeIfHalved(m.user, before)
	}
}
