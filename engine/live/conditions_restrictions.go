package live

// restrictions is the conditions that keep a Pokémon from using its moves.
func restrictions() map[Condition]effect {
	return map[Condition]effect{
		Flinch: {
			name: "flinch", turns: 1, seen: unannounced,
			hooks: []hook{onBeforeMove(func(s *sim, p *pokemon, _ hit) outcome {
				s.note(CouldNotMove, p, p.byOwn(Flinch))
				s.react(evFlinch, p)
				return failed
			}).ranked(8)},
		},

		// count is the tries left, counting the one at which it ends.
		Confusion: {
			name: "confusion",
			setUp: func(s *sim, _ *pokemon, c *memory, by cause) bool {
				least := 2 + count(by.isMove(moveAxeKick))
				c.count = int8(least + s.dice.pick(drawConfusionTurns, 6-least))
				return true
			},
			hooks: []hook{onBeforeMove(actConfused).ranked(3)},
		},

		Infatuation: {
			name: "infatuation", notPassed: true,
			setUp: func(s *sim, p *pokemon, c *memory, _ cause) bool { return p.gender.attracts(s.deref(c.source).gender) },
			hooks: []hook{
				endsWithSource(Infatuation),
				onBeforeMove(func(s *sim, _ *pokemon, _ hit) outcome {
					return failsIf(s.chance(drawInfatuation, 1, 2))
				}).ranked(2),
			},
		},

		Taunt: {
			name: "Taunt", turns: 3, phase: tauntPhase,
			setUp: func(s *sim, p *pokemon, c *memory, _ cause) bool {
				c.turns += uint8(count(p.turnsOut > 0 && !s.queue.willMove(p)))
				return true
			},
			hooks: forbidding(Taunt, 5, func(_ *sim, _ *pokemon, m *move) bool { return m.isStatus() }),
		},

		Disable: {
			name: "Disable", turns: 5, phase: disablePhase, notPassed: true,
			setUp: setUpDisable,
			hooks: forbidding(Disable, 7, func(_ *sim, p *pokemon, m *move) bool { return m.id == p.condition(Disable).move }),
		},

		Encore: {
			name: "Encore", turns: 3, phase: encorePhase, notPassed: true,
			setUp: setUpEncore,
			start: requeueForEncore,
			hooks: []hook{
				bans(func(_ *sim, p *pokemon, m *move) bool {
					forced := p.condition(Encore).move
					return m.id != forced && p.knows(forced)
				}),
				onTurnEnd(encorePhase, func(s *sim, p *pokemon) {
					if !p.hasPP(p.condition(Encore).move) {
						s.removeVolatile(p, Encore, cause{})
					}
				}),
			},
		},

		Torment: {
			name: "Torment", notPassed: true,
			hooks: []hook{bans(func(_ *sim, p *pokemon, m *move) bool { return m.id == p.lastMove })},
		},

		// Psychic Noise is the only move that gives it.
		HealBlock: {
			name: "Heal Block", turns: 2, phase: healBlockPhase,
			hooks: append(forbiddingKind(HealBlock, healing),
				onHeal(func(*sim, *pokemon, *pokemon, int, cause) modifier { return 0 }),
				keepsFromEating(func(_ *sim, _ *pokemon, item itemID) bool { return item.is(healsHolder) }),
			),
		},

		ThroatChop: {name: "Throat Chop", turns: 2, phase: throatChopPhase, hooks: forbiddingKind(ThroatChop, sound)},

		Imprison: {
			name: "Imprison", notPassed: true,
			hooks: []hook{
				bans(isImprisoned).forFoes(),
				stopsForbidden(Imprison, isImprisoned).forFoes().ranked(4),
			},
		},
	}
}

// forbidding keeps some moves from being chosen, and stops one that was chosen already.
func forbidding(c Condition, rank int, forbidden moveBan) []hook {
	return []hook{bans(forbidden), stopsForbidden(c, forbidden).ranked(rank)}
}

func stopsForbidden(c Condition, forbidden moveBan) hook {
	return onBeforeMove(func(s *sim, p *pokemon, h hit) outcome {
		if !forbidden(s, p, &h.move) {
			return carryOn
		}
		s.noteMove(CouldNotMove, h.user, h.id, p.byOwn(c))
		return failed
	})
}

// forbiddingKind forbids a kind of move, even when another move calls it.
func forbiddingKind(c Condition, kind moveFlags) []hook {
	return append(forbidding(c, 6, func(_ *sim, _ *pokemon, m *move) bool { return m.has(kind) }),
		onModifyMove(func(_ *sim, p *pokemon, h hit) {
			if h.has(kind) {
				h.cancelledBy = p.byOwn(c)
			}
		}),
	)
}

func isImprisoned(_ *sim, jailer *pokemon, m *move) bool { return jailer.knows(m.id) }

// endsWithSource ends a condition once whoever gave it has left.
func endsWithSource(c Condition) hook {
	return onUpdate(func(s *sim, p *pokemon) {
		if !s.sourceOf(p, c).active {
			s.removeVolatile(p, c, cause{})
		}
	})
}

// sourceOf returns who gave a Pokémon a volatile condition that it has.
func (s *state) sourceOf(p *pokemon, c Condition) *pokemon { return s.deref(p.condition(c).source) }

func actConfused(s *sim, p *pokemon, _ hit) outcome {
	confusion, by := p.condition(Confusion), p.byOwn(Confusion)
	if confusion.count--; confusion.count == 0 {
		s.removeVolatile(p, Confusion, cause{})
		return carryOn
	}
	s.announce(p, by, "{it} is confused, but goes on")
	if !s.chance(drawConfusionHit, 33, 100) {
		return carryOn
	}
	s.moveTarget = p
	s.note(CouldNotMove, p, by)
	s.damage(p, s.confusionDamage(p), by)
	return failed
}

func setUpDisable(s *sim, p *pokemon, c *memory, _ cause) bool {
	// This turn counts if the Pokémon has yet to move, or is moving now, as against Cursed Body.
	if s.queue.willMove(p) || s.move != nil && s.move.user == p && !s.move.danced {
		c.turns--
	}
	c.move = p.lastMove
	return c.move != noMove && (!p.knows(c.move) || p.hasPP(c.move))
}

func setUpEncore(s *sim, p *pokemon, c *memory, _ cause) bool {
	c.move = p.lastMove
	c.turns += uint8(count(!s.queue.willMove(p)))
	return p.hasPP(c.move) && !s.mechanics.moves[c.move].has(noEncore)
}

// requeueForEncore puts the forced move in the queue in place of the one chosen, where the mechanics do that.
func requeueForEncore(s *sim, p *pokemon) {
	chosen, forced := s.queue.moveOf(p), p.condition(Encore).move
	if !s.mechanics.encoreRequeues || chosen == nil || chosen.move == forced || s.holds(p, itemMentalHerb) {
		return
	}
	place := chosen.place
	s.queue.cancelAll(p)
	p.speed = s.actionSpeed(p)
	first := s.queueMove(p, forced, NoTarget)
	s.queue.moveOf(p).place = place
	s.queue.fitIn(first)
}
