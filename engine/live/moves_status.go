package live

// statusMoves are the status moves that need no code.
var statusMoves = []move{
	// Those that raise the user's stats.
	{name: "Acid Armor", typ: poison, target: atUser, pp: 20, stages: stages{Defense: 2}},
	{name: "Agility", typ: psychic, target: atUser, pp: 30, stages: stages{Speed: 2}},
	{name: "Amnesia", typ: psychic, target: atUser, pp: 20, stages: stages{SpDefense: 2}},
	{name: "Bulk Up", typ: fighting, target: atUser, pp: 20, stages: stages{Attack: 1, Defense: 1}},
	{name: "Calm Mind", typ: psychic, target: atUser, pp: 20, stages: stages{SpAttack: 1, SpDefense: 1}},
	{name: "Coil", typ: poison, target: atUser, pp: 20, stages: stages{Attack: 1, Defense: 1, Accuracy: 1}},
	{name: "Cosmic Power", typ: psychic, target: atUser, pp: 20, stages: stages{Defense: 1, SpDefense: 1}},
	{name: "Cotton Guard", typ: grass, target: atUser, pp: 10, stages: stages{Defense: 3}},
	{name: "Dragon Dance", typ: dragon, target: atUser, pp: 20, stages: stages{Attack: 1, Speed: 1}},
	{name: "Harden", typ: normal, target: atUser, pp: 30, stages: stages{Defense: 1}},
	{name: "Hone Claws", typ: dark, target: atUser, pp: 15, stages: stages{Attack: 1, Accuracy: 1}},
	{name: "Iron Defense", typ: steel, target: atUser, pp: 15, stages: stages{Defense: 2}},
	{name: "Nasty Plot", typ: dark, target: atUser, pp: 20, stages: stages{SpAttack: 2}},
	{name: "Quiver Dance", typ: bug, target: atUser, pp: 20, stages: stages{SpAttack: 1, SpDefense: 1, Speed: 1}},
	{name: "Rock Polish", typ: rock, target: atUser, pp: 20, stages: stages{Speed: 2}},
	{
		name: "Shell Smash", typ: normal, target: atUser, pp: 15,
		stages: stages{Attack: 2, Defense: -1, SpAttack: 2, SpDefense: -1, Speed: 2},
	},
	{name: "Shift Gear", typ: steel, target: atUser, pp: 10, stages: stages{Attack: 1, Speed: 2}},
	{name: "Swords Dance", typ: normal, target: atUser, pp: 20, stages: stages{Attack: 2}},
	{name: "Tail Glow", typ: bug, target: atUser, pp: 20, stages: stages{SpAttack: 3}},
	{
		name: "Victory Dance", typ: fighting, target: atUser, pp: 10,
		stages: stages{Attack: 1, Defense: 1, Speed: 1},
	},
	{name: "Work Up", typ: normal, target: atUser, pp: 30, stages: stages{Attack: 1, SpAttack: 1}},

	// Those that act on the foe.
	{name: "Glare", typ: normal, accuracy: 100, pp: 30, inflicts: Paralysis},
	{name: "Hypnosis", typ: psychic, accuracy: 60, pp: 20, inflicts: Sleep},
	{
		name: "Roar", typ: normal, pp: 20, priority: -6,
		flags: sound | ignoresProtect | ignoresSubstitute | dragsTarget,
	},
	{name: "Sleep Powder", typ: grass, accuracy: 75, pp: 15, flags: powder, inflicts: Sleep},
	{name: "Spore", typ: grass, accuracy: 100, pp: 15, flags: powder, inflicts: Sleep},
	{name: "String Shot", typ: bug, accuracy: 95, pp: 40, stages: stages{Speed: -2}},
	{name: "Stun Spore", typ: grass, accuracy: 75, pp: 30, flags: powder, inflicts: Paralysis},
	{name: "Supersonic", typ: normal, accuracy: 55, pp: 20, flags: sound | ignoresSubstitute, inflicts: Confusion},
	{name: "Thunder Wave", typ: electric, accuracy: 90, pp: 20, flags: obeysTypeImmunity, inflicts: Paralysis},
	{
		name: "Whirlwind", typ: normal, pp: 20, priority: -6,
		flags: ignoresProtect | ignoresSubstitute | dragsTarget,
	},
	{name: "Will-O-Wisp", typ: fire, accuracy: 85, pp: 15, inflicts: Burn},
}
