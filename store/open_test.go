package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store/internal/boltfile"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func refused(t *testing.T, path string, want error, cure string) {
	t.Helper()
	before := readFile(t, path)
	s, err := Open(path)
	if err == nil {
		check(t, s.Close())
	}
	if !errors.Is(err, want) || !strings.Contains(err.Error(), cure) || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("a file of %d bytes: error = %v, want one line with %q, the path and %q", len(before), err, want, cure)
	}
	if !bytes.Equal(readFile(t, path), before) {
		t.Fatal("the refused file was changed")
	}
}

// contents lists every entry of a file that passes the checks of Open.
func contents(path string) (all []byte, err error) {
	if err := Check(path); err != nil {
		return nil, err
	}
	err = readRaw(path, func(bolt *bbolt.Tx) error {
		return bolt.ForEach(func(name []byte, b *bbolt.Bucket) error {
			all = append(all, name...)
			return b.ForEach(func(k, v []byte) error { all = append(append(all, k...), v...); return nil })
		})
	})
	return all, err
}

// readRaw reads a closed file with bbolt alone.
func readRaw(path string, read func(*bbolt.Tx) error) error {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	return errors.Join(db.View(read), db.Close())
}

// sample makes a file with branch, leaf, long, inline and free pages, and no spare room at its end.
func sample(t *testing.T) (path string, data []byte) {
	path = tempPath(t)
	s, err := Open(path)
	check(t, err)
	for range 3 {
		update(t, s, func(tx *Tx) {
			for range 6 {
				tx.AddBattle(battleOf("kanto", Rated, ash, misty, battle.FirstWins), battle.Log{})
			}
			tx.PutRoom(Room{Server: strings.Repeat("x", 1500), Phase: PhaseLobby}, noon)
		})
	}
	var size int64
	check(t, s.Close())
	check(t, readRaw(path, func(bolt *bbolt.Tx) error { size = bolt.Size(); return nil }))
	check(t, errors.Join(os.Truncate(path, size), Check(path)))
	return path, readFile(t, path)
}

func TestLockedFile(t *testing.T) {
	t.Parallel()
	path := tempPath(t)
	openAt(t, path)
	refused(t, path, ErrLocked, "stop that one first")
}

func TestNewerFile(t *testing.T) {
	path := tempPath(t)
	s, err := Open(path)
	check(t, err)
	update(t, s, func(tx *Tx) { meta.put(tx, formatKey, formatVersion+1) })
	check(t, s.Close())
	refused(t, path, boltfile.ErrNewer, "upgrade pokebot")
}

func TestForeignFiles(t *testing.T) {
	path := tempPath(t)
	for _, text := range []string{"", "\n", strings.Repeat("SQLite format 3\x00", 4000), string(make([]byte, 1<<16))} {
		check(t, os.WriteFile(path, []byte(text), 0o600))
		refused(t, path, boltfile.ErrDamaged, "pokebot restore")
	}
	path = tempPath(t)
	db, err := bbolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, db.Update(func(bolt *bbolt.Tx) error { _, err := bolt.CreateBucket([]byte("recipes")); return err }))
	check(t, db.Close())
	refused(t, path, boltfile.ErrDamaged, "not pokebot's")

	if _, err := Open(t.TempDir()); err == nil || !strings.Contains(err.Error(), "it is a folder") {
		t.Errorf("opening a folder: %v", err)
	}
}

func TestTruncatedFiles(t *testing.T) {
	path, data := sample(t)
	for end := len(data); end > 0; end -= 1024 {
		for _, length := range []int{end - 1, end - 1000, end - 1024} {
			check(t, os.Truncate(path, int64(length)))
			refused(t, path, boltfile.ErrDamaged, "pokebot restore")
		}
	}
}

func TestFlippedBits(t *testing.T) {
	path, data := sample(t)
	want, err := contents(path)
	check(t, err)
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	check(t, err)
	defer file.Close()

	random, refusals := rand.New(rand.NewPCG(1, 2)), 0
	flip := func(at int) {
		bit := random.IntN(8)
		_, err := file.WriteAt([]byte{data[at] ^ 1<<bit}, int64(at))
		check(t, err)
		if got, err := contents(path); err != nil {
			if refusals++; refusals%20 == 0 || !errors.Is(err, boltfile.ErrDamaged) {
				refused(t, path, boltfile.ErrDamaged, "pokebot restore")
			}
		} else if !bytes.Equal(got, want) {
			t.Errorf("bit %d of byte %d changed the contents unseen", bit, at)
		}
		_, err = file.WriteAt(data[at:at+1], int64(at))
		check(t, err)
	}
	for page := 0; page < len(data); page += os.Getpagesize() {
		for at := range 48 { // The start of a page says how to read the rest.
			flip(page + at)
		}
		for range 16 {
			flip(page + random.IntN(os.Getpagesize()))
		}
	}
	equal(t, "some were refused", refusals > 100, true)
	check(t, Check(path))
}

func TestSoundFilesPassAfterGrowingAndShrinking(t *testing.T) {
	path, random := tempPath(t), rand.New(rand.NewPCG(3, 4))
	for _, removals := range []int{0, 5, 9, 2, 10, 10} {
		s, err := Open(path)
		check(t, err)
		update(t, s, func(tx *Tx) {
			for range 1200 {
				// Long keys make a deep tree.
				if k := keyOf(fmt.Sprintf("%0400d", random.IntN(400))); random.IntN(10) < removals {
					users.remove(tx, k)
				} else {
					users.put(tx, k, User{})
				}
			}
		})
		backup := tempPath(t)
		check(t, s.Close())
		check(t, readRaw(path, func(bolt *bbolt.Tx) error { return bolt.CopyFile(backup, 0o600) }))
		check(t, errors.Join(Check(path), Check(backup)))
	}
}
