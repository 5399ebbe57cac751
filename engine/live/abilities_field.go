package live

// fieldAbilities set the weather or the terrain, or draw on it.
func fieldAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityDrought:     {start: unlessAboutToRevert(speciesGroudon, itemRedOrb, summons(Sun))},
		abilityDrizzle:     {start: unlessAboutToRevert(speciesKyogre, itemBlueOrb, summons(Rain))},
		abilitySandStream:  {start: summons(Sandstorm)},
		abilitySnowWarning: {start: summons(Snow)},

		abilityDesolateLand:  {start: summons(ExtremeSun), end: releaseWeather},
		abilityPrimordialSea: {start: summons(HeavyRain), end: releaseWeather},

		abilityElectricSurge: {start: summons(ElectricTerrain)},
		abilityGrassySurge:   {start: summons(GrassyTerrain)},
		abilityMistySurge:    {start: summons(MistyTerrain)},
		abilityPsychicSurge:  {start: summons(PsychicTerrain)},

		abilitySandSpit:  summonsWhenHit(Sandstorm),
		abilitySeedSower: summonsWhenHit(GrassyTerrain),

		abilityOrichalcumPulse: runsOn(Sun, physical),
		abilityHadronEngine:    runsOn(ElectricTerrain, special),
		abilityMegaSol:         {traits: bringsOwnSun},

		abilityAirLock:      weatherStiller(),
		abilityCloudNine:    weatherStiller(),
		abilityTeraformZero: {hooks: []hook{onTera(teraform)}},

		abilityRainDish: healsInWeather(Rain),
		abilityIceBody:  healsInWeather(Snow),

		// Extreme sun does not set Protosynthesis off, and an umbrella does not stop it.
		abilityProtosynthesis: paradoxAbility(onWeatherChange, func(s *sim) bool { return s.activeWeather() == Sun }),
		abilityQuarkDrive:     paradoxAbility(onTerrainChange, func(s *sim) bool { return s.terrain.id == ElectricTerrain }),

		abilityMimicry: follows(onTerrainChange, -1, mimicTerrain),
	}
}

// isUnder reports whether a terrain is there, or a plain weather bears on a Pokémon.
func (s *sim) isUnder(p *pokemon, c Condition) bool { return s.terrain.id == c || s.weatherOn(p) == c }

func summons(c Condition) reaction {
	return func(s *sim, p *pokemon) { s.give(p, c, p.byAbility().aloud()) }
}

func summonsWhenHit(c Condition) effect {
	summon := summons(c)
	return effect{hooks: []hook{onDamaged(func(s *sim, p *pokemon, _ hit) { summon(s, p) })}}
}

func unlessAboutToRevert(holder speciesID, orb itemID, do reaction) reaction {
	return func(s *sim, p *pokemon) {
		if p.species != holder || p.item != orb {
			do(s, p)
		}
	}
}

// releaseWeather ends the weather that a Pokémon keeps up, unless another with its ability takes over.
func releaseWeather(s *sim, p *pokemon) {
	if s.weather.source != p.ref {
		return
	}
	for _, other := range s.actives() {
		if other != p && s.hasAbility(other, p.ability) {
			s.weather.source = other.ref
			return
		}
	}
	s.endWeather(cause{})
}

// runsOn summons a weather or terrain, and hits harder in it.
func runsOn(c Condition, boosted category) effect {
	return effect{
		start: func(s *sim, p *pokemon) {
			if s.give(p, c, p.byAbility().aloud()) == failed && (s.terrain.id == c || s.activeWeather() == c) {
				s.announce(p, p.byAbility(), "strengthens {it} while the field suits it")
			}
		},
		hooks: []hook{onOffense(func(s *sim, p *pokemon, h hit) modifier {
			return when(h.category == boosted && s.isUnder(p, c), plusThird)
		}).ranked(5)},
	}
}

func weatherStiller() effect {
	start := func(s *sim, p *pokemon) {
		p.abilityMemory.ended = false
		s.fieldChanged(evWeatherChange, p.byAbility())
	}
	return effect{
		traits: stillsWeather,
		start:  start,
		end: func(s *sim, p *pokemon) {
			p.abilityMemory.ended = true
			s.fieldChanged(evWeatherChange, p.byAbility())
		},
		hooks: []hook{onEntry(func(s *sim, p *pokemon) {
			s.announce(p, p.byAbility(), "cancels the effects of weather")
			start(s, p)
		})},
	}
}

func teraform(s *sim, p *pokemon) {
	if p.own.species == speciesTerapagosStellar {
		s.endWeather(p.byAbility())
		s.endTerrain(p.byAbility())
	}
}

func healsInWeather(weather Condition) effect {
	return effect{hooks: []hook{onWeather(func(s *sim, p *pokemon) {
		if s.weatherOn(p) == weather {
			s.heal(p, p.share(16), p.byAbility())
		}
	})}}
}

// follows is an ability that adapts to the weather or the terrain, as it starts and at every change.
func follows(onChange func(causedReaction) hook, entryRank int, adapt reaction, more ...hook) effect {
	return effect{
		start:     adapt,
		entryRank: entryRank,
		hooks:     append(more, onChange(func(s *sim, p *pokemon, _ cause) { adapt(s, p) })),
	}
}

// paradoxAbility boosts its bearer's best stat while the field feeds it. abilityMemory has that stat while it is on,
// and the item if a Booster Energy feeds it instead.
func paradoxAbility(onChange func(causedReaction) hook, isFed func(s *sim) bool) effect {
	adapt := func(s *sim, p *pokemon) {
		switch held := &p.abilityMemory; {
		case p.hp == 0:
		case isFed(s):
			s.boostBestStat(p, noItem)
		case held.on && held.item == noItem:
			held.on = false
			s.noteWhy(WoreOff, p, p.byAbility(), "stops boosting {it}, as the field has changed")
		}
	}
	return follows(onChange, -2, adapt,
		onOffense(func(_ *sim, p *pokemon, h hit) modifier {
			if h.category == physical {
				return p.paradoxBoost(Attack, plus30)
			}
			return p.paradoxBoost(SpAttack, plus30)
		}).ranked(5),
		onDefense(func(_ *sim, p *pokemon, h hit) modifier { return p.paradoxBoost(h.defendingStat(), plus30) }).ranked(6),
		onSpeed(func(_ *sim, p *pokemon) modifier { return p.paradoxBoost(Speed, plus50) }),
	)
}

// boostBestStat sets Protosynthesis or Quark Drive off, unless it is on already. The fuel is noItem for the field.
func (s *sim) boostBestStat(p *pokemon, fuel itemID) {
	held := &p.abilityMemory
	if held.on {
		return
	}
	held.on, held.item = true, fuel
	held.stat = bestStat(func(stat Stat) int { return s.stat(p, stat) })
	s.announceBoost(p, held.stat)
}

func (p *pokemon) paradoxBoost(stat Stat, boost modifier) modifier {
	return when(p.abilityMemory.on && p.abilityMemory.stat == stat, boost)
}

func mimicTerrain(s *sim, p *pokemon) {
	types := p.own.species.facts().types
	if s.terrain.id != NoCondition {
		types = only(terrainTypes[s.terrain.id])
	}
	if p.typing != (typing{types[0], types[1], noType}) {
		s.setTypes(p, types, p.byAbility())
	}
}
