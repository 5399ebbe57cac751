package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/pokebot/pokebot/engine/battle"
)

func newBackups(t *testing.T) Backups { return Backups{Database: tempPath(t), Folder: t.TempDir()} }

// session opens the database, lets use have it, and closes it.
func session(t *testing.T, b Backups, use func(*Store)) {
	t.Helper()
	s, err := OpenWith(b.Database, Options{BackupDir: b.Folder, Logger: slog.New(slog.DiscardHandler)})
	check(t, err)
	defer func() { check(t, s.Close()) }()
	use(s)
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	check(t, os.WriteFile(to, readFile(t, from), 0o600))
}

// inEachWayToRestore runs a test with each way in which an owner can replace a lost database.
func inEachWayToRestore(t *testing.T, test func(t *testing.T, b Backups, restore func(backup string))) {
	for _, way := range []string{"restore", "by hand"} {
		t.Run(way, func(t *testing.T) {
			b := newBackups(t)
			test(t, b, func(backup string) {
				check(t, os.RemoveAll(filepath.Dir(b.Database)))
				check(t, os.Mkdir(filepath.Dir(b.Database), 0o700))
				if way == "by hand" {
					copyFile(t, backup, b.Database)
					return
				}
				_, _, err := b.Restore(backup, time.Now())
				check(t, err)
			})
		})
	}
}

func roomsIn(t *testing.T, s *Store, phase Phase) (list []Room) {
	t.Helper()
	view(t, s, func(tx *Tx) {
		for _, room := range rooms.scan(tx, nil) {
			if room.Phase == phase {
				list = append(list, room)
			}
		}
	})
	return list
}

func startGame(t *testing.T, s *Store) {
	t.Helper()
	update(t, s, func(tx *Tx) {
		tx.PutRoom(Room{
			Kind: "live", Phase: PhaseRunning, Seats: []Seat{{Person: ash}, {Person: misty}}, Due: noon, Messages: Messages{Card: CardAddress{ID: "card"}},
		}, noon)
	})
}

func marksOf(t *testing.T, b Backups, folder string) []string {
	t.Helper()
	names, err := namesIn(b.marksFolder(folder))
	check(t, err)
	return names
}

func TestAnErasureOutlastsARestoreAndSparesLaterPlay(t *testing.T) {
	inEachWayToRestore(t, func(t *testing.T, b Backups, restore func(string)) {
		before, after := b.DailyPath(noon), b.DailyPath(noon.AddDate(0, 0, 1))
		var ids []ID
		session(t, b, func(s *Store) {
			ids = playMany(t, s, 3*erasureBatch, 100)
			check(t, s.Backup(before))
			update(t, s, func(tx *Tx) { tx.Erase(leaver.ID, noon.Add(-time.Hour)) }) // The clock has gone back.
			update(t, s, func(tx *Tx) { tx.PutUser(leaver.ID, userWith(7)) })
			check(t, s.Backup(after))
			update(t, s, func(tx *Tx) { tx.Erase(ash.ID, noon) }) // So each backup lacks an erasure.
		})
		check(t, b.ExpireErasureMarks())
		keeps := func(team int) func(*Store) {
			return func(s *Store) {
				view(t, s, func(tx *Tx) { equal(t, "what they saved afterwards", tx.User(leaver.ID), userWith(team)) })
			}
		}

		restore(before)
		session(t, b, func(s *Store) {
			outOfReach(t, s, ids)
			equal(t, "rewritten", scrubbed(t, s), true)
			equal(t, "their id is in the file", bytes.Contains(readFile(t, b.Database), []byte(leaver.ID)), false)
			update(t, s, func(tx *Tx) { tx.PutUser(leaver.ID, userWith(9)) })
		})
		session(t, b, keeps(9))
		restore(after)
		session(t, b, keeps(7))
	})
}

func TestAMarkLastsAsLongAsAnOlderCopy(t *testing.T) {
	b := newBackups(t)
	older := b.DailyPath(noon.AddDate(1, 0, 0)) // Its date misleads.
	session(t, b, func(s *Store) {
		update(t, s, func(tx *Tx) { tx.PutUser(leaver.ID, userWith(1)) })
		check(t, s.Backup(older))
		for range 3 {
			update(t, s, func(tx *Tx) { tx.Erase(leaver.ID, noon) })
		}
		check(t, s.Backup(b.DailyPath(noon)))
	})
	check(t, b.ExpireErasureMarks())
	marks := marksOf(t, b, b.Folder)
	if len(marks) != 1 || strings.Contains(marks[0], leaver.ID) {
		t.Fatalf("marks = %q, want one that does not have the id", marks)
	}

	replaced := b.Database + ".replaced-20260101-000000.000"
	copyFile(t, older, replaced)
	for _, path := range []string{older, replaced} {
		equal(t, "marks before the last older copy goes", marksOf(t, b, b.Folder), marks)
		check(t, os.Remove(path))
		check(t, b.ExpireErasureMarks())
	}
	equal(t, "marks at the end", len(marksOf(t, b, b.Folder)), 0)
}

