package battle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
)

//go:generate go run ../../cmd/internal/costs -write costs.go

// Budget is the most that an open team may cost.
const Budget = 100

// openProfiles are by number, so the first is nil.
var openProfiles = sync.OnceValue(func() []*profile {
	dex := pokedex.Embedded()
	profiles := []*profile{nil}
	for _, p := range dex.Species() {
		profiles = append(profiles, newProfile(dex, p))
	}
	return profiles
})

func (s Species) isOpen() bool { return s > 0 && int(s) < len(costs) }

// Cost is what the species takes of the [Budget], or zero if it cannot be on an open team.
func (s Species) Cost() int {
	if !s.isOpen() {
		return 0
	}
	return int(costs[s])
}

// OpenTeam makes a team of different species, in the order they come out. It does not check the budget,
// since costs may change while a team is stored: see [Team.CheckBudget].
func OpenTeam(members ...Species) (Team, error) {
	if len(members) == 0 {
		return Team{}, errors.New("that team is empty; name 1 to 6 Pokémon, like pikachu, gengar")
	}
	if len(members) > MaxTeamSize {
		return Team{}, fmt.Errorf("too many Pokémon: that is %d; the limit is %d. Leave some out", len(members), MaxTeamSize)
	}
	team := Team{format: Open, size: uint8(len(members))}
	for slot, species := range members {
		switch {
		case !species.isOpen():
			return Team{}, fmt.Errorf("there is no species number %d; use 1 to %d", uint16(species), len(costs)-1)
		case slices.Contains(members[:slot], species):
			return Team{}, fmt.Errorf("%s is there twice; an open team has each species once, so swap one for another", species)
		}
		team.members[slot] = species
	}
	return team, nil
}

// Cost adds up an open team's costs. A classic team has none.
func (t Team) Cost() (points int) {
	if t.format == Open {
		for _, species := range t.members[:t.size] {
			points += species.Cost()
		}
	}
	return points
}

// CheckBudget gives each member's cost, if the team is over the [Budget].
func (t Team) CheckBudget() error {
	if t.Cost() <= Budget {
		return nil
	}
	var parts []string
	for _, species := range t.Members() {
		parts = append(parts, fmt.Sprint(species, " ", species.Cost()))
	}
	return fmt.Errorf("that team costs %d points (%s); the budget is %d. Drop one, or swap it for a cheaper one", t.Cost(), strings.Join(parts, ", "), Budget)
}

// Weakness is a type of attack that hits several of a team hard.
type Weakness struct {
	Type    pokedex.Type
	Members int
}

// Gaps lists an open team's shared weaknesses, worst first, and the types on which none of its moves is super effective.
func (t Team) Gaps() (shared []Weakness, unhurt []pokedex.Type) {
	if t.format != Open {
		return nil, nil
	}
	for _, element := range pokedex.Types() {
		weakness, hurts := Weakness{Type: element}, false
		for _, species := range t.Members() {
			p := openProfiles()[species]
			if p.takes[element] > Neutral {
				weakness.Members++
			}
			hurts = hurts || slices.ContainsFunc(p.moves, func(m openMove) bool { return pokedex.Embedded().Effect(m.element, element) > 1 })
		}
		if weakness.Members > 1 {
			shared = append(shared, weakness)
		}
		if !hurts {
			unhurt = append(unhurt, element)
		}
	}
	slices.SortStableFunc(shared, func(a, b Weakness) int { return b.Members - a.Members })
	return shared, unhurt
}
