package live

// mostPoisonTurns is where bad poison stops getting worse.
const mostPoisonTurns = 15

func statuses() map[Condition]effect {
	return map[Condition]effect{
		// A burn's cut to damage is in finishDamage, and paralysis's cut to Speed is in speedOf.
		Burn: {name: "burn", hooks: []hook{onTurnEnd(burnPhase, func(s *sim, p *pokemon) {
			s.damage(p, p.share(16), p.byOwn(Burn))
		})}},
		Paralysis: {name: "paralysis", hooks: []hook{onBeforeMove(func(s *sim, _ *pokemon, _ hit) outcome {
			return failsIf(s.chance(drawParalysis, 1, s.mechanics.paralysisOdds))
		}).ranked(1)}},
		Poison: {name: "poison", hooks: []hook{onTurnEnd(poisonPhase, func(s *sim, p *pokemon) {
			s.damage(p, p.share(8), p.byOwn(Poison))
		})}},
		BadPoison: {name: "bad poison", hooks: []hook{
			onEntry(func(_ *sim, p *pokemon) { p.statusTurns = 0 }),
			onTurnEnd(poisonPhase, func(s *sim, p *pokemon) {
				p.statusTurns = min(mostPoisonTurns, p.statusTurns+1)
				s.damage(p, p.share(16)*int(p.statusTurns), p.byOwn(BadPoison))
			}),
		}},
		Sleep: {
			name:  "sleep",
			start: func(s *sim, p *pokemon) { p.statusTurns = oneOf(s, drawSleep, s.mechanics.sleepTries) },
			hooks: []hook{onBeforeMove(tryToWake).ranked(10)},
		},
		Freeze: {name: "freeze", start: freezeOver, hooks: []hook{
			onBeforeMove(tryToThaw).ranked(10),
			onModifyMove(thawedBy(hitWith(thawsUser))),
			onDamaged(thawedBy(hitOfType(fire))),
			onAfterHits(thawedBy(hitWith(thawsTarget))),
		}},
	}
}

func tryToWake(s *sim, p *pokemon, h hit) outcome {
	p.statusTurns -= int8(1 + count(s.has(p, wakesEarly)))
	switch {
	case p.statusTurns <= 0:
		s.cure(p, cause{})
	case h.has(usableAsleep):
		s.announce(p, p.byOwn(Sleep), "{it} is still asleep")
	default:
		return failed
	}
	return carryOn
}

func freezeOver(s *sim, p *pokemon) {
	p.statusTurns = s.mechanics.freezeTries
	if p.species == speciesShayminSky && p.family() == speciesShaymin {
		s.evolve(FormChanged, p, speciesShaymin, p.byOwn(Freeze))
	}
}

func tryToThaw(s *sim, p *pokemon, h hit) outcome {
	if h.has(thawsUser) && (h.id != moveBurnUp || p.is(fire)) {
		return carryOn
	}
	lastTry := p.statusTurns == 1
	p.statusTurns = max(0, p.statusTurns-1)
	if !lastTry && !s.chance(drawThaw, 1, s.mechanics.thawOdds) {
		return failed
	}
	s.cure(p, cause{})
	return carryOn
}

func thawedBy(thaws hitTest) hitReaction {
	return func(s *sim, p *pokemon, h hit) {
		if thaws(s, p, h) {
			s.cure(p, h.cause())
		}
	}
}
