package live

// sureHit is what a hook of final accuracy returns for a move that cannot miss.
const sureHit modifier = -1

// alwaysHits is the accuracy of such a move.
const alwaysHits = 0

// dropMissed drops those whom the move misses.
func (s *sim) dropMissed(r *reaching, targets []*pokemon) []*pokemon {
	kept := targets[:0]
	for _, target := range targets {
		s.moveTarget = target
		if s.lands(hit{r.move, target}) {
			kept = append(kept, target)
		} else {
			r.fail()
		}
	}
	return kept
}

func (s *sim) lands(h hit) bool {
	if h.has(oneHitKO) && h.target.traits&hidden == 0 && h.shrugsOffOneHitKO() {
		s.noteWhy(Unaffected, h.target, h.cause(), "is no use against a higher level, or a type that is immune")
		return false
	}
	accuracy := s.accuracyOf(h)
	if accuracy == alwaysHits || s.chance(drawAccuracy, accuracy, 100) {
		return true
	}
	s.note(Avoided, h.target, cause{})
	if !h.has(oneHitKO) && s.has(h.user, punishesMiss) {
		s.useItem(h.user)
	}
	return false
}

func (h hit) shrugsOffOneHitKO() bool {
	return h.user.level < h.target.level || h.id == moveSheerCold && h.target.is(ice)
}

// accuracyOf returns the chance in percent that a move hits, which may be over 100, or alwaysHits.
func (s *sim) accuracyOf(h hit) int {
	accuracy := h.accuracy
	switch {
	case h.has(oneHitKO):
		if h.target.traits&hidden == 0 {
			accuracy += h.user.level - h.target.level - 10*count(h.id == moveSheerCold && !h.user.is(ice))
		}
	case accuracy != alwaysHits:
		if h.isStatus() && s.has(h.target, blursStatusMoves) {
			accuracy = 50
		}
		accuracy = s.modify(evAccuracy, h.target, h, accuracy)
		if own, evasion := s.accuracyStages(h); own != evasion {
			stage := int(clampStage(own - evasion))
			accuracy = accuracy * (3 + max(0, stage)) / (3 - min(0, stage))
		}
	}
	if h.isToxicFromPoisonType() || h.activeMove.target == atUser && h.isStatus() && h.target.traits&hidden == 0 {
		return alwaysHits
	}
	if !s.isHeard(evFinalAccuracy, h.target) {
		return accuracy
	}
	if m := s.finalAccuracy(h); m != sureHit {
		return m.apply(accuracy)
	}
	return alwaysHits
}

// accuracyStages returns the user's accuracy and the target's evasion, as far as each counts.
func (s *sim) accuracyStages(h hit) (own, evasion int8) {
	own, evasion = h.user.stages[Accuracy], h.target.stages[Evasion]
	if own != 0 && s.overlooksStages(h.target, h.user) {
		own = 0
	}
	if evasion != 0 && (h.has(ignoresEvasion) || s.overlooksStages(h.user, h.target)) {
		evasion = 0
	}
	return own, evasion
}

// overlooksStages reports whether one party to the move in progress is unaware of the other's stages.
func (s *sim) overlooksStages(p, other *pokemon) bool {
	if p.traits&ignoresStages == 0 || p == other || p.hp == 0 || s.move == nil {
		return false
	}
	facing := p == s.move.user && other == s.moveTarget || other == s.move.user && p == s.moveTarget
	return facing && s.has(p, ignoresStages)
}

func (s *sim) finalAccuracy(h hit) modifier {
	chained, sure := unchanged, false
	for _, l := range s.listeners(evFinalAccuracy, h.target, h.user) {
		if !s.inForce(&l) {
			continue
		}
		if m := l.hook.do.(hitFactor)(s, l.holder, h); m == sureHit {
			sure = true
		} else {
			chained = chained.times(m)
		}
	}
	if sure {
		return sureHit
	}
	return chained
}

// landsAgain checks a later hit of a move such as Triple Axel. Here stages come first and are not rounded, and
// modifiers count only if that leaves a whole number.
func (s *sim) landsAgain(h hit) bool {
	own, evasion := s.accuracyStages(h)
	accuracy := float64(h.accuracy)
	for _, stage := range [...]int8{own, -evasion} {
		if stage > 0 {
			accuracy *= float64(3+stage) / 3
		} else {
			accuracy /= float64(3-stage) / 3
		}
	}
	whole := accuracy == float64(int(accuracy))
	if whole {
		accuracy = float64(s.modify(evAccuracy, h.target, h, int(accuracy)))
	}
	final := s.finalAccuracy(h)
	if final == sureHit || h.accuracy == alwaysHits {
		return true
	}
	if whole {
		accuracy = float64(final.apply(int(accuracy)))
	}
	return float64(s.dice.pick(drawAccuracy, 1000))*100 < accuracy*1000
}
