package gyms

import live "github.com/pokebot/pokebot/engine/live/next"

var (
	easy   = live.Player{Difficulty: live.Easy, ReadsHints: true}
	normal = live.Player{Difficulty: live.Normal, ReadsHints: true}
)

// hard searches less than the bot's usual, so that the simulation can afford the very player that members meet.
func hard(effort int) live.Player {
	return live.Player{Difficulty: live.Hard, Effort: effort, ReadsHints: true}
}

// leaders are tuned by their levels. After a change, run cmd/internal/livesim -gyms and renew the table in docs/live-gyms.md.
var leaders = [...]Leader{
	{"Brock", "Rock types, hard to dent", "Boulder Badge", easy, []member{
		{"Geodude", 74, "Stone Edge"}, {"Onix", 76, "Head Smash"},
	}},
	{"Misty", "Water types, on the attack", "Cascade Badge", easy, []member{
		{"Staryu", 76, "Hydro Pump"}, {"Starmie", 78, "Hydro Pump"},
	}},
	{"Lt. Surge", "Electric types, quick and frail", "Thunder Badge", easy, []member{
		{"Voltorb", 86, "Thunderbolt"}, {"Pikachu", 86, "Volt Tackle"}, {"Raichu", 88, "Thunderbolt"},
	}},
	{"Erika", "Grass types, with poison in their leaves", "Rainbow Badge", normal, []member{
		{"Victreebel", 83, "Swords Dance"}, {"Tangela", 83, "Leaf Storm"}, {"Vileplume", 85, "Giga Drain"},
	}},
	{"Koga", "Poison types, and a ninja's tricks", "Soul Badge", normal, []member{
		{"Koffing", 81, "Sludge Bomb"}, {"Muk", 81, "Gunk Shot"}, {"Venomoth", 81, "Quiver Dance"}, {"Weezing", 83, "Gunk Shot"},
	}},
	{"Sabrina", "Psychic types, who strike first", "Marsh Badge", normal, []member{
		{"Kadabra", 81, "Psyshock"}, {"Mr. Mime", 81, "Nasty Plot"}, {"Espeon", 81, "Psyshock"}, {"Alakazam", 83, "Nasty Plot"},
	}},
	{"Blaine", "Fire types, under a harsh sun", "Volcano Badge", normal, []member{
		{"Ninetales", 80, "Fire Blast"}, {"Magmar", 80, "Fire Blast"}, {"Rapidash", 80, "Flare Blitz"}, {"Arcanine", 82, "Flare Blitz"},
	}},
	{"Giovanni", "Ground types, and the boss's cat", "Earth Badge", normal, []member{
		{"Persian", 86, "Double-Edge"},
		{"Dugtrio", 86, "Earthquake"},
		{"Nidoqueen", 86, "Earth Power"},
		{"Nidoking", 86, "Earth Power"},
		{"Rhydon", 88, "Earthquake"},
	}},
	{"Lorelei", "Ice types, most at home in water", "Ice Master", hard(100), []member{
		{"Dewgong", 80, "Triple Axel"},
		{"Cloyster", 80, "Drill Run"},
		{"Slowbro", 80, "Ice Beam"},
		{"Jynx", 80, "Ice Beam"},
		{"Lapras", 82, "Icicle Spear"},
	}},
	{"Bruno", "Fighting types, and a wall of rock", "Fighting Master", hard(200), []member{
		{"Onix", 83, "Head Smash"},
		{"Hitmonchan", 83, "Bulk Up"},
		{"Hitmonlee", 83, "Close Combat"},
		{"Hitmontop", 83, "Triple Axel"},
		{"Machamp", 85, "Close Combat"},
	}},
	{"Agatha", "Ghosts, and what creeps by night", "Ghost Master", hard(300), []member{
		{"Haunter", 81, "Shadow Ball"},
		{"Crobat", 81, "Brave Bird"},
		{"Arbok", 81, "Sucker Punch"},
		{"Mismagius", 81, "Nasty Plot"},
		{"Gengar", 83, "Toxic Spikes"},
	}},
	{"Lance", "Dragons, and their kin of sea and sky", "Dragon Master", hard(400), []member{
		{"Gyarados", 79, "Dragon Dance"},
		{"Dragonair", 79, "Outrage"},
		{"Charizard", 79, "Hurricane"},
		{"Aerodactyl", 79, "Stone Edge"},
		{"Dragonite", 81, "Roost"},
	}},
	{"Blue", "A team with an answer to every type", "Champion", hard(800), []member{
		{"Pidgeot", 81, "Brave Bird"},
		{"Alakazam", 81, "Nasty Plot"},
		{"Rhydon", 81, "Earthquake"},
		{"Arcanine", 81, "Flare Blitz"},
		{"Exeggutor", 81, "Psychic"},
		{"Blastoise", 83, "Shell Smash"},
	}},
}
