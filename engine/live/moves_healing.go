package live

// healingMoves are those that restore HP by more than a plain fraction.
func healingMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveMoonlight:  healsTargetBy(sunlightHealing),
		moveMorningSun: healsTargetBy(sunlightHealing),
		moveSynthesis:  healsTargetBy(sunlightHealing),
		moveShoreUp: healsTargetBy(func(s *sim, h hit) int {
			if s.activeWeather() == Sandstorm {
				return twoThirds.apply(h.target.maxHP())
			}
			return half.apply(h.target.maxHP())
		}),
		moveFloralHealing: healsTargetBy(func(s *sim, h hit) int {
			if s.terrain.id == GrassyTerrain {
				return twoThirds.apply(h.target.maxHP())
			}
			return fraction{1, 2}.ofRoundedUp(h.target.maxHP())
		}),
		moveHealPulse: healsTargetBy(func(s *sim, h hit) int {
			if s.hasAbility(h.user, abilityMegaLauncher) {
				return threeQuarters.apply(h.target.maxHP())
			}
			return fraction{1, 2}.ofRoundedUp(h.target.maxHP())
		}),

		moveJungleHealing: {do: healQuarterAndCure, fails: "there is nothing to heal or cure"},
		moveLunarBlessing: {do: healQuarterAndCure, fails: "there is nothing to heal or cure"},
		movePainSplit:     {do: shareHP},
		movePollenPuff: {
			tryMove: tryPollenPuff, tryHit: softenPollenPuff, do: healWithPollenPuff,
			fails: fullHP,
		},
		moveRest:        {try: tryRest, do: sleepAndRecover, fails: "its HP is full, or it cannot fall asleep"},
		moveStrengthSap: {do: sapStrength, fails: "the target's Attack can go no lower"},
	}
}

// healsTargetBy is a move that does not count as having failed when there is nothing to heal.
func healsTargetBy(amount moveFormula) behaviour {
	return behaviour{do: func(s *sim, h hit) outcome { return s.healOrExcuse(h, amount(s, h)) }, fails: fullHP}
}

func (s *sim) healOrExcuse(h hit, amount int) outcome {
	if s.heal(h.target, amount, h.cause()) {
		return worked
	}
	return excused
}

func sunlightHealing(s *sim, h hit) int {
	switch s.weatherForMove(h.target) {
	case NoCondition:
		return half.apply(h.target.maxHP())
	case Sun:
		if s.activeWeather() != Sun && s.has(h.user, bringsOwnSun) {
			s.announce(h.user, h.user.byAbility(), "gives {it} a sun of its own")
		}
		return twoThirds.apply(h.target.maxHP())
	default:
		return quarter.apply(h.target.maxHP())
	}
}

func healQuarterAndCure(s *sim, h hit) outcome {
	healed := s.heal(h.target, quarter.apply(h.target.maxHP()), h.cause())
	return workedIf(s.cure(h.target, h.cause()) || healed)
}

func shareHP(s *sim, h hit) outcome {
	s.announce(h.user, h.cause(), "evens out the two Pokémon's HP")
	average := max(1, (h.user.hp+h.target.hp)/2)
	for _, p := range [...]*pokemon{h.target, h.user} {
		if p.hp > average {
			s.loseHP(p, p.hp-average, h.cause())
		} else {
			s.gainHP(p, average-p.hp, h.cause())
		}
	}
	return worked
}

func tryPollenPuff(s *sim, h hit) outcome {
	if h.user.isAllyOf(h.target) && h.user.has(HealBlock) {
		s.noteMove(CouldNotMove, h.user, h.id, h.user.byOwn(HealBlock))
		return failed
	}
	return carryOn
}

func softenPollenPuff(_ *sim, h hit) outcome {
	if h.user.isAllyOf(h.target) {
		h.power = 0
		h.infiltrates = true
	}
	return carryOn
}

func healWithPollenPuff(s *sim, h hit) outcome {
	if !h.user.isAllyOf(h.target) {
		return carryOn
	}
	return s.healOrExcuse(h, h.target.maxHP()/2)
}

func tryRest(s *sim, h hit) outcome {
	switch user := h.user; {
	case s.countsAsAsleep(user), user.atFullHP():
		return failed
	case s.hasAbility(user, abilityInsomnia), s.hasAbility(user, abilityVitalSpirit):
		s.note(MoveFailed, user, user.byAbility())
		return failed
	}
	return carryOn
}

// restTries counts the try at which it wakes.
const restTries = 3

func sleepAndRecover(s *sim, h hit) outcome {
	p, by := h.target, h.cause()
	// These two refuse Rest without showing themselves.
	by.told = p.ability != abilityLeafGuard && p.ability != abilityPurifyingSalt
	if s.setStatus(p, Sleep, by) != worked {
		return failed
	}
	// A Lum Berry may have woken it already.
	if p.status == Sleep {
		p.statusTurns = restTries
	}
	s.heal(p, p.maxHP(), by)
	return worked
}

func sapStrength(s *sim, h hit) outcome {
	if h.target.stages[Attack] == -maxStage {
		return failed
	}
	strength := s.stat(h.target, Attack)
	lowered := s.changeStages(h.target, stages{Attack: -1}, h.cause()) == worked
	return workedIf(s.heal(h.user, strength, h.cause().from(h.target.ref)) || lowered)
}
