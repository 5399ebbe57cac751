package live

// lingeringMoves leave a condition on a Pokémon. What it then does each turn is in usemove.go and endofturn.go.
var lingeringMoves = []move{
	{
		name: "Protect", typ: normal, target: atUser, pp: 10, priority: 4,
		fails: func(s *sim, f *fighter) bool {
			odds := [...]int{1, 3, 9, 27, 81, 243, 729}
			return !s.willMove(s.foeOf(f)) || !s.chance(drawProtect, 1, odds[f.protectStreak])
		},
		do: func(s *sim, f *fighter) bool {
			f.thisTurn.protected = true
			f.protectStreak = min(6, f.protectStreak+1)
			s.noteCondition(Began, f, Protect, s.byMove())
			return true
		},
	},
	{
		name: "Substitute", typ: normal, target: atUser, pp: 10,
		do: func(s *sim, f *fighter) bool {
			if f.substitute > 0 || f.atOrBelow(4) || f.maxHP() == 1 {
				return false
			}
			f.substitute = f.share(4)
			s.noteCondition(Began, f, Substitute, s.byMove())
			s.loseHP(f, f.substitute, s.byMove())
			return true
		},
	},
	{
		name: "Encore", typ: normal, accuracy: 100, pp: 5, flags: ignoresSubstitute | noEncore,
		do: func(s *sim, f *fighter) bool {
			foe := s.foeOf(f)
			last := foe.lastMove
			if foe.encore.move != noMove || last == noMove || moves[last].flags&noEncore != 0 || !foe.hasPP(last) {
				return false
			}
			foe.encore = timedMove{last, 3}
			if !s.willMove(foe) {
				foe.encore.turns++
			}
			s.noteBound(foe, Encore, last, s.byMove())
			return true
		},
	},
	{
		name: "Taunt", typ: dark, accuracy: 100, pp: 20, flags: ignoresSubstitute,
		do: func(s *sim, f *fighter) bool {
			foe := s.foeOf(f)
			if s.abilityPrevents(foe, Taunt) {
				s.noteCondition(Unaffected, foe, Taunt, foe.byAbility())
				return false
			}
			if foe.tauntTurns > 0 {
				return false
			}
			foe.tauntTurns = 3
			if foe.turnsOut > 0 && !s.willMove(foe) {
				foe.tauntTurns++
			}
			s.noteCondition(Began, foe, Taunt, s.byMove())
			return true
		},
	},
	{
		name: "Leech Seed", typ: grass, accuracy: 90, pp: 10,
		spares: func(s *sim, f *fighter) bool { return s.foeOf(f).is(grass) },
		do: func(s *sim, f *fighter) bool {
			foe := s.foeOf(f)
			if foe.seeded {
				return false
			}
			foe.seeded = true
			s.noteCondition(Began, foe, LeechSeed, s.byMove())
			return true
		},
	},
	{
		name: "Yawn", typ: normal, pp: 10,
		do: func(s *sim, f *fighter) bool {
			switch foe := s.foeOf(f); {
			case foe.status != NoCondition:
				s.noteCondition(AlreadyHas, foe, foe.status, cause{})
			case foe.yawnTurns > 0:
			case s.abilityPrevents(foe, Sleep):
				s.noteCondition(Unaffected, foe, Sleep, foe.byAbility())
			case s.standsOn(foe, ElectricTerrain):
				s.noteCondition(Unaffected, foe, Sleep, foe.byOwn(ElectricTerrain))
			default:
				foe.yawnTurns = 2
				s.noteCondition(Began, foe, Yawn, s.byMove())
				return true
			}
			return false
		},
	},
	{
		name: "Curse", typ: ghost, pp: 10, flags: ignoresProtect | ignoresSubstitute,
		modify: func(s *sim, f *fighter) {
			if !f.is(ghost) {
				s.move.target = atUser
			}
		},
		do: func(s *sim, f *fighter) bool {
			if !f.is(ghost) {
				return s.changeStages(f, stages{Attack: 1, Defense: 1, Speed: -1}, s.byMove())
			}
			// Protean makes its bearer a Ghost only after the move is aimed, and so it curses itself.
			victim := f
			if s.move.target == atFoe {
				victim = s.foeOf(f)
			}
			if victim.cursed {
				return false
			}
			victim.cursed = true
			s.noteCondition(Began, victim, Curse, s.byMove())
			s.loseHP(f, f.share(2), s.byMove())
			return true
		},
	},
	{
		name: "Outrage", typ: dragon, category: physical, power: 120, accuracy: 100, pp: 10, flags: contact,
		afterHit: rampage,
	},
	{
		name: "Petal Dance", typ: grass, category: special, power: 120, accuracy: 100, pp: 10, flags: contact,
		afterHit: rampage,
	},
}

// rampage starts a rampage of two or three turns, or keeps one going for another turn.
func rampage(s *sim, f *fighter) {
	if f.rampage.move == noMove {
		f.rampage = timedMove{s.move.id, uint8(2 + s.dice.pick(drawRampage, 2))}
	}
	f.thisTurn.rampaged = f.rampage.turns > 1
}

// rampageWanes comes at the end of a turn. A rampage stops if its move did not hit, or if sleep has come.
func (s *sim) rampageWanes(f *fighter) {
	switch {
	case !f.thisTurn.rampaged:
		s.endRampage(f)
	case f.status == Sleep:
		f.rampage = timedMove{}
	default:
		f.rampage.turns--
	}
}

// endRampage leaves the fighter confused, unless the rampage was cut short before its last turn.
func (s *sim) endRampage(f *fighter) {
	tired := f.rampage.turns == 1
	f.rampage = timedMove{}
	if tired {
		s.confuse(f, f.byOwn(Rampage))
	}
}
