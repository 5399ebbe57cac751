package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// reactingItems answer something that happens to their holder. Most are used up by it.
func reactingItems() map[itemID]effect {
	return map[itemID]effect{
		// Items that answer a hit.
		itemAbsorbBulb:   usedWhenHitBy(water, SpAttack),
		itemCellBattery:  usedWhenHitBy(electric, Attack),
		itemLuminousMoss: usedWhenHitBy(water, SpDefense),
		itemSnowball:     usedWhenHitBy(ice, Attack),
		itemWeaknessPolicy: {
			hooks: []hook{onDamaged(useItemIf(superEffectiveHit))},
			use:   movesOwnStages(stages{Attack: 2, SpAttack: 2}),
		},
		itemRockyHelmet: {
			hooks: []hook{onDamaged(func(s *sim, p *pokemon, h hit) {
				if s.touches(h) {
					s.damage(h.user, h.user.share(6), p.byItem())
				}
			}).ranked(1)},
			words: words{Damaged: "hurts to touch"},
		},
		itemEjectButton: {
			hooks: []hook{onAfterHits(pressEjectButton).ranked(2)},
			words: words{ItemUsed: "calls {it} back after the hit"},
		},
		itemRedCard: {
			hooks: []hook{onAfterHits(showRedCard)},
			words: words{ItemUsed: "sends {its} attacker away"},
		},

		// Items that answer their holder's move.
		itemBlunderPolicy: {traits: punishesMiss, use: movesOwnStages(stages{Speed: 2})},
		itemPowerHerb:     {traits: skipsCharge, words: words{ItemUsed: "spares {it} the turn of charging"}},
		itemThroatSpray: {
			hooks: []hook{onAfterAttack(useItemIf(hitWith(sound)))},
			use:   movesOwnStages(stages{SpAttack: 1}),
		},

		// Items that answer a change of stages.
		itemAdrenalineOrb: {
			// It works even if the drop was stopped, but not if Attack was already at its limit.
			hooks: []hook{onStagesMoved(func(s *sim, p *pokemon, c stageChange) {
				if c.by.isAbility(abilityIntimidate) && c.asked[Attack] != 0 && p.stages[Speed] < maxStage {
					s.useItem(p)
				}
			})},
			use: movesOwnStages(stages{Speed: 1}),
		},
		// Its memory is on once a stat has fallen.
		itemEjectPack: {
			hooks: append(atEachLull(-4, openEjectPack, openEjectPack), onStagesMoved(armEjectPack)),
			use:   func(_ *sim, p *pokemon, _ cause) { p.eject() },
			words: words{ItemUsed: "calls {it} back, as a stat fell"},
		},
		// Its memory holds the stages that foes have gained.
		itemMirrorHerb: {
			hooks: append(
				atEachLull(-3, useMirrorHerb, useMirrorHerb),
				onTera(useMirrorHerb).forAnyone(),
				onStagesMoved(func(_ *sim, p *pokemon, c stageChange) { p.itemMemory.saveRises(c) }).forFoes(),
			),
			use: func(s *sim, p *pokemon, by cause) { s.changeStages(p, p.itemMemory.stages, by) },
		},
		itemWhiteHerb: {
			start: useWhiteHerb,
			hooks: atEachLull(-2, useWhiteHerb, whiteHerbAfterMove),
			use:   restoreLoweredStages,
		},

		// Items that answer a condition.
		itemMentalHerb: {
			hooks: []hook{onUpdate(func(s *sim, p *pokemon) {
				if slices.ContainsFunc(mentalHerbCures, p.has) {
					s.useItem(p)
				}
			})},
			use: func(s *sim, p *pokemon, by cause) {
				for _, c := range mentalHerbCures {
					s.removeVolatile(p, c, by)
				}
			},
		},
		itemDestinyKnot: {hooks: []hook{onCondition(returnInfatuation)}},

		// Items that answer the field.
		itemElectricSeed: terrainSeed(ElectricTerrain, Defense),
		itemGrassySeed:   terrainSeed(GrassyTerrain, Defense),
		itemMistySeed:    terrainSeed(MistyTerrain, SpDefense),
		itemPsychicSeed:  terrainSeed(PsychicTerrain, SpDefense),
		itemRoomService: {
			start:     callRoomService,
			entryRank: -1,
			hooks: []hook{onFieldCondition(func(s *sim, p, _ *pokemon, c Condition, _ cause) {
				if c.kind() == fieldKind {
					callRoomService(s, p)
				}
			})},
			use: movesOwnStages(stages{Speed: -1}),
		},
		// Its memory is on once it has started, so that it waits for the weather and terrain that others bring.
		itemBoosterEnergy: {
			start: func(s *sim, p *pokemon) {
				p.itemMemory.on = true
				useBoosterEnergy(s, p)
			},
			entryRank: -2,
			hooks:     []hook{onUpdate(useBoosterEnergy)},
			words:     words{ItemUsed: "sets off {its} ability"},
		},
	}
}

