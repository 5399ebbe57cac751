package live

// fieldAbilities make weather or terrain, or live off it.
var fieldAbilities = []ability{
	{name: "Drought", onEntry: bringsWeather(Sun)},
	{name: "Drizzle", onEntry: bringsWeather(Rain)},
	{name: "Sand Stream", onEntry: bringsWeather(Sandstorm)},
	{name: "Snow Warning", onEntry: bringsWeather(Snow)},
	{
		name:    "Orichalcum Pulse",
		onEntry: bringsWeather(Sun),
		offense: func(s *sim, _ *fighter) modifier {
			return when(s.move.category == physical && s.weatherIs(Sun), plusThird)
		},
	},
	{
		name:          "Air Lock",
		stillsWeather: true,
		onEntry: func(s *sim, f *fighter) {
			announce(s, f)
			s.fieldChanged()
		},
	},

	{name: "Electric Surge", onEntry: bringsTerrain(ElectricTerrain)},
	{name: "Grassy Surge", onEntry: bringsTerrain(GrassyTerrain)},
	{name: "Misty Surge", onEntry: bringsTerrain(MistyTerrain)},
	{name: "Psychic Surge", onEntry: bringsTerrain(PsychicTerrain)},
	{name: "Seed Sower", whenHit: bringsTerrain(GrassyTerrain)},
	{
		name:    "Hadron Engine",
		onEntry: bringsTerrain(ElectricTerrain),
		offense: func(s *sim, _ *fighter) modifier {
			return when(s.move.category == special && s.terrain == ElectricTerrain, plusThird)
		},
	},

	{name: "Chlorophyll", speed: ifWeatherIs(Sun, double)},
	{name: "Swift Swim", speed: ifWeatherIs(Rain, double)},
	{name: "Sand Rush", speed: ifWeatherIs(Sandstorm, double), prevents: conditions(Sandstorm)},
	{name: "Slush Rush", speed: ifWeatherIs(Snow, double)},
	{
		name:  "Surge Surfer",
		speed: func(s *sim, _ *fighter) modifier { return when(s.terrain == ElectricTerrain, double) },
	},
	{
		name: "Sand Veil", breakable: true,
		accuracyAgainst: ifWeatherIs(Sandstorm, minus20),
		prevents:        conditions(Sandstorm),
	},
	{
		name: "Ice Body",
		inWeather: func(s *sim, f *fighter) {
			if s.weather == Snow {
				s.heal(f, f.share(16), f.byAbility())
			}
		},
	},
	{
		name: "Dry Skin", breakable: true,
		stopsMove: moveOfType(water), onMoveStopped: healQuarter,
		powerAgainst: ifMoveTypeIs(fire, plus25),
		inWeather: func(s *sim, f *fighter) {
			switch s.weather {
			case Rain:
				s.heal(f, f.share(8), f.byAbility())
			case Sun:
				s.hurt(f, f.share(8), f.byAbility())
			default:
			}
		},
	},

	paradox("Protosynthesis", func(s *sim) bool { return s.weatherIs(Sun) }),
	paradox("Quark Drive", func(s *sim) bool { return s.terrain == ElectricTerrain }),
}

func bringsWeather(weather Condition) hook {
	return func(s *sim, f *fighter) { s.setWeather(weather, f.byAbility()) }
}

func bringsTerrain(terrain Condition) hook {
	return func(s *sim, f *fighter) { s.setTerrain(terrain, f.byAbility()) }
}

func ifWeatherIs(weather Condition, m modifier) factor {
	return func(s *sim, _ *fighter) modifier { return when(s.weatherIs(weather), m) }
}

// paradox makes an ability that boosts its bearer's best stat while the field suits it. abilityState.stat is that
// stat, fixed when the boost begins, or HP when there is no boost. A copy made by Transform does nothing.
func paradox(name string, suits func(s *sim) bool) ability {
	check := func(s *sim, f *fighter) {
		boosted := f.abilityState.stat != HP
		switch {
		case f.transformed || f.hp == 0:
		case !boosted && suits(s):
			f.abilityState.stat = f.bestStat(f.stages)
			s.noteStat(Announced, f, f.abilityState.stat, 0, f.byAbility())
		case boosted && !suits(s):
			f.abilityState.stat = HP
			s.note(WoreOff, f, f.byAbility())
		}
	}
	return ability{
		name:       name,
		entryOrder: afterOtherAbilities, onEntry: check, onFieldChange: check,
		offense: func(s *sim, f *fighter) modifier {
			if s.move.category == physical {
				return when(f.abilityState.stat == Attack, plus30)
			}
			return when(f.abilityState.stat == SpAttack, plus30)
		},
		defense: func(_ *sim, f *fighter, stat Stat) modifier { return when(f.abilityState.stat == stat, plus30) },
		speed:   func(_ *sim, f *fighter) modifier { return when(f.abilityState.stat == Speed, plus50) },
	}
}
