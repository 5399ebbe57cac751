package live

// otherAbilities have to do with leaving the field or with weight, or fit no family.
func otherAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityArenaTrap:  trapsFoes((*sim).grounded),
		abilityMagnetPull: trapsFoes(func(_ *sim, foe *pokemon) bool { return foe.is(steel) }),
		abilityShadowTag:  trapsFoes(func(s *sim, foe *pokemon) bool { return !s.hasAbility(foe, abilityShadowTag) }),

		abilitySuctionCups:   {traits: anchored, words: words{Unaffected: "holds it in place"}},
		abilityEmergencyExit: {traits: fleesAtHalf},
		abilityWimpOut:       {traits: fleesAtHalf},
		abilityRegenerator:   {hooks: []hook{onExit(regenerate)}, words: words{Healed: "as it leaves"}},

		abilityHeavyMetal: {hooks: []hook{onWeight(func(*sim, *pokemon) modifier { return double }).ranked(1)}},
		abilityLightMetal: {hooks: []hook{onWeight(func(*sim, *pokemon) modifier { return half })}},

		abilityBadDreams: {
			hooks: []hook{onTurnEnd(latePhase, hauntSleepers).inTier(2)},
			words: words{Damaged: "hurts sleepers"},
		},
		abilityCommander: {start: command, hooks: []hook{onEntry(command).forAnyone().ranked(-2), onUpdate(command)}},

		// These do nothing in a battle between trainers.
		abilityBallFetch:   {},
		abilityHoneyGather: {},
		abilityRunAway:     {},
	}
}

func trapsFoes(catches func(s *sim, foe *pokemon) bool) effect {
	return effect{hooks: []hook{traps(func(s *sim, _, foe *pokemon) bool { return catches(s, foe) }).forFoes()}}
}

func regenerate(s *sim, p *pokemon) {
	if s.mechanics.regeneratorShows {
		s.gainHP(p, p.maxHP()/3, p.byAbility())
	} else {
		p.hp = min(p.maxHP(), p.hp+p.maxHP()/3)
	}
}

func hauntSleepers(s *sim, p *pokemon) {
	for _, foe := range s.foesOf(p) {
		if s.countsAsAsleep(foe) {
			s.damage(foe, foe.share(8), p.byAbility())
		}
	}
}

// command has a Tatsugiri go into the mouth of a Dondozo beside it, and come out once that has fallen.
func command(s *sim, p *pokemon) {
	ally := s.allyOf(p)
	switch {
	case s.queue.next() == actEnter, p.mustSwitch, ally != nil && ally.mustSwitch:
	case ally == nil || p.family() != speciesTatsugiri || ally.family() != speciesDondozo:
		s.removeVolatile(p, Commanding, cause{})
	case !p.has(Commanding) && !ally.has(Commanded):
		s.queue.cancelAll(p)
		s.addVolatile(p, Commanding, p.byAbility())
		s.addVolatile(ally, Commanded, p.byAbility())
	}
}
