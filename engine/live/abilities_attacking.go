package live

import "github.com/pokebot/pokebot/engine/pokedex"

// attackingAbilities make moves stronger or surer.
func attackingAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		// By the move's type.
		abilityBlaze:        pinchAbility(fire),
		abilityOvergrow:     pinchAbility(grass),
		abilitySwarm:        pinchAbility(bug),
		abilityTorrent:      pinchAbility(water),
		abilityDragonsMaw:   offenseAbility(plus50, hitOfType(dragon)),
		abilityFireMane:     offenseAbility(plus50, hitOfType(fire)),
		abilityRockyPayload: offenseAbility(plus50, hitOfType(rock)),
		abilitySteelworker:  offenseAbility(plus50, hitOfType(steel)),
		abilityTransistor:   offenseAbility(plus30, hitOfType(electric)),
		abilityAdaptability: {traits: adaptable},
		abilitySandForce: {
			traits: immuneToSand,
			hooks: []hook{
				onPower(scaledIf(plus30, hitOfType(rock, ground, steel).and(hitDuring(Sandstorm)))).ranked(21),
			},
		},

		// By the kind of move.
		abilityIronFist:     powerAbility(23, plus20, hitWith(punch)),
		abilityMegaLauncher: powerAbility(19, plus50, hitWith(pulse)),
		abilitySharpness:    powerAbility(19, plus50, hitWith(slicing)),
		abilityStrongJaw:    powerAbility(19, plus50, hitWith(bite)),
		abilityToughClaws:   powerAbility(21, plus30, hitWith(contact)),
		abilityReckless: powerAbility(23, plus20, func(_ *sim, _ *pokemon, h hit) bool {
			return h.recoil.isSet() || h.has(crashes)
		}),
		abilityTechnician: powerAbility(30, plus50, func(_ *sim, _ *pokemon, h hit) bool { return h.basePower <= 60 }),
		abilityPunkRock: {hooks: []hook{
			onPower(scaledIf(plus30, hitWith(sound))).ranked(7),
			onDamage(scaledIf(half, hitWith(sound))).asTarget(),
		}},
		abilityHugePower: offenseAbility(double, physicalHit),
		abilityPurePower: offenseAbility(double, physicalHit),
		abilityHustle: {hooks: []hook{
			onOffense(scaledIf(plus50, physicalHit)).ranked(5).roundedAlone(),
			onAccuracy(scaledIf(minus20, physicalHit)).asUser().ranked(-1),
		}},
		abilityGorillaTactics: gorillaTactics(),

		// By how its bearer is.
		abilityDefeatist: offenseAbility(half, func(_ *sim, p *pokemon, _ hit) bool { return p.atOrBelow(2) }),
		abilityGuts: {
			traits: shrugsOffBurn,
			hooks:  []hook{onOffense(scaledIf(plus50, hitTest(physicalHit).and(bearerHasStatus))).ranked(5)},
		},
		abilityFlareBoost: powerAbility(19, plus50, func(_ *sim, p *pokemon, h hit) bool {
			return p.status == Burn && h.category == special
		}),
		abilityToxicBoost: powerAbility(19, plus50, func(_ *sim, p *pokemon, h hit) bool {
			return p.isPoisoned() && h.category == physical
		}),
		abilitySolarPower:      solarPower(),
		abilitySupremeOverlord: supremeOverlord(),

		// By its target.
		abilityAnalytic: powerAbility(21, plus30, bearerMovesLast),
		abilityRivalry:  {hooks: []hook{onPower(rivalryFactor).ranked(24)}},
		abilityStakeout: offenseAbility(double, func(_ *sim, _ *pokemon, h hit) bool { return h.target.turnsOut == 0 }),
		abilityTintedLens: {hooks: []hook{
			onDamage(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.result().doublings < 0, double) }),
		}},

		// Critical hits.
		abilitySniper: {hooks: []hook{
			onDamage(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.result().critical, plus50) }),
		}},
		abilitySuperLuck: {hooks: []hook{
			onCriticalStage(func(_ *sim, _ *pokemon, _ hit, stage int) int { return stage + 1 }),
		}},
		abilityMerciless: {hooks: []hook{
			onCriticalStage(func(_ *sim, _ *pokemon, h hit, stage int) int {
				return stage + len(criticalOdds)*count(h.target.isPoisoned())
			}),
		}},

		// Accuracy.
		abilityCompoundEyes: {hooks: []hook{onAccuracy(scaledIf(plus30, everyHit)).asUser().ranked(-1)}},
		abilityVictoryStar: {hooks: []hook{
			onAccuracy(func(_ *sim, p *pokemon, h hit) modifier {
				return when(h.user.isAllyOf(p), plus10)
			}).forAnyone().ranked(-1),
		}},
		abilityNoGuard: noGuard(),

		// With an ally.
		abilityPlus:  offenseAbility(plus50, hitTest(specialHit).and(allyHasPlusOrMinus)),
		abilityMinus: offenseAbility(plus50, hitTest(specialHit).and(allyHasPlusOrMinus)),
		abilityBattery: {hooks: []hook{
			onPower(scaledIf(plus30, hitTest(specialHit).and(hitByAnother))).forOwnSide().ranked(22),
		}},
		abilityPowerSpot:    {hooks: []hook{onPower(scaledIf(plus30, hitByAnother)).forOwnSide().ranked(22)}},
		abilitySteelySpirit: {hooks: []hook{onPower(scaledIf(plus50, hitOfType(steel))).forOwnSide().ranked(22)}},

		// For everyone.
		abilityDarkAura:  auraAbility(dark, "strengthens everyone's Dark moves"),
		abilityFairyAura: auraAbility(fairy, "strengthens everyone's Fairy moves"),
		abilityAuraBreak: {
			start: abilitySays("makes auras weaken moves instead"),
			hooks: []hook{onBeforeDamage(func(_ *sim, _ *pokemon, h hit) { h.auraBroken = true }).forAnyone()},
		},
		abilityTabletsOfRuin: ruinsOffense(Attack, physical, "weakens everyone else's Attack"),
		abilityVesselOfRuin:  ruinsOffense(SpAttack, special, "weakens everyone else's Sp. Atk"),
		abilitySwordOfRuin:   ruinsDefense(Defense, "weakens everyone else's Defense"),
		abilityBeadsOfRuin:   ruinsDefense(SpDefense, "weakens everyone else's Sp. Def"),
	}
}

