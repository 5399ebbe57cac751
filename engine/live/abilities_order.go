package live

// slowStartTurns is how many full turns Slow Start lasts.
const slowStartTurns = 5

// orderAbilities change when their bearer moves, or whether it does.
func orderAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityChlorophyll: {hooks: []hook{doublesSpeedIn(Sun)}},
		abilitySwiftSwim:   {hooks: []hook{doublesSpeedIn(Rain)}},
		abilitySandRush:    {hooks: []hook{doublesSpeedIn(Sandstorm)}, traits: immuneToSand},
		abilitySlushRush:   {hooks: []hook{doublesSpeedIn(Snow)}},
		abilitySurgeSurfer: {hooks: []hook{doublesSpeedIn(ElectricTerrain)}},
		abilityQuickFeet: {
			traits: shrugsOffParalysis,
			hooks:  []hook{onSpeed(func(_ *sim, p *pokemon) modifier { return when(p.status != NoCondition, plus50) })},
		},

		abilityPrankster: {
			hooks: []hook{onPriority(func(_ *sim, _ *pokemon, a *action, m *move) {
				if m.isStatus() {
					a.priority++
					a.pranksterBoosted = true
				}
			})},
			words: words{Unaffected: "keeps its status moves from working on Dark types"},
		},
		abilityGaleWings: {hooks: []hook{onPriority(func(_ *sim, p *pokemon, a *action, m *move) {
			if m.typ == flying && p.atFullHP() {
				a.priority++
			}
		})}},
		abilityTriage: {hooks: []hook{onPriority(func(_ *sim, _ *pokemon, a *action, m *move) {
			if m.has(healing) {
				a.priority += 3
			}
		})}},

		abilityStall: {hooks: []hook{onBracket(func(_ *sim, _ *pokemon, a *action, _ *move) { a.bracket = -1 })}},
		abilityQuickDraw: {hooks: []hook{onBracket(func(s *sim, p *pokemon, a *action, m *move) {
			if !m.isStatus() && s.chance(drawAbility, 3, 10) {
				a.bracket = 1
				s.announce(p, p.byAbility(), "lets {it} move sooner")
			}
		}).ranked(-1)}},
		abilityMyceliumMight: {hooks: []hook{
			onBracket(func(_ *sim, _ *pokemon, a *action, m *move) {
				if m.isStatus() {
					a.bracket = -1
				}
			}).ranked(-1),
			onModifyMove(func(_ *sim, _ *pokemon, h hit) {
				if h.isStatus() {
					h.flags |= ignoresAbility
				}
			}),
		}},

		abilitySlowStart: slowStart(),
		abilityTruant:    truant(),
		abilityDancer:    {traits: dances, words: words{UsedMove: "copies the dance"}},
	}
}

func doublesSpeedIn(c Condition) hook {
	return onSpeed(func(s *sim, p *pokemon) modifier { return when(s.isUnder(p, c), double) })
}

// slowStart keeps the turns that are left in abilityMemory.count.
func slowStart() effect {
	return effect{
		start: func(s *sim, p *pokemon) {
			p.abilityMemory.count = slowStartTurns
			s.announce(p, p.byAbility(), "halves {its} Attack and Speed for 5 turns")
		},
		hooks: []hook{
			onOffense(func(_ *sim, p *pokemon, h hit) modifier {
				return when(p.abilityMemory.count > 0 && h.category == physical, half)
			}).ranked(5),
			onSpeed(func(_ *sim, p *pokemon) modifier { return when(p.abilityMemory.count > 0, half) }),
			onTurnEnd(latePhase, func(s *sim, p *pokemon) {
				if p.turnsOut == 0 || p.abilityMemory.count == 0 {
					return
				}
				if p.abilityMemory.count--; p.abilityMemory.count == 0 {
					s.note(WoreOff, p, p.byAbility())
				}
			}).inTier(2),
		},
		words: words{WoreOff: "ends: {its} Attack and Speed are back in full"},
	}
}

// truant has abilityMemory.on set when the next move is to be skipped.
func truant() effect {
	return effect{
		// One that gains it after having its turn loafs in the next.
		start: func(s *sim, p *pokemon) {
			p.abilityMemory.on = p.turnsOut > 0 && (p.result != carryOn || !s.queue.willMove(p))
		},
		hooks: []hook{onBeforeMove(func(_ *sim, p *pokemon, _ hit) outcome {
			loafs := p.abilityMemory.on
			p.abilityMemory.on = !loafs
			return failsIf(loafs)
		}).ranked(9)},
		words: words{CouldNotMove: "makes {it} skip every other turn"},
	}
}
