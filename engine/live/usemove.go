package live

import (
	"cmp"
	"slices"
)

// takeMove plays a Pokémon's move, from the checks that may stop it to those who copy its dance. danced is set if it
// is itself such a copy, which costs no PP.
func (s *sim) takeMove(user *pokemon, a *action, danced cause) {
	user.movesTried++
	h := s.moveFor(user, a, danced)
	s.move, s.moveTarget = h.activeMove, cmp.Or(h.target, user)
	if result := s.mayMove(h, a); result != carryOn {
		s.move, s.moveTarget = nil, nil
		user.result = result
		return
	}

	wasRampaging := user.has(Rampage)
	didSomething := s.useMove(h)
	// From here on it is the move that was called, if this one called another.
	h.activeMove = cmp.Or(s.move, h.activeMove)
	s.lastSuccess = noMove
	if didSomething {
		s.lastSuccess = h.id
	}
	s.afterMove(user, h)
	if didSomething && h.has(dance) && !h.danced && s.traits&dances != 0 {
		s.danceAfter(user, h.id)
	}
	if danced.isSet() && !wasRampaging {
		s.forget(user, Rampage)
	}
	if !s.resolveFaints() {
		s.checkWinner(Nobody)
	}
}

func (s *sim) afterMove(user *pokemon, h hit) {
	if h.afterMove != nil && h.user == user {
		h.afterMove(s, h)
	}
	s.reactToHit(evAfterMove, user, h)
}

// moveFor returns the move that an action comes to, which an Encore can change, with its target.
func (s *sim) moveFor(user *pokemon, a *action, danced cause) hit {
	id := a.move
	target := s.targetOf(user, &s.mechanics.moves[id], a)
	if encore := user.condition(Encore); encore != nil && encore.move != id && id != moveStruggle && !danced.isSet() {
		id = encore.move
		target = s.randomTarget(user, s.mechanics.moves[id].target)
	}
	m := s.newMove(user, id)
	m.priority = int(a.priority)
	m.pranksterBoosted = a.pranksterBoosted
	m.danced = danced.isSet()
	m.via = danced
	if a.joins != noMove {
		m.via = user.byMove(a.joins)
		m.inherit(a.joinsIgnoresAbility)
	}
	return hit{m, target}
}

// inherit has a move that another brought about ignore abilities only if that one did.
func (m *activeMove) inherit(ignores bool) {
	m.flags &^= ignoresAbility
	if ignores {
		m.flags |= ignoresAbility
	}
}

// mayMove makes the checks before a move, and pays for it. It returns carryOn if the move goes ahead.
func (s *sim) mayMove(h hit, a *action) outcome {
	user := h.user
	if s.isHeard(evBeforeMove, user) {
		if result, by := s.check(evBeforeMove, user, h); result != carryOn {
			if by.isSet() {
				s.note(CouldNotMove, user, by)
			}
			s.reactToHit(evAborted, user, h)
			return result
		}
	}
	if h.losesFocus != nil && h.losesFocus(s, h) {
		return failed
	}
	if h.danced {
		return carryOn
	}
	if user.traits&locksMove != 0 {
		h.via = user.byOwn(Rampage)
		h.inherit(false)
	} else if user.spendPP(h.id, 1) == 0 && h.id != moveStruggle {
		s.noteMove(CouldNotMove, user, h.id, user.byOwn(NoPP))
		return failed
	}
	user.lastMove = h.id
	user.lastTarget = a.target
	return carryOn
}

// danceAfter has each Pokémon with Dancer copy a move, the slowest first.
func (s *sim) danceAfter(leader *pokemon, id moveID) {
	dancers := slices.DeleteFunc(s.actives(), func(p *pokemon) bool {
		return p == leader || p.traits&hidden != 0 || !s.has(p, dances)
	})
	slices.SortStableFunc(dancers, func(a, b *pokemon) int {
		return cmp.Or(int(a.stats[Speed]-b.stats[Speed]), int(b.abilityMemory.since)-int(a.abilityMemory.since))
	})
	firstTarget := s.moveTarget
	for _, dancer := range dancers {
		if s.resolveFaints() {
			return
		}
		if dancer.fainted {
			continue
		}
		target := leader
		if dancer.isAllyOf(leader) && !dancer.isAllyOf(firstTarget) {
			target = firstTarget
		}
		a := action{move: id, target: dancer.targetFor(target), priority: int8(s.mechanics.moves[id].priority)}
		s.takeMove(dancer, &a, dancer.byAbility())
	}
}

// callMove has a move in progress use another, as Sleep Talk does.
func (s *sim) callMove(caller hit, id moveID) {
	m := s.newMove(caller.user, id)
	m.via = caller.cause()
	m.priority = s.move.priority
	m.pranksterBoosted = s.move.pranksterBoosted
	m.inherit(caller.has(ignoresAbility))
	s.useMove(hit{m, s.randomTarget(m.user, m.target)})
}

