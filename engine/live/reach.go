package live

// hitTargets takes a move to those whom it goes for, and reports whether it did anything.
func (s *sim) hitTargets(m *activeMove, targets []*pokemon) bool {
	h := hit{m, targets[0]}
	m.spread = len(targets) > 1 && !m.has(splitsHits) && !m.target.isAtNoOne()
	if m.target.isAtNoOne() {
		s.move, s.moveTarget = m, h.target
	}
	result, ok := s.passes(m.try, h)
	if ok {
		result, ok = s.passes(m.prepare, h)
	}
	if !ok {
		return result == excused
	}
	s.reactToHit(evPrepare, m.user, h)
	if m.target.isAtNoOne() {
		return s.hitField(h)
	}

	r := reaching{move: m}
	targets = s.dropHidden(&r, targets)
	targets = s.dropGuarded(&r, targets)
	targets = s.dropImmune(&r, targets)
	targets = s.dropMissed(&r, targets)
	if len(targets) == 0 {
		if !r.anyFailed {
			// Running into Protect is no failure, for a move such as Stomping Tantrum.
			m.user.result = stopped
		}
		return false
	}
	if m.has(breaksProtection) {
		for _, target := range targets {
			s.breakProtection(target, m.cause())
		}
	}
	return s.strikeRepeatedly(m, targets)
}

// hitField plays a move that is aimed at a side or at the whole field.
func (s *sim) hitField(h hit) bool {
	if h.activeMove.target != atField {
		if result, _ := s.check(evTryHitSide, h.target, h); result != carryOn {
			return false
		}
	}
	strikes := []strike{{target: h.target}}
	s.strikeOnce(h.activeMove, strikes)
	if strikes[0].outcome == excused {
		h.user.result = stopped
	}
	return strikes[0].outcome >= worked
}

// reaching is a move on its way through the checks that each target can stop it at.
type reaching struct {
	move      *activeMove
	anyFailed bool
}

// fail records that a target has been dropped. A move that would have split its hits gives them all to the other.
func (r *reaching) fail() {
	r.anyFailed = true
	r.move.flags &^= splitsHits
}

// dropHidden drops those who are out of reach, as in the middle of Fly.
func (s *sim) dropHidden(r *reaching, targets []*pokemon) []*pokemon {
	if !s.heard.has(evReach) || r.move.id == moveHelpingHand {
		return targets
	}
	kept := targets[:0]
	for _, target := range targets {
		h := hit{r.move, target}
		if !target.has(Commanding) && (h.isToxicFromPoisonType() || s.canReach(h)) {
			kept = append(kept, target)
		} else {
			s.note(Avoided, target, s.giverOf(target, hidden))
			r.fail()
		}
	}
	return kept
}

func (s *sim) canReach(h hit) bool {
	result, _ := s.check(evReach, h.target, h)
	return result != failed
}

func (h hit) isToxicFromPoisonType() bool { return h.id == moveToxic && h.user.is(poison) }

// dropGuarded drops those whom protection, an ability or the terrain keeps the move from.
func (s *sim) dropGuarded(r *reaching, targets []*pokemon) []*pokemon {
	if !s.heard.has(evTryHit) {
		return targets
	}
	var results [2 * MaxPositions]outcome
	for _, l := range s.gatherForEach(make([]listener, 0, usualListeners), evTryHit, r.move, targets) {
		if results[l.target] != carryOn {
			continue
		}
		var by cause
		if results[l.target], by = s.runCheck(&l, hit{r.move, targets[l.target]}); by.isSet() {
			s.note(Unaffected, targets[l.target], by)
		}
	}
	kept := targets[:0]
	for i, target := range targets {
		if results[i] == carryOn {
			kept = append(kept, target)
		} else if results[i] != excused {
			r.fail()
		}
	}
	return kept
}

// gatherForEach lists the hooks of several targets together, in the order in which they run.
func (s *sim) gatherForEach(list []listener, ev event, m *activeMove, targets []*pokemon) []listener {
	for i, target := range targets {
		first := len(list)
		list = s.gather(list, ev, target, m.user)
		for j := first; j < len(list); j++ {
			list[j].target = uint8(i)
		}
	}
	s.sortListeners(list, ev)
	return list
}

// dropImmune drops those whose type, or anything else of theirs, makes them immune.
func (s *sim) dropImmune(r *reaching, targets []*pokemon) []*pokemon {
	kept := targets[:0]
	for _, target := range targets {
		if by, immune := s.immunity(hit{r.move, target}); immune {
			s.note(Unaffected, target, by)
			r.fail()
		} else {
			kept = append(kept, target)
		}
	}
	return kept
}

// immunity reports whether the target is immune, and by what if not by its type.
func (s *sim) immunity(h hit) (cause, bool) {
	switch {
	case s.isImmuneToType(h):
		if h.typ == ground && !h.target.is(flying) {
			return s.giverOf(h.target, levitates|floats), true
		}
		return cause{}, true
	case h.has(powder) && !h.onUserItself() && h.target.is(grass):
		return cause{}, true
	case h.spares != nil && h.spares(s, h):
		return h.cause(), true
	case h.pranksterBoosted && h.target.is(dark) && !h.target.isAllyOf(h.user) && s.hasAbility(h.user, abilityPrankster):
		return h.user.byAbility(), true
	}
	return cause{}, false
}

func (s *sim) isImmuneToType(h hit) bool {
	switch target := h.target; {
	case h.has(ignoresTypeImmunity):
		return false
	case h.typ == ground:
		return !h.hitsAirborne && s.escapesGround(target)
	case !target.typing.immuneTo(h.typ), h.hitsGhosts && (h.typ == normal || h.typ == fighting):
		return false
	default:
		return !s.has(target, losesImmunities)
	}
}

// escapesGround reports whether Ground moves pass under a Pokémon.
func (s *sim) escapesGround(p *pokemon) bool {
	aloft := p.is(flying) && !s.has(p, losesImmunities) || s.has(p, levitates|floats)
	return aloft && !s.isHeldDown(p)
}
