package gyms

import "github.com/pokebot/pokebot/engine/live"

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
		{"Koffing", 83, "Sludge Bomb"}, {"Muk", 83, "Gunk Shot"}, {"Venomoth", 83, "Quiver Dance"}, {"Weezing", 85, "Gunk Shot"},
	}},
	{"Sabrina", "Psychic types, who strike first", "Marsh Badge", normal, []member{
		{"Kadabra", 81, "Psyshock"}, {"Mr. Mime", 81, "Nasty Plot"}, {"Espeon", 81, "Psyshock"}, {"Alakazam", 83, "Nasty Plot"},
	}},
	{"Blaine", "Fire types, under a harsh sun", "Volcano Badge", normal, []member{
		{"Ninetales", 82, "Fire Blast"}, {"Magmar", 82, "Fire Blast"}, {"Rapidash", 82, "Flare Blitz"}, {"Arcanine", 84, "Flare Blitz"},
	}},
	{"Giovanni", "Ground types, and the boss's cat", "Earth Badge", normal, []member{
		{"Persian", 86, "Double-Edge"},
		{"Dugtrio", 86, "Earthquake"},
		{"Nidoqueen", 86, "Earth Power"},
		{"Nidoking", 86, "Earth Power"},
		{"Rhydon", 88, "Earthquake"},
	}},
	{"Lorelei", "Ice types, most at home in water", "Ice Master", hard(100), []member{
		{"Dewgong", 84, "Triple Axel"},
		{"Cloyster", 84, "Drill Run"},
		{"Slowbro", 84, "Ice Beam"},
		{"Jynx", 84, "Ice Beam"},
		{"Lapras", 86, "Icicle Spear"},
	}},
	{"Bruno", "Fighting types, and a wall of rock", "Fighting Master", hard(200), []member{
		{"Onix", 86, "Head Smash"},
		{"Hitmonchan", 86, "Bulk Up"},
		{"Hitmonlee", 86, "Close Combat"},
		{"Hitmontop", 86, "Triple Axel"},
		{"Machamp", 88, "Close Combat"},
	}},
	{"Agatha", "Ghosts, and what creeps by night", "Ghost Master", hard(300), []member{
		{"Haunter", 87, "Shadow Ball"},
		{"Crobat", 87, "Brave Bird"},
		{"Arbok", 87, "Sucker Punch"},
		{"Mismagius", 87, "Nasty Plot"},
		{"Gengar", 89, "Toxic Spikes"},
	}},
	{"Lance", "Dragons, and their kin of sea and sky", "Dragon Master", hard(400), []member{
		{"Gyarados", 80, "Dragon Dance"},
		{"Dragonair", 80, "Outrage"},
		{"Charizard", 80, "Hurricane"},
		{"Aerodactyl", 80, "Stone Edge"},
		{"Dragonite", 82, "Roost"},
	}},
	{"Blue", "A team with an answer to every type", "Champion", hard(800), []member{
		{"Pidgeot", 85, "Brave Bird"},
		{"Alakazam", 85, "Nasty Plot"},
		{"Rhydon", 85, "Earthquake"},
		{"Arcanine", 85, "Flare Blitz"},
		{"Exeggutor", 85, "Psychic"},
		{"Blastoise", 87, "Shell Smash"},
	}},
}
