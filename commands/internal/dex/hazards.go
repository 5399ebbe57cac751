package dex

import (
	"fmt"
	"math"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

// hazardVerdict says what an entry hazard does to a Pokémon that switches in.
func hazardVerdict(m *pokedex.Move, p *pokedex.Pokemon, ability string) string {
	layers := live.HazardImpacts(m, p, ability)
	part := func(layer int) float64 { return math.Round(1 / layers[layer].Lost) }
	switch first := layers[0]; {
	case first.Cleared:
		return "**No effect** on Poison types, and a grounded one clears them"
	case first.Status != live.NoCondition:
		return "It is poisoned on switching in, and badly by two layers"
	case first.Speed < 0:
		return "It loses " + narrate.Count(-first.Speed, "stage") + " of Speed on switching in"
	case first.Speed > 0:
		return "It gains " + narrate.Count(first.Speed, "stage") + " of Speed on switching in"
	case first.Lost == 0:
		return noEffect(p, ability, func(other *pokedex.Pokemon) bool { return live.HazardImpacts(m, other, "")[0] == live.HazardImpact{} })
	case p.Stats.HP == 1:
		return "It **faints** on switching in, since it has 1 HP"
	case len(layers) == 1:
		return fmt.Sprintf("It loses **%g%%** of its max HP on switching in", 100*first.Lost)
	default:
		return fmt.Sprintf("It loses **1/%g** of its max HP on switching in, 1/%g to two layers and 1/%g to three", part(0), part(1), part(2))
	}
}
