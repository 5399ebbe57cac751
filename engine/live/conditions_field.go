package live

// loudestEcho is the most that Echoed Voice's power is multiplied by.
const loudestEcho = 5

// fieldConditions leaves the rooms' main effects to the rules that they bend: actionSpeed, statsFor and itemWorks.
func fieldConditions() map[Condition]effect {
	return map[Condition]effect{
		TrickRoom: roomCondition("Trick Room"),
		MagicRoom: roomCondition("Magic Room"),
		// Body Press goes by its user's stage of Sp. Def here.
		WonderRoom: roomCondition("Wonder Room", onModifyMove(func(_ *sim, _ *pokemon, h hit) {
			h.attackWith = h.attackWith.otherDefense()
		})),
		Gravity: {name: "Gravity", turns: usualFieldTurns, phase: fieldPhase, start: pullEveryoneDown, hooks: []hook{
			onAccuracy(func(*sim, *pokemon, hit) modifier { return plus67 }),
			bans(func(_ *sim, _ *pokemon, m *move) bool { return m.has(airborne) }),
			onBeforeMove(func(s *sim, p *pokemon, h hit) outcome {
				if !h.has(airborne) {
					return carryOn
				}
				s.noteMove(CouldNotMove, p, h.id, p.byOwn(Gravity))
				return failed
			}).ranked(6),
			// This catches a move that another has called.
			onModifyMove(func(_ *sim, p *pokemon, h hit) {
				if h.has(airborne) {
					h.cancelledBy = p.byOwn(Gravity)
				}
			}),
		}},
		FairyLock: {name: "Fairy Lock", turns: 2, hooks: []hook{
			traps(func(*sim, *pokemon, *pokemon) bool { return true }),
		}},
		IonDeluge: {name: "Ion Deluge", turns: 1, seen: brief, hooks: []hook{
			onMoveType(func(_ *sim, _ *pokemon, h hit) {
				if h.typ == normal {
					h.typ = electric
				}
			}).ranked(-2),
		}},
		// Its count is the turns running in which anyone has used the move.
		EchoedVoice: {name: "Echoed Voice", turns: 2, seen: unannounced, setUp: countFromOne, again: echoAgain},
	}
}

// roomCondition ends if its move is used again.
func roomCondition(name string, hooks ...hook) effect {
	return effect{
		name: name, turns: usualFieldTurns, phase: fieldPhase, hooks: hooks,
		again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
			return workedIf(s.removeFromField(p, c.id, by))
		},
	}
}

func pullEveryoneDown(s *sim, _ *pokemon) {
	for _, p := range s.actives() {
		by := p.byOwn(Gravity)
		wasInFlight := s.removeVolatile(p, Bouncing, by) || s.removeVolatile(p, Flying, by)
		if wasInFlight {
			s.queue.cancelMove(p)
			s.removeVolatile(p, Charging, by)
		}
		if s.removeVolatile(p, MagnetRise, by) || wasInFlight {
			s.announce(p, by, "pulls {it} to the ground")
		}
	}
}

func countFromOne(_ *sim, _ *pokemon, c *memory, _ cause) bool {
	c.count = 1
	return true
}

func echoAgain(_ *sim, _ *pokemon, c *memory, _ cause) outcome {
	if full := conditions[EchoedVoice].turns; c.turns != full {
		c.turns = full
		c.count = min(loudestEcho, c.count+1)
	}
	return worked
}
