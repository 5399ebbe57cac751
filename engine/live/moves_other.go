package live

// struggleMove costs its user a quarter of its HP, whatever its ability: see takeRecoil.
var struggleMove = move{name: "Struggle", typ: typeless, category: physical, power: 50, pp: 1, flags: contact | noEncore}

var otherMoves = []move{
	{
		name: "High Jump Kick", typ: fighting, category: physical, power: 130, accuracy: 90, pp: 10,
		flags:  contact | crashes,
		onMiss: crash,
	},
	{
		name: "Supercell Slam", typ: electric, category: physical, power: 100, accuracy: 95, pp: 15,
		flags:  contact | crashes,
		onMiss: crash,
	},
	{
		name: "Tri Attack", typ: normal, category: special, power: 80, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 20, do: func(s *sim, f *fighter) {
			status := [...]Condition{Burn, Paralysis, Freeze}[s.dice.pick(drawTriAttack, 3)]
			s.inflict(s.foeOf(f), status, s.byMove())
		}}},
	},
	{
		name: "Toxic", typ: poison, accuracy: 90, pp: 10, inflicts: BadPoison,
		modify: func(s *sim, f *fighter) {
			if f.is(poison) {
				s.move.accuracy = 0
			}
		},
	},
	{
		name: "Teleport", typ: psychic, target: atUser, pp: 20, priority: -6, flags: switchesUser,
		fails: func(s *sim, f *fighter) bool { return s.sideOf(f).bench() == 0 },
	},
	{
		name: "Splash", typ: normal, target: atUser, pp: 40,
		do: func(*sim, *fighter) bool { return false },
	},
	{
		name: "Transform", typ: normal, pp: 10, flags: ignoresProtect | noEncore,
		do: func(s *sim, f *fighter) bool { return s.transform(f, s.byMove()) },
	},
}

func crash(s *sim, f *fighter) { s.hurt(f, f.share(2), f.byOwn(Crash)) }

// transform makes a fighter a copy of its foe, but for HP, level, status and item. It reports whether it could.
func (s *sim) transform(f *fighter, by cause) bool {
	foe := s.foeOf(f)
	if foe.fainted || foe.substitute > 0 || foe.transformed || f.transformed {
		return false
	}
	s.noteName(Transformed, f, s.nameOf(foe), by)
	s.sideOf(f).team[f.slot].pp = f.pp
	f.transformed = true

	f.species = foe.species
	f.weight = foe.weight
	f.stages = foe.stages
	copy(f.stats[Attack:], foe.stats[Attack:])
	f.types = foe.types
	if foe.thisTurn.roosting {
		f.types = foe.thisTurn.typesBeforeRoost
	}
	f.moves = foe.moves
	for slot, id := range f.moves {
		f.pp[slot] = uint8(min(5, moves[id].pp))
	}

	f.abilityState = abilityState{}
	if f.ability != foe.ability {
		f.ability = foe.ability
		s.run(f.ownAbility().onEntry, f)
	}
	return true
}
