package store

import (
	"errors"
	"path/filepath"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store/internal/boltfile"
)

var (
	noon              = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)
	ash, misty, brock = Person{"1", "Ash"}, Person{"12", "Misty"}, Person{"2", "Brock"}
	errRefused        = errors.New("refused")
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func tempPath(tb testing.TB) string { return filepath.Join(tb.TempDir(), "pokebot.db") }

// openAt opens a store whose file is verified when the test ends.
func openAt(tb testing.TB, path string) *Store {
	tb.Helper()
	s, err := Open(path)
	check(tb, err)
	tb.Cleanup(func() {
		check(tb, s.Close())
		check(tb, Check(path))
	})
	return s
}

func update(tb testing.TB, s *Store, change func(*Tx)) {
	tb.Helper()
	check(tb, s.Update(func(tx *Tx) error { change(tx); return nil }))
}

func view(tb testing.TB, s *Store, read func(*Tx)) {
	tb.Helper()
	check(tb, s.View(func(tx *Tx) error { read(tx); return nil }))
}

var teams = battle.ClassicTeams()

func userWith(team int) User { return User{Classic: Trainer{Entry: battle.Entry{Team: teams[team]}}} }

func battleOf(server string, occasion Occasion, first, second Person, verdict battle.Verdict) Battle {
	return Battle{
		Server: server, Played: noon, Occasion: occasion, Players: [2]Person{first, second}, Verdict: verdict,
		Setup: battle.Setup{Entries: [2]battle.Entry{{Team: teams[40]}, {Team: teams[70]}}, Seed: 1<<64 - 1},
	}
}

// finish settles a game in Kanto, whose players finished in the given places.
func finish(tx *Tx, game Game, mode string, players []Person, places []int, now time.Time) Room {
	room := Room{Kind: "table", Server: "kanto", Phase: PhaseFinished, Ended: now}
	for i, player := range players {
		room.Seats = append(room.Seats, Seat{Person: player, Bot: player.ID == "bot", Place: places[i]})
	}
	return tx.FinishRoom(room, game, mode)
}

func ratingsOf(seats []Seat) (changes []RatingChange) {
	for _, seat := range seats {
		changes = append(changes, seat.Rating)
	}
	return changes
}

func TestEverythingSurvivesReopening(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "pokebot.db")
	s := openAt(t, path)
	fought := battleOf("kanto", Rated, ash, misty, battle.FirstWins)
	_, log, err := battle.Record(fought.Setup)
	check(t, err)
	offer := Room{Kind: battleKind, Phase: PhaseLobby, Host: ash, Due: noon.Add(time.Minute), Seats: []Seat{{Person: ash, Pick: []byte(`"2 3 1"`)}}}
	var pending, answered Room
	update(t, s, func(tx *Tx) {
		tx.PutUser(ash.ID, userWith(5))
		pending, answered, fought = tx.PutRoom(offer, noon), tx.PutRoom(offer, noon), tx.AddBattle(fought, log)
		answered.Phase, answered.Invited, answered.Result = PhaseFinished, misty, fought.ID
		answered = tx.PutRoom(answered, noon)
	})
	check(t, s.Close())

	update(t, openAt(t, path), func(tx *Tx) {
		equal(t, "user", tx.User(ash.ID), userWith(5))
		for _, want := range []Room{pending, answered} {
			got, _ := tx.Room(ParseID(want.ID.String()))
			equal(t, "challenge", got, want)
		}
		equal(t, "open challenges", tx.OpenChallenges(ash.ID, noon), 1)
		equal(t, "open challenges once expired", tx.OpenChallenges(ash.ID, offer.Due), 0)
		equal(t, "log", tx.Log(fought.ID), log)
		equal(t, "history", tx.History(HistoryQuery{User: misty.ID, Server: "kanto", Size: 5}).Results, []Result{fought.result()})
		equal(t, "record", tx.Record(ash.ID, "kanto", Classic).Total, Tally{Wins: 1})
		equal(t, "ID after the clock went back", tx.newID(noon.Add(-time.Hour)), fought.ID+1)
	})
}

func TestConcurrentUpdates(t *testing.T) {
	s := openAt(t, tempPath(t))
	var writers sync.WaitGroup
	var runs atomic.Int64
	for i := range 300 {
		writers.Go(func() {
			want := []error{nil, nil, errRefused}[i%3]
			equal(t, "error", s.Update(func(tx *Tx) error {
				runs.Add(1)
				tx.AddBattle(battleOf("kanto", Rated, ash, misty, battle.FirstWins), battle.Log{})
				return want
			}), want)
		})
	}
	writers.Wait()
	equal(t, "runs", runs.Load(), 300)
	view(t, s, func(tx *Tx) { equal(t, "record", tx.Record(ash.ID, "kanto", Classic).Total, Tally{Wins: 200}) })
}

func TestCloseKeepsExactlyWhatWasConfirmed(t *testing.T) {
	path := tempPath(t)
	s := openAt(t, path)
	var writers, started sync.WaitGroup
	var confirmed atomic.Int64
	for range 32 {
		started.Add(1)
		writers.Go(func() {
			start := sync.OnceFunc(started.Done)
			defer start()
			for {
				if err := s.Update(func(tx *Tx) error {
					finish(tx, Classic, "set", []Person{ash, misty}, []int{1, 2}, noon)
					return nil
				}); err != nil {
					equal(t, "error", err, boltfile.ErrClosed)
					return
				}
				confirmed.Add(1)
				start()
			}
		})
	}
	started.Wait()
	check(t, s.Close())
	writers.Wait()
	equal(t, "View after Close", s.View(func(*Tx) error { return nil }), boltfile.ErrClosed)
	view(t, openAt(t, path), func(tx *Tx) {
		equal(t, "wins", tx.Record(ash.ID, "kanto", Classic).Total.Wins, int(confirmed.Load()))
	})
}

func TestViewCannotWrite(t *testing.T) {
	if openAt(t, tempPath(t)).View(func(tx *Tx) error { tx.PutUser(ash.ID, userWith(1)); return nil }) == nil {
		t.Error("a write in View gave no error")
	}
}
