package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// berries say in their hooks when they are eaten, and in use what they do for whoever eats them, holder or not.
func berries() map[itemID]effect {
	return map[itemID]effect{
		// Berries that heal.
		itemOranBerry:   healingBerry(isDownToHalf, func(s *sim, p *pokemon, by cause) { s.heal(p, 10, by) }),
		itemSitrusBerry: healingBerry(isDownToHalf, func(s *sim, p *pokemon, by cause) { s.heal(p, p.share(4), by) }),
		itemFigyBerry:   flavourBerry(Attack),
		itemIapapaBerry: flavourBerry(Defense),
		itemWikiBerry:   flavourBerry(SpAttack),
		itemAguavBerry:  flavourBerry(SpDefense),
		itemMagoBerry:   flavourBerry(Speed),
		itemEnigmaBerry: {traits: healsHolder, hooks: []hook{onHit(eatEnigmaBerry)}, use: onlyForHolder},

		// Berries that cure.
		itemAspearBerry: curingBerry(Freeze),
		itemCheriBerry:  curingBerry(Paralysis),
		itemChestoBerry: curingBerry(Sleep),
		itemPechaBerry:  curingBerry(Poison, BadPoison),
		itemRawstBerry:  curingBerry(Burn),
		itemPersimBerry: berryEatenWhen(
			func(_ *sim, p *pokemon) bool { return p.has(Confusion) },
			func(s *sim, p *pokemon, by cause) { s.removeVolatile(p, Confusion, by) },
		),
		itemLumBerry: {
			hooks: []hook{
				onUpdate(eatBerryIf(func(_ *sim, p *pokemon) bool { return p.status != NoCondition || p.has(Confusion) })),
				onCondition(func(s *sim, p, _ *pokemon, c Condition, _ cause) {
					if c.IsStatus() {
						s.eatBerry(p)
					}
				}).ranked(-1),
			},
			use: func(s *sim, p *pokemon, by cause) {
				s.cure(p, by)
				s.removeVolatile(p, Confusion, by)
			},
		},
		itemLeppaBerry: berryEatenWhen(
			func(_ *sim, p *pokemon) bool { return slices.ContainsFunc(p.moves[:], moveSlot.isSpent) },
			restoreLeppaPP,
		),

		// Berries for a pinch.
		itemLiechiBerry: berryEatenWhen(isInBerryPinch, movesOwnStages(stages{Attack: 1})),
		itemGanlonBerry: berryEatenWhen(isInBerryPinch, movesOwnStages(stages{Defense: 1})),
		itemPetayaBerry: berryEatenWhen(isInBerryPinch, movesOwnStages(stages{SpAttack: 1})),
		itemApicotBerry: berryEatenWhen(isInBerryPinch, movesOwnStages(stages{SpDefense: 1})),
		itemSalacBerry:  berryEatenWhen(isInBerryPinch, movesOwnStages(stages{Speed: 1})),
		itemLansatBerry: berryEatenWhen(isInBerryPinch, func(s *sim, p *pokemon, by cause) {
			s.addVolatile(p, FocusEnergy, by)
		}),
		itemStarfBerry: berryEatenWhen(isInBerryPinch, func(s *sim, p *pokemon, by cause) {
			if stats := p.statsBelowLimit(Speed, maxStage); len(stats) > 0 {
				s.changeStages(p, stageOf(oneOf(s, drawItem, stats), 2), by)
			}
		}),
		itemMicleBerry: {
			hooks: []hook{onTurnEnd(lastOfAll, eatBerryIf(isInBerryPinch))},
			use:   func(s *sim, p *pokemon, by cause) { s.addVolatile(p, MicleBoost, by) },
			words: words{ItemUsed: "makes {its} next move more accurate"},
		},
		itemCustapBerry: {
			hooks: []hook{hurryingItem(func(s *sim, p *pokemon) bool { return isInBerryPinch(s, p) && s.eatBerry(p) })},
			use:   onlyForHolder,
			words: words{ItemUsed: "lets {it} move sooner"},
		},

		// Berries that answer a hit.
		itemKeeBerry:     hardeningBerry(physical, Defense),
		itemMarangaBerry: hardeningBerry(special, SpDefense),
		itemJabocaBerry:  spitefulBerry(physical),
		itemRowapBerry:   spitefulBerry(special),

		itemBabiriBerry: resistBerry(steel),
		itemChartiBerry: resistBerry(rock),
		itemChilanBerry: resistBerry(normal),
		itemChopleBerry: resistBerry(fighting),
		itemCobaBerry:   resistBerry(flying),
		itemColburBerry: resistBerry(dark),
		itemHabanBerry:  resistBerry(dragon),
		itemKasibBerry:  resistBerry(ghost),
		itemKebiaBerry:  resistBerry(poison),
		itemOccaBerry:   resistBerry(fire),
		itemPasshoBerry: resistBerry(water),
		itemPayapaBerry: resistBerry(psychic),
		itemRindoBerry:  resistBerry(grass),
		itemRoseliBerry: resistBerry(fairy),
		itemShucaBerry:  resistBerry(ground),
		itemTangaBerry:  resistBerry(bug),
		itemWacanBerry:  resistBerry(electric),
		itemYacheBerry:  resistBerry(ice),
	}
}

