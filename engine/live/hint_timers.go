package live

import "slices"

// timers lists all that the seat can count down.
func (t *trial) timers() (timers []Timer) {
	s := t.known
	add := func(who Side, position int, held ...memory) {
		for i := range held {
			if turns := t.turnsLeft(&held[i]); turns.Max > 0 {
				timers = append(timers, Timer{who, position, held[i].id, turns})
			}
		}
	}
	add(Nobody, NoPosition, s.weather, s.terrain)
	add(Nobody, NoPosition, s.field.all()...)
	for who := range Nobody {
		add(who, NoPosition, s.sides[who].conditions.all()...)
		for position := range s.positions {
			p := s.at(who, position)
			add(who, position, s.spotOf(p).all()...)
			if p.status == Sleep {
				timers = append(timers, Timer{who, position, Sleep, t.sleepTurns(p)})
			}
			if p.has(Confusion) {
				timers = append(timers, Timer{who, position, Confusion, t.confusionTurns(p)})
			}
			add(who, position, p.conditions.all()...)
		}
	}
	return timers
}

// turnsLeft is zero for a condition that has no end, or that is not told of.
func (t *trial) turnsLeft(c *memory) Range {
	switch {
	case c.id == Wish, c.id == FutureAttack:
		return exactly(int(c.count))
	case c.turns == 0, conditions[c.id].seen != public:
		return Range{}
	case c.id == Bound:
		return t.bindingTurns(c)
	}
	source := t.known.deref(c.source)
	if source == nil || source.side == t.seat.who || !c.id.canBeExtended() {
		return exactly(int(c.turns))
	}

	seen, usual := &t.seat.foes[source.slot], c.usualTurnsLeft()
	long := usual + longTurns - usualFieldTurns
	first, now := slices.Contains(items[seen.firstItem].extends, c.id), slices.Contains(items[seen.item].extends, c.id)
	switch {
	case usual <= 0, now && !seen.itemChanged:
		return exactly(long)
	case seen.itemKnown && !first && !now && (seen.firstItem != noItem || !seen.itemChanged):
		return exactly(usual)
	}
	return Range{usual, long}
}

func (c Condition) canBeExtended() bool {
	return c.kind() == weatherKind || c.kind() == terrainKind || c == Reflect || c == LightScreen || c == AuroraVeil
}

// bindingTurns allows for a Grip Claw, unless the binder is known to hold something else.
func (t *trial) bindingTurns(c *memory) Range {
	binder, least := t.known.deref(c.source), c.usualTurnsLeft()
	unknown := binder.side != t.seat.who && !t.seat.foes[binder.slot].itemKnown
	if unknown || least < 0 || binder.item == itemGripClaw {
		return Range{max(1, least), least + longTurns - leastBindingTurns}
	}
	return Range{max(1, least), least + 1}
}

// sleepTurns is how many more tries at a move a sleeper will lose.
func (t *trial) sleepTurns(p *pokemon) Range {
	possible := []abilityID{p.ability}
	if p.side != t.seat.who {
		possible = t.foes[p.position].abilities
	}
	turns, clues := emptyRange, (&imagining{seat: t.seat}).cluesOf(p)
	for _, id := range possible {
		early := abilities[id].traits&wakesEarly != 0
		for _, left := range t.known.mechanics.sleepLeft(clues, early) {
			turns.widen(exactly((int(left) - 1) / (1 + count(early))))
		}
	}
	return turns
}

// confusionTurns is how many more tries at a move may go wrong.
func (t *trial) confusionTurns(p *pokemon) Range {
	checks := t.seat.chronicle.stays[p.side][p.position].confusionChecks
	return Range{max(0, 1-checks), max(0, 4-checks)}
}
