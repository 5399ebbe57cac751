package live

// copyingAbilities copy, spread or suppress abilities, or copy a whole Pokémon.
func copyingAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityTrace:          {start: startTracing, hooks: []hook{onUpdate(traceFoe)}},
		abilityReceiver:       {hooks: []hook{onFaint(inheritAbility).forOwnSide()}},
		abilityPowerOfAlchemy: {hooks: []hook{onFaint(inheritAbility).forOwnSide()}},

		abilityMummy:          {hooks: []hook{onDamaged(spreadAbility)}},
		abilityLingeringAroma: {hooks: []hook{onDamaged(spreadAbility)}},
		abilityWanderingSpirit: {hooks: []hook{onDamaged(func(s *sim, p *pokemon, h hit) {
			if s.touches(h) {
				s.swapAbilities(h.user, p, p.byAbility())
			}
		})}},

		abilityNeutralizingGas: {
			traits: neutralizes, hooks: []hook{onEntry(releaseGas).ranked(2)}, end: clearGas,
			words: words{WoreOff: "clears, and other abilities work again"},
		},

		// It copies the foe that it faces, which in doubles has the other position.
		abilityImposter: {hooks: []hook{onEntry(func(s *sim, p *pokemon) {
			s.transform(p, s.at(p.side.Foe(), s.positions-1-int(p.position)), p.byAbility())
		})}},
		abilityIllusion: {
			end: dropIllusion,
			hooks: []hook{
				onArrival(castIllusion),
				onDamaged(func(s *sim, p *pokemon, _ hit) { dropIllusion(s, p) }),
			},
		},
	}
}

// startTracing sets abilityMemory.on if Trace is to keep looking until a foe has an ability that it can copy.
func startTracing(s *sim, p *pokemon) {
	p.abilityMemory.on = true
	for _, foe := range s.foesOf(p) {
		if foe.ability == noAbility {
			p.abilityMemory.on = false
		}
	}
	if s.abilityIsShielded(p) {
		p.abilityMemory.on = false
		s.note(Unaffected, p, p.byItem())
	}
	traceFoe(s, p)
}

func traceFoe(s *sim, p *pokemon) {
	if !p.abilityMemory.on {
		return
	}
	models := make([]*pokemon, 0, MaxPositions)
	for _, foe := range s.foesOf(p) {
		if foe.ability != noAbility && !foe.ability.is(noTrace) {
			models = append(models, foe)
		}
	}
	if len(models) > 0 {
		s.takeAbilityFrom(p, oneOf(s, drawAbility, models), p.byAbility())
	}
}

func inheritAbility(s *sim, p, fallen *pokemon, _ cause) {
	if fallen.ability != noAbility && !fallen.ability.is(noReceiver) {
		s.takeAbilityFrom(p, fallen, p.byAbility())
	}
}

func spreadAbility(s *sim, p *pokemon, h hit) {
	if h.user.ability != p.ability && s.touches(h) {
		s.replaceAbility(h.user, p.ability, p.byAbility())
	}
}

// releaseGas undoes what other abilities keep up. The suppression itself is in abilityWorks.
func releaseGas(s *sim, p *pokemon) {
	p.abilityMemory.ended = false
	s.announce(p, p.byAbility(), "keeps other abilities from working")
	for _, other := range s.actives() {
		switch {
		case s.abilityIsShielded(other):
			s.note(Unaffected, other, other.byItem())
		case !other.has(Commanding):
			dropIllusion(s, other)
			if other.ability == abilityDesolateLand || other.ability == abilityPrimordialSea {
				s.endAbility(other)
			}
		}
	}
}

// clearGas starts again the abilities that the gas held down, unless another Pokémon keeps it up.
func clearGas(s *sim, p *pokemon) {
	if p.transformed || p.abilityMemory.ended {
		return
	}
	for _, other := range s.actives() {
		if other != p && s.hasAbility(other, abilityNeutralizingGas) {
			return
		}
	}
	p.abilityMemory.ended = true
	s.note(WoreOff, p, p.byAbility())
	for _, other := range s.bySpeed(s.actives()) {
		if other == p || other.ability.is(permanent) || s.abilityIsShielded(other) {
			continue
		}
		s.startAbility(other)
		if other.ability == abilityGluttony {
			other.abilityMemory.on = false
		}
	}
}

// castIllusion has a Pokémon look like the last of its party that has not fainted.
func castIllusion(s *sim, p *pokemon) {
	p.illusion = 0
	for position := s.sideOf(p).size - 1; position > int(p.position); position-- {
		model := s.at(p.side, position)
		if model.fainted {
			continue
		}
		if !p.terastallized || !model.species.changesOnTera() {
			p.illusion = model.ref
		}
		return
	}
}

// dropIllusion leaves the secret to one that is on its way out.
func dropIllusion(s *sim, p *pokemon) {
	if !p.recalled {
		s.unmask(p, cause{})
	}
}
