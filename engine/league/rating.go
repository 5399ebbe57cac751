// Package league has what turns battles into a reason to come back: ratings, gym leaders, the daily
// puzzle and tournaments. Like the rest of the engine it has no clock and no randomness of its own.
package league

import "math"

// FirstRating is where everyone starts.
const FirstRating = 1000

const stake = 32

// Exchange gives the Elo points that pass from the second player to the first. The first's score is 1
// for a win, 0.5 for a draw and 0 for a loss. Each game that the pair has already played that day halves it.
func Exchange(first, second int, score float64, earlierToday int) int {
	expected := 1 / (1 + math.Pow(10, float64(second-first)/400))
	return int(math.Round(math.Ldexp(stake*(score-expected), -earlierToday)))
}
