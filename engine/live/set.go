package live

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Set is a Pokémon ready for battle. Names are spelt as the Pokédex spells them. Every Pokémon has 31 IVs and 85 EVs
// in each stat, a neutral nature, and the most PP that its moves can have.
type Set struct {
	Species string `json:"species"`
	Level   int    `json:"level"`
	// Ability and Item are empty for none.
	Ability string   `json:"ability,omitempty"`
	Item    string   `json:"item,omitempty"`
	Moves   []string `json:"moves"`
}

// errTeam is wrapped by the error for a team that cannot battle.
var errTeam = errors.New("the team cannot battle")

const (
	maxLevel       = 100
	shedinjaNumber = 292
	// Meltan evolves only in Pokémon GO, so Eviolite does nothing for it.
	meltanNumber = 808
)

// newSide checks a team and lines it up.
func newSide(team []Set) (side, error) {
	if len(team) < 1 || len(team) > MaxTeam {
		return side{}, fmt.Errorf("%w: it has %d Pokémon, and needs 1 to %d", errTeam, len(team), MaxTeam)
	}
	sd := side{size: len(team), standing: 1<<len(team) - 1}
	for slot, set := range team {
		p, err := newPokemon(set)
		if err != nil {
			return side{}, fmt.Errorf("%w: %w", errTeam, err)
		}
		if slices.ContainsFunc(sd.team[:slot], func(other pokemon) bool { return other.number == p.number }) {
			return side{}, fmt.Errorf("%w: %s is the second of its species", errTeam, set.Species)
		}
		sd.team[slot] = p
	}
	return sd, nil
}

func newPokemon(set Set) (pokemon, error) {
	byName := loadIndex()
	species, known := byName.species[set.Species]
	if !known {
		return pokemon{}, fmt.Errorf("no Pokémon is called %q", set.Species)
	}
	if set.Level < 1 || set.Level > maxLevel {
		return pokemon{}, fmt.Errorf("%s is at level %d, and must be at 1 to %d", set.Species, set.Level, maxLevel)
	}
	if len(set.Moves) < 1 || len(set.Moves) > MaxMoves {
		return pokemon{}, fmt.Errorf("%s has %d moves, and needs 1 to %d", set.Species, len(set.Moves), MaxMoves)
	}

	p := atLevel(species, set.Level)
	if p.ability, known = byName.abilities[set.Ability]; !known {
		return pokemon{}, fmt.Errorf("%s has the ability %q, which is not in live battles", set.Species, set.Ability)
	}
	if p.item, known = byName.items[set.Item]; !known {
		return pokemon{}, fmt.Errorf("%s holds %q, which is not in live battles", set.Species, set.Item)
	}
	for slot, name := range set.Moves {
		id, known := byName.moves[name]
		if !known {
			return pokemon{}, fmt.Errorf("%s has the move %q, which is not in live battles", set.Species, name)
		}
		if p.slotOf(id) >= 0 {
			return pokemon{}, fmt.Errorf("%s has %s twice", set.Species, name)
		}
		p.moves[slot] = id
		p.pp[slot] = moves[id].maxPP()
	}
	return p, nil
}

// atLevel returns a healthy Pokémon with no ability, item or moves.
func atLevel(species speciesID, level int) pokemon {
	entry := species.entry()
	p := pokemon{
		species:   species,
		number:    uint16(entry.Number),
		level:     level,
		weight:    max(1, int(math.Round(entry.WeightKg*10))),
		canEvolve: len(entry.EvolvesTo) > 0 && entry.Number != meltanNumber,
		types:     only(entry.Types[0]),
	}
	copy(p.types[:], entry.Types)

	const training = 31 + 85/4
	for stat, base := range baseStats(entry) {
		p.stats[stat] = (2*base+training)*level/100 + 5
	}
	p.stats[HP] += level + 5
	if p.number == shedinjaNumber {
		p.stats[HP] = 1
	}
	p.hp = p.maxHP()
	return p
}

func baseStats(entry *pokedex.Pokemon) [Speed + 1]int {
	base := entry.Stats
	return [...]int{base.HP, base.Attack, base.Defense, base.SpecialAttack, base.SpecialDefense, base.Speed}
}
