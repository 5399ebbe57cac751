package live

// callingMoves are those that use, copy or wear out another move.
func callingMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveCopycat: {do: callLastMove, fails: "there is no last move that it can copy"},
		moveSleepTalk: {
			try: failUnlessAsleep, do: callOwnMove,
			fails: "it must be asleep, and know another move that it can use",
		},
		moveMetronome: {do: func(s *sim, h hit) outcome {
			s.callMove(h, oneOf(s, drawMove, metronomeMoves))
			return worked
		}},

		moveMimic:  {do: mimicLastMove, fails: "the target has no last move that it can learn"},
		moveSketch: {do: sketchLastMove, fails: "the target has no last move that it can learn"},

		moveEerieSpell: {addedEffect: func(s *sim, h hit) { s.wearOutLastMove(h, 3) }},
		moveSpite: {
			do:    func(s *sim, h hit) outcome { return workedIf(s.wearOutLastMove(h, 4)) },
			fails: "the target has no last move with PP left",
		},
	}
}

func callLastMove(s *sim, h hit) outcome {
	switch {
	case s.lastMove == noMove:
		return excused
	case s.mechanics.moves[s.lastMove].has(noCopycat):
		return failed
	}
	s.callMove(h, s.lastMove)
	return worked
}

func callOwnMove(s *sim, h hit) outcome {
	callable := make([]moveID, 0, MaxMoves)
	for _, slot := range h.user.moves {
		if slot.id != noMove && !s.mechanics.moves[slot.id].has(noSleepTalk|charges) {
			callable = append(callable, slot.id)
		}
	}
	if len(callable) == 0 {
		return failed
	}
	s.callMove(h, oneOf(s, drawMove, callable))
	return worked
}

// slotToCopyInto returns where the target's last move would replace the one in progress, or -1 if it cannot be copied.
func (s *sim) slotToCopyInto(h hit, forbidden moveFlags) int {
	id := h.target.lastMove
	if id == noMove || h.user.transformed || h.user.knows(id) || s.mechanics.moves[id].has(forbidden) {
		return -1
	}
	return h.user.slotOf(h.id)
}

func mimicLastMove(s *sim, h hit) outcome {
	slot, id := s.slotToCopyInto(h, noMimic), h.target.lastMove
	if slot < 0 {
		return failed
	}
	h.user.borrowMove(slot, id, s.mechanics.moves[id].pp)
	s.noteMove(MoveLearnt, h.user, id, h.cause())
	return worked
}

func sketchLastMove(s *sim, h hit) outcome {
	slot, id := s.slotToCopyInto(h, noSketch), h.target.lastMove
	if slot < 0 {
		return failed
	}
	pp := uint8(s.mechanics.moves[id].pp)
	h.user.moves[slot] = moveSlot{id: id, pp: pp, maxPP: pp}
	s.noteMove(MoveLearnt, h.user, id, h.cause())
	return worked
}

// wearOutLastMove takes PP from the target's last move, and reports whether it had any.
func (s *sim) wearOutLastMove(h hit, pp int) bool {
	if h.target.hp == 0 {
		return false
	}
	taken := h.target.spendPP(h.target.lastMove, pp)
	if taken > 0 {
		s.notePP(h.target, h.target.lastMove, -taken, h.cause())
	}
	return taken > 0
}
