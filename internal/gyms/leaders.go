package gyms

import "github.com/pokebot/pokebot/engine/live"

var (
	easy   = live.Player{Difficulty: live.Easy}
	normal = live.Player{Difficulty: live.Normal}
)

// hard searches less than the bot's usual, so that the simulation can afford the very player that members meet.
func hard(effort int) live.Player { return live.Player{Difficulty: live.Hard, Effort: effort} }

// leaders are tuned by their levels. After a change, run cmd/internal/gymsim and renew the table in docs/live-gyms.md.
var leaders = [...]Leader{
	{"Brock", "Rock types, hard to dent", "Boulder Badge", easy, []member{
		{"Geodude", 70, "Stone Edge"}, {"Onix", 72, "Head Smash"},
	}},
	{"Misty", "Water types, on the attack", "Cascade Badge", easy, []member{
		{"Staryu", 70, "Hydro Pump"}, {"Starmie", 72, "Hydro Pump"},
	}},
	{"Lt. Surge", "Electric types, quick and frail", "Thunder Badge", easy, []member{
		{"Voltorb", 78, "Thunderbolt"}, {"Pikachu", 78, "Volt Tackle"}, {"Raichu", 80, "Thunderbolt"},
	}},
	{"Erika", "Grass types, with poison in their leaves", "Rainbow Badge", normal, []member{
		{"Victreebel", 78, "Swords Dance"}, {"Tangela", 78, "Leaf Storm"}, {"Vileplume", 80, "Giga Drain"},
	}},
	{"Koga", "Poison types, and a ninja's tricks", "Soul Badge", normal, []member{
		{"Koffing", 78, "Sludge Bomb"}, {"Muk", 78, "Gunk Shot"}, {"Venomoth", 78, "Quiver Dance"}, {"Weezing", 80, "Gunk Shot"},
	}},
	{"Sabrina", "Psychic types, who strike first", "Marsh Badge", normal, []member{
		{"Kadabra", 80, "Psyshock"}, {"Mr. Mime", 80, "Nasty Plot"}, {"Espeon", 80, "Psychic"}, {"Alakazam", 82, "Nasty Plot"},
	}},
	{"Blaine", "Fire types, under a harsh sun", "Volcano Badge", normal, []member{
		{"Ninetales", 81, "Fire Blast"}, {"Magmar", 81, "Fire Blast"}, {"Rapidash", 81, "Flare Blitz"}, {"Arcanine", 83, "Flare Blitz"},
	}},
	{"Giovanni", "Ground types, and the boss's cat", "Earth Badge", normal, []member{
		{"Persian", 82, "Double-Edge"}, {"Dugtrio", 82, "Earthquake"}, {"Nidoqueen", 82, "Earth Power"},
		{"Nidoking", 82, "Earth Power"}, {"Rhydon", 84, "Earthquake"},
	}},
	{"Lorelei", "Ice types, most at home in water", "Ice Master", hard(100), []member{
		{"Dewgong", 80, "Triple Axel"}, {"Cloyster", 80, "Drill Run"}, {"Slowbro", 80, "Ice Beam"},
		{"Jynx", 80, "Nasty Plot"}, {"Lapras", 82, "Icicle Spear"},
	}},
	{"Bruno", "Fighting types, and a wall of rock", "Fighting Master", hard(200), []member{
		{"Onix", 80, "Head Smash"}, {"Hitmonchan", 80, "Bulk Up"}, {"Hitmonlee", 80, "Close Combat"},
		{"Hitmontop", 80, "Triple Axel"}, {"Machamp", 82, "Close Combat"},
	}},
	{"Agatha", "Ghosts, and what creeps by night", "Ghost Master", hard(300), []member{
		{"Haunter", 80, "Shadow Ball"}, {"Crobat", 80, "Brave Bird"}, {"Arbok", 80, "Glare"},
		{"Mismagius", 80, "Nasty Plot"}, {"Gengar", 82, "Toxic Spikes"},
	}},
	{"Lance", "Dragons, and their kin of sea and sky", "Dragon Master", hard(400), []member{
		{"Gyarados", 76, "Dragon Dance"}, {"Dragonair", 76, "Outrage"}, {"Charizard", 76, "Hurricane"},
		{"Aerodactyl", 76, "Stone Edge"}, {"Dragonite", 78, "Roost"},
	}},
	{"Blue", "A team with an answer to every type", "Champion", hard(800), []member{
		{"Pidgeot", 80, "Brave Bird"}, {"Alakazam", 80, "Nasty Plot"}, {"Rhydon", 80, "Earthquake"},
		{"Arcanine", 80, "Flare Blitz"}, {"Exeggutor", 80, "Psychic"}, {"Blastoise", 82, "Shell Smash"},
	}},
}
