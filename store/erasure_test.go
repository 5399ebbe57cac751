package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/waits"
)

var leaver = Person{"424242424242", "Leaver"}

func rival(n int) Person { return Person{fmt.Sprint("9000", n), fmt.Sprint("Rival", n)} }

// playMany has the leaver fight so many battles, of which every fifth is private.
func playMany(tb testing.TB, s *Store, battles, opponents int) (ids []ID) {
	tb.Helper()
	_, log, err := battle.Record(battleOf("kanto", Rated, leaver, ash, battle.FirstWins).Setup)
	check(tb, err)
	for len(ids) < battles {
		update(tb, s, func(tx *Tx) {
			for range min(battles-len(ids), 2000) {
				m := battleOf("kanto", Rated, leaver, rival(len(ids)%opponents), battle.FirstWins)
				if len(ids)%5 == 4 {
					m.Occasion, m.Players[battle.Second] = Practice, Person{}
				}
				ids = append(ids, tx.AddBattle(m, log).ID)
			}
		})
	}
	return ids
}

// openPaused opens a store in which an erasure goes on only when the test says so.
func openPaused(t *testing.T, path string) *Store {
	t.Helper()
	s, err := open(path, Options{})
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func countKeys(t *testing.T, s *Store, prefix key, in ...bucket) (count int) {
	t.Helper()
	view(t, s, func(tx *Tx) {
		for _, b := range in {
			count += len(tx.keys(b, prefix))
		}
	})
	return count
}

func scrubbed(t *testing.T, s *Store) bool {
	t.Helper()
	needed, err := s.Scrub()
	check(t, err)
	return needed
}

// outOfReach reads the leaver's old battles in every way that there is.
func outOfReach(t *testing.T, s *Store, ids []ID) {
	t.Helper()
	view(t, s, func(tx *Tx) {
		equal(t, "export", tx.Export(leaver.ID), Export{UserID: leaver.ID})
		for _, from := range []ID{0, ids[0], ids[len(ids)-2]} {
			equal(t, "history", tx.History(HistoryQuery{User: leaver.ID, Server: "kanto", WithPrivate: true, From: from, Size: 5}), HistoryPage{})
		}
		seen := []any{tx.Standings(Ladder{"kanto", Classic, 1}, 0, 10)}
		for i, id := range ids {
			m, found := tx.Battle(id)
			equal(t, "a battle is there unless it was private", found, i%5 != 4)
			r, _ := tx.Result(id)
			seen = append(seen, m, r)
		}
		for _, opponent := range []Person{rival(0), rival(98)} {
			equal(t, "their tally", tx.HeadToHead(leaver.ID, "kanto", Classic, opponent.ID), Tally{})
			equal(t, "the opponent's tally", tx.HeadToHead(opponent.ID, "kanto", Classic, leaver.ID), Tally{})
			seen = append(seen, tx.Export(opponent.ID), tx.History(HistoryQuery{User: opponent.ID, Server: "kanto", Size: 5}))
		}
		text, err := json.Marshal(seen)
		check(t, err)
		equal(t, "others see the id or name", bytes.Contains(text, []byte(leaver.ID)) || bytes.Contains(text, []byte(leaver.Name)), false)
	})
}

func TestErasureGoesInBatchesAndHidesAllAtOnce(t *testing.T) {
	path := tempPath(t)
	s := openPaused(t, path)
	ids := playMany(t, s, 900, 400)
	left := func() int { return countKeys(t, s, keyOf(leaver.ID), history, bucket(rivalries)) }

	before := left()
	update(t, s, func(tx *Tx) { tx.Erase(leaver.ID, noon) })
	for countKeys(t, s, nil, bucket(erasures)) > 0 {
		equal(t, "entries erased by one transaction", before-left(), erasureBatch)
		outOfReach(t, s, ids)
		before = left()
		update(t, s, func(tx *Tx) { tx.continueErasure(erasure{leaver.ID, tx.erasedBefore(leaver.ID)}) })
	}
	outOfReach(t, s, ids)
	equal(t, "battles and logs left", countKeys(t, s, nil, bucket(battles), logs), 2*720)
	equal(t, "rewritten", scrubbed(t, s), true)
	file := readFile(t, path)
	equal(t, "in the file", bytes.Contains(file, []byte(leaver.ID)) || bytes.Contains(file, []byte(leaver.Name)), false)
}

func waitForErasures(tb testing.TB, s *Store) {
	tb.Helper()
	for pending := true; pending; time.Sleep(time.Millisecond) {
		view(tb, s, func(tx *Tx) { pending = tx.hasPrefix(bucket(erasures), nil) })
	}
}

func TestErasureFinishesAfterARestartAndKeepsNewBattles(t *testing.T) {
	path := tempPath(t)
	s := openPaused(t, path)
	playMany(t, s, 900, 400)
	var fresh Battle
	update(t, s, func(tx *Tx) { tx.Erase(leaver.ID, noon.Add(-time.Hour)) }) // The clock has gone back.
	// This rival sorts last, so the old tally is still stored.
	update(t, s, func(tx *Tx) {
		fresh = tx.AddBattle(battleOf("kanto", Rated, leaver, rival(398), battle.SecondWins), battle.Log{})
	})
	onlyTheNewBattle := func(s *Store) {
		view(t, s, func(tx *Tx) {
			equal(t, "history", tx.History(HistoryQuery{User: leaver.ID, Server: "kanto", WithPrivate: true, Size: 5}), HistoryPage{Results: []Result{fresh.result()}})
			equal(t, "exported", tx.Export(leaver.ID).Battles, []Battle{fresh})
			equal(t, "record", tx.Record(leaver.ID, "kanto", Classic).Total, Tally{Losses: 1})
			equal(t, "their tally", tx.HeadToHead(leaver.ID, "kanto", Classic, rival(398).ID), Tally{Losses: 1})
			equal(t, "the opponent's tally", tx.HeadToHead(rival(398).ID, "kanto", Classic, leaver.ID), Tally{Wins: 1})
		})
	}
	onlyTheNewBattle(s)
	equal(t, "jobs left at the stop", countKeys(t, s, nil, bucket(erasures)), 1)
	check(t, s.Close())

	s = openAt(t, path)
	waitForErasures(t, s)
	onlyTheNewBattle(s)
	equal(t, "entries left", countKeys(t, s, keyOf(leaver.ID), history, bucket(rivalries)), 2)
}

func TestTwoLongErasuresAtOnceLeaveNothing(t *testing.T) {
	s := openAt(t, tempPath(t))
	playMany(t, s, 900, 1)
	update(t, s, func(tx *Tx) {
		tx.Erase(leaver.ID, noon)
		tx.Erase(rival(0).ID, noon)
		tx.Erase(leaver.ID, noon)
	})
	waitForErasures(t, s)
	equal(t, "entries left", countKeys(t, s, nil, buckets...), countKeys(t, s, nil, bucket(meta)))
}

// The free pages may still name one who has no record left, as after they have joined sign-ups and left again.
func TestErasingOneWithNoRecordsStillRewritesTheFile(t *testing.T) {
	s := openAt(t, tempPath(t))
	playMany(t, s, 5, 1)
	update(t, s, func(tx *Tx) { tx.Erase("stranger", noon) })
	equal(t, "rewritten", scrubbed(t, s), true)
}

func TestErasingDuringARewriteCallsForAnother(t *testing.T) {
	s := openAt(t, tempPath(t))
	playMany(t, s, 5, 1)
	update(t, s, func(tx *Tx) {
		tx.Erase(leaver.ID, noon)
		atTheStart, _ := meta.get(tx, erasedKey)
		tx.Erase(rival(0).ID, noon)
		tx.noteScrubbed(atTheStart)
	})
	equal(t, "rewritten", scrubbed(t, s), true)
	equal(t, "rewritten again", scrubbed(t, s), false)
}

func TestSweepGoesThroughEveryBatch(t *testing.T) {
	s := openAt(t, tempPath(t))
	update(t, s, func(tx *Tx) {
		for n := range 3 * sweepBatch {
			tx.Claim(fmt.Sprint(n), noon.Add(time.Duration(n%2)*time.Hour))
		}
	})
	check(t, s.DeleteExpired(noon.Add(time.Hour)))
	equal(t, "claims left", countKeys(t, s, nil, bucket(claims)), 3*sweepBatch/2)
}

// addBattle is a write by other members.
func addBattle(tb testing.TB, s *Store, n int) {
	equal(tb, "error", s.Update(func(tx *Tx) error {
		tx.AddBattle(battleOf("kanto", Rated, rival(n%1000), rival(1000+n%777), battle.FirstWins), battle.Log{})
		return nil
	}), nil)
}

func BenchmarkErasing100000Battles(b *testing.B) {
	s := openAt(b, tempPath(b))
	playMany(b, s, 100_000, 10_000)
	waits.Report(b, 500, func(n int) { addBattle(b, s, n) }, func() {
		update(b, s, func(tx *Tx) { tx.Erase(leaver.ID, noon) })
		waitForErasures(b, s)
	})
}
