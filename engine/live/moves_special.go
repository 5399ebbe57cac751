package live

// specialMoves are the special attacks that need no code, by type.
var specialMoves = []move{
	{name: "Blood Moon", typ: normal, category: special, power: 140, accuracy: 100, pp: 5, flags: notTwiceRunning},
	{
		name: "Boomburst", typ: normal, category: special, power: 140, accuracy: 100, pp: 10,
		flags: sound | ignoresSubstitute,
	},
	{
		name: "Hyper Voice", typ: normal, category: special, power: 90, accuracy: 100, pp: 10,
		flags: sound | ignoresSubstitute,
	},
	// Every Pokémon here has perfect IVs, which make Hidden Power Dark.
	{name: "Hidden Power", typ: dark, category: special, power: 60, accuracy: 100, pp: 15},

	{
		name: "Armor Cannon", typ: fire, category: special, power: 120, accuracy: 100, pp: 5,
		userStages: stages{Defense: -1, SpDefense: -1},
	},
	{
		name: "Blue Flare", typ: fire, category: special, power: 130, accuracy: 85, pp: 5,
		added: []addedEffect{{chance: 20, inflicts: Burn}},
	},
	{
		name: "Fire Blast", typ: fire, category: special, power: 110, accuracy: 85, pp: 5,
		added: []addedEffect{{chance: 10, inflicts: Burn}},
	},
	{
		name: "Flamethrower", typ: fire, category: special, power: 90, accuracy: 100, pp: 15,
		added: []addedEffect{{chance: 10, inflicts: Burn}},
	},
	{
		name: "Heat Wave", typ: fire, category: special, power: 95, accuracy: 90, pp: 10,
		added: []addedEffect{{chance: 10, inflicts: Burn}},
	},
	{
		name: "Lava Plume", typ: fire, category: special, power: 80, accuracy: 100, pp: 15,
		added: []addedEffect{{chance: 30, inflicts: Burn}},
	},
	{
		name: "Mystical Fire", typ: fire, category: special, power: 75, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 100, target: stages{SpAttack: -1}}},
	},
	{
		name: "Overheat", typ: fire, category: special, power: 130, accuracy: 90, pp: 5,
		userStages: stages{SpAttack: -2},
	},
	{
		name: "Torch Song", typ: fire, category: special, power: 80, accuracy: 100, pp: 10,
		flags: sound | ignoresSubstitute, added: []addedEffect{{chance: 100, user: stages{SpAttack: 1}}},
	},

	{name: "Hydro Pump", typ: water, category: special, power: 110, accuracy: 80, pp: 5},
	{
		name: "Hydro Steam", typ: water, category: special, power: 80, accuracy: 100, pp: 15,
		flags: boostedBySun | thawsUser | thawsTarget,
	},
	{
		name: "Muddy Water", typ: water, category: special, power: 90, accuracy: 85, pp: 10,
		added: []addedEffect{{chance: 30, target: stages{Accuracy: -1}}},
	},
	{name: "Origin Pulse", typ: water, category: special, power: 110, accuracy: 85, pp: 10, flags: pulse},
	{
		name: "Scald", typ: water, category: special, power: 80, accuracy: 100, pp: 15,
		flags: thawsUser | thawsTarget, added: []addedEffect{{chance: 30, inflicts: Burn}},
	},
	{
		name: "Steam Eruption", typ: water, category: special, power: 110, accuracy: 95, pp: 5,
		flags: thawsUser | thawsTarget, added: []addedEffect{{chance: 30, inflicts: Burn}},
	},
	{name: "Surf", typ: water, category: special, power: 90, accuracy: 100, pp: 15},
	{
		name: "Water Pulse", typ: water, category: special, power: 60, accuracy: 100, pp: 20,
		flags: pulse, added: []addedEffect{{chance: 20, inflicts: Confusion}},
	},

	{
		name: "Charge Beam", typ: electric, category: special, power: 50, accuracy: 90, pp: 10,
		added: []addedEffect{{chance: 70, user: stages{SpAttack: 1}}},
	},
	{
		name: "Discharge", typ: electric, category: special, power: 80, accuracy: 100, pp: 15,
		added: []addedEffect{{chance: 30, inflicts: Paralysis}},
	},
	{
		name: "Electroweb", typ: electric, category: special, power: 55, accuracy: 95, pp: 15,
		added: []addedEffect{{chance: 100, target: stages{Speed: -1}}},
	},
	{
		name: "Overdrive", typ: electric, category: special, power: 80, accuracy: 100, pp: 10,
		flags: sound | ignoresSubstitute,
	},
	{
		name: "Thunderbolt", typ: electric, category: special, power: 90, accuracy: 100, pp: 15,
		added: []addedEffect{{chance: 10, inflicts: Paralysis}},
	},
	{name: "Volt Switch", typ: electric, category: special, power: 70, accuracy: 100, pp: 20, flags: switchesUser},

	{
		name: "Apple Acid", typ: grass, category: special, power: 80, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 100, target: stages{SpDefense: -1}}},
	},
	{
		name: "Energy Ball", typ: grass, category: special, power: 90, accuracy: 100, pp: 10,
		flags: bullet, added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{name: "Giga Drain", typ: grass, category: special, power: 75, accuracy: 100, pp: 10, drain: fraction{1, 2}},
	{
		name: "Leaf Storm", typ: grass, category: special, power: 130, accuracy: 90, pp: 5,
		userStages: stages{SpAttack: -2},
	},
	{
		name: "Matcha Gotcha", typ: grass, category: special, power: 80, accuracy: 90, pp: 15,
		flags: thawsUser | thawsTarget, drain: fraction{1, 2}, added: []addedEffect{{chance: 20, inflicts: Burn}},
	},
	{
		name: "Seed Flare", typ: grass, category: special, power: 120, accuracy: 85, pp: 5,
		added: []addedEffect{{chance: 40, target: stages{SpDefense: -2}}},
	},

	{
		name: "Ice Beam", typ: ice, category: special, power: 90, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 10, inflicts: Freeze}},
	},
	{
		name: "Icy Wind", typ: ice, category: special, power: 55, accuracy: 95, pp: 15,
		added: []addedEffect{{chance: 100, target: stages{Speed: -1}}},
	},
	{
		name: "Freeze-Dry", typ: ice, category: special, power: 70, accuracy: 100, pp: 20,
		flags: freezesWater, added: []addedEffect{{chance: 10, inflicts: Freeze}},
	},

	{name: "Aura Sphere", typ: fighting, category: special, power: 80, pp: 20, flags: bullet | pulse},
	{
		name: "Focus Blast", typ: fighting, category: special, power: 120, accuracy: 70, pp: 5,
		flags: bullet, added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{
		name: "Secret Sword", typ: fighting, category: special, power: 85, accuracy: 100, pp: 10,
		flags: slicing, hitsStat: Defense,
	},
	{name: "Vacuum Wave", typ: fighting, category: special, power: 40, accuracy: 100, pp: 30, priority: 1},

	{
		name: "Acid", typ: poison, category: special, power: 40, accuracy: 100, pp: 30,
		added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{
		name: "Acid Spray", typ: poison, category: special, power: 40, accuracy: 100, pp: 20,
		flags: bullet, added: []addedEffect{{chance: 100, target: stages{SpDefense: -2}}},
	},
	{
		name: "Malignant Chain", typ: poison, category: special, power: 100, accuracy: 100, pp: 5,
		added: []addedEffect{{chance: 50, inflicts: BadPoison}},
	},
	{
		name: "Sludge Bomb", typ: poison, category: special, power: 90, accuracy: 100, pp: 10,
		flags: bullet, added: []addedEffect{{chance: 30, inflicts: Poison}},
	},
	{
		name: "Sludge Wave", typ: poison, category: special, power: 95, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 10, inflicts: Poison}},
	},

	{
		name: "Earth Power", typ: ground, category: special, power: 90, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{
		name: "Mud Shot", typ: ground, category: special, power: 55, accuracy: 95, pp: 15,
		added: []addedEffect{{chance: 100, target: stages{Speed: -1}}},
	},
	{
		name: "Mud-Slap", typ: ground, category: special, power: 20, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 100, target: stages{Accuracy: -1}}},
	},
	{
		name: "Scorching Sands", typ: ground, category: special, power: 70, accuracy: 100, pp: 10,
		flags: thawsUser | thawsTarget, added: []addedEffect{{chance: 30, inflicts: Burn}},
	},

	{name: "Aeroblast", typ: flying, category: special, power: 100, accuracy: 95, pp: 5, flags: highCritical},
	{
		name: "Air Cutter", typ: flying, category: special, power: 60, accuracy: 95, pp: 25,
		flags: slicing | highCritical,
	},
	{
		name: "Air Slash", typ: flying, category: special, power: 75, accuracy: 95, pp: 15,
		flags: slicing, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{
		name: "Chatter", typ: flying, category: special, power: 65, accuracy: 100, pp: 20,
		flags: sound | ignoresSubstitute, added: []addedEffect{{chance: 100, inflicts: Confusion}},
	},
	{
		name: "Oblivion Wing", typ: flying, category: special, power: 80, accuracy: 100, pp: 10,
		drain: fraction{3, 4},
	},

	{
		name: "Esper Wing", typ: psychic, category: special, power: 80, accuracy: 100, pp: 10,
		flags: highCritical, added: []addedEffect{{chance: 100, user: stages{Speed: 1}}},
	},
	{
		name: "Extrasensory", typ: psychic, category: special, power: 80, accuracy: 100, pp: 20,
		added: []addedEffect{{chance: 10, inflicts: Flinch}},
	},
	{
		name: "Freezing Glare", typ: psychic, category: special, power: 90, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 10, inflicts: Freeze}},
	},
	{
		name: "Lumina Crash", typ: psychic, category: special, power: 80, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 100, target: stages{SpDefense: -2}}},
	},
	{
		name: "Luster Purge", typ: psychic, category: special, power: 95, accuracy: 100, pp: 5,
		added: []addedEffect{{chance: 50, target: stages{SpDefense: -1}}},
	},
	{
		name: "Psychic", typ: psychic, category: special, power: 90, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{
		name: "Psycho Boost", typ: psychic, category: special, power: 140, accuracy: 90, pp: 5,
		userStages: stages{SpAttack: -2},
	},
	{name: "Psyshock", typ: psychic, category: special, power: 80, accuracy: 100, pp: 10, hitsStat: Defense},
	{name: "Psystrike", typ: psychic, category: special, power: 100, accuracy: 100, pp: 10, hitsStat: Defense},

	{
		name: "Bug Buzz", typ: bug, category: special, power: 90, accuracy: 100, pp: 10,
		flags: sound | ignoresSubstitute, added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{
		name: "Signal Beam", typ: bug, category: special, power: 75, accuracy: 100, pp: 15,
		added: []addedEffect{{chance: 10, inflicts: Confusion}},
	},
	{
		name: "Struggle Bug", typ: bug, category: special, power: 50, accuracy: 100, pp: 20,
		added: []addedEffect{{chance: 100, target: stages{SpAttack: -1}}},
	},

	{
		name: "Ancient Power", typ: rock, category: special, power: 60, accuracy: 100, pp: 5,
		added: []addedEffect{{chance: 10, user: stages{Attack: 1, Defense: 1, SpAttack: 1, SpDefense: 1, Speed: 1}}},
	},
	{name: "Power Gem", typ: rock, category: special, power: 80, accuracy: 100, pp: 20},

	{name: "Astral Barrage", typ: ghost, category: special, power: 120, accuracy: 100, pp: 5},
	{
		name: "Moongeist Beam", typ: ghost, category: special, power: 100, accuracy: 100, pp: 5,
		flags: ignoresAbility,
	},
	{
		name: "Ominous Wind", typ: ghost, category: special, power: 60, accuracy: 100, pp: 5,
		added: []addedEffect{{chance: 10, user: stages{Attack: 1, Defense: 1, SpAttack: 1, SpDefense: 1, Speed: 1}}},
	},
	{
		name: "Shadow Ball", typ: ghost, category: special, power: 80, accuracy: 100, pp: 15,
		flags: bullet, added: []addedEffect{{chance: 20, target: stages{SpDefense: -1}}},
	},

	{
		name: "Draco Meteor", typ: dragon, category: special, power: 130, accuracy: 90, pp: 5,
		userStages: stages{SpAttack: -2},
	},
	{name: "Dragon Pulse", typ: dragon, category: special, power: 85, accuracy: 100, pp: 10, flags: pulse},
	{name: "Dynamax Cannon", typ: dragon, category: special, power: 100, accuracy: 100, pp: 5, flags: noEncore},
	{name: "Spacial Rend", typ: dragon, category: special, power: 100, accuracy: 95, pp: 5, flags: highCritical},

	{
		name: "Dark Pulse", typ: dark, category: special, power: 80, accuracy: 100, pp: 15,
		flags: pulse, added: []addedEffect{{chance: 20, inflicts: Flinch}},
	},
	{
		name: "Fiery Wrath", typ: dark, category: special, power: 90, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 20, inflicts: Flinch}},
	},

	{
		name: "Flash Cannon", typ: steel, category: special, power: 80, accuracy: 100, pp: 10,
		added: []addedEffect{{chance: 10, target: stages{SpDefense: -1}}},
	},
	{
		name: "Make It Rain", typ: steel, category: special, power: 120, accuracy: 100, pp: 5,
		userStages: stages{SpAttack: -1},
	},
	{name: "Tachyon Cutter", typ: steel, category: special, power: 50, pp: 10, flags: slicing, hits: 2},

	{name: "Dazzling Gleam", typ: fairy, category: special, power: 80, accuracy: 100, pp: 10},
	{
		name: "Draining Kiss", typ: fairy, category: special, power: 50, accuracy: 100, pp: 10,
		flags: contact, drain: fraction{3, 4},
	},
	{
		name: "Fleur Cannon", typ: fairy, category: special, power: 130, accuracy: 90, pp: 5,
		userStages: stages{SpAttack: -2},
	},
	{
		name: "Moonblast", typ: fairy, category: special, power: 95, accuracy: 100, pp: 15,
		added: []addedEffect{{chance: 30, target: stages{SpAttack: -1}}},
	},
	{
		name: "Strange Steam", typ: fairy, category: special, power: 90, accuracy: 95, pp: 10,
		added: []addedEffect{{chance: 20, inflicts: Confusion}},
	},
}
