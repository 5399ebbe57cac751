package live

import (
	"slices"
	"testing"
)

// BenchmarkTurn plays six against six with random legal choices and no log. One op is one turn, with its share of
// setting battles up, of the leads' entry, and of the steps that replace fainted Pokémon.
func BenchmarkTurn(b *testing.B) {
	dice := newDice(1)
	// So many teams that the processor cannot learn their battles by heart.
	teams := make([]side, 1000)
	for i := range teams {
		teams[i] = anyRentals(dice)
	}
	s := &sim{dice: dice}
	s.over = true
	randomChoice := func(who Side) Choice {
		legal := s.legal(who)
		return legal.nth(dice.below(legal.count()))
	}

	b.ReportAllocs()
	for b.Loop() {
		if s.over {
			s.state = state{}
			s.sides[0] = teams[dice.below(len(teams))]
			s.sides[1] = teams[dice.below(len(teams))]
			s.start()
		}
		for turn := s.turn; s.turn == turn && !s.over; {
			s.step([2]Choice{randomChoice(0), randomChoice(1)})
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "turns/s")
}

// anyRentals lines up six of all the rentals, dealt or not.
func anyRentals(dice *seededDice) side {
	bySpecies := loadRentals().bySpecies
	sd := side{standing: 1<<MaxTeam - 1}
	for sd.size < MaxTeam {
		sets := bySpecies[dice.below(len(bySpecies))]
		if len(sets) == 0 {
			continue
		}
		p := sets[dice.below(len(sets))].ready
		if !slices.ContainsFunc(sd.team[:], func(other pokemon) bool { return other.number == p.number }) {
			sd.team[sd.size] = p
			sd.size++
		}
	}
	return sd
}
