package league

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// minWinRate keeps an opponent who lost early and left from costing too much.
const minWinRate = 0.25

// Standing is how an entrant has done in a tournament.
type Standing struct {
	Entrant int
	// Place is from 1. Those who went out in the same round of a knockout share one, and so do those who are still in it.
	Place int
	// Wins, Losses and Ties count bouts. A bye is a win in Swiss, and otherwise nothing. A top cut is not counted.
	Wins, Losses, Ties int
	// OpponentsWinRate is from 0 to 1, and is worked out only for Swiss.
	OpponentsWinRate float64

	// tieBreaks order those who have the same score, the greater first.
	tieBreaks [2]float64
}

// halfPoints counts a win as two and a tie as one.
func (s Standing) halfPoints() int { return 2*s.Wins + s.Ties }

// Standings lists every entrant, the best first.
func (t *Tournament) Standings() []Standing {
	rows := t.ranked()
	knockout := t.Bracket.places()
	leader := Undecided
	if first := slices.IndexFunc(rows, func(s Standing) bool { return !t.Dropped[s.Entrant] }); first >= 0 && t.Bracket == nil {
		leader = rows[first].Entrant // One who has dropped out keeps their record, but cannot be first.
	}
	stage := func(s Standing) int {
		if s.Entrant == leader {
			return 1
		}
		return cmp.Or(knockout[s.Entrant], math.MaxInt)
	}
	slices.SortStableFunc(rows, func(a, b Standing) int { return cmp.Compare(stage(a), stage(b)) })
	for i := range rows {
		rows[i].Place = cmp.Or(knockout[rows[i].Entrant], i+1)
	}
	return rows
}

// leftByRank lists those who have not dropped out, the best in the table first.
func (t *Tournament) leftByRank() []Standing {
	return slices.DeleteFunc(t.ranked(), func(s Standing) bool { return t.Dropped[s.Entrant] })
}

// ranked orders the entrants by score, then by the system's tie-breaks, and then by seed. A knockout has only its seeds.
func (t *Tournament) ranked() []Standing {
	rounds := t.Table
	if t.System == Knockout {
		rounds = t.Bracket
	}
	bouts := slices.DeleteFunc(slices.Concat(rounds...), isUndecided)
	met := slices.DeleteFunc(slices.Clone(bouts), func(b Bout) bool { return b.IsBye() })

	byEntrant := tally(len(t.Seeds), met)
	switch t.System {
	case Swiss:
		breakSwissTies(byEntrant, met)
		for _, bout := range bouts {
			if bout.IsBye() {
				byEntrant[bout.Winner].Wins++
			}
		}
	case RoundRobin:
		breakRoundRobinTies(byEntrant, met)
	case Knockout:
	}

	var rows []Standing
	for _, entrant := range t.Seeds {
		rows = append(rows, byEntrant[entrant])
	}
	if t.System != Knockout {
		slices.SortStableFunc(rows, func(a, b Standing) int {
			return cmp.Or(cmp.Compare(b.halfPoints(), a.halfPoints()), slices.Compare(b.tieBreaks[:], a.tieBreaks[:]))
		})
	}
	return rows
}

// tally counts bouts that are decided and are not byes, by entrant.
func tally(entrants int, bouts []Bout) []Standing {
	rows := make([]Standing, entrants)
	for entrant := range rows {
		rows[entrant].Entrant = entrant
	}
	for _, bout := range bouts {
		for _, entrant := range bout.Entrants {
			switch bout.Winner {
			case entrant:
				rows[entrant].Wins++
			case Tied:
				rows[entrant].Ties++
			default:
				rows[entrant].Losses++
			}
		}
	}
	return rows
}

// breakSwissTies goes by the opponents' win rate, and then by that of their opponents. Byes count in neither.
func breakSwissTies(rows []Standing, bouts []Bout) {
	rates := make([]float64, len(rows))
	for entrant, row := range rows {
		played := max(row.Wins+row.Losses+row.Ties, 1)
		rates[entrant] = max(float64(row.halfPoints())/float64(2*played), minWinRate)
	}
	opponents := meanOfOpponents(rates, bouts)
	theirs := meanOfOpponents(opponents, bouts)
	for entrant := range rows {
		rows[entrant].OpponentsWinRate = opponents[entrant]
		rows[entrant].tieBreaks = [2]float64{opponents[entrant], theirs[entrant]}
	}
}

// meanOfOpponents rounds, so that equal records stay equal in whatever order they were added up.
func meanOfOpponents(values []float64, bouts []Bout) []float64 {
	const precision = 1e9
	means := make([]float64, len(values))
	counts := make([]int, len(values))
	for _, bout := range bouts {
		for _, entrant := range bout.Entrants {
			means[entrant] += values[bout.Opponent(entrant)]
			counts[entrant]++
		}
	}
	for entrant, sum := range means {
		means[entrant] = math.Round(precision*sum/float64(max(counts[entrant], 1))) / precision
	}
	return means
}

// breakRoundRobinTies goes by the bouts among those who are level, and then by the scores of those whom each has beaten.
func breakRoundRobinTies(rows []Standing, bouts []Bout) {
	for _, bout := range bouts {
		for _, entrant := range bout.Entrants {
			var share float64
			switch bout.Winner {
			case entrant:
				share = 1
			case Tied:
				share = 0.5
			}
			own, opponent := &rows[entrant], rows[bout.Opponent(entrant)]
			if own.halfPoints() == opponent.halfPoints() {
				own.tieBreaks[0] += share
			}
			own.tieBreaks[1] += share * float64(opponent.halfPoints())
		}
	}
}

// SeasonPoints is what a place earns among so many players. The last earn 1, and each halving of the field that
// a player outlasts is worth more than the one before: 1, 3, 6, 10 and so on.
func SeasonPoints(place, players int) int {
	halvings := max(bits.Len(uint(max(players, 1)-1))-bits.Len(uint(place-1)), 0)
	return (halvings + 1) * (halvings + 2) / 2
}
