package live

// pledgeTurns is how long the rainbow, the sea of fire and the swamp last.
const pledgeTurns = 4

func sideConditions() map[Condition]effect {
	return map[Condition]effect{
		Reflect:     screenAgainst("Reflect", func(_ *side, h hit) bool { return h.category == physical }),
		LightScreen: screenAgainst("Light Screen", func(_ *side, h hit) bool { return h.category == special }),
		// It adds nothing to a screen that is already up.
		AuroraVeil: screenAgainst("Aurora Veil", func(sd *side, h hit) bool {
			if h.category == physical {
				return !sd.conditions.has(Reflect)
			}
			return !sd.conditions.has(LightScreen)
		}),
		Safeguard: timedOnSide("Safeguard", usualFieldTurns, refuses(safeguardRefuses)),
		Mist: timedOnSide("Mist", usualFieldTurns, filtersStages(func(_ *sim, p *pokemon, c stageChange) stages {
			if c.by.meetsVeilOf(p) {
				return c.stages.raised()
			}
			return c.stages
		})),
		Tailwind: timedOnSide("Tailwind", 4, onSpeed(func(*sim, *pokemon) modifier { return double })),

		Rainbow: timedOnSide("rainbow", pledgeTurns, onModifyMove(doubleChancesUnderRainbow)),
		Swamp:   timedOnSide("swamp", pledgeTurns, onSpeed(func(*sim, *pokemon) modifier { return quarter })),
		SeaOfFire: timedOnSide("sea of fire", pledgeTurns, onTurnEnd(recoveryPhase, func(s *sim, p *pokemon) {
			if !p.is(fire) {
				s.damage(p, p.share(8), p.byOwn(SeaOfFire))
			}
		}).inTier(1)),

		QuickGuard: sideGuard(QuickGuard, "Quick Guard", func(h hit) bool { return h.priority > 0 }),
		WideGuard:  sideGuard(WideGuard, "Wide Guard", func(h hit) bool { return h.activeMove.target.isSpread() }),
	}
}

func timedOnSide(name string, turns uint8, does hook) effect {
	return effect{name: name, turns: turns, phase: sidePhase, hooks: []hook{does}}
}

func screenAgainst(name string, covers func(sd *side, h hit) bool) effect {
	return timedOnSide(name, usualFieldTurns, onDamage(func(s *sim, p *pokemon, h hit) modifier {
		switch {
		case h.onUserItself(), h.result().critical, h.infiltrates, !covers(s.sideOf(p), h):
			return unchanged
		case s.isDoubles():
			return twoThirds
		}
		return half
	}).asTarget())
}

// meetsVeilOf reports whether Safeguard and Mist stand between a cause and a Pokémon. An ally cannot infiltrate.
func (c cause) meetsVeilOf(p *pokemon) bool {
	return c.source != 0 && c.source != p.ref && (!c.infiltrates || !c.isFromFoeOf(p))
}

// safeguardRefuses keeps a Yawn off, but not the sleep of one that has already taken hold.
func safeguardRefuses(_ *sim, p, _ *pokemon, c Condition, by cause) bool {
	return (c.IsStatus() && !by.is(Yawn) || c == Confusion || c == Yawn) && by.meetsVeilOf(p)
}

// doubleChancesUnderRainbow stacks with Serene Grace, except for flinching.
func doubleChancesUnderRainbow(s *sim, p *pokemon, h hit) {
	if h.added[0].chance == 0 {
		return
	}
	for i := range h.added {
		if added := &h.added[i]; added.onTarget.gives != Flinch || !s.hasAbility(p, abilitySereneGrace) {
			added.chance *= 2
		}
	}
	h.onUserChance *= 2
}

// sideGuard protects a whole side from some moves for a turn.
func sideGuard(guard Condition, name string, covers func(h hit) bool) effect {
	block := func(s *sim, p *pokemon, h hit) outcome {
		if !covers(h) || s.getsPastProtection(h) {
			return carryOn
		}
		s.note(Unaffected, p, p.byOwn(guard))
		s.cutRampageShort(h.user)
		return excused
	}
	return effect{name: name, turns: 1, seen: brief, hooks: []hook{onTryHit(block).ranked(4)}}
}