// bounce has a Pokémon send a move back at its user.
func (s *sim) bounce(p *pokemon, h hit) {
	m := s.newMove(p, h.id)
	m.via = p.byAbility()
	m.priority = s.move.priority
	m.bounced = true
	s.useMove(hit{m, h.user})
}

// useMove plays a move that nothing has kept its user from, and reports whether it did anything.
func (s *sim) useMove(h hit) bool {
	user := h.user
	user.result = carryOn
	result := s.playMove(h)
	// A move that this one called has had the last word.
	if user.result == carryOn {
		user.result = result
	}
	return result == worked
}

func (s *sim) playMove(h hit) outcome {
	h.target = s.shape(h)
	if h.cancelledBy.isSet() {
		s.noteMove(CouldNotMove, h.user, h.id, h.cancelledBy)
		return failed
	}
	if h.user.fainted {
		return failed
	}
	if s.log == nil {
		return s.launch(h)
	}
	s.noteUse(h)
	said := s.said()
	result := s.launchAndDeduce(h)
	// A move that only takes its user or its target out is told of when it does.
	if result != worked || !h.user.mustSwitch && !s.dragging {
		s.noteFailure(h, said)
	}
	return result
}

// shape lets the move, and then abilities and items, change what it is. It returns its target, which can change too.
func (s *sim) shape(h hit) *pokemon {
	m := h.activeMove
	aimed := m.target
	if m.aimsAt != nil {
		h.target = cmp.Or(m.aimsAt(s, h), h.target)
	}
	if aimed == atUser || aimed == atUserAndAlly {
		h.target = m.user
	}
	s.move, s.moveTarget = m, cmp.Or(h.target, m.user)
	s.act(m.modify, h)
	if m.target != aimed {
		h.target = s.randomTarget(m.user, m.target)
	}
	s.reactToHit(evMoveType, m.user, h)
	s.reactToHit(evModifyMove, m.user, h)
	m.user.lastType, m.user.usedAMove = m.typ, true
	return h.target
}

// launch plays a move that has been announced.
func (s *sim) launch(h hit) outcome {
	if h.target == nil {
		return failed
	}
	m, user := h.activeMove, h.user
	targets := s.appendTargets(make([]*pokemon, 0, 2*MaxPositions), h)
	if len(targets) > 0 {
		h.target = targets[len(targets)-1]
	}
	if s.traits&drainsPP != 0 {
		s.applyPressure(m, targets)
	}
	if result := s.tryMove(h); result != carryOn {
		return result
	}
	if m.has(explodes) {
		s.knockOut(user, m.cause())
	}
	if len(targets) == 0 {
		return failed
	}

	if !s.hitTargets(m, targets) {
		before := user.hp
		s.act(m.onFailure, h)
		s.fleeAfterOwnMove(h, before)
		return failed
	}
	if m.finalStages != (stages{}) {
		s.changeStages(user, m.finalStages, user.byMove(m.id))
	}
	if !s.isSheerForced(m) && !m.has(delayed) {
		before := user.hp
		s.act(m.afterAttack, h)
		s.reactToHit(evAfterAttack, user, h)
		s.fleeAfterOwnMove(h, before)
	}
	return worked
}

func (s *sim) tryMove(h hit) outcome {
	if result, ok := s.passes(h.tryMove, h); !ok {
		return result
	}
	if !s.isHeard(evTryMove, h.user) {
		return carryOn
	}
	result, by := s.check(evTryMove, h.user, h)
	if by.isSet() {
		s.note(MoveFailed, h.user, by)
	}
	return result
}

func (s *sim) fleeAfterOwnMove(h hit, hpBefore int) {
	if !h.onUserItself() && !h.isStatus() {
		s.fleeIfHalved(h.user, hpBefore)
	}
}

func (s *sim) isSheerForced(m *activeMove) bool {
	return m.sheerForced && s.hasAbility(m.user, abilitySheerForce)
}

// applyPressure takes another PP for each foe with Pressure, from the move or from the one that called it.
func (s *sim) applyPressure(m *activeMove, targets []*pokemon) {
	if len(targets) == 0 || m.via.isSet() && m.via.kind != causeMove {
		return
	}
	switch {
	case m.has(alwaysPressured):
		targets = s.foesOf(m.user)
	case m.target == atFoeSide:
		return
	}
	for _, target := range targets {
		if !target.isAllyOf(m.user) && s.has(target, drainsPP) {
			m.user.spendPP(cmp.Or(m.via.move(), m.id), 1)
		}
	}
}
