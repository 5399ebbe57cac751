package live

import "github.com/pokebot/pokebot/engine/pokedex"

// typeMoves are those whose own type or category varies, and those that change a Pokémon's types.
func typeMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveHiddenPower:     {modify: func(_ *sim, h hit) { h.typ = h.user.hiddenPower }},
		moveIvyCudgel:       {modify: takeMasksType},
		moveRevelationDance: {modify: takeUsersFirstType},
		moveTerrainPulse:    {modify: takeTerrainsType},
		moveWeatherBall:     {modify: takeWeathersType},
		moveAuraWheel: {
			modify: func(_ *sim, h hit) {
				if h.user.species == speciesMorpekoHangry {
					h.typ = dark
				}
			},
			try:   func(_ *sim, h hit) outcome { return failsIf(h.user.species.facts().family != speciesMorpeko) },
			fails: "only Morpeko can use it",
		},
		moveStruggle: {modify: func(s *sim, h hit) {
			h.typ = typeless
			s.announce(h.user, cause{}, "{it} can use none of its own moves")
		}},

		movePhotonGeyser:  {modify: useStrongerAttack},
		moveShellSideArm:  {modify: aimAtWeakerDefense, afterHit: showCategory, afterSubstitute: showCategory},
		moveTeraBlast:     {modify: shapeTeraBlast},
		moveTeraStarstorm: {modify: shapeTeraStarstorm},

		moveFlyingPress: {doublings: func(_ *sim, _ hit, against pokedex.Type, usual int) int {
			return usual + int(chart[flying][against].doublings)
		}},
		moveFreezeDry: {doublings: func(_ *sim, _ hit, against pokedex.Type, usual int) int {
			if against == water {
				return 1
			}
			return usual
		}},

		moveBurnUp:      spendsUsersType(fire),
		moveDoubleShock: spendsUsersType(electric),
		moveConversion:  {do: convertToFirstMove, fails: "it is of that type already, or cannot change"},
		moveConversion2: {
			do:    convertToResist,
			fails: "the target has used no move, or no new type would resist it",
		},
		moveReflectType: {do: copyTargetsTypes, fails: "its type cannot change"},
		moveMagicPowder: makesTargetOnly(psychic),
		moveSoak:        makesTargetOnly(water),
		moveForestsCurse: {
			do:    func(s *sim, h hit) outcome { return workedIf(s.addType(h.target, grass, h.cause())) },
			fails: "the target is of that type already, or cannot change",
		},
		moveTrickOrTreat: {do: addGhostType, fails: "the target is of that type already, or cannot change"},
	}
}

func takeMasksType(_ *sim, h hit) {
	switch h.user.species {
	case speciesOgerponWellspring, speciesOgerponWellspringTera:
		h.typ = water
	case speciesOgerponHearthflame, speciesOgerponHearthflameTera:
		h.typ = fire
	case speciesOgerponCornerstone, speciesOgerponCornerstoneTera:
		h.typ = rock
	default:
	}
}

func takeUsersFirstType(_ *sim, h hit) {
	types := h.user.typing.list()
	h.typ = types[0]
	if h.typ == typeless && len(types) > 1 {
		h.typ = types[1]
	}
}

func takeTerrainsType(s *sim, h hit) {
	if s.terrain.id != NoCondition && s.grounded(h.user) {
		h.typ = terrainTypes[s.terrain.id]
		h.power *= 2
	}
}

func takeWeathersType(s *sim, h hit) {
	switch s.weatherForMove(h.user) {
	case Sun:
		h.typ = fire
	case Rain:
		h.typ = water
	case Sandstorm:
		h.typ = rock
	case Snow:
		h.typ = ice
	default:
		return
	}
	h.power *= 2
}

func useStrongerAttack(s *sim, h hit) {
	if s.stat(h.user, Attack) > s.stat(h.user, SpAttack) {
		h.category = physical
	}
}

