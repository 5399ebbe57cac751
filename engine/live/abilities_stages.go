package live

import "slices"

// stageAbilities guard, alter or raise stages.
func stageAbilities() map[abilityID]effect {
	everyStat := []Stat{Attack, Defense, SpAttack, SpDefense, Speed, Accuracy, Evasion}
	return map[abilityID]effect{
		// Others cannot lower them.
		abilityClearBody:     {hooks: []hook{keepsStages(everyStat...)}},
		abilityFullMetalBody: {hooks: []hook{keepsStages(everyStat...)}},
		abilityWhiteSmoke:    {hooks: []hook{keepsStages(everyStat...)}},
		abilityHyperCutter:   {hooks: []hook{keepsStages(Attack)}},
		abilityBigPecks:      {hooks: []hook{keepsStages(Defense)}},
		abilityIlluminate:    {hooks: []hook{keepsStages(Accuracy), seesPastEvasion()}},
		abilityKeenEye:       {hooks: []hook{keepsStages(Accuracy), seesPastEvasion()}},
		abilityMirrorArmor:   {hooks: []hook{filtersStages(reflectLoweredStages)}},
		abilityGuardDog: {
			traits: anchored, hooks: []hook{filtersStages(riseToIntimidation).ranked(2)},
			words: words{Unaffected: "holds it in place"},
		},

		// They count differently.
		abilityContrary: multipliesStageChanges(-1),
		abilitySimple:   multipliesStageChanges(2),
		abilityUnaware:  {traits: ignoresStages},

		// They rise in answer.
		abilityCompetitive: answersLoweredStat(SpAttack),
		abilityDefiant:     answersLoweredStat(Attack),
		abilityOpportunist: opportunist(),
		abilitySteadfast: {hooks: []hook{
			onFlinch(func(s *sim, p *pokemon) { s.changeStages(p, stages{Speed: 1}, p.byAbility()) }),
		}},

		// They rise when others faint.
		abilityChillingNeigh: {hooks: []hook{risesWithKnockOuts(Attack)}},
		abilityMoxie:         {hooks: []hook{risesWithKnockOuts(Attack)}},
		abilityGrimNeigh:     {hooks: []hook{risesWithKnockOuts(SpAttack)}},
		abilityBeastBoost:    {hooks: []hook{onKnockOut(raiseBestStatByTally)}},
		abilityEelevate: {
			traits: levitates, hooks: []hook{onKnockOut(raiseBestStatByTally)},
			words: words{Unaffected: "keeps it above Ground moves"},
		},
		abilitySoulHeart: {hooks: []hook{
			onFaint(func(s *sim, p, _ *pokemon, _ cause) {
				s.changeStages(p, stages{SpAttack: 1}, p.byAbility())
			}).forAnyone().ranked(1),
		}},

		// They change each turn.
		abilityMoody: {hooks: []hook{onTurnEnd(latePhase, swingMood).inTier(2)}},
		abilitySpeedBoost: {hooks: []hook{
			onTurnEnd(latePhase, func(s *sim, p *pokemon) {
				if p.turnsOut > 0 {
					s.changeStages(p, stages{Speed: 1}, p.byAbility())
				}
			}).inTier(2),
		}},
	}
}

// keepsStages keeps others from lowering some stats.
func keepsStages(stats ...Stat) hook {
	return filtersStages(func(_ *sim, _ *pokemon, c stageChange) stages {
		if c.isImposed() {
			for _, stat := range stats {
				c.stages[stat] = max(0, c.stages[stat])
			}
		}
		return c.stages
	})
}

func (c stageChange) isIntimidation() bool {
	return c.by.isAbility(abilityIntimidate) && c.stages[Attack] != 0
}

func resistsIntimidate() hook {
	return filtersStages(func(_ *sim, _ *pokemon, c stageChange) stages {
		if c.isIntimidation() {
			c.stages[Attack] = 0
		}
		return c.stages
	})
}

func riseToIntimidation(s *sim, p *pokemon, c stageChange) stages {
	if c.isIntimidation() {
		c.stages[Attack] = 0
		s.changeStages(p, stages{Attack: 1}, p.byAbility().aloud())
	}
	return c.stages
}

// reflectLoweredStages sends each stat back as a change of its own.
func reflectLoweredStages(s *sim, p *pokemon, c stageChange) stages {
	source := s.deref(c.by.source)
	if source == nil || source == p || c.by.isAbility(abilityMirrorArmor) {
		return c.stages
	}
	for stat := Attack; stat <= Evasion; stat++ {
		if c.stages[stat] < 0 && source.hp > 0 {
			s.changeStages(source, stageOf(stat, int(c.stages[stat])), p.byAbility().aloud())
		}
	}
	return c.stages.raised()
}

func multipliesStageChanges(n int8) effect {
	return effect{hooks: []hook{altersStages(func(_ *sim, _ *pokemon, c stageChange) stages { return c.stages.times(n) })}}
}

func answersLoweredStat(raised Stat) effect {
	return effect{hooks: []hook{
		onStageMoved(func(s *sim, p *pokemon, c stageChange) {
			if c.by.isFromFoeOf(p) && c.stages.anyLowered() {
				s.changeStages(p, stageOf(raised, 2), p.byAbility().aloud())
			}
		}),
	}}
}

// opportunist saves up what its foes gain, and copies it at the next pause.
func opportunist() effect {
	drop := func(_ *sim, p *pokemon) { p.abilityMemory.stages = stages{} }
	spend := func(s *sim, p *pokemon) {
		if saved := p.abilityMemory.stages; saved != (stages{}) {
			s.changeStages(p, saved, p.byAbility())
			drop(s, p)
		}
	}
	return effect{end: drop, hooks: []hook{
		onStagesMoved(func(_ *sim, p *pokemon, c stageChange) { p.abilityMemory.saveRises(c) }).forFoes(),
		onEntry(spend).forAnyone().ranked(-3),
		onMega(spend).forAnyone(),
		onTera(spend).forAnyone(),
		onAfterMove(func(s *sim, p *pokemon, _ hit) { spend(s, p) }).forAnyone(),
		onTurnEnd(formPhase, spend),
	}}
}

func risesWithKnockOuts(stat Stat) hook {
	return onKnockOut(func(s *sim, p *pokemon, tally int) { s.changeStages(p, stageOf(stat, tally), p.byAbility()) })
}

func raiseBestStatByTally(s *sim, p *pokemon, tally int) {
	best := bestStat(func(stat Stat) int { return int(p.stats[stat]) })
	s.changeStages(p, stageOf(best, tally), p.byAbility())
}

// swingMood raises one stat by two stages, and lowers another by one.
func swingMood(s *sim, p *pokemon) {
	var change stages
	if canRise := p.statsBelowLimit(Speed, maxStage); len(canRise) > 0 {
		change[oneOf(s, drawAbility, canRise)] = 2
	}
	canFall := slices.DeleteFunc(p.statsBelowLimit(Speed, -maxStage), func(stat Stat) bool { return change[stat] != 0 })
	if len(canFall) > 0 {
		change[oneOf(s, drawAbility, canFall)] = -1
	}
	s.changeStages(p, change, p.byAbility())
}

// saveRises keeps what a foe gained, for Opportunist or a Mirror Herb to copy. Neither copies a copy.
func (m *effectMemory) saveRises(c stageChange) {
	if c.by.isAbility(abilityOpportunist) || c.by.isItem(itemMirrorHerb) {
		return
	}
	for stat, amount := range c.stages.raised() {
		m.stages[stat] += amount
	}
}