func TestThereIsNoErasureWithoutAMarkNorAMarkWithoutAnErasure(t *testing.T) {
	b := newBackups(t)
	erase := func(tx *Tx) error { tx.Erase(leaver.ID, noon); return nil }
	session(t, b, func(s *Store) {
		update(t, s, func(tx *Tx) { tx.PutUser(leaver.ID, userWith(1)) })
		check(t, s.Backup(b.DailyPath(noon)))
		err := s.Update(func(tx *Tx) error { tx.Erase(leaver.ID, noon); tx.fail(errRefused); return nil })
		equal(t, "refused", err, errRefused)
		equal(t, "marks of a failed erasure", len(marksOf(t, b, b.Folder)), 0)

		check(t, os.RemoveAll(b.marksFolder(b.Folder)))
		check(t, os.WriteFile(b.marksFolder(b.Folder), nil, 0o600)) // It is in the way.
		equal(t, "not saved", errors.Is(s.Update(erase), ErrNotSaved), true)
		view(t, s, func(tx *Tx) { equal(t, "their data", tx.User(leaver.ID), userWith(1)) })

		// A folder that has no backups holds up no erasure.
		check(t, os.Rename(b.DailyPath(noon), b.Database+".replaced-20260101-000000.000"))
		check(t, s.Update(erase))
	})
	beside := marksOf(t, b, filepath.Dir(b.Database))
	equal(t, "marks beside the database", len(beside), 1)
	check(t, os.Remove(b.marksFolder(b.Folder)))
	check(t, b.ExpireErasureMarks())
	equal(t, "marks once the folder works", marksOf(t, b, b.Folder), beside)
	equal(t, "marks left beside the database", len(marksOf(t, b, filepath.Dir(b.Database))), 0)
}

func TestAnErasureThatWasKilledAfterItsMarkIsMadeAtTheNextStart(t *testing.T) {
	b := newBackups(t)
	session(t, b, func(s *Store) {
		update(t, s, func(tx *Tx) { tx.PutUser(leaver.ID, userWith(1)) })
		startGame(t, s)
	})
	check(t, b.addMark(erasureMark{id: timeKey(noon) + 1, userHash: hashUser(leaver.ID)}))
	session(t, b, func(s *Store) {
		view(t, s, func(tx *Tx) { equal(t, "their data", tx.User(leaver.ID), User{}) })
		equal(t, "others' games that run", len(roomsIn(t, s, PhaseRunning)), 1)
	})
}

func TestGamesStopOnceInARestoredBackup(t *testing.T) {
	inEachWayToRestore(t, func(t *testing.T, b Backups, restore func(string)) {
		own := tempPath(t)
		session(t, b, func(s *Store) {
			startGame(t, s)
			update(t, s, func(tx *Tx) { tx.PutRoom(Room{Phase: PhaseLobby, Host: brock, Due: noon}, noon) })
			check(t, s.Backup(own))
		})
		session(t, b, func(s *Store) {
			equal(t, "games that outlast a backup and a restart", len(roomsIn(t, s, PhaseRunning)), 1)
		})

		restore(own)
		started := time.Now()
		session(t, b, func(s *Store) {
			stopped := roomsIn(t, s, PhaseAborted)
			if len(stopped) != 1 || stopped[0].Cause != StoppedByRestore || stopped[0].Messages.Card.ID != "card" || stopped[0].Ended.Before(started) {
				t.Errorf("stopped = %+v, want one that ended at this start and knows its card", stopped)
			}
			equal(t, "lobbies", len(roomsIn(t, s, PhaseLobby)), 1)
			startGame(t, s)
		})
		session(t, b, func(s *Store) { equal(t, "later games that run", len(roomsIn(t, s, PhaseRunning)), 1) })
	})
}

