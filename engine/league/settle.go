package league

import (
	"cmp"
	"math"
	"slices"
)

// OutcomeOf says how a game ended for one player, given everyone's places: 1 if theirs alone is the
// lowest, 0 if they share the lowest, and otherwise -1.
func OutcomeOf(places []int, player int) int {
	outcome := 1
	for other, place := range places {
		if other != player {
			outcome = min(outcome, cmp.Compare(place, places[player]))
		}
	}
	return outcome
}

// NextStreak extends a streak, which counts wins in a row or, below zero, losses. A draw ends either.
func NextStreak(streak, outcome int) int {
	if streak*outcome <= 0 {
		return outcome
	}
	return streak + outcome
}

// TableCounts reports whether a poker table is rated, given its members' places and whether each ever bet or
// called. A member must have won it, and by playing: nobody gains by waiting for the others to lose or leave.
func TableCounts(places []int, played []bool) bool {
	for member, place := range places {
		if place == 1 && !played[member] {
			return false
		}
	}
	return slices.Contains(places, 1)
}

// Gains gives the Elo points that each player gains or loses. The winner has an [Exchange] with each other player,
// shared out so that a game of any size stakes as much as a duel. Losers have none between them, since at a
// table a good place can be had by folding. The gains add up to zero.
// earlierToday[i][j] counts the games that players i and j have already played that day.
func Gains(ratings, places []int, earlierToday [][]int) []int {
	gains := make([]int, len(ratings))
	opponents := float64(len(ratings) - 1)
	for i := range ratings {
		for j := range i {
			if OutcomeOf(places, i) < 0 && OutcomeOf(places, j) < 0 {
				continue
			}
			score := float64(cmp.Compare(places[i], places[j])+1) / 2
			points := float64(Exchange(ratings[j], ratings[i], score, earlierToday[j][i]))
			share := int(math.Round(points / opponents))
			gains[j] += share
			gains[i] -= share
		}
	}
	return gains
}
