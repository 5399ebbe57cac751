package pokedex

import "math"

// cpMultipliers are Pokémon GO's for the levels that players ask about: a raid catch or an egg,
// a catch boosted by the weather, the highest without XL Candy, and the highest.
var cpMultipliers = map[int]float64{20: 0.5974, 25: 0.667934, 40: 0.7903, 50: 0.8403}

// CP is the Combat Power with perfect IVs at level 20, 25, 40 or 50. At any other level it is zero.
func (g GoStats) CP(level int) int {
	const (
		perfectIV = 15
		lowestCP  = 10
	)
	multiplier, ok := cpMultipliers[level]
	if !ok {
		return 0
	}
	bulk := math.Sqrt(float64((g.Defense + perfectIV) * (g.Stamina + perfectIV)))
	return max(int(float64(g.Attack+perfectIV)*bulk*multiplier*multiplier/10), lowestCP)
}

// GoEffect is [Dex.Effect] in Pokémon GO, where a weakness is ×1.6, a resistance ×0.625,
// and an immunity only two resistances.
func (d *Dex) GoEffect(attack Type, defender ...Type) float64 {
	steps := 0
	for _, t := range defender {
		switch effect := d.chart[attack][t]; {
		case effect == 0:
			steps -= 2
		case effect < 1:
			steps--
		case effect > 1:
			steps++
		}
	}
	// Powers of 8/5 are worked out as one division, so that two weaknesses are exactly 2.56.
	if steps < 0 {
		return math.Pow(5, float64(-steps)) / math.Pow(8, float64(-steps))
	}
	return math.Pow(8, float64(steps)) / math.Pow(5, float64(steps))
}

// GoDefending is [Dex.Defending] in Pokémon GO.
func (d *Dex) GoDefending(defender ...Type) []Matchup {
	return matchups(func(attack Type) float64 { return d.GoEffect(attack, defender...) })
}
