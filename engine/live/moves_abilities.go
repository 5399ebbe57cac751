package live

// abilityMoves are those that change a Pokémon's ability, or its whole form.
func abilityMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveDoodle: {do: copyAbilityToSide, fails: "the abilities are the same, or one cannot be changed"},
		moveSkillSwap: {
			do:    func(s *sim, h hit) outcome { return s.swapAbilities(h.user, h.target, h.cause()) },
			fails: "one of the abilities cannot be swapped",
		},
		moveEntrainment: {
			tryHit: func(_ *sim, h hit) outcome {
				own, theirs := h.user.ability, h.target.ability
				return failsIf(own == theirs || own.is(noEntrainment) || theirs.is(permanent) || theirs == abilityTruant)
			},
			do:    func(s *sim, h hit) outcome { return s.takeAbilityFrom(h.target, h.user, h.cause()) },
			fails: "the abilities are the same, or one cannot be changed",
		},
		moveRolePlay: {
			tryHit: func(_ *sim, h hit) outcome {
				own, theirs := h.user.ability, h.target.ability
				return failsIf(own == theirs || own.is(permanent) || theirs.is(noRolePlay))
			},
			do:    func(s *sim, h hit) outcome { return s.takeAbilityFrom(h.user, h.target, h.cause()) },
			fails: "the abilities are the same, or one cannot be changed",
		},
		moveSimpleBeam: {
			tryHit: func(_ *sim, h hit) outcome {
				theirs := h.target.ability
				return failsIf(theirs.is(permanent) || theirs == abilitySimple || theirs == abilityTruant)
			},
			do:    func(s *sim, h hit) outcome { return s.replaceAbility(h.target, abilitySimple, h.cause()) },
			fails: "that ability cannot be changed",
		},
		moveWorrySeed: {
			spares: func(_ *sim, h hit) bool {
				return h.target.ability == abilityInsomnia || h.target.ability == abilityTruant
			},
			tryHit: func(_ *sim, h hit) outcome { return failsIf(h.target.ability.is(permanent)) },
			do:     plantInsomnia,
			words:  words{Unaffected: "cannot change {its} ability"},
			fails:  "that ability cannot be changed",
		},

		moveRelicSong: {afterAttack: changeMeloettasForm},
		moveTransform: {
			do:    func(s *sim, h hit) outcome { return workedIf(s.transform(h.user, h.target, h.cause())) },
			fails: "it cannot copy a substitute, an illusion or a copy, or copy twice",
		},
	}
}

func copyAbilityToSide(s *sim, h hit) outcome {
	if h.target.ability.is(noRolePlay) {
		return excused
	}
	result := excused
	for _, p := range s.livingOn(h.user.side) {
		if p.ability != h.target.ability && s.takeAbilityFrom(p, h.target, h.cause()) == worked {
			result = worked
		}
	}
	return result
}

func plantInsomnia(s *sim, h hit) outcome {
	result := s.replaceAbility(h.target, abilityInsomnia, h.cause())
	if result == worked && h.target.status == Sleep {
		s.cure(h.target, h.cause())
	}
	return result
}

func changeMeloettasForm(s *sim, h hit) {
	switch user := h.user; {
	case user.family() != speciesMeloetta || user.transformed:
	case user.species == speciesMeloettaPirouette:
		s.changeForm(user, speciesMeloetta, h.cause())
	default:
		s.changeForm(user, speciesMeloettaPirouette, h.cause())
	}
}
