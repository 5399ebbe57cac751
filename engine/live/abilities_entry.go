package live

const (
	spentIntrepidSword onceSet = 1 << iota
	spentDauntlessShield
	spentSupersweetSyrup
	spentBattleBond
	spentZeroToHero
)

// entryAbilities act when their bearer comes out, or gains them.
func entryAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		abilityIntimidate: {start: lowersFoes(Attack, "tries to lower its foes' Attack")},
		abilitySupersweetSyrup: {
			start: onceInBattle(spentSupersweetSyrup, lowersFoes(Evasion, "tries to lower its foes' evasion")),
		},

		abilityIntrepidSword:   {start: onceInBattle(spentIntrepidSword, raisesOnEntry(Attack))},
		abilityDauntlessShield: {start: onceInBattle(spentDauntlessShield, raisesOnEntry(Defense))},
		abilityDownload:        {start: download},

		abilityEmbodyAspectTeal:        embodies(speciesOgerponTealTera, Speed),
		abilityEmbodyAspectHearthflame: embodies(speciesOgerponHearthflameTera, Attack),
		abilityEmbodyAspectWellspring:  embodies(speciesOgerponWellspringTera, SpDefense),
		abilityEmbodyAspectCornerstone: embodies(speciesOgerponCornerstoneTera, Defense),

		abilityAnticipation: {start: anticipate},
		abilityForewarn:     {start: forewarn},
		abilityFrisk:        {start: frisk},

		abilityScreenCleaner: {start: cleanScreens},
		abilityPressure: {
			traits: drainsPP,
			start:  func(s *sim, p *pokemon) { s.announce(p, p.byAbility(), "makes moves against {it} cost twice the PP") },
		},

		abilityCuriousMedicine: {start: withAlly(func(s *sim, p, ally *pokemon) {
			s.resetStages(ally, p.byAbility())
		})},
		abilityHospitality: {entryRank: -2, start: withAlly(func(s *sim, p, ally *pokemon) {
			s.heal(ally, ally.share(4), p.byAbility())
		})},
		abilityCostar: {entryRank: -2, start: withAlly(func(s *sim, p, ally *pokemon) {
			s.setStages(p, ally.stages, p.byAbility())
			s.copyFocus(p, ally, p.byAbility())
		})},
	}
}

func onceInBattle(use onceSet, do reaction) reaction {
	return func(s *sim, p *pokemon) {
		if p.spentAbilities&use == 0 {
			p.spentAbilities |= use
			do(s, p)
		}
	}
}

func withAlly(do func(s *sim, p, ally *pokemon)) reaction {
	return func(s *sim, p *pokemon) {
		if ally := s.allyOf(p); ally != nil {
			do(s, p, ally)
		}
	}
}

func raisesOnEntry(stat Stat) reaction {
	return func(s *sim, p *pokemon) { s.changeStages(p, stageOf(stat, 1), p.byAbility()) }
}

func lowersFoes(stat Stat, words string) reaction {
	return func(s *sim, p *pokemon) { s.lowerFoes(p, stat, words) }
}

func (s *sim) lowerFoes(p *pokemon, stat Stat, words string) {
	foes, by := s.foesOf(p), p.byAbility()
	if len(foes) > 0 {
		s.announce(p, by, words)
	}
	for _, foe := range foes {
		if foe.has(Substitute) {
			s.noteStat(StatKept, foe, stat, 0, foe.byOwn(Substitute))
		} else {
			s.changeStages(foe, stageOf(stat, -1), by.aloud())
		}
	}
}

// embodies works once in each stay, which abilityMemory.on marks.
func embodies(form speciesID, stat Stat) effect {
	return effect{start: func(s *sim, p *pokemon) {
		if p.own.species == form && p.terastallized && !p.abilityMemory.on {
			p.abilityMemory.on = true
			s.changeStages(p, stageOf(stat, 1), p.byAbility())
		}
	}}
}

func download(s *sim, p *pokemon) {
	defense, spDefense := 0, 0
	for _, foe := range s.foesOf(p) {
		defense += s.stat(foe, Defense)
		spDefense += s.stat(foe, SpDefense)
	}
	switch {
	case defense < spDefense:
		s.changeStages(p, stages{Attack: 1}, p.byAbility())
	case defense > 0:
		s.changeStages(p, stages{SpAttack: 1}, p.byAbility())
	}
}

func anticipate(s *sim, p *pokemon) {
	for _, foe := range s.foesOf(p) {
		for _, slot := range foe.moves {
			m := &s.mechanics.moves[slot.id]
			typ := m.typ
			if m.id == moveHiddenPower {
				typ = foe.hiddenPower
			}
			if !m.isStatus() && (m.has(oneHitKO) || p.typing.multiplier(typ) > 1) {
				s.announce(p, p.byAbility(), "senses that a foe has a dangerous move")
				return
			}
		}
	}
}

// forewarn shows one of the strongest moves that the foes have.
func forewarn(s *sim, p *pokemon) {
	type warning struct {
		foe  *pokemon
		move moveID
	}
	strongest, most := make([]warning, 0, MaxPositions*MaxMoves), 1
	for _, foe := range s.foesOf(p) {
		for _, slot := range foe.moves {
			power := forewarnedPower(&s.mechanics.moves[slot.id])
			if power > most {
				strongest, most = strongest[:0], power
			}
			if power == most {
				strongest = append(strongest, warning{foe, slot.id})
			}
		}
	}
	if len(strongest) > 0 {
		shown := oneOf(s, drawAbility, strongest)
		s.noteMove(MoveShown, shown.foe, shown.move, p.byAbility())
	}
}

func forewarnedPower(m *move) int {
	switch {
	case m.isStatus():
		return 0
	case m.has(oneHitKO):
		return 150
	case m.id == moveCounter, m.id == moveMirrorCoat, m.id == moveMetalBurst:
		return 120
	case m.power <= 1:
		return 80
	}
	return m.power
}

func frisk(s *sim, p *pokemon) {
	for _, foe := range s.foesOf(p) {
		if foe.item != noItem {
			s.noteName(ItemShown, foe, foe.item.name(), p.byAbility())
		}
	}
}

func cleanScreens(s *sim, p *pokemon) {
	for _, screen := range everyScreen {
		s.removeFromField(p, screen, p.byAbility())
		s.removeFromField(s.at(p.side.Foe(), 0), screen, p.byAbility())
	}
}
