package live

// reactingAbilities answer a hit.
func reactingAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		// With damage.
		abilityIronBarbs: hurtsOnContact(8, everyHit),
		abilityRoughSkin: hurtsOnContact(8, everyHit),
		abilityAftermath: hurtsOnContact(4, func(_ *sim, p *pokemon, _ hit) bool { return p.hp == 0 }),
		abilityInnardsOut: {
			hooks: []hook{onDamaged(returnLastDamage).ranked(firstToAnswer)},
			words: words{Damaged: "pays back a knockout"},
		},
		abilityLiquidOoze: {
			hooks: []hook{onHeal(hurtWhoDrains).asTarget()},
			words: words{Damaged: "hurts whoever drains it"},
		},

		// With a condition.
		abilityCuteCharm:   givesOnContact(Infatuation),
		abilityFlameBody:   givesOnContact(Burn),
		abilityPoisonPoint: givesOnContact(Poison),
		abilityStatic:      givesOnContact(Paralysis),
		abilityEffectSpore: {hooks: []hook{onDamaged(releaseSpores)}},
		abilityCursedBody:  {hooks: []hook{onDamaged(disableWhatHit)}},
		abilityPerishBody:  {hooks: []hook{onDamaged(perishTogether)}},
		abilitySpicySpray: {hooks: []hook{
			onDamaged(func(s *sim, p *pokemon, h hit) { s.inflict(h.user, Burn, p.byAbility()) }),
		}},
		abilityToxicDebris: {hooks: []hook{
			onDamaged(func(s *sim, p *pokemon, h hit) {
				if h.category == physical {
					s.give(s.at(p.side.Foe(), 0), ToxicSpikes, p.byAbility())
				}
			}),
		}},

		// By slowing others.
		abilityGooey:        {hooks: []hook{onDamaged(slowOnContact)}},
		abilityTanglingHair: {hooks: []hook{onDamaged(slowOnContact)}},
		abilityCottonDown:   {hooks: []hook{onDamaged(slowEveryoneElse)}},

		// With its own stages.
		abilityJustified:       {hooks: []hook{stagesWhenHit(hitOfType(dark), stages{Attack: 1})}},
		abilityStamina:         {hooks: []hook{stagesWhenHit(everyHit, stages{Defense: 1})}},
		abilitySteamEngine:     {hooks: []hook{stagesWhenHit(hitOfType(fire, water), stages{Speed: 6})}},
		abilityWaterCompaction: {hooks: []hook{stagesWhenHit(hitOfType(water), stages{Defense: 2})}},
		abilityWeakArmor:       {hooks: []hook{stagesWhenHit(physicalHit, stages{Defense: -1, Speed: 2})}},
		abilityRattled: {hooks: []hook{
			stagesWhenHit(hitOfType(bug, dark, ghost), stages{Speed: 1}),
			onStagesMoved(func(s *sim, p *pokemon, c stageChange) {
				if c.isIntimidation() {
					s.changeStages(p, stages{Speed: 1}, p.byAbility())
				}
			}),
		}},
		abilityAngerPoint: {hooks: []hook{
			onHit(func(s *sim, p *pokemon, h hit) {
				if h.result().critical {
					s.changeStages(p, stages{Attack: 2 * maxStage}, p.byAbility())
				}
			}),
		}},
		abilityBerserk: ragesAtHalf(stages{SpAttack: 1}, func(_ *sim, _ *pokemon, h hit) bool {
			return h.hits != 0 && !h.has(splitsHits)
		}),
		abilityAngerShell: ragesAtHalf(
			stages{Attack: 1, Defense: -1, SpAttack: 1, SpDefense: -1, Speed: 1},
			func(_ *sim, _ *pokemon, h hit) bool { return h.hits != 0 },
		),

		// With another change to itself.
		abilityColorChange:      {hooks: []hook{onAfterHits(takeTypeOfHit)}},
		abilityElectromorphosis: {hooks: []hook{chargesWhenHit(everyHit)}},
		abilityWindPower:        {hooks: []hook{chargesWhenHit(hitWith(wind)), whenTailwindBegins(chargeByAbility)}},
	}
}

// firstToAnswer is the rank of the answers to a hit that come before a Rocky Helmet's.
const firstToAnswer = 2

// touchesBare is touches for the abilities that make Protective Pads show themselves.
func (s *sim) touchesBare(h hit) bool {
	if h.has(contact) && !s.touches(h) {
		s.note(Unaffected, h.user, s.giverOf(h.user, avoidsContact))
	}
	return s.touches(h)
}

func hurtsOnContact(parts int, applies hitTest) effect {
	return effect{
		hooks: []hook{
			onDamaged(func(s *sim, p *pokemon, h hit) {
				if applies(s, p, h) && s.touchesBare(h) {
					s.damage(h.user, h.user.share(parts), p.byAbility())
				}
			}).ranked(firstToAnswer),
		},
		words: words{Damaged: "hurts to touch"},
	}
}

