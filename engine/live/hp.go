package live

// noLoss is what a hook returns to stop a loss of HP altogether. Unlike 0, it also stops the hooks after it.
const noLoss = -1

// damage takes HP from a Pokémon, as far as its ability and item allow, and returns how much it lost.
func (s *sim) damage(p *pokemon, amount int, by cause) int {
	if p.hp == 0 || !p.active {
		return 0
	}
	for _, l := range s.listeners(evLoseHP, p, s.deref(by.source)) {
		if !s.inForce(&l) {
			continue
		}
		if amount = l.hook.do.(damageFormula)(s, l.holder, amount, by); amount == noLoss {
			return 0
		}
	}
	lost := s.loseHP(p, amount, by)
	if lost > 0 {
		p.thisTurn.hpWhenHurt = int16(p.hp)
	}
	return lost
}

// loseHP takes HP that nothing can save, such as the cost of a move, and returns how much it took.
func (s *sim) loseHP(p *pokemon, amount int, by cause) int {
	lost := min(amount, p.hp)
	if lost <= 0 {
		return 0
	}
	p.hp -= lost
	s.noteHP(Damaged, p, p.hp+lost, by)
	if p.hp == 0 {
		s.fall(p, by)
	}
	return lost
}

// heal gives a Pokémon HP, unless an effect stops that, and reports whether it gained any.
func (s *sim) heal(p *pokemon, amount int, by cause) bool {
	chained := unchanged
	for _, l := range s.listeners(evHeal, p, s.deref(by.source)) {
		if !s.inForce(&l) {
			continue
		}
		if chained = chained.times(l.hook.do.(healingFactor)(s, l.holder, p, amount, by)); chained == 0 {
			return false
		}
	}
	return p.active && s.gainHP(p, chained.apply(amount), by)
}

// gainHP gives HP that nothing can stop, and reports whether there was room for any.
func (s *sim) gainHP(p *pokemon, amount int, by cause) bool {
	if p.hp == 0 || amount <= 0 || p.atFullHP() {
		return false
	}
	before := p.hp
	p.hp = min(p.maxHP(), p.hp+amount)
	s.noteHP(Healed, p, before, by)
	return true
}

// fall is a Pokémon at 0 HP that has yet to faint.
type fall struct {
	who ref
	by  cause
}

// knockOut takes all of a Pokémon's HP.
func (s *sim) knockOut(p *pokemon, by cause) { s.loseHP(p, p.hp, by) }

func (s *sim) fall(p *pokemon, by cause) {
	if p.fainted || p.falling {
		return
	}
	p.falling = true
	p.cancelSwitch()
	s.falling[s.fallingCount] = fall{p.ref, by}
	s.fallingCount++
}

// resolveFaints has those at 0 HP faint, and reports whether the battle is over.
func (s *sim) resolveFaints() bool {
	if s.fallingCount > 0 && !s.over {
		s.faintAll(true)
	}
	return s.over
}

// faintAll can leave the winner undecided, for a knockout after which the user still has its recoil to take.
func (s *sim) faintAll(decide bool) {
	fallen := s.fallingCount
	for i := 0; i < s.fallingCount; i++ { //nolint:intrange // The list can grow meanwhile.
		s.faint(s.deref(s.falling[i].who), s.falling[i].by)
	}
	last := s.falling[s.fallingCount-1]
	// Destiny Bond has added to the list.
	decide = decide || s.fallingCount > fallen
	s.fallingCount = 0
	if decide && s.checkWinner(s.deref(last.who).side) {
		return
	}
	victor := s.deref(last.by.source)
	if victor == nil || last.by.kind != causeMove {
		return
	}
	for _, l := range s.listeners(evKnockOut, victor, nil) {
		if s.inForce(&l) {
			l.hook.do.(tallyReaction)(s, l.holder, fallen)
		}
	}
}

func (s *sim) faint(p *pokemon, by cause) {
	s.unmask(p, cause{})
	s.note(Fainted, p, cause{})
	sd := s.sideOf(p)
	sd.standing &^= 1 << p.slot
	sd.faints++
	sd.faintedThisTurn = true
	for _, l := range s.listeners(evFaint, p, s.deref(by.source)) {
		if s.inForce(&l) {
			l.hook.do.(faintReaction)(s, l.holder, p, by)
		}
	}
	s.endAbilityAndItem(p)
	if p.revertsOnFainting && !p.transformed {
		p.own = p.formOf(p.firstSpecies)
		p.own.ability = p.firstAbility
	}
	p.revertsOnFainting = false
	p.terastallized = false
	p.status = NoCondition
	p.fainted = true
	s.clearStay(p)
	p.active = false
}

// checkWinner ends the battle if a side has nobody left. If neither has, the side that was last to lose one wins.
func (s *sim) checkWinner(lastToFall Side) bool {
	switch out := [2]bool{s.sides[0].standing == 0, s.sides[1].standing == 0}; {
	case s.over:
	case out[0] && out[1]:
		s.over, s.winner = true, lastToFall
	case out[0]:
		s.over, s.winner = true, 1
	case out[1]:
		s.over, s.winner = true, 0
	}
	return s.over
}
