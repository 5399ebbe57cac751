package store

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/league"
)

func TestLadderAgreesWithASortedList(t *testing.T) {
	const members = 60
	s, dice, ladder := openAt(t, tempPath(t)), rand.New(rand.NewPCG(1, 2)), Ladder{"kanto", Classic, 1}
	ratings := map[string]int{}
	update(t, s, func(tx *Tx) {
		for game := range 200 {
			first := dice.IntN(members)
			players := [2]Person{{ID: strconv.Itoa(first)}, {ID: strconv.Itoa((first + 1 + dice.IntN(members-1)) % members)}}
			places := []int{1 + dice.IntN(2), 1 + dice.IntN(2)}
			changes := ratingsOf(finish(tx, Classic, "set", players[:], places, noon.Add(time.Duration(game)*time.Hour)).Seats)
			ratings[players[0].ID], ratings[players[1].ID] = changes[0].After, changes[1].After
		}
	})
	view(t, s, func(tx *Tx) {
		var listed []Standing
		for from := 0; from < tx.LadderSize(ladder); from += 7 {
			listed = append(listed, tx.Standings(ladder, from, 7)...)
		}
		equal(t, "members", len(listed), len(ratings))
		total := 0
		for place, standing := range listed {
			own, _ := tx.Standing(ladder, standing.Member.ID)
			equal(t, "their own standing", own, standing)
			equal(t, "rating", standing.Rating, ratings[standing.Member.ID])
			equal(t, "rank", standing.Rank, 1+slices.IndexFunc(listed, func(other Standing) bool { return other.Rating <= standing.Rating }))
			equal(t, "in order", standing.Rating <= listed[max(place-1, 0)].Rating, true)
			delete(ratings, standing.Member.ID)
			total += standing.Rating
		}
		equal(t, "all points", total, len(listed)*league.FirstRating)
	})
}
