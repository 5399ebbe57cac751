package live

func spotConditions() map[Condition]effect {
	return map[Condition]effect{
		// Its amount is the HP that it will give, and its count the ends of turns until then.
		Wish: {
			name: "Wish",
			setUp: func(_ *sim, p *pokemon, c *memory, _ cause) bool {
				c.count, c.amount = 2, int16(p.share(2))
				return true
			},
			hooks: []hook{onTurnEnd(wishPhase, whenSpotIsDue(Wish, func(s *sim, p *pokemon, c memory) {
				s.heal(p, int(c.amount), p.byOwn(Wish))
			}))},
		},
		// Its move is the one that will hit, and its count the ends of turns until then.
		FutureAttack: {
			name: "delayed attack",
			setUp: func(_ *sim, _ *pokemon, c *memory, by cause) bool {
				c.count, c.move = 3, by.move()
				return true
			},
			hooks: []hook{onTurnEnd(futurePhase, whenSpotIsDue(FutureAttack, landFutureAttack))},
		},
		HealingWish: {name: "Healing Wish", hooks: []hook{onEntry(grantsLastWish(HealingWish))}},
		LunarDance:  {name: "Lunar Dance", hooks: []hook{onEntry(grantsLastWish(LunarDance))}},
		// It turns the switch that its move asks for into the choice of whom to revive.
		RevivalBlessing: {name: "Revival Blessing", turns: 1, seen: unannounced},
	}
}

// whenSpotIsDue counts a condition down. Once it has ended, it acts on whoever stands there, if anyone does.
func whenSpotIsDue(c Condition, do func(s *sim, p *pokemon, c memory)) reaction {
	return func(s *sim, p *pokemon) {
		held := s.spotOf(p).find(c)
		if held.count--; held.count > 0 {
			return
		}
		due := *held
		s.removeFromField(p, c, cause{})
		if !p.fainted {
			do(s, p, due)
		}
	}
}

// landFutureAttack hits with the move's bare figures. Its user may be on the bench, or have fainted.
func landFutureAttack(s *sim, target *pokemon, c memory) {
	user := s.deref(c.source)
	if user == target {
		return
	}
	s.announce(target, user.byMove(c.move), "arrives")
	s.forget(target, Endure)

	m := s.newMove(user, c.move)
	m.behaviour = s.mechanics.moves[noMove].behaviour
	m.flags &^= ignoresTypeImmunity
	m.infiltrates = s.hasAbility(user, abilityInfiltrator)
	if s.hasAbility(user, abilityNormalize) {
		m.typ = normal
	}
	s.move, s.moveTarget = m, target
	s.hitTargets(m, []*pokemon{target})
	// Life Orb takes its toll even if the attack did nothing.
	if s.holds(user, itemLifeOrb) && !user.dragged {
		s.damage(user, user.share(10), user.byItem())
	}
	s.move, s.moveTarget = nil, nil
	s.checkWinner(Nobody)
}

// grantsLastWish waits for a Pokémon that has something to restore. Only Lunar Dance restores PP.
func grantsLastWish(c Condition) reaction {
	return func(s *sim, p *pokemon) {
		// In Showdown, a wish that Ally Switch has brought someone to no longer answers an ordinary switch.
		held, swapped := s.spotOf(p).find(c), s.move != nil && s.move.id == moveAllySwitch
		if p.fainted || held.on && !swapped {
			return
		}
		held.on = swapped

		by := p.byOwn(c)
		healed := s.gainHP(p, p.maxHP(), by)
		cured := s.cure(p, by)
		refilled := c == LunarDance && s.refillAllPP(p, by)
		if healed || cured || refilled {
			s.removeFromField(p, c, cause{})
		}
	}
}

// refillAllPP reports whether any move was short of PP.
func (s *sim) refillAllPP(p *pokemon, by cause) bool {
	refilled := false
	for slot := range p.moves {
		if m := &p.moves[slot]; m.pp < m.maxPP {
			s.notePP(p, m.id, int(m.maxPP-m.pp), by)
			m.pp = m.maxPP
			refilled = true
		}
	}
	return refilled
}