func TestAPlainCopyThatIsBehindTheBackupsCountsAsOne(t *testing.T) {
	b, plain := newBackups(t), tempPath(t)
	session(t, b, func(s *Store) { startGame(t, s) })
	copyFile(t, b.Database, plain)
	session(t, b, func(s *Store) {
		update(t, s, func(tx *Tx) { tx.AddBattle(battleOf("kanto", Rated, ash, misty, battle.FirstWins), battle.Log{}) })
		check(t, s.Backup(b.DailyPath(noon)))
	})
	copyFile(t, plain, b.Database)
	session(t, b, func(s *Store) {
		stopped := roomsIn(t, s, PhaseAborted)[0]
		stopped.Phase, stopped.Cause = PhaseRunning, "" // So does a lobby start, with no new ID.
		update(t, s, func(tx *Tx) { tx.PutRoom(stopped, noon) })
	})
	session(t, b, func(s *Store) { equal(t, "games that run", len(roomsIn(t, s, PhaseRunning)), 1) })
}

func TestAnUpgradeCopyThatIsMovedBackCountsAsABackup(t *testing.T) {
	b := newBackups(t)
	copyFile(t, format1Fixture, b.Database)
	session(t, b, func(s *Store) { check(t, s.Backup(b.DailyPath(noon))) })
	check(t, os.Rename(upgradeCopies(t, b.Folder)[0], b.Database))
	session(t, b, func(s *Store) { equal(t, "games that were stopped", len(roomsIn(t, s, PhaseAborted)), 1) })
}

func TestARestoreThatWasKilledStopsNoGame(t *testing.T) {
	b := newBackups(t)
	copyFile(t, format1Fixture, b.Database)
	copyFile(t, b.Database, b.Database+".replaced-20260101-000000.000")
	session(t, b, func(s *Store) { equal(t, "games that run", len(roomsIn(t, s, PhaseRunning)), 1) })
}

// layout is what an older pokebot must find unchanged.
func layout(t *testing.T, path string) (names []string) {
	t.Helper()
	check(t, readRaw(path, func(bolt *bbolt.Tx) error {
		return bolt.ForEach(func(name []byte, _ *bbolt.Bucket) error { names = append(names, string(name)); return nil })
	}))
	return append(names, fmt.Sprint("format ", Copy{Path: path}.position().format))
}

func TestBackupsOfOlderFormats(t *testing.T) {
	for _, fixture := range []string{format1Fixture, "testdata/format2.bolt"} {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			inEachWayToRestore(t, func(t *testing.T, b Backups, restore func(string)) { restoreFixture(t, b, fixture, restore) })
		})
	}
}

func restoreFixture(t *testing.T, b Backups, fixture string, restore func(string)) {
	copyFile(t, fixture, b.Database)
	var running []Room
	var gone Person
	session(t, b, func(s *Store) {
		running = roomsIn(t, s, PhaseRunning)
		gone = running[0].Seats[0].Person
		update(t, s, func(tx *Tx) { tx.Erase(gone.ID, time.Now()) })
	})
	copyFile(t, fixture, b.DailyPath(noon))
	restore(b.DailyPath(noon))

	equal(t, "the format and buckets", layout(t, b.Database), layout(t, fixture))
	session(t, b, func(s *Store) {
		equal(t, "games that run", roomsIn(t, s, PhaseRunning), nil)
		view(t, s, func(tx *Tx) {
			for _, before := range running {
				room, _ := tx.Room(before.ID)
				equal(t, "a game", []any{room.Phase, room.Cause, room.Private}, []any{PhaseAborted, StoppedByRestore, before.Private})
			}
		})
	})
	left, err := contents(b.Database)
	check(t, err)
	equal(t, "their id is left", bytes.Contains(left, []byte(gone.ID)), false)
}

func TestARestoredFileIsFitForAnOlderPokebot(t *testing.T) {
	for _, fixture := range []string{format1Fixture, "testdata/format2.bolt"} {
		b := newBackups(t)
		copyFile(t, fixture, b.Database)
		var everyone []string
		session(t, b, func(s *Store) {
			update(t, s, func(tx *Tx) {
				for user := range tx.knownUsers() {
					everyone = append(everyone, user)
					tx.Erase(user, time.Now())
				}
			})
		})
		_, done, err := b.Restore(fixture, time.Now())
		check(t, err)
		equal(t, "games were stopped", done.Stopped > 0, true)
		equal(t, "members erased", done.Erased, len(everyone))

		left, err := contents(b.Database)
		check(t, err)
		for _, user := range everyone {
			equal(t, user+" is still named", bytes.Contains(left, []byte(`"`+user+`"`)), false)
		}
		equal(t, "a game still runs", bytes.Contains(left, []byte(`"phase":"running"`)), false)
		check(t, schema.Peek(b.Database, onFile(func(tx *Tx) error {
			for _, game := range format1PokerGames.scan(tx, nil) {
				equal(t, "a rated game goes on", game.Rated && !game.Seats.Done(), false)
			}
			return nil
		})))
	}
}
