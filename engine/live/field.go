package live

// fieldTurns is how long weather, terrain and screens last.
const fieldTurns = 5

// longScreenTurns is how long a screen lasts with Light Clay.
const longScreenTurns = 8

// activeWeather returns the weather, unless an ability stills it.
func (s *state) activeWeather() Condition {
	if s.weather == NoCondition || s.fighter(0).ownAbility().stillsWeather || s.fighter(1).ownAbility().stillsWeather {
		return NoCondition
	}
	return s.weather
}

func (s *state) weatherIs(weather Condition) bool {
	return s.weather == weather && s.activeWeather() == weather
}

// setWeather reports whether the weather changed. Setting it again does not make it last longer.
func (s *sim) setWeather(weather Condition, by cause) bool {
	if s.weather == weather {
		return false
	}
	s.weather = weather
	s.weatherTurns = fieldTurns
	s.noteCondition(Began, nil, weather, by)
	s.fieldChanged()
	return true
}

func (s *sim) endWeather() {
	s.noteCondition(Ended, nil, s.weather, cause{})
	s.weather = NoCondition
	s.weatherTurns = 0
	s.fieldChanged()
}

// setTerrain reports whether the terrain changed.
func (s *sim) setTerrain(terrain Condition, by cause) bool {
	if s.terrain == terrain {
		return false
	}
	s.terrain = terrain
	s.terrainTurns = fieldTurns
	s.noteCondition(Began, nil, terrain, by)
	s.fieldChanged()
	return true
}

func (s *sim) endTerrain(by cause) {
	if s.terrain == NoCondition {
		return
	}
	s.noteCondition(Ended, nil, s.terrain, by)
	s.terrain = NoCondition
	s.terrainTurns = 0
	s.fieldChanged()
}

func (s *sim) fieldChanged() {
	for who := range s.sides {
		f := &s.sides[who].active
		s.run(f.ownAbility().onFieldChange, f)
	}
}

func (s *sim) grounded(f *fighter) bool { return !f.is(flying) && !s.abilityOf(f).levitates }

// standsOn reports whether the terrain is there and reaches the fighter.
func (s *sim) standsOn(f *fighter, terrain Condition) bool {
	return s.terrain == terrain && s.grounded(f)
}

// terrainPower is the terrain's effect on the power of the move.
func (s *sim) terrainPower(user, target *fighter) modifier {
	switch m := &s.move; s.terrain {
	case ElectricTerrain:
		return when(m.typ == electric && s.grounded(user), plus30)
	case PsychicTerrain:
		return when(m.typ == psychic && s.grounded(user), plus30)
	case MistyTerrain:
		return when(m.typ == dragon && s.grounded(target), half)
	case GrassyTerrain:
		if m.has(softenedByGrass) && s.grounded(target) {
			return half
		}
		return when(m.typ == grass && s.grounded(user), plus30)
	default:
		return unchanged
	}
}

// weatherDamage is the weather's effect on the damage of the move.
func (s *sim) weatherDamage() modifier {
	switch m, weather := &s.move, s.activeWeather(); {
	case weather == Sun && (m.typ == fire || m.has(boostedBySun)), weather == Rain && m.typ == water:
		return plus50
	case weather == Sun && m.typ == water, weather == Rain && m.typ == fire:
		return half
	}
	return unchanged
}

// weatherDefense is the weather's effect on a defending stat.
func (s *sim) weatherDefense(f *fighter, stat Stat) modifier {
	if stat == Defense {
		return when(s.weatherIs(Snow) && f.is(ice), plus50)
	}
	return when(s.weatherIs(Sandstorm) && f.is(rock), plus50)
}
