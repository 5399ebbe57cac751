package live

// afflictions is the conditions that wear a Pokémon down, hold it in place or lay it open.
func afflictions() map[Condition]effect {
	return map[Condition]effect{
		// target is where the seeder stood. Whoever stands there gets the HP.
		LeechSeed: {
			name: "Leech Seed",
			setUp: func(s *sim, p *pokemon, c *memory, _ cause) bool {
				c.target = p.targetFor(s.deref(c.source))
				return true
			},
			hooks: []hook{onTurnEnd(leechSeedPhase, sapBySeed)},
		},

		Curse: {
			name:  "Curse",
			hooks: []hook{onTurnEnd(cursePhase, func(s *sim, p *pokemon) { s.damage(p, p.share(4), p.byOwn(Curse)) })},
		},

		SaltCure: {
			name: "Salt Cure", notPassed: true,
			hooks: []hook{onTurnEnd(bindingPhase, func(s *sim, p *pokemon) {
				parts := s.mechanics.saltCurePart
				if p.is(water) || p.is(steel) {
					parts /= 2
				}
				s.damage(p, p.share(parts), p.byOwn(SaltCure))
			})},
		},

		// It takes one part in count of its HP each turn. amount is how many turns it has beyond the least.
		Bound: {
			name: "binding", phase: bindingPhase,
			setUp: setUpBinding,
			hooks: gripping(Bound, bindingPhase, func(s *sim, p *pokemon) {
				s.damage(p, p.share(int(p.condition(Bound).count)), p.byOwn(Bound))
			}),
		},

		Octolock: {
			name: "Octolock",
			hooks: gripping(Octolock, grindingPhase, func(s *sim, p *pokemon) {
				s.changeStages(p, stages{Defense: -1, SpDefense: -1}, s.sourceOf(p, Octolock).byMove(moveOctolock))
			}),
		},

		SyrupBomb: {
			name: "Syrup Bomb", turns: 4, phase: grindingPhase, notPassed: true,
			hooks: []hook{
				endsWithSource(SyrupBomb),
				onTurnEnd(grindingPhase, func(s *sim, p *pokemon) {
					s.changeStages(p, stages{Speed: -1}, p.byOwn(SyrupBomb).from(p.condition(SyrupBomb).source))
				}),
			},
		},

		// It ends as its source leaves. See clearStay.
		Trapped: {
			name: "trap", notPassed: true,
			setUp: func(s *sim, _ *pokemon, c *memory, _ cause) bool { return s.deref(c.source).hp > 0 },
			hooks: []hook{trapsBearer()},
		},

		Yawn: {
			name: "Yawn", turns: 2, phase: yawnPhase, notPassed: true,
			end: func(s *sim, p *pokemon) { s.inflict(p, Sleep, p.byOwn(Yawn).from(p.condition(Yawn).source)) },
		},

		PerishSong: {
			name: "Perish Song", turns: 4, phase: perishPhase,
			hooks: []hook{onTurnEnd(perishPhase, func(s *sim, p *pokemon) {
				s.announce(p, p.byOwn(PerishSong), perishWarnings[p.condition(PerishSong).turns])
			})},
			end: func(s *sim, p *pokemon) { s.knockOut(p, p.byOwn(PerishSong)) },
		},

		TarShot: {
			name:  "Tar Shot",
			setUp: unlessTerastallized,
			hooks: []hook{onEffectiveness(func(_ *sim, _ *pokemon, h hit, doublings int) int {
				return doublings + count(h.typ == fire)
			}).ranked(-2)},
		},

		SmackDown: {
			name: "Smack Down", traits: weighedDown, notPassed: true,
			setUp: setUpSmackDown,
			again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
				if s.knockOutOfSky(p, by) {
					s.noteBegan(p, c, by)
				}
				return worked
			},
		},

		GastroAcid: {
			name: "Gastro Acid", traits: suppressesAbility,
			setUp: func(s *sim, p *pokemon, _ *memory, _ cause) bool { return !s.abilityIsShielded(p) },
			start: (*sim).endAbility,
			passed: func(s *sim, p *pokemon) {
				if p.ability.is(permanent) {
					s.removeVolatile(p, GastroAcid, cause{})
				}
			},
		},

		Electrify: {
			name: "Electrify", turns: 1, seen: brief,
			hooks: []hook{onMoveType(func(_ *sim, _ *pokemon, h hit) {
				if h.id != moveStruggle {
					h.typ = electric
				}
			}).ranked(-2)},
		},

		// It marks those whom the added effect reached, until the move is over.
		SparklingAria: {name: "Sparkling Aria", seen: unannounced},
	}
}

// perishWarnings is indexed by the turns left.
var perishWarnings = [...]string{
	1: "gives {it} 1 more turn",
	2: "gives {it} 2 more turns",
	3: "gives {it} 3 more turns",
}

func trapsBearer() hook { return traps(func(*sim, *pokemon, *pokemon) bool { return true }) }

func unlessTerastallized(_ *sim, p *pokemon, _ *memory, _ cause) bool { return !p.terastallized }

// gripping traps a Pokémon and squeezes it each turn, for as long as the source of the condition stays out.
func gripping(c Condition, at phase, squeeze reaction) []hook {
	return []hook{
		traps(func(s *sim, p, _ *pokemon) bool { return s.sourceOf(p, c).active }),
		onTurnEnd(at, func(s *sim, p *pokemon) {
			if source := s.sourceOf(p, c); source.active && source.hp > 0 && source.turnsOut > 0 {
				squeeze(s, p)
			} else {
				s.removeVolatile(p, c, cause{})
			}
		}),
	}
}

func setUpBinding(s *sim, _ *pokemon, c *memory, by cause) bool {
	binder := s.deref(c.source)
	c.move = by.move()
	c.turns = longTurns
	if !s.holds(binder, itemGripClaw) {
		c.turns = uint8(leastBindingTurns + s.dice.pick(drawBinding, 2))
	}
	c.amount = int16(c.turns - leastBindingTurns)
	c.count = bindingPart(s.holds(binder, itemBindingBand))
	return true
}

const leastBindingTurns = 5

func bindingPart(withBand bool) int8 {
	if withBand {
		return 6
	}
	return 8
}

func sapBySeed(s *sim, p *pokemon) {
	fed := s.standingAt(p, p.condition(LeechSeed).target)
	if fed == nil || fed.hp == 0 {
		return
	}
	if sapped := s.damage(p, p.share(8), p.byOwn(LeechSeed).from(fed.ref)); sapped > 0 {
		s.heal(fed, sapped, p.byOwn(LeechSeed))
	}
}

// setUpSmackDown takes only on a Pokémon that was off the ground. An Air Balloon does not count.
func setUpSmackDown(s *sim, p *pokemon, _ *memory, by cause) bool {
	aloft := p.is(flying) || s.hasAbility(p, abilityLevitate) || s.hasAbility(p, abilityEelevate)
	heldDown := s.holds(p, itemIronBall) || p.has(Ingrain) || s.field.has(Gravity)
	fell := s.knockOutOfSky(p, by)
	return s.removeVolatile(p, MagnetRise, by) || fell || aloft && !heldDown
}

// knockOutOfSky calls off a Pokémon's Fly or Bounce, and reports whether it was in the middle of one.
func (s *sim) knockOutOfSky(p *pokemon, by cause) bool {
	if !s.removeVolatile(p, Flying, by) && !s.removeVolatile(p, Bouncing, by) {
		return false
	}
	s.queue.cancelMove(p)
	s.removeVolatile(p, Charging, by)
	return true
}
