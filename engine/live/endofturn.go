package live

// endTurn applies the end-of-turn effects. Each kind is applied to both fighters, faster first, before the next kind.
func (s *sim) endTurn() {
	s.midTurn = false
	first := s.fighter(s.faster())
	order := [2]*fighter{first, s.foeOf(first)}

	if s.weather != NoCondition && s.weatherPasses(order) {
		return
	}
	for _, f := range order {
		s.wishComesTrue(f)
		s.recover(f)
	}
	if (first.ailing() || order[1].ailing()) && s.ailmentsStrike(order) {
		return
	}
	for _, f := range order {
		s.timersRun(f)
	}
	if s.terrain != NoCondition && runsOut(&s.terrainTurns) {
		s.endTerrain(cause{})
	}
	for _, f := range order {
		if f.hp == 0 {
			continue
		}
		s.run(f.ownAbility().lateInTurn, f)
		if s.resolveFaints() {
			return
		}
		s.run(f.heldItem().lateInTurn, f)
	}
	for _, f := range order {
		s.forgetTurn(f)
	}
}

// runsOut counts a running timer down, and reports whether this was its last turn.
func runsOut(turns *uint8) bool {
	if *turns == 0 {
		return false
	}
	*turns--
	return *turns == 0
}

// weatherPasses reports whether the battle is over.
func (s *sim) weatherPasses(order [2]*fighter) (over bool) {
	if runsOut(&s.weatherTurns) {
		s.endWeather()
		return false
	}
	if s.activeWeather() == NoCondition {
		return false
	}
	for _, f := range order {
		if s.weather == Sandstorm && !f.typePrevents(Sandstorm) && !s.abilityPrevents(f, Sandstorm) {
			s.hurt(f, f.share(16), f.byOwn(Sandstorm))
		}
		s.run(f.ownAbility().inWeather, f)
	}
	s.update()
	return s.resolveFaints()
}

func (s *sim) wishComesTrue(f *fighter) {
	if sd := s.sideOf(f); runsOut(&sd.conditions[Wish]) {
		s.noteCondition(Ended, f, Wish, cause{})
		s.heal(f, sd.wishHP, f.byOwn(Wish))
	}
}

func (s *sim) recover(f *fighter) {
	if f.hp == 0 {
		return
	}
	if s.standsOn(f, GrassyTerrain) {
		s.heal(f, f.share(16), f.byOwn(GrassyTerrain))
	}
	s.run(f.ownAbility().earlyInTurn, f)
	s.run(f.heldItem().earlyInTurn, f)
}

func (f *fighter) ailing() bool { return f.status != NoCondition || f.seeded || f.cursed }

// ailmentsStrike reports whether the battle is over.
func (s *sim) ailmentsStrike(order [2]*fighter) (over bool) {
	for _, strike := range [...]hook{leechSeedSaps, poisonHurts, burnHurts, curseHurts} {
		for _, f := range order {
			strike(s, f)
			if s.resolveFaints() {
				return true
			}
		}
	}
	return false
}

func leechSeedSaps(s *sim, f *fighter) {
	if foe := s.foeOf(f); f.seeded && foe.hp > 0 {
		sapped := s.hurt(f, f.share(8), f.byFoes(LeechSeed))
		s.heal(foe, sapped, f.byFoes(LeechSeed))
	}
}

func poisonHurts(s *sim, f *fighter) {
	switch f.status {
	case Poison:
		s.hurt(f, f.share(8), f.byOwn(Poison))
	case BadPoison:
		f.toxicTurns = min(15, f.toxicTurns+1)
		s.hurt(f, f.share(16)*int(f.toxicTurns), f.byOwn(BadPoison))
	default:
	}
}

func burnHurts(s *sim, f *fighter) {
	if f.status == Burn {
		s.hurt(f, f.share(16), f.byOwn(Burn))
	}
}

func curseHurts(s *sim, f *fighter) {
	if f.cursed {
		s.hurt(f, f.share(4), f.byOwn(Curse))
	}
}

// timersRun counts down what lasts some turns, on a fighter and on its side.
func (s *sim) timersRun(f *fighter) {
	if runsOut(&f.tauntTurns) {
		s.noteCondition(Ended, f, Taunt, cause{})
	}
	if f.encore.move != noMove && (runsOut(&f.encore.turns) || !f.hasPP(f.encore.move)) {
		f.encore = timedMove{}
		s.noteCondition(Ended, f, Encore, cause{})
	}
	if runsOut(&f.disable.turns) {
		f.disable = timedMove{}
		s.noteCondition(Ended, f, Disable, cause{})
	}
	if runsOut(&f.yawnTurns) {
		s.noteCondition(Ended, f, Yawn, cause{})
		s.inflict(f, Sleep, f.byFoes(Yawn))
	}
	if f.thisTurn.roosting {
		f.types = f.thisTurn.typesBeforeRoost
	}
	sd := s.sideOf(f)
	for screen := Reflect; screen <= AuroraVeil; screen++ {
		if runsOut(&sd.conditions[screen]) {
			s.noteCondition(Ended, f, screen, cause{})
		}
	}
}

func (s *sim) forgetTurn(f *fighter) {
	if f.hp > 0 {
		s.run(f.heldItem().afterAnyAction, f)
	}
	if f.rampage.move != noMove {
		s.rampageWanes(f)
	}
	if !f.thisTurn.protected {
		f.protectStreak = 0
	}
	f.thisTurn = thisTurn{}
}
