// Package gyms is the leaders of the live format: Kanto's eight, the Elite Four and the Champion.
//
// They are beaten in order, so a count says which a member has beaten, and a leader's place is its index.
package gyms

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

const (
	// Count is the number of leaders.
	Count = len(leaders)
	// Badges is the number of leaders, from the first, who give a badge. The rest give a title.
	Badges = 8
)

// Leader is one opponent. A challenger brings as many Pokémon as the leader has.
type Leader struct {
	Name string
	// Theme says what to expect of the team.
	Theme string
	// Award is the name of the badge or title, such as "Boulder Badge" or "Champion".
	Award  string
	Player live.Player

	members []member
}

// member is a rental at a level of its own. The move tells it from the species' other rentals.
type member struct {
	species string
	level   int
	move    string
}

// At returns the leader at a place, from 0 to Count-1.
func At(place int) Leader { return leaders[place] }

// Awards names the badges and titles of a member who has beaten so many leaders, in the order they were won.
func Awards(beaten int) []string {
	var awards []string
	for _, leader := range leaders[:min(max(beaten, 0), Count)] {
		awards = append(awards, leader.Award)
	}
	return awards
}

// Size is the number of Pokémon on each side.
func (l Leader) Size() int { return len(l.members) }

// Team returns the leader's sets, which are the same in every battle. The last is the leader's ace.
func (l Leader) Team() []live.Set {
	var team []live.Set
	for _, m := range l.members {
		set := m.set()
		if l.Player.Difficulty == live.Easy {
			// That player goes by power alone, so it would blow itself up on the first turn.
			set.Moves = slices.DeleteFunc(slices.Clone(set.Moves), func(move string) bool { return move == "Explosion" })
		}
		team = append(team, set)
	}
	return team
}

func (m member) set() live.Set {
	rentals := live.Rentals(pokedex.Embedded().Find(m.species, pokedex.KindPokemon).Pokemon)
	index := slices.IndexFunc(rentals, func(r live.Rental) bool { return slices.Contains(r.Moves, m.move) })
	set := rentals[index].Set
	set.Level = m.level
	return set
}
