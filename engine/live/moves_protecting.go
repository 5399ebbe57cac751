package live

// protectingMoves is the moves that shield their user, or give it some other aid.
func protectingMoves() map[moveID]behaviour {
	stalling := behaviour{
		prepare: mayProtect,
		do: func(s *sim, h hit) outcome {
			return s.addVolatile(h.user, ProtectStreak, h.quietCause())
		},
		fails: "it seldom works twice in a row",
	}
	return map[moveID]behaviour{
		moveProtect:        stalling,
		moveDetect:         stalling,
		moveEndure:         stalling,
		moveBanefulBunker:  stalling,
		moveBurningBulwark: stalling,
		moveKingsShield:    stalling,
		moveObstruct:       stalling,
		moveSilkTrap:       stalling,
		moveSpikyShield:    stalling,

		moveSubstitute: {
			tryHit: func(_ *sim, h hit) outcome {
				return failsIf(h.user.has(Substitute) || h.user.atOrBelow(4) || h.user.maxHP() == 1)
			},
			do: func(s *sim, h hit) outcome {
				s.loseHP(h.user, h.user.share(4), h.cause())
				return worked
			},
			fails: "it has one already, or too little HP",
		},

		// It fails if it is still in force from the last use.
		moveDestinyBond: {prepare: func(s *sim, h hit) outcome {
			if s.removeVolatile(h.user, DestinyBond, cause{}) {
				s.noteWhy(MoveFailed, h.user, cause{}, "it cannot be used twice in a row")
				return failed
			}
			return carryOn
		}},

		moveMagnetRise: {
			try:   func(_ *sim, h hit) outcome { return failsIf(h.user.has(SmackDown) || h.user.has(Ingrain)) },
			fails: "it is held down, or afloat already",
		},

		moveLockOn: {
			tryHit: func(_ *sim, h hit) outcome { return failsIf(h.user.has(LockOn)) },
			do:     func(s *sim, h hit) outcome { return s.addVolatile(h.user, LockOn, h.cause().from(h.target.ref)) },
			fails:  "it has taken aim already",
		},

		// One that is trapped already gets the stages without the condition, and so can use it again.
		moveNoRetreat: {try: func(_ *sim, h hit) outcome {
			if h.user.has(Trapped) {
				h.onTarget.gives = NoCondition
			}
			return failsIf(h.user.has(NoRetreat))
		}},
	}
}

// mayProtect fails for the last to act, and more often with each use in a row.
func mayProtect(s *sim, h hit) outcome {
	if !s.queue.anyoneWillAct() {
		s.noteWhy(MoveFailed, h.user, cause{}, "everyone else has acted already")
		return failed
	}
	if streak := h.user.condition(ProtectStreak); streak != nil && !s.chance(drawProtect, 1, int(streak.amount)) {
		s.forget(h.user, ProtectStreak)
		return failed
	}
	return carryOn
}