func powerAbility(rank int, m modifier, applies hitTest) effect {
	return effect{hooks: []hook{onPower(scaledIf(m, applies)).ranked(rank)}}
}

func offenseAbility(m modifier, applies hitTest) effect {
	return effect{hooks: []hook{onOffense(scaledIf(m, applies)).ranked(5)}}
}

func pinchAbility(t pokedex.Type) effect {
	return offenseAbility(plus50, func(_ *sim, p *pokemon, h hit) bool { return h.typ == t && p.atOrBelow(3) })
}

// gorillaTactics remembers the first move that its bearer uses, and allows no other.
func gorillaTactics() effect {
	release := func(_ *sim, p *pokemon) { p.abilityMemory.move = noMove }
	forbids := func(p *pokemon, id moveID) bool {
		return p.abilityMemory.move != noMove && p.abilityMemory.move != id && id != moveStruggle
	}
	return effect{start: release, end: release, hooks: []hook{
		onOffense(scaledIf(plus50, physicalHit)).ranked(1),
		bans(func(_ *sim, p *pokemon, m *move) bool { return forbids(p, m.id) }),
		onBeforeMove(func(s *sim, p *pokemon, h hit) outcome {
			if !forbids(p, h.id) {
				return carryOn
			}
			// Others see the move fail, but not why.
			s.noteMove(CouldNotMove, p, h.id, cause{})
			return failed
		}),
		onModifyMove(func(_ *sim, p *pokemon, h hit) {
			if p.abilityMemory.move == noMove && h.id != moveStruggle {
				p.abilityMemory.move = h.id
			}
		}),
	}}
}

func solarPower() effect {
	return effect{
		hooks: []hook{
			onOffense(func(s *sim, p *pokemon, h hit) modifier {
				return when(h.category == special && s.weatherOn(p) == Sun, plus50)
			}).ranked(5),
			onWeather(scorchedBySun),
		},
		words: words{Damaged: "the price of its power in the sun"},
	}
}

func scorchedBySun(s *sim, p *pokemon) {
	if s.weatherOn(p) == Sun {
		s.damage(p, p.share(8), p.byAbility())
	}
}

// overlordBoosts is indexed by how many of the team have fainted.
var overlordBoosts = [...]modifier{unchanged, plus10, plus20, plus30, 5734, plus50}

