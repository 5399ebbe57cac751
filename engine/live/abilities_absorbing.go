package live

import "github.com/pokebot/pokebot/engine/pokedex"

// absorbingAbilities keep whole moves off their bearer, and some gain from that.
func absorbingAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		// For HP.
		abilityEarthEater:  {hooks: []hook{absorbsForHP(ground)}, words: soaksUp(ground)},
		abilityVoltAbsorb:  {hooks: []hook{absorbsForHP(electric)}, words: soaksUp(electric)},
		abilityWaterAbsorb: {hooks: []hook{absorbsForHP(water)}, words: soaksUp(water)},
		abilityDrySkin: {
			hooks: []hook{
				absorbsForHP(water),
				onPower(scaledIf(plus25, hitOfType(fire))).asTarget().ranked(17),
				onWeather(scorchedBySun),
				onWeather(func(s *sim, p *pokemon) {
					if s.weatherOn(p) == Rain {
						s.heal(p, p.share(8), p.byAbility())
					}
				}),
			},
			words: words{Unaffected: "soaks up Water moves", Damaged: "dries out in the sun"},
		},

		// For strength.
		abilityMotorDrive: {
			hooks: []hook{absorbsForStages(hitOfType(electric), stages{Speed: 1})},
			words: soaksUp(electric),
		},
		abilityWellBakedBody: {
			hooks: []hook{absorbsForStages(hitOfType(fire), stages{Defense: 2})},
			words: soaksUp(fire),
		},
		abilityLightningRod: drawsMovesOfType(electric),
		abilityStormDrain:   drawsMovesOfType(water),
		abilitySapSipper:    sapSipper(),
		abilityWindRider:    windRider(),
		abilityFlashFire:    flashFire(),

		// For nothing.
		abilityLevitate: {traits: levitates, words: words{Unaffected: "keeps it above Ground moves"}},
		abilityBulletproof: {
			hooks: []hook{keepsOffMoves(hitWith(bullet))},
			words: words{Unaffected: "blocks ball and bomb moves"},
		},
		abilityWonderGuard: {
			hooks: []hook{keepsOffMoves(hitFindsNoWeakness)},
			words: words{Unaffected: "blocks all but super effective hits"},
		},
		abilityGoodAsGold: {
			hooks: []hook{
				keepsOffMoves(func(_ *sim, p *pokemon, h hit) bool { return h.isStatus() && h.user != p }),
			},
			words: words{Unaffected: "blocks all moves but attacks"},
		},
		abilityTelepathy: {
			hooks: []hook{
				keepsOffMoves(func(_ *sim, p *pokemon, h hit) bool { return !h.isStatus() && h.user != p && h.user.isAllyOf(p) }),
			},
			words: words{Unaffected: "dodges its ally's attacks"},
		},
		abilityOvercoat: {
			traits: immuneToPowder | immuneToSand, hooks: []hook{
				keepsOffMoves(func(_ *sim, p *pokemon, h hit) bool {
					return h.has(powder) && h.user != p && !p.is(grass)
				}).ranked(1),
			},
			words: words{Unaffected: "blocks powder moves"},
		},
		abilitySoundproof: {
			hooks: []hook{keepsOffMoves(hitWith(sound).and(hitByAnother))},
			words: words{Unaffected: "blocks sound moves"},
		},

		// For its whole side.
		abilityArmorTail:      stopsPriorityMoves(),
		abilityDazzling:       stopsPriorityMoves(),
		abilityQueenlyMajesty: stopsPriorityMoves(),
		abilityMagicBounce: {
			hooks: []hook{
				onTryHit(bounceBack).ranked(1),
				onTryHitSide(func(s *sim, p *pokemon, h hit) outcome {
					if h.user.isAllyOf(p) {
						return carryOn
					}
					return bounceBack(s, p, h)
				}).forOwnSide(),
			},
			words: words{UsedMove: "sends the move back"},
		},
	}
}

func soaksUp(t pokedex.Type) words { return words{Unaffected: "soaks up " + t.String() + " moves"} }

func keepsOffMoves(applies hitTest) hook {
	return onTryHit(func(s *sim, p *pokemon, h hit) outcome { return stopsIf(applies(s, p, h)) })
}

