package live

// reactingAbilities answer a hit.
var reactingAbilities = []ability{
	{name: "Rough Skin", thorns: 8},
	{name: "Iron Barbs", thorns: 8},
	{name: "Static", whenHit: mayInflictOnContact(Paralysis)},
	{name: "Flame Body", whenHit: mayInflictOnContact(Burn)},
	{
		name: "Effect Spore",
		whenHit: func(s *sim, f *fighter) {
			attacker := s.foeOf(f)
			if !s.move.has(contact) || attacker.is(grass) || attacker.ownAbility().stopsPowder {
				return
			}
			switch roll := s.dice.pick(drawAbility, 100); {
			case roll < 11:
				s.inflict(attacker, Sleep, f.byAbility())
			case roll < 21:
				s.inflict(attacker, Paralysis, f.byAbility())
			case roll < 30:
				s.inflict(attacker, Poison, f.byAbility())
			}
		},
	},
	{
		name: "Cursed Body",
		whenHit: func(s *sim, f *fighter) {
			attacker := s.foeOf(f)
			canDisable := attacker.hp > 0 && attacker.disable.move == noMove && attacker.hasPP(s.move.id)
			if canDisable && s.chance(drawAbility, 3, 10) {
				attacker.disable = timedMove{s.move.id, 4}
				s.noteBound(attacker, Disable, s.move.id, f.byAbility())
			}
		},
	},
	{
		name: "Toxic Debris",
		whenHit: func(s *sim, f *fighter) {
			if s.move.category == physical {
				s.layHazard(s.foeOf(f), ToxicSpikes, f.byAbility())
			}
		},
	},
	{
		name: "Justified",
		whenHit: func(s *sim, f *fighter) {
			if s.move.typ == dark {
				s.changeStages(f, stages{Attack: 1}, f.byAbility())
			}
		},
	},
	{
		name: "Rattled",
		whenHit: func(s *sim, f *fighter) {
			if t := s.move.typ; t == bug || t == ghost || t == dark {
				s.changeStages(f, stages{Speed: 1}, f.byAbility())
			}
		},
		onIntimidated: raises(stages{Speed: 1}),
	},
	{
		name: "Weak Armor",
		whenHit: func(s *sim, f *fighter) {
			if s.move.category == physical {
				s.changeStages(f, stages{Defense: -1, Speed: 2}, f.byAbility())
			}
		},
	},
}

func mayInflictOnContact(status Condition) hook {
	return func(s *sim, f *fighter) {
		if s.move.has(contact) && s.chance(drawAbility, 3, 10) {
			s.inflict(s.foeOf(f), status, f.byAbility())
		}
	}
}
