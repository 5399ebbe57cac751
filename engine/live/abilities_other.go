package live

var otherAbilities = []ability{
	{name: "Regenerator", onExit: func(s *sim, f *fighter) { s.heal(f, f.maxHP()/3, f.byAbility()) }},
	{name: "Sticky Hold", breakable: true, keepsItem: true},
	{
		name:       "Unburden",
		onItemLost: func(_ *sim, f *fighter) { f.abilityState.on = true },
		speed:      func(_ *sim, f *fighter) modifier { return when(f.abilityState.on && f.item == noItem, double) },
	},
	{
		// abilityState.on means that it loafs at its next move. A Pokémon that has just used Transform starts so.
		name:    "Truant",
		onEntry: func(_ *sim, f *fighter) { f.abilityState.on = f.turnsOut > 0 },
		skipsMove: func(_ *sim, f *fighter) bool {
			loafs := f.abilityState.on
			f.abilityState.on = !loafs
			return loafs
		},
	},
	{
		name: "Slow Start",
		onEntry: func(s *sim, f *fighter) {
			f.abilityState.turns = 5
			announce(s, f)
		},
		lateInTurn: func(s *sim, f *fighter) {
			if f.turnsOut > 0 && runsOut(&f.abilityState.turns) {
				s.note(WoreOff, f, f.byAbility())
			}
		},
		offense: func(s *sim, f *fighter) modifier {
			return when(f.abilityState.turns > 0 && s.move.category == physical, half)
		},
		speed: func(_ *sim, f *fighter) modifier { return when(f.abilityState.turns > 0, half) },
	},
}

// inertAbilities need an ally, a plate or a wild Pokémon, so they do nothing here.
var inertAbilities = []ability{
	{name: "Battery"},
	{name: "Healer"},
	{name: "Hospitality"},
	{name: "Multitype"},
	{name: "Plus"},
	{name: "Power of Alchemy"},
	{name: "Power Spot"},
	{name: "RKS System"},
	{name: "Run Away"},
	{name: "Stalwart"},
	{name: "Symbiosis"},
	{name: "Telepathy"},
}
