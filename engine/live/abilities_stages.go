package live

// stageAbilities guard, bend or raise stat stages.
var stageAbilities = []ability{
	{name: "Clear Body", breakable: true, keepsStat: everyStat},
	{name: "Full Metal Body", keepsStat: everyStat},
	{name: "Big Pecks", breakable: true, keepsStat: onlyStat(Defense)},
	{name: "Contrary", breakable: true, reversesStages: true},
	{name: "Unaware", breakable: true, ignoresStages: true},
	{name: "Defiant", onStatLowered: raises(stages{Attack: 2})},
	{name: "Competitive", onStatLowered: raises(stages{SpAttack: 2})},

	{name: "Moxie", onKnockOut: raises(stages{Attack: 1})},
	{name: "Chilling Neigh", onKnockOut: raises(stages{Attack: 1})},
	{name: "Grim Neigh", onKnockOut: raises(stages{SpAttack: 1})},
	{name: "Soul-Heart", onFoeFainted: raises(stages{SpAttack: 1})},
	{
		name: "Beast Boost",
		onKnockOut: func(s *sim, f *fighter) {
			var change stages
			change[f.bestStat(stages{})] = 1
			s.changeStages(f, change, f.byAbility())
		},
	},
	{
		name: "Speed Boost",
		lateInTurn: func(s *sim, f *fighter) {
			if f.turnsOut > 0 {
				s.changeStages(f, stages{Speed: 1}, f.byAbility())
			}
		},
	},
}

func everyStat(Stat) bool { return true }

func onlyStat(kept Stat) func(Stat) bool {
	return func(stat Stat) bool { return stat == kept }
}
