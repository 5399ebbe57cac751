package live

// screenMoves put screens up, or break them.
var screenMoves = []move{
	{
		name: "Reflect", typ: psychic, target: atOwnSide, pp: 20,
		do: raisesScreen(Reflect),
	},
	{
		name: "Light Screen", typ: psychic, target: atOwnSide, pp: 30,
		do: raisesScreen(LightScreen),
	},
	{
		name: "Aurora Veil", typ: ice, target: atOwnSide, pp: 20,
		fails: func(s *sim, _ *fighter) bool { return !s.weatherIs(Snow) },
		do:    raisesScreen(AuroraVeil),
	},
	{
		name: "Brick Break", typ: fighting, category: physical, power: 75, accuracy: 100, pp: 15, flags: contact,
		beforeHit: breakFoesScreens,
	},
	{
		name: "Psychic Fangs", typ: psychic, category: physical, power: 85, accuracy: 100, pp: 10,
		flags:     contact | bite,
		beforeHit: breakFoesScreens,
	},
}

func raisesScreen(screen Condition) question {
	return func(s *sim, f *fighter) bool {
		turns := &s.sideOf(f).conditions[screen]
		if *turns > 0 {
			return false
		}
		*turns = fieldTurns
		if f.heldItem().extendsScreens {
			*turns = longScreenTurns
		}
		s.noteCondition(Began, f, screen, s.byMove())
		return true
	}
}

// screened reports whether a screen halves the hit. Two screens do no more than one.
func (s *sim) screened(target *fighter) bool {
	screen := Reflect
	if s.move.category == special {
		screen = LightScreen
	}
	up := &s.sideOf(target).conditions
	return up[screen]|up[AuroraVeil] != 0 && !s.move.critical && !s.move.has(ignoresScreens)
}

func breakFoesScreens(s *sim, f *fighter) { s.breakScreens(s.foeOf(f)) }

func (s *sim) breakScreens(f *fighter) {
	sd := s.sideOf(f)
	for screen := Reflect; screen <= AuroraVeil; screen++ {
		if sd.conditions[screen] > 0 {
			sd.conditions[screen] = 0
			s.noteCondition(Ended, f, screen, s.byMove())
		}
	}
}