// supremeOverlord counts the fallen only as it starts.
func supremeOverlord() effect {
	return effect{
		start: func(s *sim, p *pokemon) {
			if fallen := s.sideOf(p).faints; fallen > 0 {
				p.abilityMemory.count = int8(min(fallen, len(overlordBoosts)-1))
				s.announce(p, p.byAbility(), "strengthens {it} for each fainted teammate")
			}
		},
		hooks: []hook{
			onPower(func(_ *sim, p *pokemon, _ hit) modifier { return overlordBoosts[p.abilityMemory.count] }).ranked(21),
		},
	}
}

func bearerMovesLast(s *sim, p *pokemon, _ hit) bool {
	for _, other := range s.actives() {
		if other != p && s.queue.willMove(other) {
			return false
		}
	}
	return true
}

func rivalryFactor(_ *sim, p *pokemon, h hit) modifier {
	if p.gender.attracts(h.target.gender) {
		return threeQuarters
	}
	return when(p.gender == h.target.gender && p.gender != genderless, plus25)
}

func noGuard() effect {
	involves := func(_ *sim, p *pokemon, h hit) bool { return p == h.user || p == h.target }
	return effect{hooks: []hook{
		onReach(func(s *sim, p *pokemon, h hit) outcome {
			if involves(s, p, h) {
				return worked
			}
			return carryOn
		}).forAnyone().ranked(1),
		onFinalAccuracy(scaledIf(sureHit, involves)).forAnyone(),
	}}
}

func allyHasPlusOrMinus(s *sim, p *pokemon, _ hit) bool {
	ally := s.allyOf(p)
	return ally != nil && s.hasPlusOrMinus(ally)
}

func (s *sim) hasPlusOrMinus(p *pokemon) bool {
	return s.hasAbility(p, abilityPlus) || s.hasAbility(p, abilityMinus)
}

// auraClaim is the place in a move's claimedBy that no stat needs.
const auraClaim = HP

// claimsHit reports whether a bearer is the one whose aura or ruin counts. It takes over from one that has lost it.
func (s *sim) claimsHit(p *pokemon, h hit, place Stat) bool {
	if first := s.deref(h.claimedBy[place]); first == nil || !s.hasAbility(first, p.ability) {
		h.claimedBy[place] = p.ref
	}
	return h.claimedBy[place] == p.ref
}

func auraAbility(t pokedex.Type, words string) effect {
	return effect{start: abilitySaysUnlessIgnored(words), hooks: []hook{
		onPower(func(s *sim, p *pokemon, h hit) modifier {
			switch {
			case h.typ != t || h.onUserItself() || !s.claimsHit(p, h, auraClaim):
				return unchanged
			case h.auraBroken:
				return threeQuarters
			}
			return plus33
		}).forAnyone().ranked(20),
	}}
}

// ruinsOffense leaves the claim with the first bearer for the whole move, even if that one faints.
func ruinsOffense(stat Stat, kind category, words string) effect {
	return effect{start: abilitySaysUnlessIgnored(words), hooks: []hook{
		onOffense(func(s *sim, p *pokemon, h hit) modifier {
			if h.category != kind || s.hasAbility(h.user, p.ability) {
				return unchanged
			}
			if h.claimedBy[stat] == 0 {
				h.claimedBy[stat] = p.ref
			}
			return when(h.claimedBy[stat] == p.ref, threeQuarters)
		}).forAnyone(),
	}}
}

func ruinsDefense(stat Stat, words string) effect {
	return effect{start: abilitySaysUnlessIgnored(words), hooks: []hook{
		onDefense(scaledIf(threeQuarters, func(s *sim, p *pokemon, h hit) bool {
			return h.defendingStat() == stat && !s.hasAbility(h.target, p.ability) && s.claimsHit(p, h, stat)
		})).forAnyone(),
	}}
}

func abilitySays(words string) reaction {
	return func(s *sim, p *pokemon) { s.announce(p, p.byAbility(), words) }
}

// abilitySaysUnlessIgnored is silent for a Pokémon that is dragged out by a move that ignores abilities.
func abilitySaysUnlessIgnored(words string) reaction {
	return func(s *sim, p *pokemon) {
		if !s.moveIgnoresAbilityOf(p) {
			s.announce(p, p.byAbility(), words)
		}
	}
}
