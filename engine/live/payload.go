package live

// applyEffects plays what a hit does to its targets besides damage, and asks for the switch of a move such as U-turn.
func (s *sim) applyEffects(m *activeMove, strikes []strike) {
	best := carryOn
	for i := range strikes {
		st := &strikes[i]
		if !st.dropped {
			did := s.applyToOne(hit{m, st.target}, st.onSubstitute)
			if did == stopped {
				did = failed
			}
			st.outcome = max(st.outcome, did)
			st.dropped = st.outcome < worked
		}
		best = max(best, st.outcome)
	}
	if user := m.user; m.has(switchesUser) && best >= worked && user.hp > 0 && !user.has(Commanded) {
		user.mustSwitch, user.switchMove = true, m.id
	}
}

func (s *sim) applyToOne(h hit, onSubstitute bool) outcome {
	did := carryOn
	if !onSubstitute {
		var goesOn bool
		if did, goesOn = s.affectTarget(h); !goesOn {
			return failed
		}
	}
	if h.has(faintsUserOnHit) {
		s.knockOut(h.user, h.cause())
	}
	if h.has(switchesUser) {
		did = max(did, workedIf(s.canSwitch(h.user.side) && !h.user.has(Commanded)))
	}
	if did == carryOn {
		return worked
	}
	return did
}

// affectTarget returns the best outcome of a move's effects. One that cannot heal or give its status goes no further.
func (s *sim) affectTarget(h hit) (did outcome, goesOn bool) {
	target := h.target
	if h.onTarget.stages != (stages{}) && !target.fainted {
		did = s.changeStages(target, h.onTarget.stages, h.cause())
	}
	if h.heal.isSet() && !target.fainted {
		if target.atFullHP() || !s.heal(target, max(1, h.heal.of(target.maxHP())), h.cause()) {
			return did, false
		}
		did = worked
	}
	if c := h.onTarget.gives; c != NoCondition {
		given := s.give(target, c, h.cause())
		if given != worked && c.IsStatus() {
			return did, false
		}
		did = max(did, given)
	}
	if h.has(dragsTarget) {
		did = max(did, workedIf(s.canSwitch(target.side)))
	}
	if h.do != nil {
		result := h.do(s, h)
		if result == carryOn {
			result = worked
		}
		did = max(did, result)
	}
	if aimed := h.activeMove.target; aimed <= atOwnTeam {
		s.reactToHit(evHit, target, h)
	}
	return did, true
}

// affectUser plays what a hit does to its user, once for each target that it reached. Stages change only once a hit.
func (s *sim) affectUser(m *activeMove, strikes []strike) {
	if m.sheerForced || m.onUser == (payload{}) && m.doToUser == nil {
		return
	}
	for i := range strikes {
		if strikes[i].dropped || m.changedUser {
			continue
		}
		if m.onUser.stages != (stages{}) {
			m.changedUser = m.hits == 0
			if m.onUserChance > 0 && !s.chance(drawAddedEffect, int(m.onUserChance), 100) {
				continue
			}
		}
		s.deliver(m.user, m.onUser, m.quietCause())
		s.act(m.doToUser, hit{m, m.user})
	}
}

// quietCause is the move as the cause of something that fails in silence.
func (m *activeMove) quietCause() cause {
	by := m.cause()
	by.told = false
	return by
}

func (s *sim) deliver(p *pokemon, load payload, by cause) {
	if load.stages != (stages{}) {
		s.changeStages(p, load.stages, by)
	}
	if load.gives != NoCondition {
		s.give(p, load.gives, by)
	}
}

func (s *sim) applyAddedEffects(m *activeMove, strikes []strike) {
	for i := range strikes {
		st := &strikes[i]
		if st.dropped {
			continue
		}
		shielded := st.onSubstitute || s.has(st.target, stopsAddedEffects)
		for _, added := range m.added {
			if added.chance == 0 || !s.chance(drawAddedEffect, int(added.chance), 100) {
				continue
			}
			if added.userStages != (stages{}) {
				s.changeStages(m.user, added.userStages, m.quietCause())
			}
			if shielded {
				continue
			}
			s.deliver(st.target, added.onTarget, m.quietCause())
			if added.special {
				s.act(m.addedEffect, hit{m, st.target})
			}
		}
	}
}

func (s *sim) dragTargets(m *activeMove, strikes []strike) {
	for i := range strikes {
		st := &strikes[i]
		if !st.reachedTarget() || st.target.hp == 0 || m.user.hp == 0 || !s.canSwitch(st.target.side) {
			continue
		}
		if !s.forceOut(st.target) && m.isStatus() && st.target.has(Commanded) {
			st.outcome, st.dropped = failed, true
		}
	}
}
