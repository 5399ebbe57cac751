package live

// healingMoves restore their user's HP.
var healingMoves = []move{
	{name: "Recover", typ: normal, target: atUser, pp: 5, do: healHalf},
	{name: "Slack Off", typ: normal, target: atUser, pp: 5, do: healHalf},
	{name: "Soft-Boiled", typ: normal, target: atUser, pp: 5, do: healHalf},
	{name: "Milk Drink", typ: normal, target: atUser, pp: 5, do: healHalf},
	{name: "Synthesis", typ: grass, target: atUser, pp: 5, do: healBySunlight},
	{name: "Moonlight", typ: fairy, target: atUser, pp: 5, do: healBySunlight},
	{name: "Morning Sun", typ: normal, target: atUser, pp: 5, do: healBySunlight},
	{
		name: "Shore Up", typ: ground, target: atUser, pp: 5,
		do: func(s *sim, f *fighter) bool {
			if s.weatherIs(Sandstorm) {
				return s.heal(f, twoThirds.apply(f.maxHP()), s.byMove())
			}
			return s.heal(f, half.apply(f.maxHP()), s.byMove())
		},
	},
	{
		name: "Roost", typ: flying, target: atUser, pp: 5,
		do: func(s *sim, f *fighter) bool {
			if !healHalf(s, f) {
				return false
			}
			f.thisTurn.roosting = true
			f.thisTurn.typesBeforeRoost = f.types
			f.types = f.types.without(flying)
			return true
		},
	},
	{
		name: "Rest", typ: psychic, target: atUser, pp: 5,
		fails: func(_ *sim, f *fighter) bool { return f.atFullHP() },
		do: func(s *sim, f *fighter) bool {
			if !s.setStatus(f, Sleep, s.byMove()) {
				return false
			}
			f.sleepTurns = 3
			return s.heal(f, f.maxHP(), s.byMove())
		},
	},
	{
		name: "Wish", typ: normal, target: atUser, pp: 10,
		do: func(s *sim, f *fighter) bool {
			sd := s.sideOf(f)
			if sd.conditions[Wish] > 0 {
				return false
			}
			sd.conditions[Wish] = 2
			sd.wishHP = f.share(2)
			s.noteCondition(Began, f, Wish, s.byMove())
			return true
		},
	},
	{
		name: "Strength Sap", typ: grass, accuracy: 100, pp: 10,
		do: func(s *sim, f *fighter) bool {
			foe := s.foeOf(f)
			if foe.stages[Attack] == -maxStage {
				return false
			}
			strength := foe.stat(Attack)
			lowered := s.changeStages(foe, stages{Attack: -1}, s.byMove())
			healed := s.heal(f, strength, s.byMove())
			return lowered || healed
		},
	},
	{
		name: "Pain Split", typ: normal, pp: 20,
		do: func(s *sim, f *fighter) bool {
			foe := s.foeOf(f)
			average := (f.hp + foe.hp) / 2
			moved := false
			for _, each := range [2]*fighter{foe, f} {
				if each.hp > average {
					s.loseHP(each, each.hp-average, s.byMove())
					moved = true
				} else if s.heal(each, average-each.hp, s.byMove()) {
					moved = true
				}
			}
			return moved
		},
	},
}

func healHalf(s *sim, f *fighter) bool { return s.heal(f, fraction{1, 2}.of(f.maxHP()), s.byMove()) }

func healBySunlight(s *sim, f *fighter) bool {
	share := quarter
	switch s.activeWeather() {
	case NoCondition:
		share = half
	case Sun:
		share = twoThirds
	default:
	}
	return s.heal(f, share.apply(f.maxHP()), s.byMove())
}
