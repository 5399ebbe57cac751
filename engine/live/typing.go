package live

import "github.com/pokebot/pokebot/engine/pokedex"

// Short names, for the tables.
const (
	normal   = pokedex.Normal
	fire     = pokedex.Fire
	water    = pokedex.Water
	electric = pokedex.Electric
	grass    = pokedex.Grass
	ice      = pokedex.Ice
	fighting = pokedex.Fighting
	poison   = pokedex.Poison
	ground   = pokedex.Ground
	flying   = pokedex.Flying
	psychic  = pokedex.Psychic
	bug      = pokedex.Bug
	rock     = pokedex.Rock
	ghost    = pokedex.Ghost
	dragon   = pokedex.Dragon
	dark     = pokedex.Dark
	steel    = pokedex.Steel
	fairy    = pokedex.Fairy
	// typeless is the type of Struggle, and the second type of a Pokémon that has only one.
	typeless = fairy + 1
)

// typing is a Pokémon's one or two types.
type typing [2]pokedex.Type

func only(t pokedex.Type) typing { return typing{t, typeless} }

// without removes a type. A Pokémon that has no other becomes Normal.
func (t typing) without(lost pokedex.Type) typing {
	switch {
	case t == only(lost):
		return only(normal)
	case t[0] == lost:
		return only(t[1])
	case t[1] == lost:
		return only(t[0])
	}
	return t
}

func (t typing) list() []pokedex.Type {
	if t[1] == typeless {
		return []pokedex.Type{t[0]}
	}
	return []pokedex.Type{t[0], t[1]}
}

// matchup is how one type of attack fares against one type of Pokémon.
type matchup struct {
	// doublings is 1 for a weakness and -1 for a resistance.
	doublings int8
	immune    bool
}

// chart is indexed by attacking and defending type. loadIndex fills it from the Pokédex, before any Pokémon exists.
var chart [typeless + 1][typeless + 1]matchup

func fillChart(dex *pokedex.Dex) {
	for _, attack := range pokedex.Types() {
		for _, defender := range pokedex.Types() {
			switch effect := dex.Effect(attack, defender); {
			case effect == 0:
				chart[attack][defender].immune = true
			case effect < 1:
				chart[attack][defender].doublings = -1
			case effect > 1:
				chart[attack][defender].doublings = 1
			}
		}
	}
}

// doublings is how many times the typing doubles an attack's damage, from -2 to 2. It leaves immunity out.
func (t typing) doublings(attack pokedex.Type) int {
	return int(chart[attack][t[0]].doublings + chart[attack][t[1]].doublings)
}

func (t typing) immuneTo(attack pokedex.Type) bool {
	return chart[attack][t[0]].immune || chart[attack][t[1]].immune
}

// multiplier is the chart's figure for an attack, from 0 to 4.
func (t typing) multiplier(attack pokedex.Type) float64 {
	if t.immuneTo(attack) {
		return 0
	}
	return float64(int(1)<<(t.doublings(attack)+2)) / 4
}
