package live

// stageMoves are those that change stages or stats in a way that plain figures cannot tell.
func stageMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveAcupressure:    {do: raiseRandomStat, fails: "no stat can go higher"},
		moveBellyDrum:      {do: drumBelly, fails: "it needs over half its HP, and Attack that can still rise"},
		moveClangorousSoul: buysStagesWithHP(33),
		moveFilletAway:     buysStagesWithHP(50),
		moveGrowth:         {modify: growInSun},
		moveMagneticFlux:   {do: raisePlusAndMinus, fails: "nobody on its side has Plus or Minus"},
		moveOrderUp:        {afterAttack: raiseByCommander},
		moveFellStinger: {afterAttack: func(s *sim, h hit) {
			if h.target.hp == 0 {
				s.changeStages(h.user, stages{Attack: 3}, h.cause())
			}
		}},
		moveTakeHeart: {do: func(s *sim, h hit) outcome {
			raised := s.changeStages(h.target, stages{SpAttack: 1, SpDefense: 1}, h.cause()) == worked
			return workedIf(s.cure(h.target, h.cause()) || raised)
		}},

		moveClearSmog: {do: func(s *sim, h hit) outcome {
			s.resetStages(h.target, h.cause())
			return worked
		}},
		moveHaze: {do: func(s *sim, h hit) outcome {
			for _, p := range s.actives() {
				s.resetStages(p, h.cause())
			}
			return worked
		}},
		movePsychUp: {do: func(s *sim, h hit) outcome {
			s.setStages(h.user, h.target.stages, h.cause())
			s.copyFocus(h.user, h.target, h.quietCause())
			return worked
		}},
		moveTopsyTurvy:    {do: invertStages, fails: "the target has no stat changes"},
		moveSpectralThief: {tryHit: stealRaisedStages},
		moveGuardSwap:     swapsStagesOf(Defense, SpDefense),
		movePowerSwap:     swapsStagesOf(Attack, SpAttack),
		moveHeartSwap:     swapsStagesOf(Attack, Defense, SpAttack, SpDefense, Speed, Accuracy, Evasion),

		moveGuardSplit: averagesStats("evens out the two Pokémon's defenses", Defense, SpDefense),
		movePowerSplit: averagesStats("evens out the two Pokémon's attacking stats", Attack, SpAttack),
		moveSpeedSwap: {do: func(s *sim, h hit) outcome {
			h.user.stats[Speed], h.target.stats[Speed] = h.target.stats[Speed], h.user.stats[Speed]
			s.announce(h.user, h.cause(), "swaps the two Pokémon's Speed")
			return worked
		}},
	}
}

func raiseRandomStat(s *sim, h hit) outcome {
	stats := h.target.statsBelowLimit(Evasion, maxStage)
	if len(stats) == 0 {
		return failed
	}
	s.changeStages(h.target, stageOf(oneOf(s, drawMove, stats), 2), h.cause())
	return worked
}

func drumBelly(s *sim, h hit) outcome {
	p := h.target
	if p.atOrBelow(2) || p.maxHP() == 1 || p.stages[Attack] == maxStage {
		return failed
	}
	s.loseHP(p, p.share(2), h.cause())
	s.changeStages(p, stages{Attack: 2 * maxStage}, h.cause())
	return worked
}

// buysStagesWithHP is a move that costs a percentage of the user's greatest HP, but only if a stage moves.
func buysStagesWithHP(percent int) behaviour {
	return behaviour{
		try: func(_ *sim, h hit) outcome {
			return failsIf(100*h.user.hp <= percent*h.user.maxHP() || h.user.maxHP() == 1)
		},
		tryHit: func(s *sim, h hit) outcome {
			bought := h.onTarget.stages
			h.onTarget.stages = stages{}
			return s.changeStages(h.target, bought, h.cause())
		},
		do: func(s *sim, h hit) outcome {
			s.loseHP(h.target, max(1, percent*h.target.maxHP()/100), h.cause())
			return worked
		},
		fails: "it has too little HP",
	}
}

func growInSun(s *sim, h hit) {
	switch {
	case s.has(h.user, bringsOwnSun) && s.activeWeather() != Sun:
		// With Mega Sol and no real sun, it raises nothing at all.
		h.onTarget.stages = stages{}
	case s.weatherForMove(h.user) == Sun:
		h.onTarget.stages = h.onTarget.stages.times(2)
	}
}

func raisePlusAndMinus(s *sim, h hit) outcome {
	raised := false
	for _, p := range s.livingOn(h.user.side) {
		if s.hasPlusOrMinus(p) {
			raised = s.changeStages(p, stages{Defense: 1, SpDefense: 1}, h.quietCause()) == worked || raised
		}
	}
	return workedIf(raised)
}

func raiseByCommander(s *sim, h hit) {
	commanded := h.user.condition(Commanded)
	if commanded == nil {
		return
	}
	stat := Attack
	switch s.deref(commanded.source).own.species {
	case speciesTatsugiriDroopy:
		stat = Defense
	case speciesTatsugiriStretchy:
		stat = Speed
	default:
	}
	s.changeStages(h.user, stageOf(stat, 1), h.cause())
}

func invertStages(s *sim, h hit) outcome {
	if h.target.stages == (stages{}) {
		return failed
	}
	s.setStages(h.target, h.target.stages.times(-1), h.cause())
	return worked
}

func stealRaisedStages(s *sim, h hit) outcome {
	stolen := h.target.stages.raised()
	if h.hit > 1 || stolen == (stages{}) {
		return carryOn
	}
	s.changeStages(h.user, stolen, h.cause())
	left := h.target.stages
	for stat, stage := range stolen {
		if stage > 0 {
			left[stat] = 0
		}
	}
	s.setStages(h.target, left, h.cause())
	return carryOn
}

func swapsStagesOf(stats ...Stat) behaviour {
	return behaviour{do: func(s *sim, h hit) outcome {
		own, theirs := h.user.stages, h.target.stages
		for _, stat := range stats {
			own[stat], theirs[stat] = theirs[stat], own[stat]
		}
		s.setStages(h.user, own, h.cause())
		s.setStages(h.target, theirs, h.cause())
		return worked
	}}
}

func averagesStats(words string, stats ...Stat) behaviour {
	return behaviour{do: func(s *sim, h hit) outcome {
		for _, stat := range stats {
			average := (h.user.stats[stat] + h.target.stats[stat]) / 2
			h.user.stats[stat], h.target.stats[stat] = average, average
		}
		s.announce(h.user, h.cause(), words)
		return worked
	}}
}
