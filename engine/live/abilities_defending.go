package live

import "github.com/pokebot/pokebot/engine/pokedex"

// defendingAbilities stop or soften what is aimed at their bearer.
var defendingAbilities = []ability{
	// Those that absorb a type.
	{name: "Volt Absorb", breakable: true, stopsMove: moveOfType(electric), onMoveStopped: healQuarter},
	{name: "Water Absorb", breakable: true, stopsMove: moveOfType(water), onMoveStopped: healQuarter},
	{name: "Earth Eater", breakable: true, stopsMove: moveOfType(ground), onMoveStopped: healQuarter},
	{name: "Lightning Rod", breakable: true, stopsMove: moveOfType(electric), onMoveStopped: raises(stages{SpAttack: 1})},
	{name: "Storm Drain", breakable: true, stopsMove: moveOfType(water), onMoveStopped: raises(stages{SpAttack: 1})},
	{name: "Motor Drive", breakable: true, stopsMove: moveOfType(electric), onMoveStopped: raises(stages{Speed: 1})},
	{name: "Sap Sipper", breakable: true, stopsMove: moveOfType(grass), onMoveStopped: raises(stages{Attack: 1})},
	{name: "Well-Baked Body", breakable: true, stopsMove: moveOfType(fire), onMoveStopped: raises(stages{Defense: 2})},
	{
		name: "Flash Fire", breakable: true,
		stopsMove:     moveOfType(fire),
		onMoveStopped: func(_ *sim, f *fighter) { f.abilityState.on = true },
		offense:       func(s *sim, f *fighter) modifier { return when(f.abilityState.on && s.move.typ == fire, plus50) },
	},

	// Those that stop a kind of move.
	{name: "Levitate", breakable: true, levitates: true},
	{name: "Bulletproof", breakable: true, stopsMove: moveWith(bullet)},
	{name: "Soundproof", breakable: true, stopsMove: moveWith(sound)},
	{name: "Overcoat", breakable: true, stopsMove: moveWith(powder), stopsPowder: true, prevents: conditions(Sandstorm)},
	{
		name: "Good as Gold", breakable: true,
		stopsMove: func(s *sim, _ *fighter) bool { return s.move.category == statusMove },
	},
	{
		name: "Wonder Guard", breakable: true,
		stopsMove: func(s *sim, f *fighter) bool {
			return s.move.category != statusMove && s.move.id != struggle && s.doublings(f) <= 0
		},
	},
	{name: "Wonder Skin", breakable: true, blursStatusMoves: true},
	{name: "Shield Dust", breakable: true, stopsAddedEffects: true},
	{name: "Battle Armor", breakable: true, stopsCriticals: true},
	{name: "Shell Armor", breakable: true, stopsCriticals: true},

	// Those that soften a hit.
	{name: "Sturdy", breakable: true, endures: true},
	{name: "Filter", breakable: true, damageAgainst: softenWeakness},
	{name: "Solid Rock", breakable: true, damageAgainst: softenWeakness},
	{name: "Prism Armor", damageAgainst: softenWeakness},
	{name: "Multiscale", breakable: true, damageAgainst: halveAtFullHP},
	{name: "Shadow Shield", damageAgainst: halveAtFullHP},
	{
		name: "Fluffy", breakable: true,
		damageAgainst: func(s *sim, _ *fighter) modifier {
			return when(s.move.typ == fire, double).times(when(s.move.has(contact), half))
		},
	},
	{
		name: "Fur Coat", breakable: true,
		defense: func(_ *sim, _ *fighter, stat Stat) modifier { return when(stat == Defense, double) },
	},
	{
		name: "Thick Fat", breakable: true,
		offenseAgainst: func(s *sim, _ *fighter) modifier { return when(s.move.typ == fire || s.move.typ == ice, half) },
	},

	// Those that spare it other damage.
	{name: "Magic Guard", avoidsDamage: func(*sim, *fighter, cause) bool { return true }},
	{name: "Rock Head", avoidsDamage: func(_ *sim, _ *fighter, by cause) bool { return by.condition() == Recoil }},
}

func moveOfType(t pokedex.Type) question {
	return func(s *sim, _ *fighter) bool { return s.move.typ == t }
}

func moveWith(flag moveFlags) question {
	return func(s *sim, _ *fighter) bool { return s.move.has(flag) }
}

func healQuarter(s *sim, f *fighter) { s.heal(f, f.share(4), f.byAbility()) }

func softenWeakness(s *sim, _ *fighter) modifier { return when(s.move.doublings > 0, threeQuarters) }

func halveAtFullHP(_ *sim, f *fighter) modifier { return when(f.atFullHP(), half) }
