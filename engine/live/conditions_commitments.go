package live

import "slices"

// commitments is the conditions of a Pokémon that is in the middle of a move, or is paying for one.
func commitments() map[Condition]effect {
	skyward := []moveID{moveGust, moveTwister, moveThunder, moveHurricane, moveSmackDown, moveThousandArrows}
	return map[Condition]effect{
		// count is the turns that it has left. turns runs out first if a turn goes by without a hit.
		Rampage: {
			name: "rampage", traits: locksMove, turns: 2, seen: unannounced,
			setUp: func(s *sim, _ *pokemon, c *memory, by cause) bool {
				c.move = by.move()
				c.count = int8(2 + s.dice.pick(drawRampage, 2))
				return true
			},
			again: prolongRampage,
			hooks: []hook{onTurnEnd(lastOfAll, wearRampageDown), onAfterMove(endSpentRampage)},
			end: func(s *sim, p *pokemon) {
				if p.condition(Rampage).count <= 1 {
					s.addVolatile(p, Confusion, p.byOwn(Rampage))
				}
			},
		},

		Uproar: {
			name: "uproar", traits: locksMove, turns: 3, phase: latePhase,
			setUp: locksInto(moveUproar),
			hooks: []hook{
				refuses(func(_ *sim, _, _ *pokemon, c Condition, _ cause) bool { return c == Sleep }).forAnyone(),
				onTurnEnd(latePhase, func(s *sim, p *pokemon) {
					if p.has(ThroatChop) || p.lastMove == moveStruggle {
						s.removeVolatile(p, Uproar, cause{})
					}
				}),
			},
		},

		// count is the hits so far. Each but the last makes it last another turn.
		Rollout: {
			name: "Rollout", traits: locksMove, turns: 1, seen: unannounced,
			setUp: locksInto(moveRollout),
			hooks: []hook{onTurnEnd(lastOfAll, func(s *sim, p *pokemon) {
				if p.lastMove == moveStruggle {
					s.forget(p, Rollout)
				}
			})},
		},

		// count is how many times the power has doubled.
		FuryCutter: {
			name: "Fury Cutter", turns: 2, seen: unannounced,
			again: func(_ *sim, _ *pokemon, c *memory, _ cause) outcome {
				c.count = min(2, c.count+1)
				c.turns = 2
				return worked
			},
		},

		Recharging: {
			name: "recharging", traits: locksMove, turns: 2, seen: evident,
			setUp: locksInto(moveRecharge),
			hooks: []hook{onBeforeMove(spendTurnRecharging).ranked(11)},
		},

		// on is set until the move is let loose. The condition itself stays until the end of that turn.
		Charging: {
			name: "charging", traits: locksMove, turns: 2, seen: evident,
			hooks: []hook{onAborted(func(s *sim, p *pokemon, _ hit) { s.removeVolatile(p, Charging, cause{}) })},
			end:   (*sim).comeOutOfHiding,
		},
		Flying:      hideout("flight", 0, skyward, onDamage(doubledFor(moveGust, moveTwister)).asTarget()),
		Bouncing:    hideout("bounce", 0, skyward, onPower(doubledFor(moveGust, moveTwister)).asTarget()),
		Underground: burrow("burrow", moveEarthquake),
		Underwater:  burrow("dive", moveSurf, moveWhirlpool),
		Vanished:    hideout("vanishing", 0, nil),

		// on is set once it has lost its focus.
		Focusing: {
			name: "focus", turns: 1, seen: brief,
			hooks: []hook{
				onHit(func(_ *sim, p *pokemon, h hit) {
					if !h.isStatus() {
						p.condition(Focusing).on = true
					}
				}),
				refuses(func(_ *sim, _, _ *pokemon, c Condition, _ cause) bool { return c == Flinch }),
			},
		},

		HeatingBeak: {
			name: "heated beak", turns: 1, seen: brief,
			hooks: []hook{onHit(func(s *sim, p *pokemon, h hit) {
				if s.touches(h) {
					s.inflict(h.user, Burn, p.byOwn(HeatingBeak))
				}
			})},
		},

		Countering:    awaitsHit("Counter", Countering, moveCounter, physical),
		MirrorCoating: awaitsHit("Mirror Coat", MirrorCoating, moveMirrorCoat, special),

		GlaiveRush: {
			name: "Glaive Rush", seen: unannounced, notPassed: true,
			hooks: []hook{
				onFinalAccuracy(func(*sim, *pokemon, hit) modifier { return sureHit }),
				onDamage(func(*sim, *pokemon, hit) modifier { return double }).asTarget(),
				onBeforeMove(func(s *sim, p *pokemon, _ hit) outcome {
					s.removeVolatile(p, GlaiveRush, cause{})
					return carryOn
				}).ranked(100),
			},
		},

		Roost: {
			name: "Roost", traits: shedsFlying, turns: 1, phase: roostPhase, seen: brief,
			setUp: unlessTerastallized,
			start: func(_ *sim, p *pokemon) { p.retype() },
		},

		NoRetreat: {name: "No Retreat", hooks: []hook{trapsBearer()}},
	}
}