// onlyForHolder is the use of a berry whose effect is all in its hook. Anyone else gains nothing, but has eaten a berry.
func onlyForHolder(*sim, *pokemon, cause) {}

// appetite reports whether it is time for a Pokémon to eat its berry.
type appetite = func(s *sim, p *pokemon) bool

func isDownToHalf(_ *sim, p *pokemon) bool { return p.atOrBelow(2) }

func isInBerryPinch(s *sim, p *pokemon) bool {
	return p.atOrBelow(4) || p.atOrBelow(2) && s.hasAbility(p, abilityGluttony) && p.abilityMemory.on
}

func eatBerryIf(hungry appetite) reaction {
	return func(s *sim, p *pokemon) {
		if hungry(s, p) {
			s.eatBerry(p)
		}
	}
}

func berryEatenWhen(hungry appetite, use causedReaction) effect {
	return effect{hooks: []hook{onUpdate(eatBerryIf(hungry))}, use: use}
}

func healingBerry(hungry appetite, use causedReaction) effect {
	berry := berryEatenWhen(hungry, use)
	berry.traits = healsHolder
	return berry
}

// flavourBerry heals a third, and confuses a Pokémon whose nature lowers the stat.
func flavourBerry(disliked Stat) effect {
	return healingBerry(isInBerryPinch, func(s *sim, p *pokemon, by cause) {
		s.heal(p, p.share(3), by)
		if p.nature.lowers == disliked {
			s.addVolatile(p, Confusion, by)
		}
	})
}

func eatEnigmaBerry(s *sim, p *pokemon, h hit) {
	if by := p.byItem(); h.superEffective() && s.eatBerry(p) {
		s.heal(p, p.share(4), by)
	}
}

func curingBerry(cured ...Condition) effect {
	suffers := func(_ *sim, p *pokemon) bool { return slices.Contains(cured, p.status) }
	return berryEatenWhen(suffers, func(s *sim, p *pokemon, by cause) {
		if suffers(s, p) {
			s.cure(p, by)
		}
	})
}

func (m moveSlot) isSpent() bool { return m.id != noMove && m.pp == 0 }

// restoreLeppaPP goes to the first move that has no PP, or else to the first that lacks any.
func restoreLeppaPP(s *sim, p *pokemon, by cause) {
	slot := slices.IndexFunc(p.moves[:], moveSlot.isSpent)
	if slot < 0 {
		slot = slices.IndexFunc(p.moves[:], func(m moveSlot) bool { return m.pp < m.maxPP })
	}
	if slot < 0 {
		return
	}
	m := &p.moves[slot]
	gained := min(10*s.ripeness(p), int(m.maxPP-m.pp))
	m.pp += uint8(gained)
	s.notePP(p, m.id, gained, by)
}

// ripeness multiplies the effects of berries that Ripen has no hook for.
func (s *sim) ripeness(p *pokemon) int { return 1 + count(s.hasAbility(p, abilityRipen)) }

// hardeningBerry raises a stat after a move of one category, unless that was a Present that healed.
func hardeningBerry(c category, raises Stat) effect {
	return effect{
		hooks: []hook{onAfterHits(func(s *sim, p *pokemon, h hit) {
			if h.category == c && !h.heal.isSet() {
				s.eatBerry(p)
			}
		})},
		use: movesOwnStages(stageOf(raises, 1)),
	}
}

// spitefulBerry hurts the attacker. It is eaten even by a holder that the hit has knocked out.
func spitefulBerry(c category) effect {
	return effect{
		hooks: []hook{onDamaged(func(s *sim, p *pokemon, h hit) {
			user, by := h.user, p.byItem()
			if h.category != c || user.hp == 0 || !user.active || s.hasAbility(user, abilityMagicGuard) {
				return
			}
			if s.mayEat(p) && s.forceToEat(p, p) {
				s.damage(user, user.share(8/s.ripeness(p)), by)
			}
		})},
		use: onlyForHolder,
	}
}

// resistBerry halves a super-effective hit of one type, or any hit if that is Normal.
func resistBerry(t pokedex.Type) effect {
	return effect{
		traits: halvesOneHit, halves: t,
		hooks: []hook{onDamage(func(s *sim, p *pokemon, h hit) modifier {
			applies := h.typ == t && (t == normal || h.superEffective()) && !h.meetsSubstitute()
			return when(applies && s.eatBerry(p), half)
		}).asTarget()},
		use:   onlyForHolder,
		words: words{ItemUsed: "halves a hit of one type"},
	}
}
