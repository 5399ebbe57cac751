package live

// physicalMoves are the physical attacks that need no code, by type.
var physicalMoves = []move{
	{
		name: "Body Slam", typ: normal, category: physical, power: 85, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Paralysis}},
	},
	{
		name: "Crush Claw", typ: normal, category: physical, power: 75, accuracy: 95, pp: 10,
		flags: contact, added: []addedEffect{{chance: 50, target: stages{Defense: -1}}},
	},
	{
		name: "Double-Edge", typ: normal, category: physical, power: 120, accuracy: 100, pp: 15,
		flags: contact, recoil: fraction{33, 100},
	},
	{name: "Explosion", typ: normal, category: physical, power: 250, accuracy: 100, pp: 5, flags: faintsUser},
	{
		name: "Extreme Speed", typ: normal, category: physical, power: 80, accuracy: 100, pp: 5, priority: 2,
		flags: contact,
	},
	{
		name: "Headbutt", typ: normal, category: physical, power: 70, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{
		name: "Head Charge", typ: normal, category: physical, power: 120, accuracy: 100, pp: 15,
		flags: contact, recoil: fraction{1, 4},
	},
	{name: "Mega Kick", typ: normal, category: physical, power: 120, accuracy: 75, pp: 5, flags: contact},
	{
		name: "Population Bomb", typ: normal, category: physical, power: 20, accuracy: 90, pp: 10,
		flags: contact | slicing | accuracyEachHit, hits: 10,
	},
	{
		name: "Quick Attack", typ: normal, category: physical, power: 40, accuracy: 100, pp: 30, priority: 1,
		flags: contact,
	},
	{name: "Tackle", typ: normal, category: physical, power: 40, accuracy: 100, pp: 35, flags: contact},
	{
		name: "Tail Slap", typ: normal, category: physical, power: 25, accuracy: 85, pp: 10,
		flags: contact, hits: twoToFive,
	},

	{
		name: "Bitter Blade", typ: fire, category: physical, power: 90, accuracy: 100, pp: 10,
		flags: contact | slicing, drain: fraction{1, 2},
	},
	{
		name: "Fire Fang", typ: fire, category: physical, power: 65, accuracy: 95, pp: 15,
		flags: contact | bite, added: []addedEffect{{chance: 10, inflicts: Burn}, {chance: 10, inflicts: Flinch}},
	},
	{
		name: "Fire Lash", typ: fire, category: physical, power: 80, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 100, target: stages{Defense: -1}}},
	},
	{
		name: "Fire Punch", typ: fire, category: physical, power: 75, accuracy: 100, pp: 15,
		flags: contact | punch, added: []addedEffect{{chance: 10, inflicts: Burn}},
	},
	{
		name: "Flame Charge", typ: fire, category: physical, power: 50, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 100, user: stages{Speed: 1}}},
	},
	{
		name: "Flare Blitz", typ: fire, category: physical, power: 120, accuracy: 100, pp: 15,
		flags: contact | thawsUser, recoil: fraction{33, 100}, added: []addedEffect{{chance: 10, inflicts: Burn}},
	},
	{
		name: "Pyro Ball", typ: fire, category: physical, power: 120, accuracy: 90, pp: 5,
		flags: bullet | thawsUser, added: []addedEffect{{chance: 10, inflicts: Burn}},
	},
	{
		name: "Sacred Fire", typ: fire, category: physical, power: 100, accuracy: 95, pp: 5,
		flags: thawsUser, added: []addedEffect{{chance: 50, inflicts: Burn}},
	},

	{
		name: "Aqua Cutter", typ: water, category: physical, power: 70, accuracy: 100, pp: 20,
		flags: slicing | highCritical,
	},
	{
		name: "Aqua Jet", typ: water, category: physical, power: 40, accuracy: 100, pp: 20, priority: 1,
		flags: contact,
	},
	{
		name: "Aqua Step", typ: water, category: physical, power: 80, accuracy: 100, pp: 10,
		flags: contact, added: []addedEffect{{chance: 100, user: stages{Speed: 1}}},
	},
	{name: "Aqua Tail", typ: water, category: physical, power: 90, accuracy: 90, pp: 10, flags: contact},
	{
		name: "Crabhammer", typ: water, category: physical, power: 100, accuracy: 90, pp: 10,
		flags: contact | highCritical,
	},
	{
		name: "Flip Turn", typ: water, category: physical, power: 60, accuracy: 100, pp: 20,
		flags: contact | switchesUser,
	},
	{
		name: "Jet Punch", typ: water, category: physical, power: 60, accuracy: 100, pp: 15, priority: 1,
		flags: contact | punch,
	},
	{
		name: "Liquidation", typ: water, category: physical, power: 85, accuracy: 100, pp: 10,
		flags: contact, added: []addedEffect{{chance: 20, target: stages{Defense: -1}}},
	},
	{
		name: "Razor Shell", typ: water, category: physical, power: 75, accuracy: 95, pp: 10,
		flags: contact | slicing, added: []addedEffect{{chance: 50, target: stages{Defense: -1}}},
	},
	{
		name: "Surging Strikes", typ: water, category: physical, power: 25, accuracy: 100, pp: 5,
		flags: contact | punch | alwaysCritical, hits: 3,
	},
	{
		name: "Waterfall", typ: water, category: physical, power: 80, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 20, inflicts: Flinch}},
	},
	{
		name: "Wave Crash", typ: water, category: physical, power: 120, accuracy: 100, pp: 10,
		flags: contact, recoil: fraction{33, 100},
	},

	{
		name: "Bolt Strike", typ: electric, category: physical, power: 130, accuracy: 85, pp: 5,
		flags: contact, added: []addedEffect{{chance: 20, inflicts: Paralysis}},
	},
	{
		name: "Nuzzle", typ: electric, category: physical, power: 20, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 100, inflicts: Paralysis}},
	},
	{
		name: "Spark", typ: electric, category: physical, power: 65, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Paralysis}},
	},
	{
		name: "Thunder Fang", typ: electric, category: physical, power: 65, accuracy: 95, pp: 15,
		flags: contact | bite,
		added: []addedEffect{{chance: 10, inflicts: Paralysis}, {chance: 10, inflicts: Flinch}},
	},
	{
		name: "Thunder Punch", typ: electric, category: physical, power: 75, accuracy: 100, pp: 15,
		flags: contact | punch, added: []addedEffect{{chance: 10, inflicts: Paralysis}},
	},
	{
		name: "Volt Tackle", typ: electric, category: physical, power: 120, accuracy: 100, pp: 15,
		flags: contact, recoil: fraction{33, 100}, added: []addedEffect{{chance: 10, inflicts: Paralysis}},
	},
	{
		name: "Wild Charge", typ: electric, category: physical, power: 90, accuracy: 100, pp: 15,
		flags: contact, recoil: fraction{1, 4},
	},
	{
		name: "Zing Zap", typ: electric, category: physical, power: 80, accuracy: 100, pp: 10,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},

	{
		name: "Bullet Seed", typ: grass, category: physical, power: 25, accuracy: 100, pp: 30,
		flags: bullet, hits: twoToFive,
	},
	{name: "Flower Trick", typ: grass, category: physical, power: 70, pp: 10, flags: alwaysCritical},
	{
		name: "Horn Leech", typ: grass, category: physical, power: 75, accuracy: 100, pp: 10,
		flags: contact, drain: fraction{1, 2},
	},
	{
		name: "Leaf Blade", typ: grass, category: physical, power: 90, accuracy: 100, pp: 15,
		flags: contact | slicing | highCritical,
	},
	{name: "Petal Blizzard", typ: grass, category: physical, power: 90, accuracy: 100, pp: 15},
	{name: "Power Whip", typ: grass, category: physical, power: 120, accuracy: 85, pp: 10, flags: contact},
	{name: "Seed Bomb", typ: grass, category: physical, power: 80, accuracy: 100, pp: 15, flags: bullet},
	{
		name: "Trailblaze", typ: grass, category: physical, power: 50, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 100, user: stages{Speed: 1}}},
	},
	{
		name: "Wood Hammer", typ: grass, category: physical, power: 120, accuracy: 100, pp: 15,
		flags: contact, recoil: fraction{33, 100},
	},

	{name: "Glacial Lance", typ: ice, category: physical, power: 120, accuracy: 100, pp: 5},
	{
		name: "Ice Fang", typ: ice, category: physical, power: 65, accuracy: 95, pp: 15,
		flags: contact | bite, added: []addedEffect{{chance: 10, inflicts: Freeze}, {chance: 10, inflicts: Flinch}},
	},
	{
		name: "Ice Hammer", typ: ice, category: physical, power: 100, accuracy: 90, pp: 10,
		flags: contact | punch, userStages: stages{Speed: -1},
	},
	{
		name: "Ice Punch", typ: ice, category: physical, power: 75, accuracy: 100, pp: 15,
		flags: contact | punch, added: []addedEffect{{chance: 10, inflicts: Freeze}},
	},
	{name: "Ice Shard", typ: ice, category: physical, power: 40, accuracy: 100, pp: 30, priority: 1},
	{
		name: "Icicle Crash", typ: ice, category: physical, power: 85, accuracy: 90, pp: 10,
		added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{name: "Icicle Spear", typ: ice, category: physical, power: 25, accuracy: 100, pp: 30, hits: twoToFive},

	{
		name: "Body Press", typ: fighting, category: physical, power: 80, accuracy: 100, pp: 10,
		flags: contact, attackWith: Defense,
	},
	{
		name: "Circle Throw", typ: fighting, category: physical, power: 60, accuracy: 90, pp: 10, priority: -6,
		flags: contact | dragsTarget,
	},
	{
		name: "Close Combat", typ: fighting, category: physical, power: 120, accuracy: 100, pp: 5,
		flags: contact, userStages: stages{Defense: -1, SpDefense: -1},
	},
	{
		name: "Cross Chop", typ: fighting, category: physical, power: 100, accuracy: 80, pp: 5,
		flags: contact | highCritical,
	},
	{
		name: "Drain Punch", typ: fighting, category: physical, power: 75, accuracy: 100, pp: 10,
		flags: contact | punch, drain: fraction{1, 2},
	},
	{
		name: "Dynamic Punch", typ: fighting, category: physical, power: 100, accuracy: 50, pp: 5,
		flags: contact | punch, added: []addedEffect{{chance: 100, inflicts: Confusion}},
	},
	{
		name: "Hammer Arm", typ: fighting, category: physical, power: 100, accuracy: 90, pp: 10,
		flags: contact | punch, userStages: stages{Speed: -1},
	},
	{
		name: "Low Sweep", typ: fighting, category: physical, power: 65, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 100, target: stages{Speed: -1}}},
	},
	{
		name: "Mach Punch", typ: fighting, category: physical, power: 40, accuracy: 100, pp: 30, priority: 1,
		flags: contact | punch,
	},
	{
		name: "Sacred Sword", typ: fighting, category: physical, power: 90, accuracy: 100, pp: 15,
		flags: contact | slicing | ignoresDefenseStages | ignoresEvasion,
	},
	{
		name: "Storm Throw", typ: fighting, category: physical, power: 60, accuracy: 100, pp: 10,
		flags: contact | alwaysCritical,
	},
	{
		name: "Superpower", typ: fighting, category: physical, power: 120, accuracy: 100, pp: 5,
		flags: contact, userStages: stages{Attack: -1, Defense: -1},
	},
	{
		name: "Triple Arrows", typ: fighting, category: physical, power: 90, accuracy: 100, pp: 10,
		flags: highCritical,
		added: []addedEffect{{chance: 50, target: stages{Defense: -1}}, {chance: 30, inflicts: Flinch}},
	},

	{
		name: "Gunk Shot", typ: poison, category: physical, power: 120, accuracy: 80, pp: 5,
		added: []addedEffect{{chance: 30, inflicts: Poison}},
	},
	{
		name: "Poison Fang", typ: poison, category: physical, power: 50, accuracy: 100, pp: 15,
		flags: contact | bite, added: []addedEffect{{chance: 50, inflicts: BadPoison}},
	},
	{
		name: "Poison Jab", typ: poison, category: physical, power: 80, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Poison}},
	},
	{
		name: "Poison Sting", typ: poison, category: physical, power: 15, accuracy: 100, pp: 35,
		added: []addedEffect{{chance: 30, inflicts: Poison}},
	},

	{
		name: "Drill Run", typ: ground, category: physical, power: 80, accuracy: 95, pp: 10,
		flags: contact | highCritical,
	},
	{
		name: "Earthquake", typ: ground, category: physical, power: 100, accuracy: 100, pp: 10,
		flags: softenedByGrass,
	},
	{
		name: "Headlong Rush", typ: ground, category: physical, power: 120, accuracy: 100, pp: 5,
		flags: contact | punch, userStages: stages{Defense: -1, SpDefense: -1},
	},
	{name: "High Horsepower", typ: ground, category: physical, power: 95, accuracy: 95, pp: 10, flags: contact},
	{name: "Precipice Blades", typ: ground, category: physical, power: 120, accuracy: 85, pp: 10},

	{name: "Aerial Ace", typ: flying, category: physical, power: 60, pp: 20, flags: contact | slicing},
	{
		name: "Brave Bird", typ: flying, category: physical, power: 120, accuracy: 100, pp: 15,
		flags: contact, recoil: fraction{33, 100},
	},
	{
		name: "Dragon Ascent", typ: flying, category: physical, power: 120, accuracy: 100, pp: 5,
		flags: contact, userStages: stages{Defense: -1, SpDefense: -1},
	},
	{name: "Drill Peck", typ: flying, category: physical, power: 80, accuracy: 100, pp: 20, flags: contact},
	{
		name: "Dual Wingbeat", typ: flying, category: physical, power: 40, accuracy: 90, pp: 10,
		flags: contact, hits: 2,
	},

	{
		name: "Psycho Cut", typ: psychic, category: physical, power: 70, accuracy: 100, pp: 20,
		flags: slicing | highCritical,
	},
	{
		name: "Zen Headbutt", typ: psychic, category: physical, power: 80, accuracy: 90, pp: 15,
		flags: contact, added: []addedEffect{{chance: 20, inflicts: Flinch}},
	},

	{
		name: "Leech Life", typ: bug, category: physical, power: 80, accuracy: 100, pp: 10,
		flags: contact, drain: fraction{1, 2},
	},
	{
		name: "Lunge", typ: bug, category: physical, power: 80, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 100, target: stages{Attack: -1}}},
	},
	{name: "Megahorn", typ: bug, category: physical, power: 120, accuracy: 85, pp: 10, flags: contact},
	{name: "Pin Missile", typ: bug, category: physical, power: 25, accuracy: 95, pp: 20, hits: twoToFive},
	{
		name: "Pounce", typ: bug, category: physical, power: 50, accuracy: 100, pp: 20,
		flags: contact, added: []addedEffect{{chance: 100, target: stages{Speed: -1}}},
	},
	{
		name: "Skitter Smack", typ: bug, category: physical, power: 70, accuracy: 90, pp: 10,
		flags: contact, added: []addedEffect{{chance: 100, target: stages{SpAttack: -1}}},
	},
	{
		name: "U-turn", typ: bug, category: physical, power: 70, accuracy: 100, pp: 20,
		flags: contact | switchesUser,
	},
	{name: "X-Scissor", typ: bug, category: physical, power: 80, accuracy: 100, pp: 15, flags: contact | slicing},

	{
		name: "Accelerock", typ: rock, category: physical, power: 40, accuracy: 100, pp: 20, priority: 1,
		flags: contact,
	},
	{
		name: "Diamond Storm", typ: rock, category: physical, power: 100, accuracy: 95, pp: 5,
		added: []addedEffect{{chance: 50, user: stages{Defense: 2}}},
	},
	{
		name: "Head Smash", typ: rock, category: physical, power: 150, accuracy: 80, pp: 5,
		flags: contact, recoil: fraction{1, 2},
	},
	{
		name: "Mighty Cleave", typ: rock, category: physical, power: 95, accuracy: 100, pp: 5,
		flags: contact | slicing | ignoresProtect,
	},
	{
		name: "Rock Blast", typ: rock, category: physical, power: 25, accuracy: 90, pp: 10,
		flags: bullet, hits: twoToFive,
	},
	{
		name: "Rock Slide", typ: rock, category: physical, power: 75, accuracy: 90, pp: 10,
		added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{
		name: "Rock Tomb", typ: rock, category: physical, power: 60, accuracy: 95, pp: 15,
		added: []addedEffect{{chance: 100, target: stages{Speed: -1}}},
	},
	{name: "Stone Edge", typ: rock, category: physical, power: 100, accuracy: 80, pp: 5, flags: highCritical},

	{
		name: "Astonish", typ: ghost, category: physical, power: 30, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{
		name: "Shadow Claw", typ: ghost, category: physical, power: 70, accuracy: 100, pp: 15,
		flags: contact | highCritical,
	},
	{
		name: "Shadow Sneak", typ: ghost, category: physical, power: 40, accuracy: 100, pp: 30, priority: 1,
		flags: contact,
	},

	{name: "Dragon Claw", typ: dragon, category: physical, power: 80, accuracy: 100, pp: 15, flags: contact},
	{
		name: "Dragon Tail", typ: dragon, category: physical, power: 60, accuracy: 90, pp: 10, priority: -6,
		flags: contact | dragsTarget,
	},
	{
		name: "Scale Shot", typ: dragon, category: physical, power: 25, accuracy: 90, pp: 20,
		hits: twoToFive, finalStages: stages{Defense: -1, Speed: 1},
	},

	{
		name: "Bite", typ: dark, category: physical, power: 60, accuracy: 100, pp: 25,
		flags: contact | bite, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{name: "Brutal Swing", typ: dark, category: physical, power: 60, accuracy: 100, pp: 20, flags: contact},
	{
		name: "Crunch", typ: dark, category: physical, power: 80, accuracy: 100, pp: 15,
		flags: contact | bite, added: []addedEffect{{chance: 20, target: stages{Defense: -1}}},
	},
	{
		name: "Darkest Lariat", typ: dark, category: physical, power: 85, accuracy: 100, pp: 10,
		flags: contact | ignoresDefenseStages | ignoresEvasion,
	},
	{
		name: "Foul Play", typ: dark, category: physical, power: 95, accuracy: 100, pp: 15,
		flags: contact | usesTargetsAttack,
	},
	{name: "Kowtow Cleave", typ: dark, category: physical, power: 85, pp: 10, flags: contact | slicing},
	{
		name: "Night Slash", typ: dark, category: physical, power: 70, accuracy: 100, pp: 15,
		flags: contact | slicing | highCritical,
	},
	{
		name: "Wicked Blow", typ: dark, category: physical, power: 75, accuracy: 100, pp: 5,
		flags: contact | punch | alwaysCritical,
	},

	{
		name: "Bullet Punch", typ: steel, category: physical, power: 40, accuracy: 100, pp: 30, priority: 1,
		flags: contact | punch,
	},
	{
		name: "Double Iron Bash", typ: steel, category: physical, power: 60, accuracy: 100, pp: 5,
		flags: contact | punch, hits: 2, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{name: "Gear Grind", typ: steel, category: physical, power: 50, accuracy: 85, pp: 15, flags: contact, hits: 2},
	{
		name: "Gigaton Hammer", typ: steel, category: physical, power: 160, accuracy: 100, pp: 5,
		flags: notTwiceRunning,
	},
	{
		name: "Iron Head", typ: steel, category: physical, power: 80, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 30, inflicts: Flinch}},
	},
	{
		name: "Iron Tail", typ: steel, category: physical, power: 100, accuracy: 75, pp: 15,
		flags: contact, added: []addedEffect{{chance: 30, target: stages{Defense: -1}}},
	},
	{
		name: "Meteor Mash", typ: steel, category: physical, power: 90, accuracy: 90, pp: 10,
		flags: contact | punch, added: []addedEffect{{chance: 20, user: stages{Attack: 1}}},
	},
	{name: "Smart Strike", typ: steel, category: physical, power: 70, pp: 10, flags: contact},
	{
		name: "Sunsteel Strike", typ: steel, category: physical, power: 100, accuracy: 100, pp: 5,
		flags: contact | ignoresAbility,
	},

	{
		name: "Play Rough", typ: fairy, category: physical, power: 90, accuracy: 90, pp: 10,
		flags: contact, added: []addedEffect{{chance: 10, target: stages{Attack: -1}}},
	},
	{
		name: "Spirit Break", typ: fairy, category: physical, power: 75, accuracy: 100, pp: 15,
		flags: contact, added: []addedEffect{{chance: 100, target: stages{SpAttack: -1}}},
	},
}
