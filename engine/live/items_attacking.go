package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// attackingItems strengthen their holder's moves.
func attackingItems() map[itemID]effect {
	entries := map[itemID]effect{
		itemChoiceBand:  choiceItem(choiceBoost(physical)),
		itemChoiceSpecs: choiceItem(choiceBoost(special)),
		itemChoiceScarf: choiceItem(onSpeed(func(*sim, *pokemon) modifier { return plus50 })),
		itemLifeOrb: {
			hooks: []hook{
				onDamage(func(*sim, *pokemon, hit) modifier { return nearlyPlus30 }),
				onAfterAttack(payForLifeOrb),
			},
			words: words{Damaged: "the price of stronger hits", ItemGained: "makes hits stronger, and costs HP"},
		},
		itemExpertBelt: {hooks: []hook{
			onDamage(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.superEffective(), plus20) }),
		}},
		itemMetronome: {start: func(s *sim, p *pokemon) { s.addVolatile(p, MetronomeStreak, p.byItem()) }},
		itemNormalGem: {
			hooks: []hook{onBeforeDamage(spendNormalGem).asUser()},
			words: words{ItemUsed: "strengthens {its} Normal move"},
		},
		itemMuscleBand:  categoryItem(physical),
		itemWiseGlasses: categoryItem(special),
		itemPunchingGlove: {hooks: []hook{
			onPower(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.has(punch), plus10) }).ranked(23),
			onModifyMove(func(_ *sim, _ *pokemon, h hit) {
				if h.has(punch) {
					h.flags &^= contact
				}
			}).ranked(1),
		}},

		itemBlackBelt:    typeItem(fighting),
		itemBlackGlasses: typeItem(dark),
		itemCharcoal:     typeItem(fire),
		itemDragonFang:   typeItem(dragon),
		itemFairyFeather: typeItem(fairy),
		itemHardStone:    typeItem(rock),
		itemMagnet:       typeItem(electric),
		itemMetalCoat:    typeItem(steel),
		itemMiracleSeed:  typeItem(grass),
		itemMysticWater:  typeItem(water),
		itemNeverMeltIce: typeItem(ice),
		itemPoisonBarb:   typeItem(poison),
		itemSharpBeak:    typeItem(flying),
		itemSilkScarf:    typeItem(normal),
		itemSilverPowder: typeItem(bug),
		itemSoftSand:     typeItem(ground),
		itemSpellTag:     typeItem(ghost),
		itemTwistedSpoon: typeItem(psychic),

		// Items that serve only some species.
		itemAdamantCrystal:  dragonOrb(steel, speciesDialga),
		itemAdamantOrb:      dragonOrb(steel, speciesDialga),
		itemGriseousCore:    dragonOrb(ghost, speciesGiratina),
		itemGriseousOrb:     dragonOrb(ghost, speciesGiratina),
		itemLustrousGlobe:   dragonOrb(water, speciesPalkia),
		itemLustrousOrb:     dragonOrb(water, speciesPalkia),
		itemSoulDew:         dragonOrb(psychic, speciesLatias, speciesLatios),
		itemCornerstoneMask: ogerponMask(speciesOgerponCornerstone, speciesOgerponCornerstoneTera),
		itemHearthflameMask: ogerponMask(speciesOgerponHearthflame, speciesOgerponHearthflameTera),
		itemWellspringMask:  ogerponMask(speciesOgerponWellspring, speciesOgerponWellspringTera),
		itemLightBall: {hooks: []hook{
			onOffense(func(_ *sim, p *pokemon, _ hit) modifier {
				return when(p.family() == speciesPikachu, double)
			}).ranked(1),
		}},
		itemThickClub: {hooks: []hook{onOffense(thickClubBoost).ranked(1)}},
		itemLeek: {hooks: []hook{onCriticalStage(func(_ *sim, p *pokemon, _ hit, stage int) int {
			return stage + 2*count(p.family() == speciesFarfetchd || p.family() == speciesSirfetchd)
		})}},

		// Items that change the odds.
		itemRazorClaw: criticalItem(),
		itemScopeLens: criticalItem(),
		itemKingsRock: mayCauseFlinching(),
		itemRazorFang: mayCauseFlinching(),
		itemWideLens: {hooks: []hook{
			onAccuracy(func(*sim, *pokemon, hit) modifier { return nearlyPlus10 }).asUser().ranked(-2),
		}},
		itemZoomLens: {hooks: []hook{
			onAccuracy(func(s *sim, _ *pokemon, h hit) modifier {
				return when(!s.queue.willMove(h.target), plus20)
			}).asUser().ranked(-2),
		}},
		itemLoadedDice: {
			traits: loadsDice,
			hooks:  []hook{onModifyMove(func(_ *sim, _ *pokemon, h hit) { h.flags &^= accuracyEachHit })},
		},
	}
	for id := range itemCount {
		if facts := id.facts(); facts.family == plate {
			entries[id] = typeItem(facts.typ)
		}
	}
	return entries
}

