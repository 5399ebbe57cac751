package live

import "slices"

// statusAbilities keep off, cure or spread statuses and other conditions.
func statusAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		// Proof against one.
		abilityImmunity:   {hooks: proofAgainst(Poison, BadPoison)},
		abilityLimber:     {hooks: proofAgainst(Paralysis)},
		abilityMagmaArmor: {hooks: proofAgainst(Freeze)},
		abilityWaterVeil:  {hooks: proofAgainst(Burn)},
		abilityInsomnia: {
			hooks: append(proofAgainst(Sleep), refusesAnyOf(Yawn)),
			words: words{MoveFailed: "prevents sleep"},
		},
		abilityVitalSpirit: {
			hooks: append(proofAgainst(Sleep), refusesAnyOf(Yawn)),
			words: words{MoveFailed: "prevents sleep"},
		},
		abilityThermalExchange: {hooks: append(proofAgainst(Burn), stagesWhenHit(hitOfType(fire), stages{Attack: 1}))},
		abilityWaterBubble: {hooks: append(proofAgainst(Burn),
			onOffense(scaledIf(half, hitOfType(fire))).asTarget().ranked(5),
			onOffense(scaledIf(double, hitOfType(water))),
		)},
		abilityInnerFocus: {hooks: []hook{refusesAnyOf(Flinch), resistsIntimidate()}},
		abilityOwnTempo:   {hooks: []hook{refusesAnyOf(Confusion), shakesOffVolatile(Confusion), resistsIntimidate()}},
		abilityOblivious: {
			hooks: []hook{
				keepsOffMoves(func(_ *sim, _ *pokemon, h hit) bool { return h.id == moveAttract || h.id == moveTaunt }),
				refusesAnyOf(Infatuation),
				shakesOffVolatile(Infatuation),
				shakesOffVolatile(Taunt),
				resistsIntimidate(),
			},
			words: words{Unaffected: "blocks taunts and charms"},
		},

		// Proof against every status.
		abilityComatose: {
			traits: seemsAsleep,
			start:  abilitySays("keeps {it} dozing, safe from any status"),
			hooks:  []hook{refuses(func(_ *sim, _, _ *pokemon, c Condition, _ cause) bool { return c.IsStatus() })},
		},
		abilityLeafGuard: {hooks: []hook{
			refuses(func(s *sim, p, _ *pokemon, c Condition, _ cause) bool {
				return (c.IsStatus() || c == Yawn) && s.weatherOn(p) == Sun
			}),
		}},
		abilityPurifyingSalt: {hooks: append(halvesOffenseOf(ghost),
			refuses(func(_ *sim, _, _ *pokemon, c Condition, _ cause) bool { return c.IsStatus() || c == Yawn }),
		)},

		// For its whole side.
		abilityAromaVeil: {hooks: []hook{refusesAnyOf(Infatuation, Disable, Encore, HealBlock, Taunt, Torment).forOwnSide()}},
		abilitySweetVeil: {hooks: []hook{refusesAnyOf(Sleep, Yawn).forOwnSide()}},
		abilityPastelVeil: {
			start: curePoisonOnOwnSide,
			hooks: append(proofAgainst(Poison, BadPoison),
				refusesAnyOf(Poison, BadPoison).forOwnSide(),
				onEntry(curePoisonOnOwnSide).forAnyone(),
			),
		},
		abilityFlowerVeil: {hooks: []hook{
			refuses(veilRefusesForGrass).forOwnSide(),
			filtersStages(veilKeepsStagesOfGrass).forOwnSide(),
		}},

		// Cures.
		abilityEarlyBird:   {traits: wakesEarly},
		abilityNaturalCure: {hooks: []hook{onExit(func(s *sim, p *pokemon) { s.cure(p, p.byAbility()) })}},
		abilityHydration:   curesAtTurnEnd(func(s *sim, p *pokemon) bool { return s.weatherOn(p) == Rain }),
		abilityShedSkin:    curesAtTurnEnd(func(s *sim, _ *pokemon) bool { return s.chance(drawAbility, 33, 100) }),
		abilityHealer:      {hooks: []hook{onTurnEnd(recoveryPhase, mayCureAlly).inTier(3)}},

		// Spreading them.
		abilityCorrosion:       {traits: poisonsAnyType},
		abilitySynchronize:     {hooks: []hook{onCondition(passStatusBack)}},
		abilityPoisonPuppeteer: {hooks: []hook{onCondition(confuseWhomItPoisons).forAnyone()}},
		abilityToxicChain:      poisonsWithItsHits(BadPoison, everyHit),
		// In Showdown it is the target's Protective Pads that stop this, and not the user's.
		abilityPoisonTouch: poisonsWithItsHits(Poison, func(s *sim, _ *pokemon, h hit) bool {
			return h.has(contact) && !s.has(h.target, avoidsContact)
		}),
	}
}

