package live

// schoolingLevel is the level from which Wishiwashi can form a school.
const schoolingLevel = 20

// formAbilities belong to one species, and most change its form.
func formAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityForecast: follows(onWeatherChange, -2, shifts(speciesCastform, castformsForm)),
		abilityFlowerGift: follows(onWeatherChange, -2, shifts(speciesCherrim, cherrimsForm),
			onOffense(func(s *sim, p *pokemon, h hit) modifier {
				return flowerGift(s, p, h.user, h.category == physical)
			}).forOwnSide().ranked(3),
			onDefense(func(s *sim, p *pokemon, h hit) modifier {
				return flowerGift(s, p, h.target, h.defendingStat() == SpDefense)
			}).forOwnSide().ranked(4),
		),

		abilitySchooling:      shiftsWithHP(shifts(speciesWishiwashi, wishiwashisForm)),
		abilityShieldsDown:    shiftsWithHP(shifts(speciesMinior, miniorsForm), refuses(meteorRefuses)),
		abilityZenMode:        {hooks: []hook{onTurnEnd(formPhase, shifts(speciesDarmanitan, darmanitansForm))}},
		abilityHungerSwitch:   {hooks: []hook{onTurnEnd(formPhase, shifts(speciesMorpeko, morpekosForm))}},
		abilityPowerConstruct: {hooks: []hook{onTurnEnd(formPhase, completeZygarde)}},

		abilityStanceChange: {hooks: []hook{onModifyMove(changeStance).ranked(1)}},
		abilityGulpMissile: {
			hooks: []hook{onBeforeDamage(gulpWhileSurfing).asUser(), onDamaged(spitCatch)},
			words: words{Damaged: "spits out its catch"},
		},

		abilityDisguise: disguise(),
		abilityIceFace:  iceFace(),

		abilityTeraShift: {hooks: []hook{onEntry(func(s *sim, p *pokemon) {
			if p.family() == speciesTerapagos && p.species != speciesTerapagosTerastal {
				s.evolve(FormChanged, p, speciesTerapagosTerastal, p.byAbility())
			}
		}).ranked(2)}},
		// It has the last word on how well a hit works.
		abilityTeraShell: {hooks: []hook{onEffectiveness(teraShell).ranked(-10)}},

		abilityZeroToHero: zeroToHero(),
		abilityBattleBond: {hooks: []hook{onKnockOut(battleBond)}},

		// The item that it is brought with settles the form. See formForItem.
		abilityMultitype: {},
		abilityRKSSystem: {},
	}
}

// shifts puts a member of a family in the form that suits it now. It does nothing for one that has transformed.
func shifts(family speciesID, suiting func(s *sim, p *pokemon) speciesID) reaction {
	return func(s *sim, p *pokemon) {
		if p.family() == family && !p.transformed && p.hp > 0 {
			s.changeForm(p, suiting(s, p), p.byAbility())
		}
	}
}

func shiftsWithHP(shift reaction, more ...hook) effect {
	return effect{start: shift, entryRank: -1, hooks: append(more, onTurnEnd(formPhase, shift))}
}

func castformsForm(s *sim, p *pokemon) speciesID {
	switch s.weatherOn(p) {
	case Sun:
		return speciesCastformSunny
	case Rain:
		return speciesCastformRainy
	case Snow:
		return speciesCastformSnowy
	default:
		return speciesCastform
	}
}

func cherrimsForm(s *sim, p *pokemon) speciesID {
	if s.weatherOn(p) == Sun {
		return speciesCherrimSunshine
	}
	return speciesCherrim
}

func flowerGift(s *sim, giver, receiver *pokemon, rightStat bool) modifier {
	return when(rightStat && giver.family() == speciesCherrim && s.weatherOn(receiver) == Sun, plus50)
}

func wishiwashisForm(_ *sim, p *pokemon) speciesID {
	if p.level < schoolingLevel || p.atOrBelow(4) {
		return speciesWishiwashi
	}
	return speciesWishiwashiSchool
}

