package live

// powerMoves work out their own power or damage.
var powerMoves = []move{
	// By status and stages.
	{
		name: "Facade", typ: normal, category: physical, power: 70, accuracy: 100, pp: 20,
		flags:       contact | ignoresBurn,
		powerFactor: func(_ *sim, f *fighter) modifier { return when(f.status != NoCondition, double) },
	},
	{
		name: "Hex", typ: ghost, category: special, power: 65, accuracy: 100, pp: 10,
		basePower: doubledIf(func(s *sim, f *fighter) bool { return s.foeOf(f).status != NoCondition }),
	},
	{
		name: "Stored Power", typ: psychic, category: special, power: 20, accuracy: 100, pp: 10,
		basePower: powerByBoosts,
	},
	{
		name: "Power Trip", typ: dark, category: physical, power: 20, accuracy: 100, pp: 10, flags: contact,
		basePower: powerByBoosts,
	},
	{
		name: "Photon Geyser", typ: psychic, category: special, power: 100, accuracy: 100, pp: 5,
		flags: ignoresAbility,
		modify: func(s *sim, f *fighter) {
			if f.stat(Attack) > f.stat(SpAttack) {
				s.move.category = physical
			}
		},
	},

	// By weight and speed.
	{
		name: "Heavy Slam", typ: steel, category: physical, accuracy: 100, pp: 10, flags: contact,
		basePower: powerByWeightRatio,
	},
	{
		name: "Heat Crash", typ: fire, category: physical, accuracy: 100, pp: 10, flags: contact,
		basePower: powerByWeightRatio,
	},
	{
		name: "Grass Knot", typ: grass, category: special, accuracy: 100, pp: 20, flags: contact,
		basePower: powerByTargetWeight,
	},
	{
		name: "Low Kick", typ: fighting, category: physical, accuracy: 100, pp: 20, flags: contact,
		basePower: powerByTargetWeight,
	},
	{
		name: "Gyro Ball", typ: steel, category: physical, accuracy: 100, pp: 5, flags: contact | bullet,
		basePower: func(s *sim, f *fighter) int {
			own := s.speed(f)
			if own == 0 {
				return 1
			}
			return min(150, 25*s.speed(s.foeOf(f))/own+1)
		},
	},

	// By HP.
	{
		name: "Eruption", typ: fire, category: special, power: 150, accuracy: 100, pp: 5,
		basePower: powerByHP,
	},
	{
		name: "Water Spout", typ: water, category: special, power: 150, accuracy: 100, pp: 5,
		basePower: powerByHP,
	},
	{
		name: "Dragon Energy", typ: dragon, category: special, power: 150, accuracy: 100, pp: 5,
		basePower: powerByHP,
	},
	{
		name: "Super Fang", typ: normal, category: physical, accuracy: 90, pp: 10, flags: contact,
		fixedDamage: halfTargetsHP,
	},
	{
		name: "Ruination", typ: dark, category: special, accuracy: 90, pp: 10,
		fixedDamage: halfTargetsHP,
	},
	{
		name: "Endeavor", typ: normal, category: physical, accuracy: 100, pp: 5, flags: contact,
		spares:      func(s *sim, f *fighter) bool { return s.foeOf(f).hp <= f.hp },
		fixedDamage: func(s *sim, f *fighter) int { return s.foeOf(f).hp - f.hp },
	},

	// By level, and by the hit.
	{
		name: "Seismic Toss", typ: fighting, category: physical, accuracy: 100, pp: 20, flags: contact,
		fixedDamage: usersLevel,
	},
	{
		name: "Night Shade", typ: ghost, category: special, accuracy: 100, pp: 15,
		fixedDamage: usersLevel,
	},
	{
		name: "Triple Axel", typ: ice, category: physical, power: 20, accuracy: 90, pp: 10,
		flags: contact | accuracyEachHit, hits: 3,
		basePower: func(s *sim, _ *fighter) int { return 20 * s.move.hit },
	},
}

func doubledIf(applies question) formula {
	return func(s *sim, f *fighter) int { return when(applies(s, f), double).apply(s.move.move.power) }
}

func powerByBoosts(_ *sim, f *fighter) int {
	power := 20
	for _, stage := range f.stages {
		power += 20 * max(0, int(stage))
	}
	return power
}

// powerByWeightRatio runs from 40 to 120, for a user five times as heavy as its target.
func powerByWeightRatio(s *sim, f *fighter) int {
	ratio := f.weight / s.foeOf(f).weight
	return 20 + 20*max(1, min(5, ratio))
}

func powerByTargetWeight(s *sim, f *fighter) int {
	power := 20
	for _, kilograms := range [...]int{10, 25, 50, 100, 200} {
		if s.foeOf(f).weight >= 10*kilograms {
			power += 20
		}
	}
	return power
}

func powerByHP(_ *sim, f *fighter) int { return 150 * f.hp / f.maxHP() }

func halfTargetsHP(s *sim, f *fighter) int { return max(1, s.foeOf(f).hp/2) }

func usersLevel(_ *sim, f *fighter) int { return f.level }