func returnLastDamage(s *sim, p *pokemon, h hit) {
	if p.hp > 0 {
		return
	}
	damage := h.result().damage
	if !h.has(splitsHits) {
		damage += h.totalDamage
	}
	s.damage(h.user, damage, p.byAbility())
}

func hurtWhoDrains(s *sim, p, healed *pokemon, amount int, by cause) modifier {
	if !by.is(Drain) && !by.is(LeechSeed) && !by.isMove(moveStrengthSap) {
		return unchanged
	}
	s.damage(healed, amount, p.byAbility())
	return 0
}

func givesOnContact(c Condition) effect {
	return effect{hooks: []hook{
		onDamaged(func(s *sim, p *pokemon, h hit) {
			if s.touches(h) && s.chance(drawAbility, 3, 10) {
				s.give(h.user, c, p.byAbility())
			}
		}),
	}}
}

func releaseSpores(s *sim, p *pokemon, h hit) {
	if !s.touches(h) || h.user.is(grass) || s.has(h.user, immuneToPowder) {
		return
	}
	switch roll := s.dice.pick(drawAbility, 100); {
	case roll < 11:
		s.inflict(h.user, Sleep, p.byAbility())
	case roll < 21:
		s.inflict(h.user, Paralysis, p.byAbility())
	case roll < 30:
		s.inflict(h.user, Poison, p.byAbility())
	}
}

func disableWhatHit(s *sim, p *pokemon, h hit) {
	if !h.user.has(Disable) && !h.has(delayed) && h.id != moveStruggle && s.chance(drawAbility, 3, 10) {
		s.addVolatile(h.user, Disable, p.byAbility())
	}
}

func perishTogether(s *sim, p *pokemon, h hit) {
	if s.touches(h) && !h.user.has(PerishSong) {
		s.addVolatile(h.user, PerishSong, p.byAbility())
		s.addVolatile(p, PerishSong, p.byAbility())
	}
}

func slowOnContact(s *sim, p *pokemon, h hit) {
	if s.touchesBare(h) {
		s.changeStages(h.user, stages{Speed: -1}, p.byAbility().aloud())
	}
}

func slowEveryoneElse(s *sim, p *pokemon, _ hit) {
	by := p.byAbility().aloud()
	for _, other := range s.actives() {
		if other != p {
			s.changeStages(other, stages{Speed: -1}, by)
		}
	}
}

func stagesWhenHit(applies hitTest, change stages) hook {
	return onDamaged(func(s *sim, p *pokemon, h hit) {
		if applies(s, p, h) {
			s.changeStages(p, change, p.byAbility())
		}
	})
}

// ragesAtHalf changes stages when a move takes its bearer to half its HP. Its memory is on from a hit until then, and
// a healing berry waits meanwhile. countsAllHits says whether it goes by all of the move's damage, or by the last hit.
func ragesAtHalf(change stages, countsAllHits hitTest) effect {
	return effect{hooks: []hook{
		onLoseHP(func(s *sim, p *pokemon, amount int, by cause) int {
			p.abilityMemory.on = s.berryWaitsForRage(by)
			return amount
		}),
		keepsFromEating(func(_ *sim, p *pokemon, item itemID) bool { return p.abilityMemory.on && item.is(healsHolder) }),
		onAfterHits(func(s *sim, p *pokemon, h hit) {
			p.abilityMemory.on = false
			damage := int(p.thisTurn.lastDamage)
			if countsAllHits(s, p, h) {
				damage = h.totalDamage
			}
			if h.user != p && h.totalDamage > 0 && p.fellToHalf(p.hp+damage) {
				s.changeStages(p, change, p.byAbility())
			}
		}),
	}}
}

func (s *sim) berryWaitsForRage(by cause) bool {
	if by.kind != causeMove || s.move == nil {
		return by.isHit()
	}
	outruns := s.mechanics.berriesOutrunRage && s.isSheerForced(s.move)
	return s.move.hits == 0 && !outruns
}

func takeTypeOfHit(s *sim, p *pokemon, h hit) {
	if p.hp == 0 || h.isStatus() || h.typ == typeless || p.is(h.typ) {
		return
	}
	if !s.setTypes(p, only(h.typ), p.byAbility()) {
		// In Showdown this failure also keeps its item from acting.
		h.result().unanswered = true
		return
	}
	// A Curse that it has yet to use from the second position goes to its ally, as in the games.
	if a := s.queue.moveOf(p); a != nil && a.move == moveCurse && p.position == 1 {
		a.target = AtOwn(0)
	}
}

func chargesWhenHit(applies hitTest) hook {
	return onDamaged(func(s *sim, p *pokemon, h hit) {
		if applies(s, p, h) {
			chargeByAbility(s, p)
		}
	}).ranked(firstToAnswer)
}

func chargeByAbility(s *sim, p *pokemon) { s.addVolatile(p, Charge, p.byAbility()) }
