package live

import (
	"cmp"
	"math/bits"
)

// start sends out the leads, and leaves the battle waiting for the choices of turn 1.
func (s *sim) start() {
	s.sendOut(0, 0, cause{})
	s.sendOut(1, 0, cause{})
	first := s.faster()
	s.enter(s.fighter(first), s.fighter(first.Foe()))
	s.settle()
	s.playOn()
}

// step plays two legal choices, and goes on until someone must choose again or the battle ends.
func (s *sim) step(choices [2]Choice) {
	if s.owesSwitch() {
		s.replace(choices)
	} else {
		s.beginTurn(choices)
	}
	s.playOn()
}

func (s *state) owesSwitch() bool { return s.sides[0].mustSwitch || s.sides[1].mustSwitch }

// beginTurn queues the moves and makes the switches, which come before any move.
func (s *sim) beginTurn(choices [2]Choice) {
	s.midTurn = true
	s.noteAmount(TurnBegan, nil, s.turn, cause{})
	for who, choice := range choices {
		sd := &s.sides[who]
		if slot, ok := choice.Move(); ok {
			sd.pending = sd.active.moves[slot]
		} else if choice == Struggle {
			sd.pending = struggle
		}
	}

	first := Side(0)
	if s.sides[0].pending == noMove && s.sides[1].pending == noMove {
		first = s.faster()
	}
	for _, who := range [2]Side{first, first.Foe()} {
		if slot, ok := choices[who].Switch(); ok {
			s.switchTo(who, slot)
		}
	}
}

// playOn does what is left of the turn: the moves, the end-of-turn effects, and the call for replacements.
func (s *sim) playOn() {
	for s.midTurn && !s.over && !s.owesSwitch() {
		if user := s.nextToMove(); user != nil {
			s.takeMove(user)
		} else {
			s.endTurn()
		}
		s.settle()
	}
	if !s.over && !s.owesSwitch() {
		s.sides[0].mustSwitch = s.sides[0].active.fainted
		s.sides[1].mustSwitch = s.sides[1].active.fainted
		if !s.owesSwitch() {
			s.nextTurn()
		}
	}
	if s.over && s.log != nil {
		event := s.record(BattleEnded, nil, cause{})
		event.Side = s.winner
		if s.turn > maxTurns {
			event.Amount = maxTurns
		}
	}
}

// nextToMove returns the fighter whose move comes next, or nil if no move is left this turn.
func (s *sim) nextToMove() *fighter {
	a, b := &s.sides[0], &s.sides[1]
	switch {
	case a.pending == noMove && b.pending == noMove:
		return nil
	case b.pending == noMove:
		return &a.active
	case a.pending == noMove:
		return &b.active
	}
	switch lead := a.active.priority(a.pending) - b.active.priority(b.pending); {
	case lead > 0:
		return &a.active
	case lead < 0:
		return &b.active
	}
	return s.fighter(s.faster())
}

func (f *fighter) priority(id moveID) int {
	m := &moves[id]
	if m.category == statusMove && f.ownAbility().hastensStatusMoves {
		return m.priority + 1
	}
	return m.priority
}

// willMove reports whether a fighter's move is still to come this turn.
func (s *state) willMove(f *fighter) bool { return s.sideOf(f).pending != noMove }

// faster returns the side whose fighter is faster now.
func (s *sim) faster() Side {
	return s.firstOf([2]int{s.speed(s.fighter(0)), s.speed(s.fighter(1))})
}

// firstOf returns the side with the higher speed. A tie is drawn.
func (s *sim) firstOf(speeds [2]int) Side {
	switch {
	case speeds[0] > speeds[1]:
		return 0
	case speeds[0] < speeds[1]:
		return 1
	}
	return Side(s.dice.pick(drawTie, 2))
}

// settle follows every action: those at 0 HP faint, and then the rest react to what has changed.
func (s *sim) settle() {
	if !s.resolveFaints() {
		s.update()
	}
}

// update lets berries and curing abilities act. The rules allow them only at certain moments.
func (s *sim) update() {
	for who := range s.sides {
		f := &s.sides[who].active
		if f.hp > 0 {
			s.run(s.abilityOf(f).onUpdate, f)
			s.run(f.heldItem().onUpdate, f)
		}
	}
}

func (s *sim) nextTurn() {
	s.turn++
	if s.turn > maxTurns {
		s.over = true
		s.winner = s.leader()
		return
	}
	for who := range s.sides {
		f := &s.sides[who].active
		f.turnsOut++
		// A Choice item cannot hold its bearer to a move that it lacks, such as Struggle or a lost Transform.
		if f.choiceLock != noMove && f.slotOf(f.choiceLock) < 0 {
			f.choiceLock = noMove
		}
	}
}

// leader returns who wins when the turns run out: the side with more standing, and then with more of its HP.
func (s *state) leader() Side {
	var standing, hp, maxHP [2]int
	for who := range s.sides {
		sd := &s.sides[who]
		standing[who] = bits.OnesCount8(sd.standing)
		for slot := range sd.size {
			hp[who] += sd.member(slot).hp
			maxHP[who] += sd.member(slot).maxHP()
		}
	}
	switch lead := cmp.Or(standing[0]-standing[1], hp[0]*maxHP[1]-hp[1]*maxHP[0]); {
	case lead > 0:
		return 0
	case lead < 0:
		return 1
	}
	return Nobody
}
