package league

import "github.com/pokebot/pokebot/engine/battle"

// Leader is a gym leader, whose team is no secret. An open one is not bound by the budget.
type Leader struct {
	Name, Badge, Theme string
	Entry              battle.Entry
	Mode               battle.Mode
}

type gymTeam struct {
	theme, lineup string
	mode          battle.Mode
}

// A gym's place is stored with a badge, so the order never changes.
var gyms = [...]struct {
	name, badge string
	teams       [2]gymTeam // by format
}{
	{"Brock", "Boulder", [2]gymTeam{{"Two hard shells", "0 0 2", battle.Set}, {"Rock", "geodude, omanyte, kabuto, rhyhorn, graveler, onix", battle.Set}}},
	{"Misty", "Cascade", [2]gymTeam{{"Nothing but water", "0 0 4", battle.Set}, {"Water", "staryu, psyduck, goldeen, seaking, golduck, starmie", battle.Rotating}}},
	{"Lt. Surge", "Thunder", [2]gymTeam{{"A squad that keeps moving", "1 1 1", battle.Rotating}, {"Electric", "voltorb, pikachu, magneton, electabuzz, electrode, raichu", battle.Rotating}}},
	{"Erika", "Rainbow", [2]gymTeam{{"A well-watered garden", "0 3 3", battle.Rotating}, {"Grass", "tangrowth, roserade, sceptile, ludicolo, exeggutor, venusaur", battle.Set}}},
	{"Koga", "Soul", [2]gymTeam{{"Something hides at the back", "2 2 1 1", battle.Rotating}, {"Poison", "weezing, muk, venomoth, crobat, tentacruel, gengar", battle.Set}}},
	{"Sabrina", "Marsh", [2]gymTeam{{"Perfect balance", "2 2 2", battle.Optimised}, {"Psychic", "mr. mime, jynx, slowbro, espeon, gardevoir, alakazam", battle.Optimised}}},
	{"Blaine", "Volcano", [2]gymTeam{{"Fire first", "3 2 1", battle.Set}, {"Fire", "volcarona, infernape, arcanine, charizard, entei, moltres", battle.Set}}},
	{"Giovanni", "Earth", [2]gymTeam{{"The team that beats almost all", "4 1 1", battle.Rotating}, {"Ground, and one experiment", "dugtrio, nidoking, nidoqueen, rhyperior, garchomp, mewtwo", battle.Set}}},
}

// Leaders lists a format's eight, from the easiest.
func Leaders(format battle.Format) []Leader {
	leaders := make([]Leader, len(gyms))
	for i, gym := range gyms {
		own := gym.teams[format]
		team, _, _ := battle.ReadTeam(own.lineup) // A test fights each.
		leaders[i] = Leader{Name: gym.name, Badge: gym.badge, Theme: own.theme, Entry: battle.Entry{Team: team}, Mode: own.mode}
	}
	return leaders
}

// Badges names the first so many badges.
func Badges(count int) (names []string) {
	for _, gym := range gyms[:min(count, len(gyms))] {
		names = append(names, gym.badge)
	}
	return names
}