func miniorsForm(_ *sim, p *pokemon) speciesID {
	if p.atOrBelow(2) {
		return p.firstSpecies
	}
	return speciesMiniorMeteor
}

func meteorRefuses(_ *sim, p, _ *pokemon, c Condition, _ cause) bool {
	return p.species == speciesMiniorMeteor && !p.transformed && (c.IsStatus() || c == Yawn)
}

func darmanitansForm(_ *sim, p *pokemon) speciesID {
	switch {
	case !p.atOrBelow(2):
		return p.own.species
	case p.own.species == speciesDarmanitanGalar:
		return speciesDarmanitanGalarZen
	}
	return speciesDarmanitanZen
}

func morpekosForm(_ *sim, p *pokemon) speciesID {
	switch {
	case p.terastallized:
		return p.species
	case p.species == speciesMorpeko:
		return speciesMorpekoHangry
	}
	return speciesMorpeko
}

func completeZygarde(s *sim, p *pokemon) {
	if p.family() != speciesZygarde || p.species == speciesZygardeComplete || p.transformed {
		return
	}
	if p.hp > 0 && p.atOrBelow(2) {
		p.revertsOnFainting = true
		s.keepForm(FormChanged, p, speciesZygardeComplete, p.byAbility())
	}
}

func changeStance(s *sim, p *pokemon, h hit) {
	switch {
	case p.family() != speciesAegislash || p.transformed:
	case h.id == moveKingsShield:
		s.changeForm(p, speciesAegislash, p.byAbility())
	case !h.isStatus():
		s.changeForm(p, speciesAegislashBlade, p.byAbility())
	}
}

func gulpWhileSurfing(s *sim, p *pokemon, h hit) {
	if h.id == moveSurf {
		s.gulpPrey(p)
	}
}

// gulpPrey has a Cramorant come up from Surf or Dive with something in its mouth.
func (s *sim) gulpPrey(p *pokemon) {
	switch {
	case p.species != speciesCramorant || !s.hasAbility(p, abilityGulpMissile):
	case p.atOrBelow(2):
		s.changeForm(p, speciesCramorantGorging, p.byAbility())
	default:
		s.changeForm(p, speciesCramorantGulping, p.byAbility())
	}
}

func spitCatch(s *sim, p *pokemon, h hit) {
	hasCatch := p.species == speciesCramorantGulping || p.species == speciesCramorantGorging
	if !hasCatch || h.user.hp == 0 || !h.user.active || p.traits&hidden != 0 {
		return
	}
	by := p.byAbility()
	s.damage(h.user, h.user.share(4), by)
	if p.species == speciesCramorantGulping {
		s.changeStages(h.user, stages{Defense: -1}, by.aloud())
	} else {
		// Showdown blames the paralysis on the move that hit, so it passes Safeguard if that would.
		by.infiltrates = h.infiltrates
		s.inflict(h.user, Paralysis, by)
	}
	s.changeForm(p, speciesCramorant, p.byAbility())
}

// disguise has abilityMemory.on set once it has taken a hit. Its count is 1 if it covered the latest move's first hit.
func disguise() effect {
	covers := func(p *pokemon, h hit) bool { return p.species == speciesMimikyu && !h.meetsSubstitute() }
	return effect{hooks: []hook{
		onCritical(func(_ *sim, p *pokemon, h hit) outcome { return stopsIf(covers(p, h)) }),
		onEffectiveness(func(s *sim, p *pokemon, h hit, doublings int) int {
			if h.isStellarAgainstTera() {
				return doublings
			}
			stillCovers := s.mechanics.disguiseCoversMove && h.hit > 1 && p.abilityMemory.count > 0
			if !stillCovers && !covers(p, h) {
				p.abilityMemory.count = 0
				return doublings
			}
			p.abilityMemory.count = 1
			return 0
		}),
		onLoseHP(func(s *sim, p *pokemon, amount int, by cause) int {
			if p.species != speciesMimikyu || !by.isHit() {
				return amount
			}
			p.abilityMemory.on = true
			s.announce(p, p.byAbility(), "takes the hit for {it}")
			return noLoss
		}).ranked(1),
		onUpdate(func(s *sim, p *pokemon) {
			if p.species == speciesMimikyu && p.abilityMemory.on {
				s.keepForm(FormChanged, p, speciesMimikyuBusted, p.byAbility())
				s.damage(p, p.share(8), p.byAbility())
			}
		}),
	}}
}