func aimAtWeakerDefense(s *sim, h hit) {
	if h.target == nil {
		return
	}
	asPhysical := baseDamage(h.user.level, h.power, s.stat(h.user, Attack), s.stat(h.target, Defense))
	asSpecial := baseDamage(h.user.level, h.power, s.stat(h.user, SpAttack), s.stat(h.target, SpDefense))
	if asPhysical > asSpecial || asPhysical == asSpecial && s.chance(drawMove, 1, 2) {
		h.category = physical
		h.flags |= contact
	}
}

func showCategory(s *sim, h hit) {
	if h.category == physical {
		s.announce(h.user, h.cause(), "strikes as a physical move")
	} else {
		s.announce(h.user, h.cause(), "strikes as a special move")
	}
}

func shapeTeraBlast(s *sim, h hit) {
	if !h.user.terastallized {
		return
	}
	h.typ = h.user.teraType
	useStrongerAttack(s, h)
	if h.typ == Stellar {
		h.power = 100
		h.onUser.stages = stages{Attack: -1, SpAttack: -1}
	}
}

func shapeTeraStarstorm(s *sim, h hit) {
	if h.user.species != speciesTerapagosStellar {
		return
	}
	h.typ = Stellar
	h.activeMove.target = atFoes
	if h.user.terastallized {
		useStrongerAttack(s, h)
	}
}

// spendsUsersType is a move that only a Pokémon of one type can use, and that leaves it without that type.
func spendsUsersType(spent pokedex.Type) behaviour {
	return behaviour{
		tryMove: func(_ *sim, h hit) outcome { return stopsIf(!h.user.is(spent)) },
		doToUser: func(s *sim, h hit) {
			types := h.user.typesBeforeAdded()
			for i, t := range types {
				if t == spent {
					types[i] = typeless
				}
			}
			s.setTypes(h.user, types, h.cause())
		},
		fails: "it is not of the " + spent.String() + " type",
	}
}

func makesTargetOnly(t pokedex.Type) behaviour {
	return behaviour{
		do: func(s *sim, h hit) outcome {
			return workedIf(!h.target.isOnly(t) && s.setTypes(h.target, only(t), h.cause()))
		},
		fails: "the target is of that type already, or cannot change",
	}
}

func convertToFirstMove(s *sim, h hit) outcome {
	t := s.mechanics.moves[h.target.moves[0].id].typ
	return workedIf(!h.target.is(t) && s.setTypes(h.target, only(t), h.cause()))
}

// typesByName is the order in which Conversion 2 draws.
var typesByName = [...]pokedex.Type{
	bug, dark, dragon, electric, fairy, fighting, fire, flying, ghost, grass, ground, ice, normal, poison, psychic, rock,
	steel, water,
}

func convertToResist(s *sim, h hit) outcome {
	if !h.target.usedAMove {
		return failed
	}
	resisting := make([]pokedex.Type, 0, len(typesByName))
	for _, t := range typesByName {
		if m := chart[h.target.lastType][t]; (m.immune || m.doublings < 0) && !h.user.is(t) {
			resisting = append(resisting, t)
		}
	}
	return workedIf(len(resisting) > 0 && s.setTypes(h.user, only(oneOf(s, drawMove, resisting)), h.cause()))
}

func copyTargetsTypes(s *sim, h hit) outcome {
	types, added := h.target.typesBeforeAdded(), h.target.addedType
	if types[1] == typeless {
		types[1] = noType
	}
	if types[0] == typeless {
		types = only(types[1])
	}
	if types[0] == noType {
		if added == noType {
			return failed
		}
		types = only(normal)
	}
	if !s.setTypes(h.user, types, h.cause()) {
		return failed
	}
	if added != noType {
		s.addType(h.user, added, h.cause())
	}
	return worked
}

func addGhostType(s *sim, h hit) outcome {
	if !s.addType(h.target, ghost, h.cause()) {
		return failed
	}
	// As in the games, a Curse that the second position has yet to use is now aimed at its ally.
	if a := s.queue.moveOf(h.target); a != nil && a.move == moveCurse && h.target.position == 1 {
		a.target = AtOwn(0)
	}
	return worked
}
