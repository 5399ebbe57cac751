package live

// chancyMoves are those with a rule of their own for whether they work, what a miss costs, or what they may inflict.
func chancyMoves() map[moveID]behaviour {
	crashing := behaviour{onFailure: func(s *sim, h hit) { s.damage(h.user, h.user.share(2), h.user.byOwn(Crash)) }}
	// It changes nothing, and yet does not fail.
	onlyForShow := behaviour{do: func(s *sim, h hit) outcome {
		s.announce(h.user, h.cause(), "is only for show")
		return worked
	}}
	return map[moveID]behaviour{
		moveBleakwindStorm: {modify: neverMissInRain},
		moveSandsearStorm:  {modify: neverMissInRain},
		moveWildboltStorm:  {modify: neverMissInRain},
		moveHurricane:      {modify: aimByRainOrSun},
		moveThunder:        {modify: aimByRainOrSun},
		moveBlizzard: {modify: func(s *sim, h hit) {
			if s.activeWeather() == Snow {
				h.accuracy = alwaysHits
			}
		}},

		moveAxeKick:       crashing,
		moveHighJumpKick:  crashing,
		moveSupercellSlam: crashing,

		moveDreamEater: {
			spares: func(s *sim, h hit) bool { return !s.countsAsAsleep(h.target) },
			words:  words{Unaffected: "works only on a sleeper"},
		},
		moveSnore:      {try: failUnlessAsleep, fails: "it must be asleep"},
		moveLastResort: {try: failUnlessOthersUsed, fails: "it must use all its other moves first"},
		moveHyperspaceFury: {
			try:   func(_ *sim, h hit) outcome { return failsIf(h.user.species != speciesHoopaUnbound) },
			fails: "only Hoopa Unbound can use it",
		},
		moveDarkVoid: {
			try: func(_ *sim, h hit) outcome {
				return failsIf(h.user.species.facts().family != speciesDarkrai && !h.bounced)
			},
			fails: "only Darkrai can use it",
		},

		moveBurningJealousy: {addedEffect: burnIfStatRose},
		moveDireClaw:        inflictsOneOf(Poison, Paralysis, Sleep),
		moveTriAttack:       inflictsOneOf(Burn, Paralysis, Freeze),

		moveCelebrate: onlyForShow,
		moveHappyHour: onlyForShow,
		moveHoldHands: onlyForShow,
		moveSplash:    onlyForShow,
	}
}

func neverMissInRain(s *sim, h hit) {
	if h.target != nil && s.weatherForMove(h.target) == Rain {
		h.accuracy = alwaysHits
	}
}

func aimByRainOrSun(s *sim, h hit) {
	neverMissInRain(s, h)
	if h.target != nil && s.weatherForMove(h.target) == Sun {
		h.accuracy = 50
	}
}

func (s *sim) countsAsAsleep(p *pokemon) bool { return p.status == Sleep || s.has(p, seemsAsleep) }

func failUnlessAsleep(s *sim, h hit) outcome { return failsIf(!s.countsAsAsleep(h.user)) }

func failUnlessOthersUsed(_ *sim, h hit) outcome {
	others := 0
	for _, slot := range h.user.moves {
		if slot.id == noMove || slot.id == h.id {
			continue
		}
		if !slot.used {
			return failed
		}
		others++
	}
	return failsIf(others == 0 || !h.user.knows(h.id))
}

func burnIfStatRose(s *sim, h hit) {
	if h.target.thisTurn.statRose {
		s.inflict(h.target, Burn, h.quietCause())
	}
}

func inflictsOneOf(statuses ...Condition) behaviour {
	return behaviour{addedEffect: func(s *sim, h hit) {
		// Safeguard stops these even from a user with Infiltrator.
		s.inflict(h.target, oneOf(s, drawMove, statuses), h.user.byMove(h.id))
	}}
}
