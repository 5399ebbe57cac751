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
		{"Geodude", 80, "Stone Edge"}, {"Onix", 82, "Head Smash"},
	}},
	{"Misty", "Water types, on the attack", "Cascade Badge", easy, []member{
		{"Staryu", 79, "Hydro Pump"}, {"Starmie", 81, "Hydro Pump"},
	}},
	{"Lt. Surge", "Electric types, quick and frail", "Thunder Badge", easy, []member{
		{"Voltorb", 90, "Thunderbolt"}, {"Pikachu", 90, "Volt Tackle"}, {"Raichu", 92, "Thunderbolt"},
	}},
	{"Erika", "Grass types, with poison in their leaves", "Rainbow Badge", normal, []member{
		{"Victreebel", 82, "Swords Dance"}, {"Tangela", 82, "Leaf Storm"}, {"Vileplume", 84, "Giga Drain"},
	}},
	{"Koga", "Poison types, and a ninja's tricks", "Soul Badge", normal, []member{
		{"Koffing", 82, "Sludge Bomb"}, {"Muk", 82, "Gunk Shot"}, {"Venomoth", 82, "Quiver Dance"}, {"Weezing", 84, "Gunk Shot"},
	}},
	{"Sabrina", "Psychic types, who strike first", "Marsh Badge", normal, []member{
		{"Kadabra", 80, "Psyshock"}, {"Mr. Mime", 80, "Nasty Plot"}, {"Espeon", 80, "Psyshock"}, {"Alakazam", 82, "Nasty Plot"},
	}},
	{"Blaine", "Fire types, under a harsh sun", "Volcano Badge", normal, []member{
		{"Ninetales", 80, "Fire Blast"}, {"Magmar", 80, "Fire Blast"}, {"Rapidash", 80, "Flare Blitz"}, {"Arcanine", 82, "Flare Blitz"},
	}},
	{"Giovanni", "Ground types, and the boss's cat", "Earth Badge", normal, []member{
		{"Persian", 82, "Double-Edge"},
		{"Dugtrio", 82, "Earthquake"},
		{"Nidoqueen", 82, "Earth Power"},
		{"Nidoking", 82, "Earth Power"},
		{"Rhydon", 84, "Earthquake"},
	}},
	{"Lorelei", "Ice types, most at home in water", "Ice Master", hard(100), []member{
		{"Dewgong", 81, "Triple Axel"},
		{"Cloyster", 81, "Drill Run"},
		{"Slowbro", 81, "Ice Beam"},
		{"Jynx", 81, "Ice Beam"},
		{"Lapras", 83, "Icicle Spear"},
	}},
	{"Bruno", "Fighting types, and a wall of rock", "Fighting Master", hard(200), []member{
		{"Onix", 83, "Head Smash"},
		{"Hitmonchan", 83, "Bulk Up"},
		{"Hitmonlee", 83, "Close Combat"},
		{"Hitmontop", 83, "Triple Axel"},
		{"Machamp", 85, "Close Combat"},
	}},
	{"Agatha", "Ghosts, and what creeps by night", "Ghost Master", hard(300), []member{
		{"Haunter", 79, "Shadow Ball"},
		{"Crobat", 79, "Brave Bird"},
		{"Arbok", 79, "Sucker Punch"},
		{"Mismagius", 79, "Nasty Plot"},
		{"Gengar", 81, "Toxic Spikes"},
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
