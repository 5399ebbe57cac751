package live

// chargingMoves is the moves that take two turns, and those that build up over several.
func chargingMoves() map[moveID]behaviour {
	solar := behaviour{tryMove: charge{words: "takes in sunlight"}.play, powerFactor: dimmedByWeather}
	vanishing := twoTurns(charge{words: "makes {it} vanish", hides: Vanished})
	return map[moveID]behaviour{
		moveFly:          twoTurns(charge{words: "takes {it} up high", hides: Flying}),
		moveBounce:       twoTurns(charge{words: "takes {it} up high", hides: Bouncing}),
		moveDig:          twoTurns(charge{words: "takes {it} underground", hides: Underground}),
		moveDive:         twoTurns(charge{words: "takes {it} underwater", hides: Underwater, first: catchPreyOnDive}),
		movePhantomForce: vanishing,
		moveShadowForce:  vanishing,
		moveSkyAttack:    twoTurns(charge{words: "begins to glow"}),
		moveFreezeShock:  twoTurns(charge{words: "gathers freezing light"}),
		moveIceBurn:      twoTurns(charge{words: "gathers freezing air"}),
		moveGeomancy:     twoTurns(charge{words: "draws in energy"}),
		moveMeteorBeam:   twoTurns(charge{words: "draws power from space", first: raiseSpAttackToCharge}),
		moveElectroShot:  twoTurns(charge{words: "draws in electricity", first: raiseSpAttackToCharge}),
		moveSolarBeam:    solar,
		moveSolarBlade:   solar,

		moveRollout:    {modify: startRolling, powerFrom: rolloutPower},
		moveFuryCutter: {powerFrom: furyCutterPower},
		moveUproar: {tryHit: func(s *sim, h hit) outcome {
			for _, p := range s.actives() {
				if p.status == Sleep {
					s.cure(p, h.cause())
				}
			}
			return carryOn
		}},

		moveStockpile: {
			try:   func(_ *sim, h hit) outcome { return failsIf(h.user.stockpiled() >= mostStockpiled) },
			fails: "it has three layers already",
		},
		moveSpitUp: {
			try:       needsStockpile,
			powerFrom: func(_ *sim, h hit) int { return 100 * h.user.stockpiled() },
			afterMove: func(s *sim, h hit) { s.removeVolatile(h.user, Stockpile, h.cause()) },
			fails:     "it has stockpiled nothing",
		},
		moveSwallow: {try: needsStockpile, do: swallowStockpile, fails: "it has stockpiled nothing"},
	}
}

// charge is the first turn of a move that takes two.
type charge struct {
	words string
	hides Condition
	// first happens even if the turn is skipped.
	first moveAction
}

func twoTurns(c charge) behaviour { return behaviour{tryMove: c.play} }

// play stops the move in its first turn, and lets it go on in its second.
func (c charge) play(s *sim, h hit) outcome {
	user := h.user
	if held := user.condition(Charging); held != nil && held.on && held.move == h.id {
		held.on = false
		s.comeOutOfHiding(user)
		return carryOn
	}
	s.announce(user, h.cause(), c.words)
	s.act(c.first, h)
	if s.weatherSkipsCharge(h) {
		if h.id != moveElectroShot && s.activeWeather() != Sun && s.has(user, bringsOwnSun) {
			s.announce(user, user.byAbility(), "spares {it} the turn of charging")
		}
		return carryOn
	}
	if s.has(user, skipsCharge) && s.useItem(user) {
		return carryOn
	}
	s.announce(user, h.cause(), "will strike next turn")
	s.beginCharging(h, c.hides)
	return stopped
}

func (s *sim) beginCharging(h hit, hides Condition) {
	user := h.user
	if s.addVolatile(user, Charging, h.cause()) != worked {
		return
	}
	held := user.condition(Charging)
	held.on, held.move, held.target = true, h.id, user.lastTarget
	// A move that another called was given no target by its player.
	if h.via.isSet() && h.activeMove.target != atUser {
		held.target = user.targetFor(h.target)
		if h.target.fainted {
			held.target = AtFoe(s.dice.pick(drawTarget, s.positions))
		}
	}
	if hides != NoCondition {
		s.addVolatile(user, hides, h.cause())
	}
	s.reactToHit(evPrepare, user, h)
}

// weatherSkipsCharge reports whether the weather lets a move of two turns be used in one.
func (s *sim) weatherSkipsCharge(h hit) bool {
	if h.id == moveElectroShot {
		return s.weatherOn(h.user) == Rain
	}
	return (h.id == moveSolarBeam || h.id == moveSolarBlade) && s.weatherForMove(h.user) == Sun
}

func dimmedByWeather(s *sim, h hit) modifier {
	weather := s.weatherForMove(h.user)
	return when(weather != NoCondition && weather != Sun, half)
}

func raiseSpAttackToCharge(s *sim, h hit) { s.changeStages(h.user, stages{SpAttack: 1}, h.cause()) }

func catchPreyOnDive(s *sim, h hit) { s.gulpPrey(h.user) }

func startRolling(s *sim, h hit) {
	user := h.user
	if user.has(Rollout) || user.status == Sleep || h.target == nil {
		return
	}
	s.addVolatile(user, Rollout, h.quietCause())
	if h.via.isSet() {
		user.lastTarget = user.targetFor(h.target)
	}
}

const rolloutHits = 5

func rolloutPower(_ *sim, h hit) int {
	power := h.power << count(h.user.has(DefenseCurl))
	roll := h.user.condition(Rollout)
	if roll == nil {
		return power
	}
	power <<= roll.count
	if h.user.status != Sleep {
		if roll.count++; roll.count < rolloutHits {
			roll.turns = 2
		}
	}
	return power
}

func furyCutterPower(s *sim, h hit) int {
	if h.hit == 1 || !h.user.has(FuryCutter) {
		s.addVolatile(h.user, FuryCutter, h.quietCause())
	}
	if streak := h.user.condition(FuryCutter); streak != nil {
		return h.power << streak.count
	}
	return h.power
}

// stockpiled is how many layers of Stockpile it has.
func (p *pokemon) stockpiled() int {
	if store := p.condition(Stockpile); store != nil {
		return int(store.count)
	}
	return 0
}

func needsStockpile(_ *sim, h hit) outcome { return failsIf(!h.user.has(Stockpile)) }

func swallowStockpile(s *sim, h hit) outcome {
	user := h.user
	share := [...]modifier{1: quarter, 2: half, 3: unchanged}[user.stockpiled()]
	result := worked
	if !s.heal(user, share.apply(user.maxHP()), h.cause()) {
		s.noteWhy(MoveFailed, user, cause{}, fullHP)
		result = excused
	}
	s.removeVolatile(user, Stockpile, h.cause())
	return result
}
