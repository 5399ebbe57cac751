package live

import (
	"math/rand/v2"
	"testing"
)

// BenchmarkHints goes through the positions of dealt battles of six. With team preview the same teams
// are taken for built ones.
func BenchmarkHints(b *testing.B) {
	for name, rules := range map[string]Rules{
		"singles": Singles, "doubles": {Doubles: true},
		"built-singles": {Preview: true}, "built-doubles": {Preview: true, Doubles: true},
	} {
		positions := dealtPositions(b, rules)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				positions[i%len(positions)].Hints(0)
			}
		})
	}
}

func dealtPositions(b *testing.B, rules Rules) (positions []*Battle) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		battle := mustBeginUnder(b, rules, [2][]Set{rules.Deal(MaxTeam, seed), rules.Deal(MaxTeam, seed+100)}, seed)
		for !isOver(battle) {
			if battle.sim.asking == askingMoves {
				position := *battle.sim
				position.log = new(*position.log)
				positions = append(positions, &Battle{sim: &position})
			}
			mustStep(b, battle, anyChoices(random, battle))
		}
	}
	return positions
}
