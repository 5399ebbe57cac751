package live

const pikachuNumber = 25

var heldItems = []item{
	// Items that strengthen.
	{name: "Choice Band", offense: ifMoveIs(physical, plus50), modifyMove: lockChoice},
	{name: "Choice Specs", offense: ifMoveIs(special, plus50), modifyMove: lockChoice},
	{name: "Choice Scarf", speed: always(plus50), modifyMove: lockChoice},
	{
		name:        "Life Orb",
		damage:      always(plus30 - 1),
		afterAttack: func(s *sim, f *fighter) { s.hurt(f, f.share(10), f.byItem()) },
	},
	{
		name:    "Light Ball",
		offense: func(_ *sim, f *fighter) modifier { return when(f.number == pikachuNumber, double) },
	},
	{name: "Wide Lens", accuracy: always(plus10 - 1)},
	{
		name:       "Loaded Dice",
		modifyMove: func(s *sim, _ *fighter) { s.move.flags &^= accuracyEachHit },
		adjustHits: func(s *sim, hits int) int {
			switch {
			case s.move.hits == twoToFive && hits < 4:
				return 5 - s.dice.pick(drawLoadedDice, 2)
			case hits == 10:
				return 10 - s.dice.pick(drawLoadedDice, 7)
			}
			return hits
		},
	},
	{
		name: "Weakness Policy",
		whenHit: func(s *sim, f *fighter) {
			if s.move.doublings > 0 && f.hp > 0 {
				s.changeStages(f, stages{Attack: 2, SpAttack: 2}, s.useItem(f))
			}
		},
	},

	// Items that protect.
	{
		name:               "Assault Vest",
		defense:            func(_ *sim, _ *fighter, stat Stat) modifier { return when(stat == SpDefense, plus50) },
		forbidsStatusMoves: true,
	},
	{name: "Eviolite", defense: func(_ *sim, f *fighter, _ Stat) modifier { return when(f.canEvolve, plus50) }},
	{name: "Focus Sash", endures: true},
	{name: "Heavy-Duty Boots", ignoresHazards: true},
	{name: "Leftovers", earlyInTurn: func(s *sim, f *fighter) { s.heal(f, f.share(16), f.byItem()) }},
	{name: "Light Clay", extendsScreens: true},
	{name: "Rocky Helmet", thorns: 6},
	{
		name: "White Herb",
		afterAnyAction: func(s *sim, f *fighter) {
			before := f.stages
			for stat, stage := range before {
				f.stages[stat] = max(0, stage)
			}
			if f.stages != before {
				s.note(StatsReset, f, s.useItem(f))
			}
		},
	},

	// Berries.
	{
		name: "Sitrus Berry",
		onUpdate: func(s *sim, f *fighter) {
			if f.atOrBelow(2) && s.mayEatBerry(f) {
				s.heal(f, f.share(4), s.useItem(f))
			}
		},
	},
	{
		name: "Chesto Berry",
		onUpdate: func(s *sim, f *fighter) {
			if f.status == Sleep && s.mayEatBerry(f) {
				s.cure(f, s.useItem(f))
			}
		},
	},
	{name: "Lum Berry", onUpdate: eatLumBerry, onStatus: eatLumBerry},

	// Orbs, for abilities that want a status.
	{name: "Flame Orb", lateInTurn: func(s *sim, f *fighter) { s.inflict(f, Burn, f.byItem()) }},
	{name: "Toxic Orb", lateInTurn: func(s *sim, f *fighter) { s.inflict(f, BadPoison, f.byItem()) }},
}

func lockChoice(s *sim, f *fighter) {
	if f.choiceLock == noMove {
		f.choiceLock = s.move.id
	}
}

func eatLumBerry(s *sim, f *fighter) {
	if (f.status != NoCondition || f.confusionTurns > 0) && s.mayEatBerry(f) {
		berry := s.useItem(f)
		s.cure(f, berry)
		s.endConfusion(f, berry)
	}
}
