package live

// protections is the conditions that keep moves or their damage from a Pokémon.
func protections() map[Condition]effect {
	return map[Condition]effect{
		Protect:        barrier("Protect", everyMove, nil),
		SpikyShield:    barrier("Spiky Shield", everyMove, pricksAttacker),
		BanefulBunker:  barrier("Baneful Bunker", everyMove, afflictsAttacker(BanefulBunker, Poison)),
		BurningBulwark: barrier("Burning Bulwark", attacksOnly, afflictsAttacker(BurningBulwark, Burn)),
		KingsShield:    barrier("King's Shield", attacksOnly, weakensAttacker(moveKingsShield, stages{Attack: -1})),
		Obstruct:       barrier("Obstruct", attacksOnly, weakensAttacker(moveObstruct, stages{Defense: -2})),
		SilkTrap:       barrier("Silk Trap", attacksOnly, weakensAttacker(moveSilkTrap, stages{Speed: -1})),

		Endure: {
			name: "Endure", turns: 1, seen: brief,
			hooks: []hook{onLoseHP(func(s *sim, p *pokemon, amount int, by cause) int {
				if !by.isHit() || amount < p.hp {
					return amount
				}
				s.note(Endured, p, p.byOwn(Endure))
				return p.hp - 1
			}).ranked(-10)},
		},

		// The next protection works one time in amount.
		ProtectStreak: {
			name: "run of protection", turns: 2, seen: unannounced,
			setUp: func(_ *sim, _ *pokemon, c *memory, _ cause) bool {
				c.amount = 3
				return true
			},
			again: func(_ *sim, _ *pokemon, c *memory, _ cause) outcome {
				c.amount = min(3*c.amount, longestProtectOdds)
				c.turns = 2
				return worked
			},
		},

		// amount is its HP.
		Substitute: {
			name: "substitute",
			setUp: func(_ *sim, p *pokemon, c *memory, _ cause) bool {
				c.amount = int16(p.maxHP() / 4)
				return true
			},
			start: func(s *sim, p *pokemon) { s.removeVolatile(p, Bound, p.byOwn(Substitute)) },
		},
	}
}

const longestProtectOdds = 729

// coverage is which moves a barrier stops.
type coverage uint8

const (
	everyMove coverage = iota
	attacksOnly
)

// barrier stops moves for a turn. onContact, which may be nil, answers those that touch it.
func barrier(name string, covers coverage, onContact hitReaction) effect {
	block := func(s *sim, p *pokemon, h hit) outcome {
		if covers == attacksOnly && h.isStatus() || s.getsPastProtection(h) {
			return carryOn
		}
		h.flags &^= splitsHits
		s.note(Unaffected, p, p.barrierCause())
		s.cutRampageShort(h.user)
		if onContact != nil && s.touches(h) {
			onContact(s, p, h)
		}
		return excused
	}
	return effect{name: name, turns: 1, seen: brief, hooks: []hook{onTryHit(block).ranked(3)}}
}

var barriers = [...]Condition{Protect, BanefulBunker, BurningBulwark, KingsShield, Obstruct, SilkTrap, SpikyShield}

func (p *pokemon) barrierCause() cause {
	for _, c := range barriers {
		if p.has(c) {
			return p.byOwn(c)
		}
	}
	return cause{}
}

// getsPastProtection reports whether protection cannot stop a move, and marks a hit that it only weakens.
func (s *sim) getsPastProtection(h hit) bool {
	if !h.has(blockable) {
		return true
	}
	if !h.has(contact) || !s.has(h.user, piercesProtection) {
		return false
	}
	h.result().grazed = true
	return true
}

// cutRampageShort ends a rampage that meets protection in its first turn, with no confusion.
func (s *sim) cutRampageShort(p *pokemon) {
	if rampage := p.condition(Rampage); rampage != nil && rampage.turns == 2 {
		s.forget(p, Rampage)
	}
}

// breakProtection takes down whatever protects a Pokémon or its side, as Feint does.
func (s *sim) breakProtection(p *pokemon, by cause) {
	broke := s.removeAllFromSide(p, []Condition{QuickGuard, WideGuard}, by)
	for _, c := range barriers {
		broke = s.removeVolatile(p, c, by) || broke
	}
	if broke {
		s.announce(p, by, "breaks {its} protection")
		s.forget(p, ProtectStreak)
	}
}

func pricksAttacker(s *sim, p *pokemon, h hit) {
	s.damage(h.user, h.user.share(8), p.byOwn(SpikyShield))
}

func afflictsAttacker(with, status Condition) hitReaction {
	return func(s *sim, p *pokemon, h hit) { s.inflict(h.user, status, p.byOwn(with)) }
}

func weakensAttacker(with moveID, change stages) hitReaction {
	return func(s *sim, p *pokemon, h hit) { s.changeStages(h.user, change, p.byMove(with)) }
}
