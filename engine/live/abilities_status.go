package live

const pecharuntNumber = 1025

// statusAbilities prevent, cure, spread or profit from statuses and the like.
var statusAbilities = []ability{
	// Those that prevent. Most also cure, since Mold Breaker can get a status past them.
	{name: "Immunity", breakable: true, prevents: conditions(Poison, BadPoison), onUpdate: curePrevented},
	{name: "Limber", breakable: true, prevents: conditions(Paralysis), onUpdate: curePrevented},
	{name: "Water Veil", breakable: true, prevents: conditions(Burn), onUpdate: curePrevented},
	{name: "Insomnia", breakable: true, prevents: conditions(Sleep), onUpdate: curePrevented},
	{name: "Vital Spirit", breakable: true, prevents: conditions(Sleep), onUpdate: curePrevented},
	{name: "Sweet Veil", breakable: true, prevents: conditions(Sleep)},
	{
		name: "Leaf Guard", breakable: true,
		prevents: conditions(Burn, Freeze, Paralysis, Poison, BadPoison, Sleep), preventsOnlyIn: Sun,
	},
	{name: "Inner Focus", breakable: true, prevents: conditions(Flinch), ignoresIntimidate: true},
	{
		name: "Own Tempo", breakable: true,
		prevents: conditions(Confusion), ignoresIntimidate: true,
		onUpdate: func(s *sim, f *fighter) { s.endConfusion(f, f.byAbility()) },
	},
	{
		name: "Oblivious", breakable: true,
		prevents: conditions(Taunt), ignoresIntimidate: true,
		onUpdate: func(s *sim, f *fighter) {
			if f.tauntTurns > 0 {
				f.tauntTurns = 0
				s.noteCondition(Ended, f, Taunt, f.byAbility())
			}
		},
	},

	// Those that cure.
	{name: "Early Bird", wakesEarly: true},
	{name: "Natural Cure", onExit: func(s *sim, f *fighter) { s.cure(f, f.byAbility()) }},
	{
		name: "Hydration",
		earlyInTurn: func(s *sim, f *fighter) {
			if s.weatherIs(Rain) {
				s.cure(f, f.byAbility())
			}
		},
	},
	{
		name: "Shed Skin",
		earlyInTurn: func(s *sim, f *fighter) {
			if f.status != NoCondition && s.chance(drawAbility, 33, 100) {
				s.cure(f, f.byAbility())
			}
		},
	},

	// Those that profit.
	{
		name:      "Guts",
		shrugsOff: Burn,
		offense: func(s *sim, f *fighter) modifier {
			return when(f.status != NoCondition && s.move.category == physical, plus50)
		},
	},
	{
		name:      "Quick Feet",
		shrugsOff: Paralysis,
		speed:     func(_ *sim, f *fighter) modifier { return when(f.status != NoCondition, plus50) },
	},
	{
		name: "Poison Heal",
		avoidsDamage: func(s *sim, f *fighter, by cause) bool {
			if by.condition() != Poison && by.condition() != BadPoison {
				return false
			}
			s.heal(f, f.share(8), f.byAbility())
			return true
		},
	},
	{
		name: "Bad Dreams",
		lateInTurn: func(s *sim, f *fighter) {
			if foe := s.foeOf(f); foe.status == Sleep {
				s.hurt(foe, foe.share(8), f.byAbility())
			}
		},
	},

	// Those that spread.
	{
		name: "Synchronize",
		onStatusFromFoe: func(s *sim, f *fighter) {
			if f.status != Sleep && f.status != Freeze {
				s.inflict(s.foeOf(f), f.status, f.byAbility())
			}
		},
	},
	{
		name: "Toxic Chain",
		afterHit: func(s *sim, f *fighter) {
			if foe := s.foeOf(f); !foe.ownAbility().stopsAddedEffects && s.chance(drawAbility, 3, 10) {
				s.inflict(foe, BadPoison, f.byAbility())
			}
		},
	},
	{
		name: "Poison Puppeteer",
		onStatusGiven: func(s *sim, f *fighter) {
			if foe := s.foeOf(f); f.number == pecharuntNumber && (foe.status == Poison || foe.status == BadPoison) {
				s.confuse(foe, f.byAbility())
			}
		},
	},
}

func curePrevented(s *sim, f *fighter) {
	if f.ownAbility().prevents.has(f.status) {
		s.cure(f, f.byAbility())
	}
}
