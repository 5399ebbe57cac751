package live

// fall is a Pokémon that has reached 0 HP.
type fall struct {
	side Side
	// knockedOut means that the foe's move did it.
	knockedOut bool
}

// takeHit deals the damage of a move, or of confusion, and returns the HP lost.
func (s *sim) takeHit(f *fighter, damage int, by cause) int {
	if damage < f.hp || !f.atFullHP() {
		return s.loseHP(f, damage, by)
	}
	switch {
	case s.abilityOf(f).endures:
		damage = s.loseHP(f, f.hp-1, by)
		s.note(Endured, f, f.byAbility())
	case f.heldItem().endures:
		damage = s.loseHP(f, f.hp-1, by)
		s.note(Endured, f, f.byItem())
		s.useItem(f)
	default:
		damage = s.loseHP(f, damage, by)
	}
	return damage
}

// hurt deals damage that is not a hit, such as poison or recoil, and returns the HP lost.
func (s *sim) hurt(f *fighter, damage int, by cause) int {
	if spare := f.ownAbility().avoidsDamage; spare != nil && f.hp > 0 && spare(s, f, by) {
		return 0
	}
	return s.loseHP(f, damage, by)
}

// loseHP takes HP that nothing can save, and returns how much there was to take.
func (s *sim) loseHP(f *fighter, amount int, by cause) int {
	before := f.hp
	if before == 0 {
		return 0
	}
	f.hp = max(0, before-amount)
	s.noteHP(Damaged, f, before, by)
	if f.hp == 0 {
		s.falling[s.fallingCount] = fall{f.side, by.kind == causeMove && by.side != f.side}
		s.fallingCount++
		s.sideOf(f).mustSwitch = false
	}
	return before - f.hp
}

// heal reports whether any HP was restored.
func (s *sim) heal(f *fighter, amount int, by cause) bool {
	before := f.hp
	if before == 0 || amount == 0 || f.atFullHP() {
		return false
	}
	f.hp = min(f.maxHP(), before+amount)
	s.noteHP(Healed, f, before, by)
	return true
}

// resolveFaints faints those at 0 HP, and reports whether the battle is over.
func (s *sim) resolveFaints() (over bool) {
	if s.fallingCount > 0 {
		s.checkWinner(s.faintFallen())
	}
	return s.over
}

// faintFallen faints those at 0 HP, of whom there must be one, and returns the side of the last.
func (s *sim) faintFallen() Side {
	fallen := s.falling[:s.fallingCount]
	s.fallingCount = 0
	for _, fall := range fallen {
		s.faint(s.fighter(fall.side))
	}
	last := fallen[len(fallen)-1]
	if last.knockedOut {
		victor := s.fighter(last.side.Foe())
		s.run(victor.ownAbility().onKnockOut, victor)
	}
	return last.side
}

func (s *sim) faint(f *fighter) {
	sd := s.sideOf(f)
	sd.standing &^= 1 << f.slot
	s.note(Fainted, f, cause{})
	foe := s.foeOf(f)
	s.run(foe.ownAbility().onFoeFainted, foe)

	f.status = NoCondition
	s.putAway(f)
	*f = fighter{pokemon: sd.team[f.slot], side: f.side, slot: f.slot, fainted: true}
	f.ability = noAbility
	if f.side == s.move.user {
		s.move.flags &^= ignoresAbility
	}
}

// checkWinner ends the battle if a side has nobody left. If neither has, the one that fainted last wins.
func (s *sim) checkWinner(faintedLast Side) {
	switch {
	case s.over:
		return
	case s.sides[faintedLast.Foe()].standing == 0:
		s.winner = faintedLast
	case s.sides[faintedLast].standing == 0:
		s.winner = faintedLast.Foe()
	default:
		return
	}
	s.over = true
}
