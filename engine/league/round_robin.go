package league

import "slices"

// roundRobinRounds lets everyone meet everyone. With an odd number, each sits one round out.
func roundRobinRounds(entrants int) int { return entrants - 1 + entrants%2 }

// pairRoundRobin gives a round, counting from 0. The first seed stays put while the rest turn about it, so the best two meet last.
// The schedule is fixed, and so has the bouts of those who have dropped out too.
func pairRoundRobin(seeds []int, round int) []Bout {
	turning := slices.Clone(seeds[1:])
	if len(seeds)%2 == 1 {
		turning = append(turning, Bye)
	}
	split := len(turning) - round
	circle := slices.Concat(seeds[:1], turning[split:], turning[:split])

	var bouts []Bout
	for i := range len(circle) / 2 {
		bouts = append(bouts, newBout(circle[i], circle[len(circle)-1-i]))
	}
	return bouts
}