// movesOwnStages is the use of an item that changes its holder's stages.
func movesOwnStages(change stages) causedReaction {
	return func(s *sim, p *pokemon, by cause) { s.changeStages(p, change, by) }
}

func useItemIf(applies hitTest) hitReaction {
	return func(s *sim, p *pokemon, h hit) {
		if applies(s, p, h) {
			s.useItem(p)
		}
	}
}

func usedWhenHitBy(t pokedex.Type, raises Stat) effect {
	return effect{
		hooks: []hook{onDamaged(useItemIf(hitOfType(t)))},
		use:   movesOwnStages(stageOf(raises, 1)),
	}
}

// itemMayEject reports whether a Pokémon can leave, and nobody else is being ejected already.
func (s *sim) itemMayEject(p *pokemon) bool {
	return s.canSwitch(p.side) && !p.has(Commanding) && !p.has(Commanded) &&
		!slices.ContainsFunc(s.actives(), (*pokemon).ejected)
}

func pressEjectButton(s *sim, p *pokemon, h hit) {
	if h.onUserItself() || h.isStatus() || h.has(delayed) || p.hp == 0 || p.dragged || p.recalled || !s.itemMayEject(p) {
		return
	}
	// This comes first, so that Symbiosis sees that it is leaving.
	p.eject()
	s.useItem(p)
	h.user.cancelSwitch()
}

func showRedCard(s *sim, p *pokemon, h hit) {
	user := h.user
	if h.onUserItself() || h.isStatus() || user.hp == 0 || !user.active || user.dragged || p.dragged {
		return
	}
	if s.canSwitch(user.side) && s.useItem(p) {
		s.forceOut(user)
	}
}

// atEachLull is for an item that waits until anyone's entry, Mega Evolution or move is over, or the turn is.
func atEachLull(entryRank int, do, afterMove reaction) []hook {
	return []hook{
		onEntry(do).forAnyone().ranked(entryRank),
		onMega(do).forAnyone(),
		onAfterMove(func(s *sim, p *pokemon, _ hit) { afterMove(s, p) }).forAnyone(),
		onTurnEnd(formPhase, do),
	}
}

func armEjectPack(s *sim, p *pokemon, c stageChange) {
	if c.stages.anyLowered() && (s.move == nil || s.move.id != movePartingShot) {
		p.itemMemory.on = true
	}
}

func openEjectPack(s *sim, p *pokemon) {
	if p.itemMemory.on && s.itemMayEject(p) {
		s.useItem(p)
	}
}

func useMirrorHerb(s *sim, p *pokemon) {
	if p.itemMemory.stages != (stages{}) {
		s.useItem(p)
	}
}

func useWhiteHerb(s *sim, p *pokemon) {
	if p.stages.anyLowered() {
		s.useItem(p)
	}
}

func whiteHerbAfterMove(s *sim, p *pokemon) {
	if s.mechanics.whiteHerbWaits {
		s.queueInOrder(actWhiteHerb, p)
	} else {
		useWhiteHerb(s, p)
	}
}

func restoreLoweredStages(s *sim, p *pokemon, by cause) {
	if p.stages.anyLowered() {
		p.stages = p.stages.raised()
		s.note(StatsReset, p, by)
	}
}

var mentalHerbCures = []Condition{Infatuation, Taunt, Encore, Torment, Disable, HealBlock}

func returnInfatuation(s *sim, p, _ *pokemon, c Condition, by cause) {
	if source := s.deref(by.source); c == Infatuation && source != nil && source != p {
		s.addVolatile(source, Infatuation, p.byItem())
	}
}

func terrainSeed(terrain Condition, raises Stat) effect {
	sprout := func(s *sim, p *pokemon) {
		if s.terrain.id == terrain && s.itemWorks(p) {
			s.useItem(p)
		}
	}
	return effect{
		start:     sprout,
		entryRank: -1,
		hooks:     []hook{onTerrainChange(func(s *sim, p *pokemon, _ cause) { sprout(s, p) })},
		use:       movesOwnStages(stageOf(raises, 1)),
	}
}

func callRoomService(s *sim, p *pokemon) {
	if s.field.has(TrickRoom) && s.itemWorks(p) {
		s.useItem(p)
	}
}

func useBoosterEnergy(s *sim, p *pokemon) {
	if !p.itemMemory.on || p.transformed {
		return
	}
	unfuelled := s.hasAbility(p, abilityProtosynthesis) && s.activeWeather() != Sun ||
		s.hasAbility(p, abilityQuarkDrive) && s.terrain.id != ElectricTerrain
	if unfuelled && s.useItem(p) {
		s.boostBestStat(p, itemBoosterEnergy)
	}
}
