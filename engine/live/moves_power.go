package live

// powerMoves are those whose power depends on how the battle stands.
func powerMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		// HP.
		moveBrine:        poweredBy(double, func(_ *sim, h hit) bool { return h.target.atOrBelow(2) }),
		moveCrushGrip:    powerByTargetsHP(120),
		moveHardPress:    powerByTargetsHP(100),
		moveDragonEnergy: {powerFrom: powerByUsersHP},
		moveEruption:     {powerFrom: powerByUsersHP},
		moveWaterSpout:   {powerFrom: powerByUsersHP},
		moveFlail:        {powerFrom: powerByDesperation},
		moveReversal:     {powerFrom: powerByDesperation},

		// Weight, Speed and stages.
		moveGrassKnot:   {powerFrom: powerByTargetsWeight},
		moveLowKick:     {powerFrom: powerByTargetsWeight},
		moveHeatCrash:   {powerFrom: powerByOutweighing},
		moveHeavySlam:   {powerFrom: powerByOutweighing},
		moveElectroBall: {powerFrom: powerByOutspeeding},
		moveGyroBall:    {powerFrom: powerBySlowness},
		movePowerTrip:   {powerFrom: powerByRaisedStages},
		moveStoredPower: {powerFrom: powerByRaisedStages},

		// Status.
		moveBarbBarrage:    poweredBy(double, targetIsPoisoned),
		moveVenoshock:      poweredBy(double, targetIsPoisoned),
		moveHex:            basePowerDoubles(targetHasStatus),
		moveInfernalParade: basePowerDoubles(targetHasStatus),
		moveFacade: poweredBy(double, func(_ *sim, h hit) bool {
			return h.user.status != NoCondition && h.user.status != Sleep
		}),

		// What has happened so far.
		moveAssurance:       basePowerDoubles(func(_ *sim, h hit) bool { return h.target.thisTurn.hpWhenHurt > 0 }),
		moveAvalanche:       basePowerDoubles(targetHasHurtUser),
		moveBoltBeak:        basePowerDoubles(targetHasYetToMove),
		moveFishiousRend:    basePowerDoubles(targetHasYetToMove),
		movePayback:         basePowerDoubles(func(s *sim, h hit) bool { return !targetHasYetToMove(s, h) }),
		moveStompingTantrum: basePowerDoubles(usersLastMoveFailed),
		moveTemperFlare:     basePowerDoubles(usersLastMoveFailed),
		moveLashOut:         poweredBy(double, func(_ *sim, h hit) bool { return h.user.thisTurn.statFell }),
		moveRetaliate:       poweredBy(double, func(s *sim, h hit) bool { return s.sideOf(h.user).faintedLastTurn }),
		moveLastRespects:    {powerFrom: func(s *sim, h hit) int { return 50 + 50*min(100, s.sideOf(h.user).faints) }},
		moveRageFist:        {powerFrom: func(_ *sim, h hit) int { return min(350, 50+50*int(h.user.timesHit)) }},
		moveTripleAxel:      {powerFrom: func(_ *sim, h hit) int { return 20 * h.hit }},
		moveTripleKick:      {powerFrom: func(_ *sim, h hit) int { return 10 * h.hit }},

		// The field.
		moveGravApple:      poweredBy(plus50, func(s *sim, _ hit) bool { return s.field.has(Gravity) }),
		moveMistyExplosion: poweredBy(plus50, func(s *sim, h hit) bool { return s.standsOn(h.user, MistyTerrain) }),
		movePsyblade:       poweredBy(plus50, func(s *sim, _ hit) bool { return s.terrain.id == ElectricTerrain }),
		moveRisingVoltage:  basePowerDoubles(func(s *sim, h hit) bool { return s.standsOn(h.target, ElectricTerrain) }),
		moveGrassyGlide:    {hastened: func(s *sim, user *pokemon) bool { return s.standsOn(user, GrassyTerrain) }},
		moveExpandingForce: {
			modify: func(s *sim, h hit) {
				if s.standsOn(h.user, PsychicTerrain) {
					h.activeMove.target = atFoes
				}
			},
			powerFactor: func(s *sim, h hit) modifier { return when(s.standsOn(h.user, PsychicTerrain), plus50) },
		},

		moveCollisionCourse: poweredBy(plusThird, findsWeakness),
		moveElectroDrift:    poweredBy(plusThird, findsWeakness),
		moveBeatUp:          {modify: gatherForBeatUp, powerFrom: beatUpPower},
		moveFickleBeam:      {powerFactor: fickleBeamFactor},
		movePresent:         {modify: unwrapPresent},
		// Friendship is always at its highest.
		moveReturn: {powerFrom: func(*sim, hit) int { return 102 }},
	}
}

