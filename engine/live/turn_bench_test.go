package live

import "testing"

func BenchmarkTurn(b *testing.B)        { benchmarkTurns(b, Singles) }
func BenchmarkDoublesTurn(b *testing.B) { benchmarkTurns(b, Rules{Doubles: true}) }

// benchmarkTurns plays dealt teams of six with random legal choices and no log. One op is one turn, with its share of
// setting battles up, of the leads' entry, and of the steps that replace fainted Pokémon.
func benchmarkTurns(b *testing.B, rules Rules) {
	dice := newDice(1)
	// So many teams that the processor cannot learn their battles by heart.
	teams := make([][MaxTeam]*rental, 1000)
	for i := range teams {
		teams[i] = rules.rentals().deal(MaxTeam, dice)
	}
	s := newSim(rules, dice)
	s.over = true

	b.ReportAllocs()
	for b.Loop() {
		if s.over {
			s.reset(rules)
			for who := range Nobody {
				for _, r := range teams[dice.below(len(teams))] {
					s.enlist(who, &r.ready)
				}
			}
			s.start()
		}
		for turn := s.turn; s.turn == turn && !s.over; {
			s.step([2]Choice{s.randomChoice(0, dice), s.randomChoice(1, dice)})
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "turns/s")
}