// choiceItem gives a boost, and holds its bearer to the first move that it uses.
func choiceItem(boost hook) effect {
	return effect{
		traits: isChoiceItem,
		words:  words{ItemGained: "boosts a stat, but locks its holder into one move"},
		start:  func(s *sim, p *pokemon) { s.removeVolatile(p, ChoiceLock, cause{}) },
		hooks: []hook{
			boost,
			onModifyMove(func(s *sim, p *pokemon, _ hit) { s.addVolatile(p, ChoiceLock, p.byItem()) }),
		},
	}
}

func choiceBoost(c category) hook {
	return onOffense(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.category == c, plus50) }).ranked(1)
}

func payForLifeOrb(s *sim, p *pokemon, h hit) {
	if !h.onUserItself() && !h.isStatus() && !p.dragged {
		s.damage(p, p.share(10), p.byItem())
	}
}

// spendNormalGem goes round useItem and addVolatile, because a gem works even for a user that has just exploded.
func spendNormalGem(s *sim, p *pokemon, h hit) {
	if h.typ != normal || h.isStatus() || h.has(pledge) || h.onUserItself() {
		return
	}
	if !p.has(GemBoost) {
		s.hold(&p.conditions, p, GemBoost, p.byItem())
	}
	s.noteName(ItemUsed, p, p.item.name(), cause{})
	s.discardItem(p)
}

func categoryItem(c category) effect {
	return effect{hooks: []hook{
		onPower(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.category == c, nearlyPlus10) }).ranked(16),
	}}
}

// fifthStronger adds a fifth to the power of some moves.
func fifthStronger(applies func(p *pokemon, h hit) bool) effect {
	return effect{hooks: []hook{
		onPower(func(_ *sim, p *pokemon, h hit) modifier { return when(applies(p, h), plus20) }).ranked(15),
	}}
}

func typeItem(t pokedex.Type) effect {
	return fifthStronger(func(_ *pokemon, h hit) bool { return h.typ == t })
}

// dragonOrb boosts Dragon moves and those of one more type.
func dragonOrb(t pokedex.Type, families ...speciesID) effect {
	return fifthStronger(func(p *pokemon, h hit) bool {
		return (h.typ == dragon || h.typ == t) && slices.Contains(families, p.family())
	})
}

func ogerponMask(forms ...speciesID) effect {
	return fifthStronger(func(p *pokemon, _ hit) bool { return slices.Contains(forms, p.own.species) })
}

func thickClubBoost(_ *sim, p *pokemon, h hit) modifier {
	return when(h.category == physical && (p.family() == speciesCubone || p.family() == speciesMarowak), double)
}

func criticalItem() effect {
	return effect{hooks: []hook{onCriticalStage(func(_ *sim, _ *pokemon, _ hit, stage int) int { return stage + 1 })}}
}
