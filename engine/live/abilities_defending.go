package live

import "github.com/pokebot/pokebot/engine/pokedex"

// defendingAbilities make hits weaker or less sure, or save HP in other ways.
func defendingAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		// Less damage.
		abilityFilter:       softensHits(threeQuarters, superEffectiveHit),
		abilityPrismArmor:   softensHits(threeQuarters, superEffectiveHit),
		abilitySolidRock:    softensHits(threeQuarters, superEffectiveHit),
		abilityMultiscale:   softensHits(half, bearerAtFullHP),
		abilityShadowShield: softensHits(half, bearerAtFullHP),
		abilityIceScales:    softensHits(half, specialHit),
		abilityFluffy: {hooks: []hook{
			onDamage(func(_ *sim, _ *pokemon, h hit) modifier {
				return when(h.typ == fire, double).times(when(h.has(contact), half))
			}).asTarget(),
		}},
		abilityFriendGuard: {hooks: []hook{
			onDamage(func(_ *sim, p *pokemon, h hit) modifier {
				return when(h.target != p && h.target.isAllyOf(p), threeQuarters)
			}).forAnyone(),
		}},
		abilityThickFat:  {hooks: halvesOffenseOf(fire, ice)},
		abilityHeatproof: {hooks: append(halvesOffenseOf(fire), onLoseHP(halveBurnDamage))},

		// More Defense.
		abilityFurCoat:     toughensDefense(double, everyHit),
		abilityMarvelScale: toughensDefense(plus50, bearerHasStatus),
		abilityGrassPelt: toughensDefense(plus50, func(s *sim, _ *pokemon, _ hit) bool {
			return s.terrain.id == GrassyTerrain
		}),

		// Harder to hit.
		abilitySandVeil:  {traits: immuneToSand, hooks: []hook{harderToHit(minus20, hitDuring(Sandstorm))}},
		abilitySnowCloak: {hooks: []hook{harderToHit(minus20, hitDuring(Snow))}},
		abilityTangledFeet: {hooks: []hook{
			harderToHit(half, func(_ *sim, p *pokemon, _ hit) bool { return p.has(Confusion) }),
		}},
		abilityWonderSkin: {traits: blursStatusMoves},

		// Part of a hit.
		abilityBattleArmor: takesNoCriticalHits(),
		abilityShellArmor:  takesNoCriticalHits(),
		abilityShieldDust:  {traits: stopsAddedEffects},
		abilitySturdy: {
			hooks: []hook{keepsOffMoves(hitWith(oneHitKO)), onLoseHP(endureFromFullHP).ranked(-30)},
			words: words{Unaffected: "blocks one-hit knockouts"},
		},

		// Damage that is not a hit's.
		abilityMagicGuard: {hooks: []hook{onLoseHP(loseHPOnlyToHits)}},
		abilityPoisonHeal: {hooks: []hook{onLoseHP(healFromPoison).ranked(1)}},
		abilityRockHead: {hooks: []hook{
			onLoseHP(func(_ *sim, _ *pokemon, amount int, by cause) int { return lossUnless(by.is(Recoil), amount) }),
		}},
		abilityDamp: {
			hooks: []hook{
				onTryMove(func(_ *sim, _ *pokemon, h hit) outcome {
					return failsIf(h.has(explodes) || h.id == moveMindBlown)
				}).forAnyone(),
				onLoseHP(func(_ *sim, _ *pokemon, amount int, by cause) int {
					return lossUnless(by.isAbility(abilityAftermath), amount)
				}).forAnyone(),
			},
			words: words{MoveFailed: "prevents explosions"},
		},
	}
}

func softensHits(m modifier, applies hitTest) effect {
	return effect{hooks: []hook{onDamage(scaledIf(m, applies)).asTarget()}}
}

// halvesOffenseOf has two hooks, since Attack and Sp. Atk are halved at different ranks.
func halvesOffenseOf(types ...pokedex.Type) []hook {
	return []hook{
		onOffense(scaledIf(half, hitOfType(types...).and(physicalHit))).asTarget().ranked(6),
		onOffense(scaledIf(half, hitOfType(types...).and(specialHit))).asTarget().ranked(5),
	}
}

func toughensDefense(m modifier, applies hitTest) effect {
	hitsDefense := func(_ *sim, _ *pokemon, h hit) bool { return h.defendingStat() == Defense }
	return effect{hooks: []hook{onDefense(scaledIf(m, applies.and(hitsDefense))).ranked(6)}}
}

func harderToHit(m modifier, applies hitTest) hook {
	return onAccuracy(scaledIf(m, applies)).ranked(-1)
}

func takesNoCriticalHits() effect {
	return effect{hooks: []hook{onCritical(func(*sim, *pokemon, hit) outcome { return stopped })}}
}

func lossUnless(saved bool, amount int) int {
	if saved {
		return noLoss
	}
	return amount
}

func halveBurnDamage(_ *sim, _ *pokemon, amount int, by cause) int {
	if by.is(Burn) {
		return max(1, amount/2)
	}
	return amount
}

func endureFromFullHP(s *sim, p *pokemon, amount int, by cause) int {
	if !p.atFullHP() || amount < p.hp || !by.isHit() {
		return amount
	}
	s.note(Endured, p, p.byAbility())
	return p.hp - 1
}

// loseHPOnlyToHits shows the ability that would have done the damage, and not its own.
func loseHPOnlyToHits(s *sim, p *pokemon, amount int, by cause) int {
	if by.kind == causeAbility {
		s.announce(p, by, "does not hurt {it}")
	}
	return lossUnless(!by.isHit(), amount)
}

func healFromPoison(s *sim, p *pokemon, amount int, by cause) int {
	if !by.is(Poison) && !by.is(BadPoison) {
		return amount
	}
	s.heal(p, p.share(8), p.byAbility())
	return noLoss
}
