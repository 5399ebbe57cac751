package live

// itemAbilities have to do with held items.
func itemAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityKlutz:      {traits: suppressesItems},
		abilityStickyHold: {traits: keepsItem},

		abilityUnnerve:        unnerving(),
		abilityAsOneGlastrier: unnerving(asOneRaises(Attack)),
		abilityAsOneSpectrier: unnerving(asOneRaises(SpAttack)),

		// abilityMemory.on tells berries to act early. It is off from the end of Neutralizing Gas until the next damage.
		abilityGluttony: {
			start: func(_ *sim, p *pokemon) { p.abilityMemory.on = true },
			hooks: []hook{onLoseHP(func(_ *sim, p *pokemon, amount int, _ cause) int {
				p.abilityMemory.on = true
				return amount
			})},
		},
		abilityCheekPouch: {hooks: []hook{onEaten(func(s *sim, p, _ *pokemon, _ itemID, _ cause) {
			s.heal(p, p.share(3), p.byAbility())
		})}},
		abilityRipen:   ripen(),
		abilityCudChew: {hooks: []hook{onEaten(keepCud), onTurnEnd(latePhase, chewCud).inTier(2)}},
		abilityHarvest: {hooks: []hook{onTurnEnd(latePhase, harvest).inTier(2)}},

		abilityPickup:     {hooks: []hook{onTurnEnd(latePhase, pickUp).inTier(2)}},
		abilityMagician:   {hooks: []hook{onAfterAttack(conjureItem)}},
		abilityPickpocket: {hooks: []hook{onAfterHits(pickPocket)}},
		abilitySymbiosis:  {hooks: []hook{onItemGone(passItemToAlly).forOwnSide()}},

		// abilityMemory.on is set once it has lost an item.
		abilityUnburden: {hooks: []hook{
			onItemGone(func(_ *sim, p, _ *pokemon, _ itemID, _ cause) { p.abilityMemory.on = true }),
			onItemTaken(func(_ *sim, p *pokemon) { p.abilityMemory.on = true }),
			onSpeed(func(_ *sim, p *pokemon) modifier { return when(p.abilityMemory.on && p.item == noItem, double) }),
		}},
	}
}

// unnerving keeps foes from their berries, but only from its start to its end, while abilityMemory.on is set.
func unnerving(more ...hook) effect {
	return effect{
		entryRank: 1,
		start: func(s *sim, p *pokemon) {
			if !p.abilityMemory.on {
				p.abilityMemory.on = true
				s.announce(p, p.byAbility(), "keeps foes from eating Berries")
			}
		},
		end:   func(_ *sim, p *pokemon) { p.abilityMemory.on = false },
		hooks: append(more, keepsFromEating(func(_ *sim, p *pokemon, _ itemID) bool { return p.abilityMemory.on }).forFoes()),
	}
}

func asOneRaises(stat Stat) hook {
	return onKnockOut(func(s *sim, p *pokemon, fallen int) { s.changeStages(p, stageOf(stat, fallen), p.byAbility()) })
}

// ripen has abilityMemory.on set between a berry that halves a hit and its own halving.
func ripen() effect {
	return effect{hooks: []hook{
		keepsFromEating(func(s *sim, p *pokemon, _ itemID) bool {
			s.announce(p, p.byAbility(), "doubles what {its} Berry does")
			return false
		}).ranked(-1),
		onHeal(func(_ *sim, _, _ *pokemon, _ int, by cause) modifier { return when(by.isBerry(), double) }),
		altersStages(func(_ *sim, _ *pokemon, c stageChange) stages {
			if c.by.isBerry() {
				return c.stages.times(2)
			}
			return c.stages
		}),
		onEaten(func(_ *sim, p, _ *pokemon, berry itemID, _ cause) { p.abilityMemory.on = berry.is(halvesOneHit) }),
		onDamage(func(_ *sim, p *pokemon, _ hit) modifier {
			halves := p.abilityMemory.on
			p.abilityMemory.on = false
			return when(halves, half)
		}).asTarget().ranked(-1),
	}}
}

// keepCud puts a berry in abilityMemory, with the count of the ends of turns until it is eaten again.
func keepCud(s *sim, p, _ *pokemon, berry itemID, by cause) {
	if by.isMove(moveBugBite) || by.isMove(movePluck) {
		return
	}
	p.abilityMemory.item, p.abilityMemory.count = berry, 2
	if s.queue.length == 0 {
		// This turn's end has already begun.
		p.abilityMemory.count = 1
	}
}

func chewCud(s *sim, p *pokemon) {
	cud := &p.abilityMemory
	if cud.item == noItem || p.hp == 0 {
		return
	}
	if cud.count--; cud.count <= 0 {
		s.announce(p, p.byAbility(), "has {it} eat its Berry again")
		s.digest(p, cud.item, p.byAbility())
		cud.item = noItem
	}
}

func harvest(s *sim, p *pokemon) {
	if p.item != noItem || !p.lastItem.isBerry() {
		return
	}
	if (s.activeWeather().plain() == Sun || s.chance(drawAbility, 1, 2)) && s.giveItem(p, p.lastItem, p.byAbility()) {
		p.lastItem = noItem
	}
}

func pickUp(s *sim, p *pokemon) {
	if p.item != noItem {
		return
	}
	droppers := make([]*pokemon, 0, 2*MaxPositions)
	for _, other := range s.actives() {
		if other != p && other.lastItem != noItem && other.thisTurn.usedItem {
			droppers = append(droppers, other)
		}
	}
	if len(droppers) == 0 {
		return
	}
	dropper := oneOf(s, drawAbility, droppers)
	item := dropper.lastItem
	dropper.lastItem = noItem
	s.giveItem(p, item, p.byAbility())
}

// conjureItem robs the fastest of those whom the move hit, even one that has fainted.
func conjureItem(s *sim, p *pokemon, h hit) {
	if p.item != noItem || p.ejected() || p.has(GemBoost) || h.id == moveFling || h.isStatus() {
		return
	}
	victims := make([]*pokemon, 0, 2*MaxPositions)
	for other := range s.everyoneOut() {
		if other != p && h.struck&(1<<other.place()) != 0 {
			victims = append(victims, other)
		}
	}
	for _, victim := range s.bySpeed(victims) {
		if s.steal(victim, p, p.byAbility()) {
			return
		}
	}
}

// pickPocket goes by the move alone, so Protective Pads do not stop it.
func pickPocket(s *sim, p *pokemon, h hit) {
	leaving := p.mustSwitch || p.dragged || h.user.ejected()
	if h.has(contact) && !h.onUserItself() && p.item == noItem && !leaving {
		s.steal(h.user, p, p.byAbility())
	}
}

func passItemToAlly(s *sim, p, ally *pokemon, _ itemID, _ cause) {
	if ally == p || ally.mustSwitch {
		return
	}
	by := p.byAbility()
	switch item, _ := s.takeItem(p, p, by); {
	case item == noItem:
	case ally.hp == 0 || !item.canPass(ally, p):
		s.putItem(p, item)
	default:
		s.noteName(ItemLost, p, item.name(), by)
		s.giveItem(ally, item, by)
	}
}
