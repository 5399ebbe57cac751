package battle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

const (
	// luckySeeds is how many battles stand for one against MissingNo.
	luckySeeds = 20
	// Each open counter is the best of a few climbs, which is some ten thousand battles in all.
	climbs, swapsPerClimb = 4, 800
)

// Counter is a team that beats another.
type Counter struct {
	// Setup is a battle that it wins, as the first side.
	Setup Setup
	// PercentLeft is the share of its HP that it keeps, on average.
	PercentLeft int
	// PercentWon is below 100 only against MissingNo.
	PercentWon int
}

// margin is the per cent of its HP that the first side keeps or, below zero, that the second does.
func margin(setup Setup) int {
	result, _ := Play(setup) // An unsound setup counts as a draw.
	winner, decided := result.Verdict.Winner()
	if !decided {
		return 0
	}
	var left, whole int
	for _, f := range result.winners.fighters {
		left, whole = left+int(f.hp), whole+int(f.maxHP)
	}
	return (1 - 2*int(winner)) * ((100*left + whole - 1) / whole)
}

// Counters finds up to so many teams that beat the second entry of a setup on its terms, best first.
// In the classic format it tries every team without MissingNo. In the open format it searches, and
// gives what it has when ctx ends; no two of those teams share a species.
func Counters(ctx context.Context, setup Setup, most int, dice *rand.Rand) []Counter {
	var counters []Counter
	if setup.Entries[Second].Team.format == Classic {
		counters = classicCounters(setup)
	} else {
		counters = openCounters(ctx, setup, most, dice)
	}
	slices.SortStableFunc(counters, func(a, b Counter) int { return 1000*(b.PercentWon-a.PercentWon) + b.PercentLeft - a.PercentLeft })
	var best []Counter
	for _, c := range counters {
		sameTeam := func(other Counter) bool { return other.Setup.Entries[First].Team == c.Setup.Entries[First].Team }
		if len(best) < most && c.PercentWon > 50 && !slices.ContainsFunc(best, sameTeam) {
			best = append(best, c)
		}
	}
	return best
}

func classicCounters(setup Setup) (counters []Counter) {
	seeds, lastOrder := 1, ByHP
	if setup.Entries[Second].Team.count(MissingNo) > 0 {
		seeds = luckySeeds
	}
	if setup.Mode == Optimised {
		lastOrder = BySpeed
	}
	for _, team := range ClassicTeams() {
		for order := range lastOrder + 1 {
			setup.Entries[First] = Entry{team, order}
			counters = append(counters, try(setup, seeds))
		}
	}
	return counters
}

func try(setup Setup, seeds int) (c Counter) {
	for seed := range seeds {
		setup.Seed = uint64(seed)
		if left := margin(setup); left > 0 {
			c.Setup, c.PercentLeft, c.PercentWon = setup, c.PercentLeft+left, c.PercentWon+100
		}
	}
	c.PercentLeft, c.PercentWon = c.PercentLeft/seeds, c.PercentWon/seeds
	return c
}

func openCounters(ctx context.Context, setup Setup, most int, dice *rand.Rand) (counters []Counter) {
	var pool Pool
	for species := Species(1); species.isOpen(); species++ {
		pool.Species = append(pool.Species, species)
	}
	with := func(team Team) Setup {
		setup.Entries[First] = Entry{Team: team}
		return setup
	}
	for range min(most, MaxTeamSize*MaxTeamSize) {
		var best Counter
		for climb := 0; climb < climbs && ctx.Err() == nil; climb++ {
			team := pool.Tune(pool.Random(dice), swapsPerClimb, dice, func(team Team) int { return margin(with(team)) })
			if c := try(with(team), 1); c.PercentLeft > best.PercentLeft {
				best = c
			}
		}
		counters = append(counters, best)
		pool.Species = slices.DeleteFunc(pool.Species, func(s Species) bool { return best.Setup.Entries[First].Team.count(s) > 0 })
	}
	return counters
}

// TurningPoint is the index of the round that gave the winner a lead in its share of HP that it never
// lost. If it led all along, or nobody won, it is the round that moved the balance most.
func (l Log) TurningPoint() int {
	lead := func(rounds int) int {
		teams := l.After(rounds)
		return teams[First].HP()*l.Teams[Second].HP() - teams[Second].HP()*l.Teams[First].HP()
	}
	end, widest, widestSwing := lead(len(l.Rounds)), 0, 0
	for index := range slices.Backward(l.Rounds) {
		if index > 0 && end != 0 && lead(index)*end <= 0 {
			return index
		}
		if swing := (lead(index+1) - lead(index)) * cmp.Or(end, 1); swing >= widestSwing {
			widest, widestSwing = index, swing
		}
	}
	return widest
}