// poweredBy chains a modifier with those of abilities and items.
func poweredBy(m modifier, applies moveQuestion) behaviour {
	return behaviour{powerFactor: func(s *sim, h hit) modifier { return when(applies(s, h), m) }}
}

// basePowerDoubles doubles the power before any modifier, so Technician goes by the result.
func basePowerDoubles(applies moveQuestion) behaviour {
	return behaviour{powerFrom: func(s *sim, h hit) int { return h.power << count(applies(s, h)) }}
}

func targetIsPoisoned(_ *sim, h hit) bool  { return h.target.isPoisoned() }
func targetHasHurtUser(_ *sim, h hit) bool { return h.user.thisTurn.hurtBy&(1<<h.target.ref) != 0 }
func targetHasYetToMove(s *sim, h hit) bool {
	return h.target.justArrived || s.queue.willMove(h.target)
}
func usersLastMoveFailed(_ *sim, h hit) bool { return h.user.lastResult == failed }
func findsWeakness(s *sim, h hit) bool       { return s.doublingsOf(h) > 0 }

func targetHasStatus(s *sim, h hit) bool {
	return h.target.status != NoCondition || s.has(h.target, seemsAsleep)
}

func powerByTargetsHP(most int) behaviour {
	return behaviour{powerFrom: func(_ *sim, h hit) int {
		left := modifier(h.target.hp * int(unchanged) / h.target.maxHP())
		return max(1, left.apply(100*most)/100)
	}}
}

func powerByUsersHP(_ *sim, h hit) int      { return max(1, h.power*h.user.hp/h.user.maxHP()) }
func powerByRaisedStages(_ *sim, h hit) int { return h.power + 20*h.user.stages.raised().sum() }

func powerByDesperation(_ *sim, h hit) int {
	switch left := 48 * h.user.hp / h.user.maxHP(); {
	case left < 2:
		return 200
	case left < 5:
		return 150
	case left < 10:
		return 100
	case left < 17:
		return 80
	case left < 33:
		return 40
	}
	return 20
}

func powerByTargetsWeight(s *sim, h hit) int {
	weight, power := s.weightOf(h.target), 20
	for _, step := range [...]int{100, 250, 500, 1000, 2000} {
		power += 20 * count(weight >= step)
	}
	return power
}

func powerByOutweighing(s *sim, h hit) int {
	times := s.weightOf(h.user) / s.weightOf(h.target)
	return 20 + 20*max(1, min(5, times))
}

func powerByOutspeeding(s *sim, h hit) int {
	times := 0
	if theirs := s.speedOf(h.target); theirs > 0 {
		times = s.speedOf(h.user) / theirs
	}
	return [...]int{40, 60, 80, 120, 150}[min(times, 4)]
}

func powerBySlowness(s *sim, h hit) int {
	own := s.speedOf(h.user)
	if own == 0 {
		return 1
	}
	return min(150, 25*s.speedOf(h.target)/own+1)
}

// gatherForBeatUp gives one hit to the user, and one to each of its party that stands and has no status.
func gatherForBeatUp(s *sim, h hit) {
	for position := range s.sideOf(h.user).size {
		if p := s.at(h.user.side, position); p == h.user || !p.fainted && p.status == NoCondition {
			h.beaters[h.hits] = p.ref
			h.hits++
		}
	}
}

func beatUpPower(s *sim, h hit) int {
	beater := s.deref(h.beaters[h.hit-1])
	return 5 + int(beater.firstSpecies.facts().base[Attack])/10
}

func fickleBeamFactor(s *sim, h hit) modifier {
	if !s.chance(drawMove, 3, 10) {
		return unchanged
	}
	s.announce(h.user, h.cause(), "doubles in power")
	return double
}

func unwrapPresent(s *sim, h hit) {
	h.power = oneOf(s, drawMove, []int{0, 0, 40, 40, 40, 40, 80, 80, 80, 120})
	if h.power == 0 {
		h.heal = fraction{1, 4}
		h.infiltrates = true
	}
}
