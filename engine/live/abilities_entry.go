package live

// entryAbilities act when their bearer comes out.
var entryAbilities = []ability{
	{
		name: "Intimidate",
		onEntry: func(s *sim, f *fighter) {
			switch foe := s.foeOf(f); {
			case foe.hp == 0:
			case foe.substitute > 0:
				announce(s, f)
				s.noteStat(StatKept, foe, Attack, 0, foe.byOwn(Substitute))
			case s.abilityOf(foe).ignoresIntimidate:
				announce(s, f)
				s.noteStat(StatKept, foe, Attack, 0, foe.byAbility())
			default:
				if keeps := s.abilityOf(foe).keepsStat; keeps != nil && keeps(Attack) {
					announce(s, f)
				}
				if s.changeStages(foe, stages{Attack: -1}, f.byAbility()) {
					s.run(foe.ownAbility().onIntimidated, foe)
				}
			}
		},
	},
	{
		name: "Download",
		onEntry: func(s *sim, f *fighter) {
			switch foe := s.foeOf(f); {
			case foe.hp == 0:
			case foe.stat(Defense) < foe.stat(SpDefense):
				s.changeStages(f, stages{Attack: 1}, f.byAbility())
			default:
				s.changeStages(f, stages{SpAttack: 1}, f.byAbility())
			}
		},
	},
	{name: "Intrepid Sword", onEntry: onceInBattle(raises(stages{Attack: 1}))},
	{name: "Dauntless Shield", onEntry: onceInBattle(raises(stages{Defense: 1}))},
	{name: "Imposter", onEntry: func(s *sim, f *fighter) { s.transform(f, f.byAbility()) }},
	{name: "Pressure", onEntry: announce, drainsPP: true},

	{name: "Unnerve", entryOrder: beforeHazards, onEntry: unnerve, stopsBerries: true},
	{
		name:       "As One (Glastrier)",
		entryOrder: beforeHazards, onEntry: unnerve, stopsBerries: true,
		onKnockOut: raises(stages{Attack: 1}),
	},
	{
		name:       "As One (Spectrier)",
		entryOrder: beforeHazards, onEntry: unnerve, stopsBerries: true,
		onKnockOut: raises(stages{SpAttack: 1}),
	},

	{name: "Tablets of Ruin", onEntry: announce, ruins: Attack},
	{name: "Sword of Ruin", onEntry: announce, ruins: Defense},
	{name: "Vessel of Ruin", onEntry: announce, ruins: SpAttack},
	{name: "Beads of Ruin", onEntry: announce, ruins: SpDefense},

	{name: "Dark Aura", onEntry: announce, aura: moveOfType(dark)},
	{name: "Fairy Aura", onEntry: announce, aura: moveOfType(fairy)},
}

// auraPower is about a third more.
const auraPower modifier = 5448

func onceInBattle(act hook) hook {
	return func(s *sim, f *fighter) {
		if !f.abilitySpent {
			f.abilitySpent = true
			act(s, f)
		}
	}
}

func unnerve(s *sim, f *fighter) {
	f.abilityState.on = true
	announce(s, f)
}