func refusesAnyOf(list ...Condition) hook {
	return refuses(func(_ *sim, _, _ *pokemon, c Condition, _ cause) bool { return slices.Contains(list, c) })
}

// proofAgainst refuses some statuses, and cures one that its bearer has all the same.
func proofAgainst(list ...Condition) []hook {
	return []hook{
		refusesAnyOf(list...),
		onUpdate(func(s *sim, p *pokemon) {
			if slices.Contains(list, p.status) {
				s.cure(p, p.byAbility())
			}
		}),
	}
}

func shakesOffVolatile(c Condition) hook {
	return onUpdate(func(s *sim, p *pokemon) { s.removeVolatile(p, c, p.byAbility()) })
}

func curePoisonOnOwnSide(s *sim, p *pokemon) {
	for _, friend := range s.livingOn(p.side) {
		if friend.isPoisoned() {
			s.cure(friend, p.byAbility())
		}
	}
}

// veilRefusesForGrass refuses Yawn, but not the sleep of one that has got through.
func veilRefusesForGrass(_ *sim, _, subject *pokemon, c Condition, by cause) bool {
	imposed := by.source != 0 && by.source != subject.ref && !by.is(Yawn)
	return subject.is(grass) && (c == Yawn || c.IsStatus() && imposed)
}

func veilKeepsStagesOfGrass(_ *sim, _ *pokemon, c stageChange) stages {
	if c.isImposed() && c.target.is(grass) {
		return c.stages.raised()
	}
	return c.stages
}

func curesAtTurnEnd(applies func(s *sim, p *pokemon) bool) effect {
	return effect{hooks: []hook{
		onTurnEnd(recoveryPhase, func(s *sim, p *pokemon) {
			if p.status != NoCondition && applies(s, p) {
				s.cure(p, p.byAbility())
			}
		}).inTier(3),
	}}
}

func mayCureAlly(s *sim, p *pokemon) {
	ally := s.allyOf(p)
	if ally != nil && ally.status != NoCondition && s.chance(drawAbility, s.mechanics.healerPercent, 100) {
		s.cure(ally, p.byAbility())
	}
}

func passStatusBack(s *sim, p, _ *pokemon, c Condition, by cause) {
	source := s.deref(by.source)
	if !c.IsStatus() || c == Sleep || c == Freeze || source == nil || source == p || by.is(ToxicSpikes) {
		return
	}
	s.inflict(source, c, p.byAbility().aloud())
}

func confuseWhomItPoisons(s *sim, p, subject *pokemon, c Condition, by cause) {
	byItsMove := by.kind == causeMove && by.source == p.ref && subject != p
	if byItsMove && (c == Poison || c == BadPoison) && p.own.species == speciesPecharunt {
		s.addVolatile(subject, Confusion, p.byAbility())
	}
}

// poisonsWithItsHits is stopped by what stops added effects, even if the move ignores abilities.
func poisonsWithItsHits(status Condition, applies hitTest) effect {
	return effect{hooks: []hook{
		onDamaged(func(s *sim, p *pokemon, h hit) {
			shielded := s.hasAbility(h.target, abilityShieldDust) || s.holds(h.target, itemCovertCloak)
			if !shielded && applies(s, p, h) && s.chance(drawAbility, 3, 10) {
				s.inflict(h.target, status, p.byAbility())
			}
		}).asUser(),
	}}
}
