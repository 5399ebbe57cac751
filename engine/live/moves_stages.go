package live

// stageMoves do more to stat stages than add to them.
var stageMoves = []move{
	{
		name: "Haze", typ: ice, target: atField, pp: 30,
		do: func(s *sim, f *fighter) bool {
			s.resetStages(f)
			s.resetStages(s.foeOf(f))
			return true
		},
	},
	{
		name: "Clear Smog", typ: poison, category: special, power: 50, pp: 15,
		onHit: func(s *sim, f *fighter) { s.resetStages(s.foeOf(f)) },
	},
	{
		name: "Belly Drum", typ: normal, target: atUser, pp: 10,
		do: func(s *sim, f *fighter) bool {
			if f.atOrBelow(2) || f.stages[Attack] == maxStage || f.maxHP() == 1 {
				return false
			}
			s.loseHP(f, f.share(2), s.byMove())
			s.changeStages(f, stages{Attack: 2 * maxStage}, s.byMove())
			return true
		},
	},
	{
		name: "Parting Shot", typ: dark, accuracy: 100, pp: 20, flags: sound | ignoresSubstitute | switchesUser,
		// The user switches only if this changes a stat.
		do: func(s *sim, f *fighter) bool {
			return s.changeStages(s.foeOf(f), stages{Attack: -1, SpAttack: -1}, s.byMove())
		},
	},
}

func (s *sim) resetStages(f *fighter) {
	if f.hp > 0 {
		f.stages = stages{}
		s.note(StatsReset, f, s.byMove())
	}
}
