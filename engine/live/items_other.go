package live

// otherItems change the order of a turn, burden their holder, make a condition last, or change a form.
func otherItems() map[itemID]effect {
	return map[itemID]effect{
		itemQuickClaw:   {hooks: []hook{hurryingItem(tryQuickClaw)}},
		itemLaggingTail: {hooks: []hook{onBracket(func(_ *sim, _ *pokemon, a *action, _ *move) { a.bracket = -1 })}},
		itemFloatStone:  {hooks: []hook{onWeight(halvedByItem)}},
		itemIronBall: {
			traits: weighedDown,
			hooks:  []hook{onSpeed(halvedByItem), onEffectiveness(ironBallEffectiveness)},
		},
		itemPowerAnklet: trainingWeight(),
		itemPowerBand:   trainingWeight(),
		itemPowerBelt:   trainingWeight(),
		itemPowerBracer: trainingWeight(),
		itemPowerLens:   trainingWeight(),
		itemPowerWeight: trainingWeight(),

		itemRingTarget: {traits: losesImmunities},
		itemFlameOrb:   statusOrb(Burn),
		itemToxicOrb:   statusOrb(BadPoison),
		itemStickyBarb: {
			hooks: []hook{
				onTurnEnd(latePhase, func(s *sim, p *pokemon) { s.damage(p, p.share(8), p.byItem()) }).inTier(3),
				onHit(passStickyBarb),
			},
			words: words{ItemGained: "hurts its holder"},
		},

		// Binding Band and Grip Claw are in the entry of Bound.
		itemDampRock:        {extends: []Condition{Rain}},
		itemHeatRock:        {extends: []Condition{Sun}},
		itemIcyRock:         {extends: []Condition{Snow}},
		itemSmoothRock:      {extends: []Condition{Sandstorm}},
		itemLightClay:       {extends: []Condition{Reflect, LightScreen, AuroraVeil}},
		itemTerrainExtender: {extends: []Condition{ElectricTerrain, GrassyTerrain, MistyTerrain, PsychicTerrain}},

		itemBlueOrb: primalOrb(speciesKyogre, speciesKyogrePrimal),
		itemRedOrb:  primalOrb(speciesGroudon, speciesGroudonPrimal),
	}
}

// hurryingItem puts a move first among those of its priority, if nothing else has and the item goes off.
func hurryingItem(goesOff func(s *sim, p *pokemon) bool) hook {
	return onBracket(func(s *sim, p *pokemon, a *action, m *move) {
		heldBack := m.isStatus() && s.hasAbility(p, abilityMyceliumMight)
		if a.bracket <= 0 && !heldBack && goesOff(s, p) {
			a.bracket = 1
		}
	}).ranked(-2)
}

func tryQuickClaw(s *sim, p *pokemon) bool {
	if !s.chance(drawItem, 1, 5) {
		return false
	}
	s.announce(p, p.byItem(), "lets {it} move sooner")
	return true
}

func halvedByItem(*sim, *pokemon) modifier { return half }

func trainingWeight() effect { return effect{hooks: []hook{onSpeed(halvedByItem)}} }

// ironBallEffectiveness makes Ground moves neutral against a Flying type that only the ball keeps down.
func ironBallEffectiveness(s *sim, p *pokemon, h hit, doublings int) int {
	if h.typ == ground && p.is(flying) && !p.has(Ingrain) && !p.has(SmackDown) && !s.field.has(Gravity) {
		return 0
	}
	return doublings
}

func statusOrb(status Condition) effect {
	return effect{
		hooks: []hook{
			onTurnEnd(latePhase, func(s *sim, p *pokemon) { s.inflict(p, status, p.byItem()) }).inTier(3),
		},
		words: words{ItemGained: "harms its holder"},
	}
}

// passStickyBarb has no event, since neither player is told.
func passStickyBarb(s *sim, p *pokemon, h hit) {
	user := h.user
	if user == p || user.item != noItem || !s.touches(h) {
		return
	}
	if barb, _ := s.takeItem(p, p, p.byItem()); user.hp > 0 && user.active {
		s.putItem(user, barb)
	}
}

func primalOrb(from, to speciesID) effect {
	return effect{hooks: []hook{onEntry(func(s *sim, p *pokemon) {
		if p.own.species == from && !p.transformed {
			p.teraType, p.revertsOnFainting = noType, true
			s.evolve(FormChanged, p, to, p.byItem())
		}
	}).ranked(-1)}}
}