func locksInto(id moveID) func(*sim, *pokemon, *memory, cause) bool {
	return func(_ *sim, _ *pokemon, c *memory, _ cause) bool {
		c.move = id
		return true
	}
}

func prolongRampage(_ *sim, _ *pokemon, c *memory, _ cause) outcome {
	if c.count >= 2 {
		c.turns = 2
	}
	return worked
}

func wearRampageDown(s *sim, p *pokemon) {
	p.condition(Rampage).count--
	if p.status == Sleep {
		s.forget(p, Rampage)
	}
}

func endSpentRampage(s *sim, p *pokemon, _ hit) {
	if p.condition(Rampage).turns == 1 {
		s.removeVolatile(p, Rampage, cause{})
	}
}

func spendTurnRecharging(s *sim, p *pokemon, _ hit) outcome {
	s.note(CouldNotMove, p, p.byOwn(Recharging))
	s.removeVolatile(p, Recharging, cause{})
	if p.ability == abilityTruant {
		// The turn serves as its loafing too.
		p.abilityMemory.on = false
	}
	return stopped
}

// hideout puts a Pokémon out of the reach of all but a few moves.
func hideout(name string, more trait, reachedBy []moveID, hooks ...hook) effect {
	reach := onReach(func(_ *sim, _ *pokemon, h hit) outcome { return failsIf(!slices.Contains(reachedBy, h.id)) })
	return effect{name: name, traits: hidden | more, turns: 2, seen: evident, hooks: append(hooks, reach)}
}

// burrow is a hideout below the sandstorm, where the moves that reach do double damage.
func burrow(name string, reachedBy ...moveID) effect {
	return hideout(name, immuneToSand, reachedBy, onDamage(doubledFor(reachedBy...)).asTarget())
}

func doubledFor(moves ...moveID) hitFactor {
	return func(_ *sim, _ *pokemon, h hit) modifier { return when(slices.Contains(moves, h.id), double) }
}

func (s *sim) comeOutOfHiding(p *pokemon) {
	if p.traits&hidden != 0 {
		for c := Flying; c <= Vanished; c++ {
			s.removeVolatile(p, c, cause{})
		}
	}
}

// awaitsHit remembers the last hit of one category from a foe: amount is its damage, and target is where it came from.
func awaitsHit(name string, c Condition, answer moveID, answers category) effect {
	return effect{
		name: name, turns: 1, seen: private, notPassed: true,
		hooks: []hook{
			onDamaged(func(_ *sim, p *pokemon, h hit) {
				if h.category == answers && !h.user.isAllyOf(p) {
					taken := p.condition(c)
					taken.target = p.targetFor(h.user)
					taken.amount = int16(h.result().damage)
				}
			}),
			onRedirect(func(s *sim, p *pokemon, h hit) *pokemon {
				if h.id != answer {
					return nil
				}
				return s.standingAt(p, p.condition(c).target)
			}).ranked(-1),
		},
	}
}
