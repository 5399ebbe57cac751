package live

import "github.com/pokebot/pokebot/engine/pokedex"

// usualFieldTurns is how long weather, terrain, rooms and screens last with no item to extend them.
const usualFieldTurns = 5

// weathers leaves out what sun and rain do to damage, which is in weatherBonus.
func weathers() map[Condition]effect {
	preventsFreezing := refuses(func(s *sim, p, _ *pokemon, c Condition, _ cause) bool {
		return c == Freeze && s.weatherForMove(p) == Sun
	})
	return map[Condition]effect{
		Sun:        passingWeather("sun", preventsFreezing),
		Rain:       passingWeather("rain"),
		Sandstorm:  passingWeather("sandstorm", weatherHardens(Sandstorm, rock, SpDefense), onWeather(buffetWithSand)),
		Snow:       passingWeather("snow", weatherHardens(Snow, ice, Defense)),
		ExtremeSun: extremeWeather("extreme sun", weatherStops(water), preventsFreezing),
		HeavyRain:  extremeWeather("heavy rain", weatherStops(fire)),
	}
}

func passingWeather(name string, hooks ...hook) effect {
	return effect{name: name, turns: usualFieldTurns, phase: weatherPhase, hooks: hooks}
}

// extremeWeather lasts for as long as the ability that brought it.
func extremeWeather(name string, hooks ...hook) effect {
	return effect{name: name, traits: overwhelming, phase: weatherPhase, hooks: hooks}
}

func weatherHardens(weather Condition, t pokedex.Type, stat Stat) hook {
	return onDefense(func(s *sim, p *pokemon, h hit) modifier {
		return when(h.defendingStat() == stat && p.is(t) && s.weatherForMove(p) == weather, plus50)
	}).ranked(10).roundedAlone()
}

func weatherStops(t pokedex.Type) hook {
	return onTryMove(func(_ *sim, _ *pokemon, h hit) outcome { return stopsIf(h.typ == t && !h.isStatus()) }).ranked(1)
}

func buffetWithSand(s *sim, p *pokemon) {
	if !p.is(rock) && !p.is(ground) && !p.is(steel) && !s.has(p, immuneToSand) {
		s.damage(p, p.share(16), p.byOwn(Sandstorm))
	}
}
