package live

import "slices"

// guessSeen draws a foe that has come out, as it would be on the bench.
func (st *seat) guessSeen(slot int, d *seededDice) pokemon {
	foe := st.who.Foe()
	own, now := &st.truth.sides[foe].team[slot], st.truth.sides[foe].member(slot)
	c, shown := &st.history.team[foe][slot], &st.truth.log.shown[foe][slot]

	p := atLevel(own.species, own.level)
	if likely := st.likely[slot]; len(likely) > 0 {
		set := &likely[d.below(len(likely))].ready
		p.ability, p.item, p.moves = set.ability, set.item, set.moves
	}
	if shown.ability {
		p.ability = own.ability
		p.abilitySpent = now.abilitySpent
	}
	if shown.item {
		p.item = now.item
	} else if c.choseFreely && p.heldItem().locksChoice() {
		p.item = noItem
	}
	p.learn(c.moves)
	for i, id := range p.moves {
		p.pp[i] = ppLeft(moves[id].maxPP(), id, c.moves)
	}

	p.status = now.status
	p.sleptByFoe = now.sleptByFoe
	p.hp = guessHP(now.percent(), p.maxHP(), d)
	return p
}

// learn makes room for the shown moves that a guessed set lacks.
func (p *pokemon) learn(shown []shownMove) {
	for _, m := range shown {
		for slot := MaxMoves - 1; p.slotOf(m.id) < 0; slot-- {
			if !slices.ContainsFunc(shown, func(other shownMove) bool { return other.id == p.moves[slot] }) {
				p.moves[slot] = m.id
			}
		}
	}
}

// ppLeft takes from a move's PP what it has been seen to cost.
func ppLeft(full uint8, id moveID, shown []shownMove) uint8 {
	for _, m := range shown {
		if m.id == id {
			return uint8(max(0, int(full)-m.spent))
		}
	}
	return full
}

// guessHP draws one of the amounts that read as a percentage.
func guessHP(percent, maxHP int, d *seededDice) int {
	if percent == 0 || percent == 100 {
		return maxHP * percent / 100
	}
	return hpRange(percent, maxHP).draw(d)
}

// hpRange is the amounts that read as a percentage above 0.
func hpRange(percent, maxHP int) Range {
	if percent == 100 {
		return exactly(maxHP)
	}
	hp := Range{(percent-1)*maxHP/100 + 1, percent * maxHP / 100}
	if percent == 99 {
		hp.Max = maxHP - 1
	}
	return hp
}

func (r Range) draw(d *seededDice) int { return r.Min + d.below(r.Max-r.Min+1) }

// guessActive sends a guessed foe out, with all that the real one has been seen to go through.
func (st *seat) guessActive(p *pokemon, d *seededDice) fighter {
	foe := st.who.Foe()
	truth, stay := st.truth.fighter(foe), &st.history.activeOf(foe).stay
	f := fighter{
		pokemon: *p, side: foe, slot: truth.slot, fainted: truth.fainted, transformed: truth.transformed,
		stages: truth.stages, turnsOut: truth.turnsOut, movesTried: truth.movesTried, lastMove: truth.lastMove,
		toxicTurns: truth.toxicTurns, tauntTurns: truth.tauntTurns, yawnTurns: truth.yawnTurns,
		protectStreak: truth.protectStreak, seeded: truth.seeded, cursed: truth.cursed,
		encore: truth.encore, disable: truth.disable,
	}
	if f.fainted {
		f.ability = noAbility
		return f
	}
	f.types = truth.types
	turn := &truth.thisTurn
	f.thisTurn = thisTurn{protected: turn.protected, roosting: turn.roosting, typesBeforeRoost: turn.typesBeforeRoost}
	if turn.struck.category != statusMove {
		f.thisTurn.struck = blow{stay.lastBlow * f.maxHP() / 100, turn.struck.category, turn.struck.fromSlot}
	}

	if f.transformed {
		// It is a copy of one of the seat's own.
		f.species, f.weight, f.stats, f.ability, f.moves = truth.species, truth.weight, truth.stats, truth.ability, truth.moves
		for i, id := range f.moves {
			f.pp[i] = ppLeft(uint8(min(5, moves[id].pp)), id, stay.copiedMoves)
		}
	}
	switch ability := f.ownAbility(); {
	case ability.onItemLost != nil:
		f.abilityState.on = stay.lostItem
	case f.transformed || st.truth.log.shown[foe][f.slot].ability:
		f.abilityState = truth.abilityState
	case ability.skipsMove != nil:
		f.abilityState.on = f.lastMove != noMove
	}

	if f.heldItem().locksChoice() && f.slotOf(stay.moveWithItem) >= 0 {
		f.choiceLock = stay.moveWithItem
	}
	if stay.rampageTurns > 0 && f.slotOf(f.lastMove) >= 0 {
		f.rampage = timedMove{f.lastMove, uint8(1 + d.below(3-stay.rampageTurns))}
	}
	return f
}

func (c *clues) guessSleep(p *pokemon, d *seededDice) {
	p.sleepTurns = 0
	if p.status == Sleep {
		p.sleepTurns = int8(c.sleepLeft(p).draw(d))
	}
}

// sleepLeft is what is left of a counter of 2 to 4, or Rest's 3, given that the Pokémon has not woken yet.
func (c *clues) sleepLeft(p *pokemon) Range {
	spent := c.sleepTries * p.sleepPerTry()
	if p.sleptByFoe {
		return counterLeft(2, 4, spent)
	}
	return counterLeft(3, 3, spent)
}

// guessCounters draws what is left of a fighter's confusion and substitute.
func (st *stay) guessCounters(f, truth *fighter, d *seededDice) {
	if truth.confusionTurns > 0 {
		f.confusionTurns = uint8(counterLeft(2, 5, st.confusionChecks).draw(d))
	}
	if truth.substitute > 0 {
		f.substitute = f.share(4)
		for range st.substituteHits {
			f.substitute = 1 + d.below(f.substitute)
		}
	}
}

// counterLeft is what is left of a counter that began between least and most, and has not run out.
func counterLeft(least, most, spent int) Range { return Range{max(1, least-spent), max(1, most-spent)} }

// guessPending draws the move that a side chose this turn: its hardest hit as often as not, or else any.
func (s *state) guessPending(who Side, d *seededDice) moveID {
	trial := *s
	trial.sides[who.Foe()].mustSwitch = false
	usable := trial.legal(who) & moveChoices
	f, target := s.fighter(who), s.fighter(who.Foe())

	choice := usable.nth(d.below(usable.count()))
	if d.below(2) == 0 {
		choice, _ = usable.best(func(c Choice) float64 { return roughDamage(f, target, f.moveOf(c)) })
	}
	if slot, ok := choice.Move(); ok {
		return f.moves[slot]
	}
	return struggle
}
