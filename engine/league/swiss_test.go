package league_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/league"
)

// randomSwiss has ties, bouts that neither comes to, and entrants who drop out at a rate. It checks each round as it is drawn.
func randomSwiss(t *testing.T, entrants int, dropRate float64, dice *rand.Rand) *league.Tournament {
	event := seeded(league.Swiss, 1, entrants)
	for more := true; more; more = event.Advance() {
		round := event.Round()
		if event.Bracket == nil {
			expectEachPairedOnce(t, event)
		}
		for i, bout := range round {
			switch roll := dice.IntN(20); {
			case bout.Winner != league.Undecided:
			case roll == 0:
				event.DecideByScore(&round[i])
			case roll == 1:
				round[i].Walkover(false, false)
			default:
				round[i].Winner = bout.Entrants[roll%2]
			}
		}
		for entrant := range event.Dropped {
			if event.Bracket == nil && dice.Float64() < dropRate {
				event.Dropped[entrant] = true
			}
		}
	}
	return event
}

func expectEachPairedOnce(t *testing.T, event *league.Tournament) {
	t.Helper()
	times := map[int]int{}
	for _, bout := range event.Round() {
		times[bout.Entrants[0]]++
		times[bout.Entrants[1]]++
	}
	for entrant, dropped := range event.Dropped {
		if dropped && times[entrant] != 0 || !dropped && times[entrant] != 1 || times[league.Bye] > 1 {
			t.Fatalf("entrant %d (dropped: %t) is in %d bouts of %v", entrant, dropped, times[entrant], event.Round())
		}
	}
}

func forRandomSwisses(t *testing.T, check func(event *league.Tournament, dropRate float64)) {
	dice := rand.New(rand.NewPCG(5, 6))
	for _, entrants := range []int{3, 4, 5, 6, 7, 8, 9, 12, 16, 17, 31, 33, 64, 65, 127, league.MaxEntrants} {
		// Small events are the ones that can run out of pairs.
		for range 256 / entrants {
			for _, dropRate := range []float64{0, 0.1, 0.4} {
				check(randomSwiss(t, entrants, dropRate, dice), dropRate)
			}
		}
	}
}

func TestSwissNeverRepeatsAPairOrABye(t *testing.T) {
	cutShort := 0
	forRandomSwisses(t, func(event *league.Tournament, dropRate float64) {
		met := map[[2]int]bool{}
		for _, bout := range slices.Concat(event.Table...) {
			pair := [2]int{min(bout.Entrants[0], bout.Entrants[1]), max(bout.Entrants[0], bout.Entrants[1])}
			if met[pair] {
				t.Fatalf("%v comes twice in %v", pair, event.Table)
			}
			met[pair] = true
		}
		if len(event.Table) < event.TableRounds() {
			cutShort++
			if left := entrantsLeft(event); len(left) > 1 && canBePaired(left, met) {
				t.Fatalf("at a drop rate of %v it ended with %v still to pair, after %v", dropRate, left, event.Table)
			}
		}
	})
	if cutShort == 0 {
		t.Error("no event ran out of pairs, so that case went untested")
	}
}

func entrantsLeft(event *league.Tournament) (left []int) {
	for entrant, dropped := range event.Dropped {
		if !dropped {
			left = append(left, entrant)
		}
	}
	return left
}

// canBePaired tries every way. The entrants are in rising order.
func canBePaired(left []int, met map[[2]int]bool) bool {
	if len(left)%2 == 1 {
		left = slices.Concat([]int{league.Bye}, left)
	}
	for i := 1; i < len(left); i++ {
		if !met[[2]int{left[0], left[i]}] && canBePaired(slices.Concat(left[1:i], left[i+1:]), met) {
			return true
		}
	}
	return len(left) == 0
}

// recount works out an entrant's score, their win rate without byes, and their opponents, from the bouts alone.
func recount(event *league.Tournament, entrant int) (score, rate float64, opponents []int) {
	byes := 0.0
	for _, bout := range slices.Concat(event.Table...) {
		switch {
		case bout.Side(entrant) < 0:
			continue
		case bout.IsBye():
			byes++
			continue
		case bout.Winner == entrant:
			score++
		case bout.Winner == league.Tied:
			score += 0.5
		}
		opponents = append(opponents, bout.Opponent(entrant))
	}
	return score + byes, max(score/float64(max(len(opponents), 1)), 0.25), opponents
}

func TestSwissBreaksTiesByOpponentsWinRate(t *testing.T) {
	broken := 0
	forRandomSwisses(t, func(event *league.Tournament, _ float64) {
		cut := event.Bracket
		event.Bracket = nil
		scores, rates := recountAll(event)
		left := slices.DeleteFunc(event.Standings(), func(row league.Standing) bool { return event.Dropped[row.Entrant] })
		for i, row := range left {
			if math.Abs(row.OpponentsWinRate-rates[row.Entrant]) > 1e-6 {
				t.Fatalf("%+v should have a rate of %v", row, rates[row.Entrant])
			}
			above := left[max(i-1, 0)].Entrant
			level, gap := scores[above] == scores[row.Entrant], rates[above]-rates[row.Entrant]
			if scores[above] < scores[row.Entrant] || level && gap < -1e-6 {
				t.Fatalf("%d is above %d in %+v", above, row.Entrant, left)
			}
			if level && gap > 1e-6 {
				broken++
			}
			madeIt := cut != nil && slices.ContainsFunc(cut[0], func(b league.Bout) bool { return b.Side(row.Entrant) >= 0 })
			if len(left) > 1 && madeIt != (i < event.Cut()) {
				t.Fatalf("number %d in the table is in the cut of %d: %t", i+1, event.Cut(), madeIt)
			}
		}
	})
	if broken == 0 {
		t.Error("no tie was broken")
	}
}

func recountAll(event *league.Tournament) (scores, opponentsRates []float64) {
	var rates []float64
	var opponents [][]int
	for entrant := range event.Seeds {
		score, rate, met := recount(event, entrant)
		scores, rates, opponents = append(scores, score), append(rates, rate), append(opponents, met)
	}
	opponentsRates = make([]float64, len(scores))
	for entrant, met := range opponents {
		for _, opponent := range met {
			opponentsRates[entrant] += rates[opponent] / float64(len(met))
		}
	}
	return scores, opponentsRates
}

func TestSwissPairsEqualScores(t *testing.T) {
	event := seeded(league.Swiss, 1, league.MaxEntrants)
	if first := event.Round()[0].Entrants; first != [2]int{0, 64} {
		t.Errorf("the best seed begins with %v", first)
	}
	dice, wins, unequal := rand.New(rand.NewPCG(7, 8)), map[int]int{}, 0
	playOut(event, func(b *league.Bout) {
		if event.Bracket == nil && wins[b.Entrants[0]] != wins[b.Entrants[1]] {
			unequal++
		}
		b.Winner = b.Entrants[dice.IntN(2)]
		wins[b.Winner]++
	})
	// Groups of an odd size leave a few to be paired down.
	if bouts := 7 * 64; len(event.Table) != 7 || len(event.Bracket) != 3 || unequal > bouts/20 {
		t.Errorf("%d rounds and a cut of %d, with %d unequal bouts", len(event.Table), len(event.Bracket), unequal)
	}
}
