package live

// activeWeather returns the weather, unless an ability stills it.
func (s *state) activeWeather() Condition {
	if s.weather.id == NoCondition || s.traits&stillsWeather == 0 {
		return s.weather.id
	}
	for _, p := range s.actives() {
		if p.traits&stillsWeather != 0 && s.abilityWorks(p) && !p.abilityMemory.ended {
			return NoCondition
		}
	}
	return s.weather.id
}

// plain returns the ordinary weather that an extreme one counts as.
func (c Condition) plain() Condition {
	switch c {
	case ExtremeSun:
		return Sun
	case HeavyRain:
		return Rain
	default:
		return c
	}
}

// weatherOn returns the plain weather as it bears on one Pokémon, which may have an umbrella.
func (s *sim) weatherOn(p *pokemon) Condition {
	weather := s.activeWeather().plain()
	if (weather == Sun || weather == Rain) && s.has(p, ignoresSunAndRain) {
		return NoCondition
	}
	return weather
}

// weatherForMove is weatherOn as the move in progress sees it, whose user may bring its own sun.
func (s *sim) weatherForMove(p *pokemon) Condition {
	if s.traits&bringsOwnSun != 0 && s.move != nil && s.has(s.move.user, bringsOwnSun) {
		return Sun
	}
	return s.weatherOn(p)
}

// setWeather changes the weather. Setting it again does not make it last longer.
func (s *sim) setWeather(weather Condition, by cause) outcome {
	if s.weather.id == weather {
		return failed
	}
	if conditions[s.weather.id].traits&^conditions[weather].traits&overwhelming != 0 {
		if by.told {
			s.noteCondition(Unaffected, nil, weather, cause{kind: causeCondition, id: uint16(s.weather.id)})
		}
		return stopped
	}
	s.weather = s.newMemory(weather, by)
	s.noteCondition(Began, nil, weather, by)
	s.fieldChanged(evWeatherChange, by)
	return worked
}

func (s *sim) endWeather(by cause) {
	if s.weather.id != NoCondition {
		s.noteCondition(Ended, nil, s.weather.id, by)
		s.weather = memory{}
		s.fieldChanged(evWeatherChange, by)
	}
}

func (s *sim) setTerrain(terrain Condition, by cause) outcome {
	if s.terrain.id == terrain {
		return failed
	}
	s.terrain = s.newMemory(terrain, by)
	s.noteCondition(Began, nil, terrain, by)
	s.fieldChanged(evTerrainChange, by)
	return worked
}

func (s *sim) endTerrain(by cause) {
	if s.terrain.id != NoCondition {
		s.noteCondition(Ended, nil, s.terrain.id, by)
		s.terrain = memory{}
		s.fieldChanged(evTerrainChange, by)
	}
}

func (s *sim) fieldChanged(ev event, by cause) {
	s.refreshField()
	if !s.heard.has(ev) {
		return
	}
	for _, p := range s.bySpeed(s.actives()) {
		s.tellOfChange(ev, p, by)
	}
}

func (s *sim) tellOfChange(ev event, p *pokemon, by cause) {
	for _, l := range s.listeners(ev, p, nil) {
		if s.inForce(&l) {
			l.hook.do.(causedReaction)(s, l.holder, by)
		}
	}
}

func (s *sim) grounded(p *pokemon) bool {
	return s.isHeldDown(p) || !p.is(flying) && !s.has(p, levitates|floats)
}

// isHeldDown reports whether something keeps a Pokémon on the ground, whatever would lift it.
func (s *sim) isHeldDown(p *pokemon) bool { return s.field.has(Gravity) || s.has(p, weighedDown) }

// touchesTerrain reports whether a Pokémon is on the ground and has not hidden.
func (s *sim) touchesTerrain(p *pokemon) bool { return p.traits&hidden == 0 && s.grounded(p) }

// standsOn reports whether the terrain is there and the Pokémon is on the ground.
func (s *sim) standsOn(p *pokemon, terrain Condition) bool {
	return s.terrain.id == terrain && s.grounded(p)
}
