package dex

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// hazardBlockers gives, for each entry hazard, the abilities that keep a Pokémon safe from it.
var hazardBlockers = map[string][]string{
	"Spikes":       {"Eelevate", "Levitate", "Magic Guard"},
	"Stealth Rock": {"Magic Guard"},
	"Sticky Web":   {"Clear Body", "Eelevate", "Full Metal Body", "Levitate", "Mirror Armor", "White Smoke"},
	"Toxic Spikes": {"Comatose", "Eelevate", "Immunity", "Levitate", "Pastel Veil", "Purifying Salt"},
}

func isHazard(m *pokedex.Move) bool { return isStatus(m) && hazardBlockers[m.Name] != nil }

// hazardEffectiveness says what an entry hazard does to a Pokémon that switches in.
func (v *View) hazardEffectiveness(m *pokedex.Move, p *pokedex.Pokemon) []string {
	if m.Name != "Stealth Rock" && slices.Contains(p.Types, pokedex.Flying) {
		return []string{"**No effect** on Flying types"}
	}
	lines := []string{v.hazardByType(m, p.Types)}
	for _, ability := range abilityNames(p) {
		if !slices.Contains(hazardBlockers[m.Name], ability) {
			continue
		}
		if ability == p.OnlyAbility() {
			lines = nil
		}
		lines = append(lines, withAbility(p, ability)+": no effect")
	}
	return lines
}

func (v *View) hazardByType(m *pokedex.Move, types []pokedex.Type) string {
	switch {
	case m.Name == "Stealth Rock":
		return fmt.Sprintf("It loses **%g%%** of its max HP on switching in", 12.5*v.Dex.Effect(pokedex.Rock, types...))
	case m.Name == "Spikes":
		return "It loses **1/8** of its max HP on switching in, 1/6 to two layers and 1/4 to three"
	case m.Name == "Sticky Web":
		return "It loses 1 stage of Speed on switching in"
	case slices.Contains(types, pokedex.Poison):
		return "**No effect** on Poison types, and a grounded one clears them"
	case slices.Contains(types, pokedex.Steel):
		return "**No effect** on Steel types"
	default:
		return "It is poisoned on switching in, and badly by two layers"
	}
}
