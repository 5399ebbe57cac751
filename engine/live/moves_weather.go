package live

// weatherMoves change the weather or the terrain, or depend on the weather.
var weatherMoves = []move{
	{
		name: "Sunny Day", typ: fire, target: atField, pp: 5,
		do: callsWeather(Sun),
	},
	{
		name: "Rain Dance", typ: water, target: atField, pp: 5,
		do: callsWeather(Rain),
	},
	{
		name: "Snowscape", typ: ice, target: atField, pp: 10,
		do: callsWeather(Snow),
	},
	{
		name: "Hurricane", typ: flying, category: special, power: 110, accuracy: 70, pp: 10,
		added:  []addedEffect{{chance: 30, inflicts: Confusion}},
		modify: needsRainClouds,
	},
	{
		name: "Thunder", typ: electric, category: special, power: 110, accuracy: 70, pp: 10,
		added:  []addedEffect{{chance: 30, inflicts: Paralysis}},
		modify: needsRainClouds,
	},
	{
		name: "Bleakwind Storm", typ: flying, category: special, power: 100, accuracy: 80, pp: 10,
		added:  []addedEffect{{chance: 30, target: stages{Speed: -1}}},
		modify: sureIn(Rain),
	},
	{
		name: "Blizzard", typ: ice, category: special, power: 110, accuracy: 70, pp: 5,
		added:  []addedEffect{{chance: 10, inflicts: Freeze}},
		modify: sureIn(Snow),
	},
	{
		name: "Weather Ball", typ: normal, category: special, power: 50, accuracy: 100, pp: 10,
		flags: bullet | keepsType,
		modify: func(s *sim, _ *fighter) {
			switch s.activeWeather() {
			case Sun:
				s.move.typ = fire
			case Rain:
				s.move.typ = water
			case Sandstorm:
				s.move.typ = rock
			case Snow:
				s.move.typ = ice
			default:
				return
			}
			s.move.power *= 2
		},
	},
	{
		name: "Ice Spinner", typ: ice, category: physical, power: 80, accuracy: 100, pp: 15, flags: contact,
		afterHit: func(s *sim, _ *fighter) { s.endTerrain(s.byMove()) },
	},
}

func callsWeather(weather Condition) question {
	return func(s *sim, _ *fighter) bool { return s.setWeather(weather, s.byMove()) }
}

func sureIn(weather Condition) hook {
	return func(s *sim, _ *fighter) {
		if s.weatherIs(weather) {
			s.move.accuracy = 0
		}
	}
}

// needsRainClouds makes a move sure to hit in rain, and as likely to miss as not in sun.
func needsRainClouds(s *sim, _ *fighter) {
	switch s.activeWeather() {
	case Rain:
		s.move.accuracy = 0
	case Sun:
		s.move.accuracy = 50
	default:
	}
}
