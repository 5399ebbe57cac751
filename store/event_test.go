package store

import (
	"fmt"
	"testing"
)

// holdEvent finishes a tournament in Kanto.
func holdEvent(tx *Tx, placings ...Placing) ID {
	var players []Person
	var places []int
	for _, placing := range placings {
		players = append(players, placing.Person)
		places = append(places, placing.Place)
	}
	id := finish(tx, "", "", players, places, noon).ID
	tx.AddEvent(id, "kanto", placings, noon)
	return id
}

func eventLines(standings []Standing) (lines []string) {
	for _, s := range standings {
		lines = append(lines, fmt.Sprintf("%d. %s %d %v", s.Rank, s.Member.Name, s.Rating, s.Events))
	}
	return lines
}

func (s seasonTest) expectEvents(season int, lines ...string) {
	s.t.Helper()
	ladder := Ladder{"kanto", Events, season}
	equal(s.t, "standings", eventLines(s.Standings(ladder, 0, 10)), lines)
	equal(s.t, "size", s.LadderSize(ladder), len(lines))
}

func TestEventsAddUpByTheSeasonAndCanBeVoided(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		first := holdEvent(s.Tx, Placing{ash, 1, 10}, Placing{misty, 2, 6}, Placing{brock, 3, 4}, Placing{Person{}, 3, 4})
		second := holdEvent(s.Tx, Placing{misty, 1, 8}, Placing{ash, 4, 4})
		s.AddEvent(second, "kanto", []Placing{{misty, 1, 8}}, noon) // A repeat adds nothing.
		s.expectEvents(1, "1. Ash 14 {2 1 1}", "1. Misty 14 {2 1 1}", "3. Brock 4 {1 0 3}")

		s.StartSeason("kanto", noon)
		holdEvent(s.Tx, Placing{brock, 1, 5}, Placing{ash, 2, 0})
		equal(t, "voided", s.Void(first, noon), true)
		s.expectEvents(1, "1. Misty 8 {1 1 1}", "2. Ash 4 {1 0 4}")
		s.expectEvents(2, "1. Brock 5 {1 1 1}", "2. Ash 0 {1 0 2}")
		equal(t, "champion", s.Champion("kanto").User, brock.ID)

		equal(t, "placings exported", len(s.Export(ash.ID).Placings), 2)
		s.Erase(ash.ID, noon)
		equal(t, "export", s.Export(ash.ID), Export{UserID: ash.ID})
		s.expectEvents(1, "1. Misty 8 {1 1 1}")
	})
}

func TestThePodiumOfEventsGoesByPointsTitlesAndBestPlace(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		podium := func() []string { return eventLines(s.Podium(Ladder{"kanto", Events, 1})) }
		holdEvent(s.Tx, Placing{rival(1), 1, 9}, Placing{rival(2), 2, 0})
		s.SetBanned(rival(1).ID, "kanto", true)
		equal(t, "with a ban, or one tournament and no title", podium(), nil)

		holdEvent(s.Tx, Placing{rival(3), 5, 4}, Placing{rival(4), 3, 4}, Placing{rival(5), 3, 4}, Placing{rival(6), 1, 2})
		holdEvent(s.Tx, Placing{rival(6), 1, 2}, Placing{rival(7), 2, 1})
		holdEvent(s.Tx, Placing{rival(2), 1, 4}, Placing{rival(7), 2, 1})
		for range 2 {
			holdEvent(s.Tx, Placing{rival(3), 9, 0}, Placing{rival(4), 9, 0}, Placing{rival(5), 9, 0})
		}
		equal(t, "podium", podium(), []string{"1. Rival6 4 {2 2 1}", "2. Rival2 4 {2 1 1}", "3. Rival4 4 {3 0 3}", "3. Rival5 4 {3 0 3}"})
	})
}
