package live

// forecast is what instinct expects of one attack on one target.
type forecast struct {
	// damage is the HP that it takes if it works, and chance how far it can be counted on to.
	damage, chance float32
	spread         bool
	// flinches marks a Fake Out that would work.
	flinches bool
}

// forecastsOf returns what each of a Pokémon's moves would do to another now. The rules are asked once for each
// matchup in a guess, and stages are allowed for afterwards.
func (sr *doublesSearch) forecastsOf(g *doublesGuess, user, target *pokemon) [MaxMoves]forecast {
	s := &sr.sim
	key := s.forecastKey(user, target)
	measured := g.forecasts[key]
	if measured == nil {
		sr.trial.state = s.state
		measured = sr.trial.measureAttacks(sr.trial.deref(user.ref), sr.trial.deref(target.ref))
		g.forecasts[key] = measured
	}

	scale := [...]float32{
		physical: stageFactor(user.stages[Attack]) / stageFactor(target.stages[Defense]),
		special:  stageFactor(user.stages[SpAttack]) / stageFactor(target.stages[SpDefense]),
	}
	forecasts := *measured
	for slot := range forecasts {
		f, m := &forecasts[slot], &s.mechanics.moves[user.moves[slot].id]
		f.damage *= scale[m.category]
		if f.spread && s.allyOf(target) != nil {
			f.damage *= 0.75
		}
		if m.priority > 0 && s.spoilsPriority(user, target, m) {
			*f = forecast{}
		}
	}
	return forecasts
}

// forecastKey names a matchup by what most often changes damage, other than stages.
func (s *state) forecastKey(user, target *pokemon) uint64 {
	looks := func(p *pokemon) uint64 {
		return uint64(p.species)<<5 | uint64(p.ref)<<1 | uint64(count(p.terastallized))
	}
	key := looks(user)<<18 | looks(target)
	key = key<<8 | uint64(s.weather.id)
	key = key<<8 | uint64(s.terrain.id)
	key = key<<1 | uint64(count(user.status == Burn))
	key = key<<1 | uint64(count(user.knows(moveEruption) || user.knows(moveWaterSpout))*count(user.atOrBelow(2)))
	return key<<4 | uint64(count(user.knows(moveLastRespects))*min(s.sideOf(user).faints, 15))
}

// spoilsPriority reports whether it is too late for a move such as Fake Out, or an ability forbids its priority.
func (s *sim) spoilsPriority(user, target *pokemon, m *move) bool {
	for _, p := range s.livingOn(target.side) {
		if p.ability == abilityArmorTail || p.ability == abilityDazzling || p.ability == abilityQueenlyMajesty {
			return true
		}
	}
	return user.movesTried > 0 && (m.id == moveFakeOut || m.id == moveFirstImpression)
}

// measureAttacks spoils the state.
func (s *sim) measureAttacks(user, target *pokemon) *[MaxMoves]forecast {
	var forecasts [MaxMoves]forecast
	canFlinch := target.ability != abilityInnerFocus && target.item != itemCovertCloak
	for slot, held := range user.moves {
		if s.mechanics.moves[held.id].isStatus() {
			continue
		}
		user.stages, target.stages = stages{}, stages{}
		damage := s.usualDamage(user, target, held.id)
		h := hit{s.move, target}
		forecasts[slot] = forecast{
			damage:   float32(damage),
			chance:   s.chanceToWork(h),
			spread:   h.activeMove.target.isSpread(),
			flinches: damage > 0 && held.id == moveFakeOut && canFlinch,
		}
	}
	return &forecasts
}

// chanceToWork is a move's reliability, with what the weather does to its charging and its accuracy.
func (s *sim) chanceToWork(h hit) float32 {
	if h.has(explodes|delayed|recharges) || s.willCharge(h) || h.id == moveSuckerPunch || h.id == moveThunderclap {
		return h.reliability()
	}
	if accuracy := s.accuracyOf(h); accuracy != alwaysHits {
		return min(1, float32(accuracy)/100)
	}
	return 1
}
