package store

import (
	"fmt"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

// seasonTest plays classic battles in one server, among members who go by number.
type seasonTest struct {
	*Tx
	t *testing.T
}

func inASeason(t *testing.T, test func(seasonTest)) {
	t.Helper()
	update(t, openAt(t, tempPath(t)), func(tx *Tx) { test(seasonTest{tx, t}) })
}

// beat returns the last of the battles.
func (s seasonTest) beat(winner int, losers ...int) (last Battle) {
	for _, loser := range losers {
		m := battleOf("kanto", Rated, rival(winner), rival(loser), battle.FirstWins)
		m.Played = noon
		last = s.AddBattle(m, battle.Log{})
	}
	return last
}

func (s seasonTest) ladder() Ladder { return Ladder{"kanto", Classic, s.Server("kanto").Season()} }

func (s seasonTest) expectProgress(member, games, opponents int, qualifies bool) {
	s.t.Helper()
	standing, _ := s.Standing(s.ladder(), rival(member).ID)
	p := s.Progress(standing)
	equal(s.t, "games, opponents and whether that is enough", []any{p.Games, p.Opponents, p.Qualifies()}, []any{games, opponents, qualifies})
}

func (s seasonTest) expectPodium(members ...int) {
	s.t.Helper()
	var got, want []string
	for _, standing := range s.Podium(s.ladder()) {
		got = append(got, fmt.Sprint(standing.Rank, ": ", standing.Member.ID))
	}
	for i, member := range members {
		want = append(want, fmt.Sprint(i+1, ": ", rival(member).ID))
	}
	equal(s.t, "podium", got, want)
}

func TestHonoursTakeEnoughGamesAndOpponents(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		s.beat(1, 10, 11, 12, 13)
		s.expectProgress(1, 4, 4, false)
		s.beat(2, 20, 21, 20, 21, 20)
		s.expectProgress(2, 5, 2, false)
		s.expectPodium()

		s.beat(3, 30, 30, 30, 31)
		s.beat(32, 3)
		s.expectProgress(3, 5, 3, true)
		s.expectPodium(3)
		s.SetBanned(rival(3).ID, "kanto", true)
		s.expectPodium()
	})
}

func TestTwentyEqualsGetThreeTrophies(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		for winner := 20; winner > 0; winner-- {
			first := 100 * winner
			s.beat(winner, first, first+1, first+2, first+3, first+4)
		}
		s.expectPodium(20, 19, 18)
	})
}

func TestOpponentsCountOnlyInTheirSeason(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		earlier := s.beat(1, 2, 3, 4)
		s.StartSeason("kanto", noon)
		s.beat(2, 3)
		s.beat(1, 5)
		s.expectProgress(1, 1, 1, false)

		again := s.beat(1, 4, 2)
		s.expectProgress(1, 3, 3, false)
		s.Void(again.ID, noon)
		s.expectProgress(1, 2, 2, false)
		s.Void(earlier.ID, noon)
		s.expectProgress(1, 2, 2, false)
	})
}

func TestErasedOpponentsCountAsOne(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		s.beat(1, 2, 2, 3, 3, 4)
		s.Erase(rival(4).ID, noon)
		s.expectProgress(1, 5, 3, true)

		for range 5 {
			s.Erase(rival(6).ID, noon)
			s.beat(5, 6)
		}
		s.expectProgress(5, 5, 2, false)

		voided := s.beat(7, 8, 9)
		s.Erase(rival(9).ID, noon)
		s.Void(voided.ID, noon)
		s.expectProgress(7, 1, 1, false)

		finish(s.Tx, Classic, "table", []Person{rival(10), rival(11), rival(12), rival(13)}, []int{1, 2, 3, 4}, noon)
		s.Erase(rival(13).ID, noon)
		s.expectProgress(10, 1, 3, false)
	})
}

// asFormat2 takes out what that format did not store.
func (s seasonTest) asFormat2() {
	s.PutServer("kanto", Server{PastSeasons: s.Server("kanto").PastSeasons})
	for _, k := range s.keys(bucket(rivalries), nil) {
		r, _ := rivalries.get(s.Tx, k)
		r.Season, r.ThatSeason = 0, 0
		rivalries.put(s.Tx, k, r)
	}
	for _, k := range s.keys(bucket(standings), nil) {
		standing, _ := standings.get(s.Tx, k)
		standing.Pairings = 0
		standings.put(s.Tx, k, standing)
	}
}

func TestASeasonUnderWayAtTheUpgradeKeepsItsOpponents(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		s.beat(1, 9)
		s.StartSeason("kanto", noon)
		s.beat(1, 2, 2, 3, 4)
		s.asFormat2()
		s.beat(1, 2)
		s.expectProgress(1, 5, 3, true)

		s.StartSeason("kanto", noon)
		s.beat(3, 4)
		s.beat(1, 5)
		s.expectProgress(1, 1, 1, false)
	})
}

func TestAVoidedGameIsNoRepeat(t *testing.T) {
	inASeason(t, func(s seasonTest) {
		first := s.beat(1, 2)
		s.Void(first.ID, noon)
		kept := s.beat(1, 2)
		second := s.beat(1, 2)
		s.Void(second.ID, noon)
		equal(t, "a first game after a void", kept.Ratings, first.Ratings)
		equal(t, "a second game after a void", s.beat(1, 2).Ratings, second.Ratings)
	})
}
