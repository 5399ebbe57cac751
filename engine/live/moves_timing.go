package live

// timingMoves is the moves that depend on what else happens in the turn, and those that cost HP even if they miss.
func timingMoves() map[moveID]behaviour {
	firstTurnOnly := behaviour{
		unusable: func(s *sim, user *pokemon) bool { return s.mechanics.greysOutFirstTurn && user.movesTried > 0 },
		try:      func(_ *sim, h hit) outcome { return failsIf(h.user.movesTried > 1) },
		fails:    "it works only as the first move after coming in",
	}
	forestalling := behaviour{
		try: func(s *sim, h hit) outcome {
			return failsIf(s.comingAttackOf(h.target) == nil || h.target.has(Recharging))
		},
		fails: "it works only just before the target attacks",
	}
	overexerting := behaviour{onFailure: func(s *sim, h hit) {
		// Parental Bond spares the cost of a miss.
		if h.hits == 0 {
			payHalf(s, h)
		}
	}}
	return map[moveID]behaviour{
		moveFakeOut:         firstTurnOnly,
		moveFirstImpression: firstTurnOnly,
		moveSuckerPunch:     forestalling,
		moveThunderclap:     forestalling,
		moveUpperHand: {
			try: func(s *sim, h hit) outcome {
				attack := s.comingAttackOf(h.target)
				return failsIf(attack == nil || attack.priority <= 0)
			},
			fails: "it works only just before an attack that strikes first",
		},

		moveCounter:    paysBackDouble(Countering),
		moveMirrorCoat: paysBackDouble(MirrorCoating),

		moveFocusPunch: {
			windUp: takesStance(Focusing, moveFocusPunch),
			losesFocus: func(s *sim, h hit) bool {
				focus := h.user.condition(Focusing)
				if focus == nil || !focus.on {
					return false
				}
				s.noteMove(CouldNotMove, h.user, h.id, h.user.byOwn(Focusing))
				return true
			},
		},
		moveBeakBlast: {
			windUp:    takesStance(HeatingBeak, moveBeakBlast),
			afterMove: func(s *sim, h hit) { s.removeVolatile(h.user, HeatingBeak, cause{}) },
		},

		moveSteelBeam: overexerting,
		moveMindBlown: overexerting,
	}
}

// comingAttackOf returns a Pokémon's move that is still to come this turn, or nil if that is no attack.
func (s *sim) comingAttackOf(p *pokemon) *action {
	if a := s.queue.moveOf(p); a != nil && !s.mechanics.moves[a.move].isStatus() {
		return a
	}
	return nil
}

func takesStance(c Condition, id moveID) reaction {
	return func(s *sim, p *pokemon) { s.addVolatile(p, c, p.byMove(id)) }
}

// paysBackDouble answers the hit that a condition has remembered.
func paysBackDouble(c Condition) behaviour {
	return behaviour{
		beforeTurn: func(s *sim, p *pokemon) { s.addVolatile(p, c, p.byOwn(c)) },
		try: func(_ *sim, h hit) outcome {
			taken := h.user.condition(c)
			return failsIf(taken == nil || taken.target == NoTarget)
		},
		fixedDamage: func(_ *sim, h hit) int {
			if taken := h.user.condition(c); taken != nil {
				return max(1, 2*int(taken.amount))
			}
			return 0
		},
		fails: "it has no hit of the right kind to return",
	}
}

// payHalf takes the cost of Steel Beam or Mind Blown. It is not recoil, so Rock Head does not spare it.
func payHalf(s *sim, h hit) {
	s.damage(h.user, fraction{1, 2}.of(h.user.maxHP()), h.user.byOwn(Strain))
}
