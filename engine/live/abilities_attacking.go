package live

import "github.com/pokebot/pokebot/engine/pokedex"

// attackingAbilities make their bearer's moves stronger or weaker.
var attackingAbilities = []ability{
	// By type.
	{name: "Overgrow", offense: inAPinch(grass)},
	{name: "Blaze", offense: inAPinch(fire)},
	{name: "Torrent", offense: inAPinch(water)},
	{name: "Swarm", offense: inAPinch(bug)},
	{name: "Dragon's Maw", offense: ifMoveTypeIs(dragon, plus50)},
	{name: "Steelworker", offense: ifMoveTypeIs(steel, plus50)},
	{name: "Transistor", offense: ifMoveTypeIs(electric, plus30)},
	{name: "Adaptability", sameTypeBonus: double},

	// By kind of move.
	{name: "Huge Power", offense: ifMoveIs(physical, double)},
	{name: "Pure Power", offense: ifMoveIs(physical, double)},
	{name: "Hustle", offenseFirst: ifMoveIs(physical, plus50), accuracy: ifMoveIs(physical, minus20)},
	{name: "Iron Fist", power: ifMoveHas(punch, plus20)},
	{name: "Mega Launcher", power: ifMoveHas(pulse, plus50)},
	{name: "Sharpness", power: ifMoveHas(slicing, plus50)},
	{name: "Strong Jaw", power: ifMoveHas(bite, plus50)},
	{name: "Tough Claws", power: ifMoveHas(contact, plus30)},
	{name: "Technician", power: func(s *sim, _ *fighter) modifier { return when(s.move.power <= 60, plus50) }},
	{
		name: "Reckless",
		power: func(s *sim, _ *fighter) modifier {
			return when(s.move.recoil.numerator != 0 || s.move.has(crashes), plus20)
		},
	},

	// By how the battle stands.
	{name: "Analytic", power: func(s *sim, f *fighter) modifier { return when(!s.willMove(s.foeOf(f)), plus30) }},
	{name: "Stakeout", offense: func(s *sim, f *fighter) modifier { return when(s.foeOf(f).turnsOut == 0, double) }},
	{name: "Defeatist", offense: func(_ *sim, f *fighter) modifier { return when(f.atOrBelow(2), half) }},
	{name: "Sniper", damage: func(s *sim, _ *fighter) modifier { return when(s.move.critical, plus50) }},
	{name: "Tinted Lens", damage: func(s *sim, _ *fighter) modifier { return when(s.move.doublings < 0, double) }},

	// Accuracy.
	{name: "No Guard", alwaysHits: true},
	{name: "Victory Star", accuracy: func(_ *sim, f *fighter) modifier { return when(f.hp > 0, plus10) }},
}

func inAPinch(t pokedex.Type) factor {
	return func(s *sim, f *fighter) modifier { return when(s.move.typ == t && f.atOrBelow(3), plus50) }
}

func ifMoveTypeIs(t pokedex.Type, m modifier) factor {
	return func(s *sim, _ *fighter) modifier { return when(s.move.typ == t, m) }
}

// moveChangingAbilities change what their bearer's moves do.
var moveChangingAbilities = []ability{
	{name: "Mold Breaker", onEntry: announce, modifyMove: addsFlags(ignoresAbility)},
	{name: "Teravolt", onEntry: announce, modifyMove: addsFlags(ignoresAbility)},
	{name: "Turboblaze", onEntry: announce, modifyMove: addsFlags(ignoresAbility)},
	{name: "Infiltrator", modifyMove: addsFlags(ignoresSubstitute | ignoresScreens)},
	{name: "Scrappy", modifyMove: addsFlags(hitsGhosts), ignoresIntimidate: true},
	{name: "Keen Eye", breakable: true, modifyMove: addsFlags(ignoresEvasion), keepsStat: onlyStat(Accuracy)},
	{
		name: "Mind's Eye", breakable: true,
		modifyMove: addsFlags(ignoresEvasion | hitsGhosts), keepsStat: onlyStat(Accuracy),
	},
	{name: "Serene Grace", modifyMove: addsFlags(likelierEffects)},
	{name: "Prankster", hastensStatusMoves: true},
	{
		name:       "Skill Link",
		modifyMove: func(s *sim, _ *fighter) { s.move.flags = s.move.flags&^accuracyEachHit | mostHits },
	},
	{
		name: "Unseen Fist",
		modifyMove: func(s *sim, _ *fighter) {
			if s.move.has(contact) {
				s.move.flags |= ignoresProtect
			}
		},
	},
	{
		name: "Sheer Force",
		modifyMove: func(s *sim, _ *fighter) {
			if len(s.move.added) > 0 {
				s.move.flags |= sheerForced
			}
		},
		power: ifMoveHas(sheerForced, plus30),
	},
	{name: "Pixilate", modifyMove: turnsNormalTo(fairy), power: ifMoveHas(typeShifted, plus20)},
	{name: "Galvanize", modifyMove: turnsNormalTo(electric), power: ifMoveHas(typeShifted, plus20)},
	{name: "Protean", onMoveStart: takeMovesType},
	{name: "Libero", onMoveStart: takeMovesType},
}

func addsFlags(flags moveFlags) hook {
	return func(s *sim, _ *fighter) { s.move.flags |= flags }
}

func turnsNormalTo(t pokedex.Type) hook {
	return func(s *sim, _ *fighter) {
		if s.move.typ == normal && !s.move.has(keepsType) {
			s.move.typ = t
			s.move.flags |= typeShifted
		}
	}
}

// takeMovesType works once each time that its bearer comes out, which abilityState.on remembers.
func takeMovesType(s *sim, f *fighter) {
	t := s.move.typ
	if f.abilityState.on || t == typeless || f.types == only(t) {
		return
	}
	f.abilityState.on = true
	f.types = only(t)
	if s.log != nil {
		s.record(TypeChanged, f, f.byAbility()).Type = t
	}
}
