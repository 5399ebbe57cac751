package boltfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

// smallPage lets a few kilobytes hold every kind of page, so that most damage lands on one.
const smallPage = 512

// smallFile has a branch, leaves, a value that overflows its page, an inline bucket and free pages.
func smallFile(tb testing.TB) (data []byte, entries []string) {
	path := tempPath(tb)
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{PageSize: smallPage, NoSync: true})
	check(tb, err)
	check(tb, db.Update(testSchema.prepare))
	check(tb, db.Update(func(bolt *bbolt.Tx) error {
		tx := &Tx{bolt: bolt, schema: testSchema}
		for i := range 20 {
			put(tx, fmt.Sprint("key", i), "value")
		}
		put(tx, "long", strings.Repeat("x", smallPage))
		tx.Write(others, []byte("key"), []byte("value"))
		return tx.err
	}))
	var size int64
	check(tb, db.View(func(bolt *bbolt.Tx) error {
		size = bolt.Size()
		entries = entriesOf(tb, bolt)
		return nil
	}))
	check(tb, db.Close())
	data, err = os.ReadFile(path)
	check(tb, err)
	return data[:size], entries
}

func entriesOf(tb testing.TB, bolt *bbolt.Tx) (entries []string) {
	check(tb, bolt.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
		return bucket.ForEach(func(k, value []byte) error {
			entries = append(entries, fmt.Sprintf("%s/%s=%x", name, k, value))
			return nil
		})
	}))
	return entries
}

// FuzzCheck damages a sound file. Each three bytes of the input are an offset and the bits to flip
// there. The file must then be refused, or else hold all that it did and be safe to write to.
func FuzzCheck(f *testing.F) {
	sound, entries := smallFile(f)
	f.Add([]byte{})
	for page := 0; page < len(sound); page += smallPage {
		// A page's id, kind, count and further pages, and then the fields of its first element.
		for _, field := range []int{0, 8, 10, 15, 16, 20, 24, 31} {
			f.Add(append(binary.BigEndian.AppendUint16(nil, uint16(page+field)), 0x41))
		}
	}
	path := tempPath(f)

	f.Fuzz(func(t *testing.T, flips []byte) {
		data := slices.Clone(sound)
		for ; len(flips) >= 3; flips = flips[3:] {
			data[int(binary.BigEndian.Uint16(flips))%len(data)] ^= flips[2]
		}
		check(t, os.WriteFile(path, data, 0o600))

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		warning, err := testSchema.Check(path)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 4<<20 {
			t.Errorf("checking %d bytes allocated %d", len(data), used)
		}
		if err != nil {
			if !errors.Is(err, ErrDamaged) || slices.Equal(data, sound) {
				t.Fatalf("Check = %v", err)
			}
			return
		}
		if warning == lostHeaderWarning {
			return // It has said that the last change may be missing.
		}
		checkUsable(t, path, entries)
	})
}

// checkUsable wants a file to hold these entries, and to stay sound when each bucket is written to.
func checkUsable(t *testing.T, path string, entries []string) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{NoSync: true, NoGrowSync: true})
	check(t, err)
	defer db.Close()
	check(t, db.Update(func(bolt *bbolt.Tx) error {
		equal(t, "entries", entriesOf(t, bolt), entries)
		tx := &Tx{bolt: bolt, schema: testSchema}
		put(tx, "key1", "changed")
		put(tx, "long", "changed")
		tx.Write(others, []byte("new"), []byte("value"))
		return tx.err
	}))
	_, err = testSchema.verifyOpen(db)
	check(t, err)
}
