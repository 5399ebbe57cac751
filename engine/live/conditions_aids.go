package live

// aids is the conditions that a Pokémon gives itself or its ally, for their own good.
func aids() map[Condition]effect {
	return map[Condition]effect{
		AquaRing: {name: "Aqua Ring", hooks: []hook{nourishes(AquaRing, aquaRingPhase)}},
		Ingrain: {
			name: "Ingrain", traits: weighedDown | anchored,
			hooks: []hook{nourishes(Ingrain, ingrainPhase), trapsBearer()},
			words: words{Unaffected: "holds it in place"},
		},
		MagnetRise: {
			name: "Magnet Rise", traits: floats, turns: 5, phase: magnetRisePhase,
			words: words{Unaffected: "keeps it above Ground moves"},
		},

		FocusEnergy: {
			name:  "Focus Energy",
			setUp: func(_ *sim, p *pokemon, _ *memory, _ cause) bool { return !p.has(DragonCheer) },
			hooks: []hook{onCriticalStage(func(_ *sim, _ *pokemon, _ hit, stage int) int { return stage + 2 })},
		},

		// count is the stages that it gives, which a later change of type does not alter.
		DragonCheer: {
			name: "Dragon Cheer",
			setUp: func(_ *sim, p *pokemon, c *memory, _ cause) bool {
				c.count = int8(1 + count(p.is(dragon)))
				return !p.has(FocusEnergy)
			},
			hooks: []hook{onCriticalStage(func(_ *sim, p *pokemon, _ hit, stage int) int {
				return stage + int(p.condition(DragonCheer).count)
			})},
		},

		Charge: {
			name: "Charge",
			again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
				s.noteBegan(p, c, by)
				return worked
			},
			hooks: []hook{
				onPower(scaledIf(double, hitOfType(electric))).ranked(9),
				onAborted(spendCharge),
				onAfterMove(spendCharge),
			},
		},

		// count is its layers, and amount tallies the stages that they moved. See stockpiledSpDefense.
		Stockpile: {
			name: "Stockpile", notPassed: true,
			setUp: func(_ *sim, _ *pokemon, c *memory, _ cause) bool {
				c.count = 1
				return true
			},
			start: braceWithStockpile,
			again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
				c.count++
				s.noteBegan(p, c, by)
				braceWithStockpile(s, p)
				return worked
			},
			end: takeBackStockpiledStages,
		},

		DefenseCurl: {name: "Defense Curl", seen: unannounced, notPassed: true},

		Minimize: {
			name: "Minimize", seen: unannounced, notPassed: true,
			hooks: []hook{
				onFinalAccuracy(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.has(tramples), sureHit) }),
				onDamage(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.has(tramples), double) }).asTarget(),
			},
		},

		// source is whom it has taken aim at.
		LockOn: {
			name: "Lock-On", turns: 2, notPassed: true,
			hooks: []hook{
				onReach(func(_ *sim, _ *pokemon, h hit) outcome {
					if h.isLockedOn() {
						return worked
					}
					return carryOn
				}).asUser().ranked(1),
				onFinalAccuracy(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.isLockedOn(), sureHit) }).asUser(),
			},
		},

		DestinyBond: {
			name: "Destiny Bond", notPassed: true,
			hooks: []hook{
				onFaint(takeAttackerAlong),
				onBeforeMove(func(s *sim, p *pokemon, h hit) outcome {
					if h.id != moveDestinyBond {
						s.removeVolatile(p, DestinyBond, cause{})
					}
					return carryOn
				}).ranked(-1),
				onAborted(func(s *sim, p *pokemon, _ hit) { s.removeVolatile(p, DestinyBond, cause{}) }),
			},
		},

		PowerTrick: tradesAttackAndDefense("Power Trick"),
		PowerShift: tradesAttackAndDefense("Power Shift"),
	}
}

func nourishes(c Condition, at phase) hook {
	return onTurnEnd(at, func(s *sim, p *pokemon) { s.heal(p, p.share(16), p.byOwn(c)) })
}

func spendCharge(s *sim, p *pokemon, h hit) {
	if h.typ == electric && h.id != moveCharge {
		s.removeVolatile(p, Charge, cause{})
	}
}

const (
	mostStockpiled = 3
	// stockpiledSpDefense is what a stage of Sp. Def adds to Stockpile's tally. One of Defense adds 1.
	stockpiledSpDefense = mostStockpiled + 1
)

func braceWithStockpile(s *sim, p *pokemon) {
	store, before := p.condition(Stockpile), p.stages
	s.changeStages(p, stages{Defense: 1, SpDefense: 1}, p.byOwn(Stockpile))
	store.amount += int16(count(p.stages[Defense] != before[Defense]))
	store.amount += int16(count(p.stages[SpDefense] != before[SpDefense]) * stockpiledSpDefense)
}

func takeBackStockpiledStages(s *sim, p *pokemon) {
	if tally := int8(p.condition(Stockpile).amount); tally != 0 {
		gained := stages{Defense: tally % stockpiledSpDefense, SpDefense: tally / stockpiledSpDefense}
		s.changeStages(p, gained.times(-1), p.byOwn(Stockpile))
	}
}

func (h hit) isLockedOn() bool { return h.user.condition(LockOn).source == h.target.ref }

func takeAttackerAlong(s *sim, p, _ *pokemon, by cause) {
	if by.kind == causeMove && by.isFromFoeOf(p) && !s.mechanics.moves[by.move()].has(delayed) {
		s.announce(p, p.byOwn(DestinyBond), "{it} takes its attacker down with it")
		s.knockOut(s.deref(by.source), p.byOwn(DestinyBond))
	}
}

// tradesAttackAndDefense lasts until its move is used again.
func tradesAttackAndDefense(name string) effect {
	swap := func(_ *sim, p *pokemon) { p.stats[Attack], p.stats[Defense] = p.stats[Defense], p.stats[Attack] }
	return effect{
		name: name, start: swap, end: swap, passed: swap,
		again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
			s.removeVolatile(p, c.id, by)
			return worked
		},
	}
}