// absorbsMoves keeps off the moves of others that pass a test, and gains from each.
func absorbsMoves(applies hitTest, gain hitReaction) hook {
	return onTryHit(func(s *sim, p *pokemon, h hit) outcome {
		if h.user == p || !applies(s, p, h) {
			return carryOn
		}
		s.note(Unaffected, p, p.byAbility())
		gain(s, p, h)
		return stopped
	})
}

func absorbsForHP(t pokedex.Type) hook {
	return absorbsMoves(hitOfType(t), func(s *sim, p *pokemon, _ hit) { s.heal(p, p.share(4), p.byAbility()) })
}

func absorbsForStages(applies hitTest, change stages) hook {
	return absorbsMoves(applies, func(s *sim, p *pokemon, _ hit) { s.changeStages(p, change, p.byAbility()) })
}

func drawsMovesOfType(t pokedex.Type) effect {
	return effect{
		hooks: []hook{
			absorbsForStages(hitOfType(t), stages{SpAttack: 1}),
			onRedirect(func(_ *sim, p *pokemon, h hit) *pokemon {
				aimed := h.activeMove.target
				if aimed == atOneFoe {
					aimed = atOne
				}
				if h.typ != t || h.has(pledge) || !h.user.canAim(aimed, h.user.targetFor(p)) {
					return nil
				}
				return p
			}).forAnyone(),
		},
		words: soaksUp(t),
	}
}

// sapSipper also gains from a move that its ally uses on their team, such as Aromatherapy.
func sapSipper() effect {
	return effect{
		hooks: []hook{
			absorbsForStages(hitOfType(grass), stages{Attack: 1}).ranked(1),
			onTryHitSide(func(s *sim, p *pokemon, h hit) outcome {
				if h.typ == grass && h.user != p && h.user.isAllyOf(p) {
					s.changeStages(p, stages{Attack: 1}, p.byAbility())
				}
				return carryOn
			}).forOwnSide(),
		},
		words: soaksUp(grass),
	}
}

func windRider() effect {
	ride := func(s *sim, p *pokemon) {
		if s.sideOf(p).conditions.has(Tailwind) {
			s.changeStages(p, stages{Attack: 1}, p.byAbility())
		}
	}
	return effect{
		start: ride, hooks: []hook{absorbsForStages(hitWith(wind), stages{Attack: 1}), whenTailwindBegins(ride)},
		words: words{Unaffected: "rides out wind moves"},
	}
}

func whenTailwindBegins(do reaction) hook {
	return onFieldCondition(func(s *sim, p, _ *pokemon, c Condition, _ cause) {
		if c == Tailwind {
			do(s, p)
		}
	})
}

func flashFire() effect {
	return effect{
		end: func(_ *sim, p *pokemon) { p.abilityMemory.on = false },
		hooks: []hook{
			absorbsMoves(hitOfType(fire), func(s *sim, p *pokemon, h hit) {
				// The move can no longer miss its other targets.
				h.accuracy = alwaysHits
				if !p.abilityMemory.on {
					p.abilityMemory.on = true
					s.announce(p, p.byAbility(), "strengthens {its} own Fire moves")
				}
			}),
			onOffense(func(_ *sim, p *pokemon, h hit) modifier {
				return when(p.abilityMemory.on && h.typ == fire, plus50)
			}).ranked(5),
		},
		words: soaksUp(fire),
	}
}

func hitFindsNoWeakness(s *sim, p *pokemon, h hit) bool {
	if h.user == p || h.isStatus() || h.id == moveStruggle {
		return false
	}
	return s.doublingsOf(h) <= 0 || s.isImmuneToType(h)
}

// stopsPriorityMoves lets through those aimed at a side or at the field, except Perish Song.
func stopsPriorityMoves() effect {
	return effect{
		hooks: []hook{
			onTryMove(func(_ *sim, p *pokemon, h hit) outcome {
				atItsSide := h.target.isAllyOf(p) && !h.activeMove.target.isAtNoOne()
				return failsIf(h.priority > 0 && (atItsSide || h.id == movePerishSong))
			}).forFoes(),
		},
		words: words{MoveFailed: "blocks moves that strike first"},
	}
}

func bounceBack(s *sim, p *pokemon, h hit) outcome {
	if h.onUserItself() || h.bounced || !h.has(reflectable) || h.target.traits&hidden != 0 {
		return carryOn
	}
	s.bounce(p, h)
	return stopped
}