// iceFace has abilityMemory.on set once it has taken a hit.
func iceFace() effect {
	covers := func(p *pokemon, h hit) bool {
		return p.species == speciesEiscue && h.category == physical && !h.meetsSubstitute()
	}
	return effect{start: refreezeFace, entryRank: -2, hooks: []hook{
		onCritical(func(_ *sim, p *pokemon, h hit) outcome { return stopsIf(covers(p, h)) }),
		onEffectiveness(func(_ *sim, p *pokemon, h hit, doublings int) int {
			if covers(p, h) && !h.isStellarAgainstTera() {
				return 0
			}
			return doublings
		}),
		onLoseHP(func(s *sim, p *pokemon, amount int, by cause) int {
			if p.species != speciesEiscue || s.move == nil || !by.isMove(s.move.id) || s.move.category != physical {
				return amount
			}
			p.abilityMemory.on = true
			s.announce(p, p.byAbility(), "takes the hit for {it}")
			return noLoss
		}).ranked(1),
		onUpdate(func(s *sim, p *pokemon) {
			if p.species == speciesEiscue && p.abilityMemory.on {
				s.keepForm(FormChanged, p, speciesEiscueNoice, p.byAbility())
			}
		}),
		onWeatherChange(func(s *sim, p *pokemon, by cause) {
			// Snow that was only being held off is not new.
			if !by.isAbility(abilityAirLock) && !by.isAbility(abilityCloudNine) {
				refreezeFace(s, p)
			}
		}),
	}}
}

func refreezeFace(s *sim, p *pokemon) {
	if p.species == speciesEiscueNoice && p.hp > 0 && s.activeWeather() == Snow {
		p.abilityMemory.on = false
		s.keepForm(FormChanged, p, speciesEiscue, p.byAbility())
	}
}

// teraShell has abilityMemory.on set for the rest of a move that it has resisted.
func teraShell(s *sim, p *pokemon, h hit, doublings int) int {
	switch {
	case p.species != speciesTerapagosTerastal:
		return doublings
	case h.hit > 1 && p.abilityMemory.on:
		return -1
	}
	p.abilityMemory.on = h.id != moveStruggle && doublings >= 0 && p.atFullHP()
	if !p.abilityMemory.on {
		return doublings
	}
	s.announce(p, p.byAbility(), "resists any hit while {its} HP is full")
	return -1
}

func zeroToHero() effect {
	showOff := onceInBattle(spentZeroToHero, func(s *sim, p *pokemon) {
		s.announce(p, p.byAbility(), "has made {it} far stronger")
	})
	return effect{hooks: []hook{
		onExit(func(s *sim, p *pokemon) {
			if p.species == speciesPalafin {
				s.keepForm(FormChanged, p, speciesPalafinHero, cause{})
			}
		}),
		onEntry(func(s *sim, p *pokemon) {
			if p.species == speciesPalafinHero {
				showOff(s, p)
			}
		}),
	}}
}

func battleBond(s *sim, p *pokemon, _ int) {
	if p.species == speciesGreninjaBond && !p.transformed && p.hp > 0 && p.spentAbilities&spentBattleBond == 0 {
		p.spentAbilities |= spentBattleBond
		s.changeStages(p, stages{Attack: 1, SpAttack: 1, Speed: 1}, p.byAbility())
	}
}
