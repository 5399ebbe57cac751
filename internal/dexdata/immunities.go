package dexdata

import "slices"

// stoppedBy lists, for each ability that stops attacks by their nature and not by their type,
// the moves that it stops when they are aimed at its holder.
var stoppedBy = map[string][]string{
	"Bulletproof": {
		"Acid Spray", "Aura Sphere", "Barrage", "Beak Blast", "Bullet Seed", "Egg Bomb", "Electro Ball", "Energy Ball",
		"Focus Blast", "Gyro Ball", "Ice Ball", "Magnet Bomb", "Mist Ball", "Mud Bomb", "Octazooka", "Pollen Puff", "Pyro Ball",
		"Rock Blast", "Rock Wrecker", "Searing Shot", "Seed Bomb", "Shadow Ball", "Sludge Bomb", "Syrup Bomb", "Weather Ball",
		"Zap Cannon",
	},
	"Damp":     {"Explosion", "Mind Blown", "Misty Explosion", "Self-Destruct"},
	"Overcoat": {"Cotton Spore", "Magic Powder", "Poison Powder", "Powder", "Sleep Powder", "Spore", "Stun Spore"},
	"Soundproof": {
		"Alluring Voice", "Boomburst", "Bug Buzz", "Chatter", "Clanging Scales", "Clangorous Soulblaze", "Confide",
		"Disarming Voice", "Echoed Voice", "Eerie Spell", "Grass Whistle", "Growl", "Hyper Voice", "Metal Sound", "Noble Roar",
		"Overdrive", "Parting Shot", "Perish Song", "Psychic Noise", "Relic Song", "Roar", "Round", "Screech", "Sing", "Snarl",
		"Snore", "Sparkling Aria", "Supersonic", "Torch Song", "Uproar",
	},
	"Sturdy": {"Fissure", "Guillotine", "Horn Drill", "Sheer Cold"},
	"Wind Rider": {
		"Aeroblast", "Air Cutter", "Bleakwind Storm", "Blizzard", "Fairy Wind", "Gust", "Heat Wave", "Hurricane", "Icy Wind",
		"Petal Blizzard", "Sandsear Storm", "Springtide Storm", "Twister", "Whirlwind", "Wildbolt Storm",
	},
}

// Stops reports whether an ability stops a move whatever its type, as Soundproof stops Boomburst.
func Stops(ability, move string) bool { return slices.Contains(stoppedBy[ability], move) }

// IsPowder reports whether a move is one of the powders, to which Grass types are immune.
func IsPowder(move string) bool { return Stops("Overcoat", move) }
