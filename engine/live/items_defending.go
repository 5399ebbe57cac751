package live

// defendingItems keep harm from their holder, or make up for it.
func defendingItems() map[itemID]effect {
	return map[itemID]effect{
		itemAssaultVest: {
			hooks: []hook{
				onDefense(func(_ *sim, _ *pokemon, h hit) modifier {
					return when(h.defendingStat() == SpDefense, plus50)
				}).ranked(1),
				bans(func(_ *sim, _ *pokemon, m *move) bool { return m.isStatus() }),
			},
			words: words{ItemGained: "adds Sp. Def, but allows only attacks"},
		},
		itemEviolite: {hooks: []hook{
			onDefense(func(_ *sim, p *pokemon, _ hit) modifier {
				return when(p.own.species.facts().evolves, plus50)
			}).ranked(2),
		}},
		itemBrightPowder: {hooks: []hook{onAccuracy(func(*sim, *pokemon, hit) modifier { return minus10 }).ranked(-2)}},
		itemFocusBand:    {hooks: []hook{onLoseHP(hangOnByFocusBand).ranked(-40)}},
		itemFocusSash:    {hooks: []hook{onLoseHP(hangOnByFocusSash).ranked(-40)}},

		itemAbilityShield:  {traits: shieldsAbility, words: words{Unaffected: "guards its ability"}},
		itemCovertCloak:    {traits: stopsAddedEffects},
		itemHeavyDutyBoots: {traits: ignoresHazards},
		itemProtectivePads: {
			traits: avoidsContact,
			words:  words{Unaffected: "guards it against whatever it touches"},
		},
		itemShedShell: {traits: slipsAway},
		itemAirBalloon: {
			traits: floats,
			start: func(s *sim, p *pokemon) {
				if s.itemWorks(p) && !s.field.has(Gravity) {
					s.announce(p, p.byItem(), "keeps {it} above Ground moves until it is hit")
				}
			},
			hooks: []hook{onDamaged(popBalloon), onSubstituteHit(popBalloon)},
			words: words{Unaffected: "keeps it above Ground moves", ItemLost: "pops"},
		},
		itemClearAmulet: {hooks: []hook{filtersStages(func(_ *sim, _ *pokemon, c stageChange) stages {
			if c.isImposed() {
				return c.stages.raised()
			}
			return c.stages
		}).ranked(1)}},
		itemSafetyGoggles: {
			traits: immuneToPowder | immuneToSand,
			hooks: []hook{onTryHit(func(_ *sim, p *pokemon, h hit) outcome {
				return stopsIf(h.has(powder) && !h.onUserItself() && !p.is(grass))
			})},
			words: words{Unaffected: "blocks powder moves"},
		},
		// Gaining one that works does not make Castform or Cherrim look at the weather again. Losing one does.
		// Its memory is on from being taken, in case it is put back.
		itemUtilityUmbrella: {
			traits: ignoresSunAndRain,
			start: func(s *sim, p *pokemon) {
				if !s.itemWorks(p) {
					feelSunOrRain(s, p)
				}
			},
			end: func(s *sim, p *pokemon) {
				feelSunOrRain(s, p)
				p.itemMemory.on = true
			},
			hooks: []hook{onUpdate(func(s *sim, p *pokemon) {
				if p.itemMemory.on {
					p.itemMemory.on = false
					feelSunOrRain(s, p)
				}
			})},
		},

		// Items that heal.
		itemLeftovers: {hooks: []hook{
			onTurnEnd(recoveryPhase, func(s *sim, p *pokemon) { s.heal(p, p.share(16), p.byItem()) }).inTier(4),
		}},
		itemBlackSludge: {
			hooks: []hook{onTurnEnd(recoveryPhase, soakInBlackSludge).inTier(4)},
			words: words{Damaged: "hurts all but Poison types", ItemGained: "hurts all but Poison types"},
		},
		itemShellBell: {hooks: []hook{onAfterAttack(func(s *sim, p *pokemon, h hit) {
			if h.totalDamage > 0 && !p.dragged {
				s.heal(p, max(1, h.totalDamage/8), p.byItem())
			}
		}).ranked(-1)}},
		itemBigRoot: {hooks: []hook{onHeal(bigRootBoost).ranked(1)}},
	}
}

func hangOnByFocusBand(s *sim, p *pokemon, amount int, by cause) int {
	if amount < p.hp || !by.isHit() || !s.chance(drawItem, 1, 10) {
		return amount
	}
	s.note(Endured, p, p.byItem())
	return p.hp - 1
}

func hangOnByFocusSash(s *sim, p *pokemon, amount int, by cause) int {
	if amount < p.hp || !by.isHit() || !p.atFullHP() {
		return amount
	}
	s.note(Endured, p, p.byItem())
	s.useItem(p)
	return p.hp - 1
}

// popBalloon leaves nothing for Recycle.
func popBalloon(s *sim, p *pokemon, h hit) {
	s.noteName(ItemLost, p, p.item.name(), h.cause())
	s.destroyItem(p)
}

func feelSunOrRain(s *sim, p *pokemon) {
	if weather := s.activeWeather().plain(); weather == Sun || weather == Rain {
		s.tellOfChange(evWeatherChange, p, p.by(causeItem, uint16(itemUtilityUmbrella)))
	}
}

func soakInBlackSludge(s *sim, p *pokemon) {
	if p.is(poison) {
		s.heal(p, p.share(16), p.byItem())
	} else {
		s.damage(p, p.share(8), p.byItem())
	}
}

func bigRootBoost(_ *sim, _, _ *pokemon, _ int, by cause) modifier {
	drawn := by.is(Drain) || by.is(LeechSeed) || by.is(Ingrain) || by.is(AquaRing) || by.isMove(moveStrengthSap)
	return when(drawn, nearlyPlus30)
}
