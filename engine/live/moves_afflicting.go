package live

import (
	"math/bits"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// afflictingMoves is the moves that give their target a volatile condition, where that takes more than their figures.
func afflictingMoves() map[moveID]behaviour {
	blocking := behaviour{
		do:    func(s *sim, h hit) outcome { return s.addVolatile(h.target, Trapped, h.cause()) },
		fails: "the target is trapped already",
	}
	return map[moveID]behaviour{
		moveBlock:         blocking,
		moveMeanLook:      blocking,
		moveAnchorShot:    {addedEffect: trapTarget},
		moveSpiritShackle: {addedEffect: trapTarget},
		moveThousandWaves: {do: func(s *sim, h hit) outcome {
			trapTarget(s, h)
			return worked
		}},
		moveJawLock: {do: func(s *sim, h hit) outcome {
			s.addVolatile(h.user, Trapped, h.cause().from(h.target.ref))
			trapTarget(s, h)
			return worked
		}},
		moveOctolock: {
			spares: func(_ *sim, h hit) bool { return h.target.typeRefuses(Trapped) },
			words:  words{Unaffected: "cannot hold a Ghost type"},
		},

		moveAttract: {
			spares: func(_ *sim, h hit) bool { return !h.user.gender.attracts(h.target.gender) },
			words:  words{Unaffected: "works only on the other gender"},
		},
		moveLeechSeed: {
			spares: func(_ *sim, h hit) bool { return h.target.is(grass) },
			words:  words{Unaffected: "does not work on Grass types"},
		},
		moveYawn: {
			tryHit: func(_ *sim, h hit) outcome { return failsIf(h.target.status != NoCondition) },
			fails:  "the target has a status, or is drowsy already",
		},
		moveDisable: {
			tryHit: func(_ *sim, h hit) outcome {
				return failsIf(h.target.lastMove == noMove || h.target.lastMove == moveStruggle)
			},
			fails: "the target has no move to disable, or has one disabled already",
		},
		moveEncore: {fails: "the target has no move to repeat, or is repeating one already"},
		moveElectrify: {
			tryHit: func(s *sim, h hit) outcome {
				return failsIf(!s.queue.willMove(h.target) && h.target.turnsOut > 0)
			},
			fails: hasMoved,
		},
		moveThroatChop: {addedEffect: func(s *sim, h hit) { s.addVolatile(h.target, ThroatChop, h.cause()) }},
		moveAlluringVoice: {addedEffect: func(s *sim, h hit) {
			if h.target.thisTurn.statRose {
				s.addVolatile(h.target, Confusion, h.cause())
			}
		}},

		moveGastroAcid: {tryHit: maySuppressAbility, fails: "that ability cannot be suppressed, or is already"},
		moveCoreEnforcer: {
			do: func(s *sim, h hit) outcome {
				suppressIfItHasMoved(s, h)
				return worked
			},
			afterSubstitute: suppressIfItHasMoved,
		},

		// It is neutral against a Flying type that it brings down, whatever the other type is.
		moveThousandArrows: {
			modify: func(_ *sim, h hit) { h.hitsAirborne = true },
			doublings: func(s *sim, h hit, _ pokedex.Type, chart int) int {
				if h.typ == ground && h.target.is(flying) && s.escapesGround(h.target) {
					return 0
				}
				return chart
			},
		},

		moveCurse: {
			modify: aimCurse, tryHit: chooseCurse, do: payForCurse,
			fails: "the target is cursed already, or no stat can change",
		},
		movePerishSong:    {do: singPerishSong, fails: "everyone has heard it already"},
		moveSparklingAria: {afterMove: washBurnsAway},
	}
}

func trapTarget(s *sim, h hit) { s.addVolatile(h.target, Trapped, h.cause()) }

func maySuppressAbility(s *sim, h hit) outcome {
	if h.target.ability.is(permanent) {
		return failed
	}
	if s.abilityIsShielded(h.target) {
		s.note(Unaffected, h.target, h.target.byItem())
		return stopped
	}
	return carryOn
}

func suppressIfItHasMoved(s *sim, h hit) {
	if target := h.target; !target.ability.is(permanent) && !target.justArrived && !s.queue.willMove(target) {
		s.addVolatile(target, GastroAcid, h.cause())
	}
}

func aimCurse(_ *sim, h hit) {
	switch {
	case !h.user.is(ghost):
		h.activeMove.target = atUser
	case h.target != nil && h.target.isAllyOf(h.user):
		h.activeMove.target = atRandomFoe
	}
}

// chooseCurse looks at the user's type again, so one that Protean has just made a Ghost curses itself.
func chooseCurse(_ *sim, h hit) outcome {
	if h.user.is(ghost) {
		return failsIf(h.target.has(Curse))
	}
	h.onTarget = payload{}
	h.onUser = payload{stages: stages{Attack: 1, Defense: 1, Speed: -1}}
	return carryOn
}

func payForCurse(s *sim, h hit) outcome {
	if h.onTarget.gives == Curse {
		s.loseHP(h.user, h.user.share(2), h.cause())
	}
	return worked
}

// singPerishSong fails only if everyone has heard it already.
func singPerishSong(s *sim, h hit) outcome {
	result := failed
	for _, p := range s.actives() {
		if s.escapesSong(hit{h.activeMove, p}) || s.addVolatile(p, PerishSong, h.quietCause()) == worked {
			result = worked
		}
	}
	return result
}

func (s *sim) escapesSong(h hit) bool {
	if !s.canReach(h) {
		s.note(Avoided, h.target, s.giverOf(h.target, hidden))
		return true
	}
	result, by := s.check(evTryHit, h.target, h)
	if by.isSet() {
		s.note(Unaffected, h.target, by)
	}
	return result != carryOn
}

// washBurnsAway cures those whom the added effect reached. Shield Dust keeps it off only a lone target.
func washBurnsAway(s *sim, h hit) {
	cures := !h.user.fainted && !h.sheerForced
	several := bits.OnesCount8(h.struck) > 1
	for _, p := range s.actives() {
		reached := s.removeVolatile(p, SparklingAria, cause{}) || several && h.struck&(1<<p.place()) != 0
		if cures && reached && p.status == Burn {
			s.cure(p, h.cause())
		}
	}
}
