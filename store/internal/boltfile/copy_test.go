package boltfile

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// hooked returns a schema whose steps a test can act on, and whose map is soon outgrown.
func hooked() *Schema {
	schema := *testSchema
	schema.mapSize = 1 << 15
	return &schema
}

// fill stores about so many MiB, and returns the number of keys.
func fill(tb testing.TB, f *File, mebibytes int) (keys int) {
	tb.Helper()
	value := strings.Repeat("x", 600)
	for keys*640 < mebibytes<<20 {
		update(tb, f, func(tx *Tx) {
			for range 1600 * min(mebibytes, 16) {
				put(tx, numbered(keys), value)
				keys++
			}
		})
	}
	return keys
}

func numbered(n int) string { return fmt.Sprintf("%08d", n) }

func contents(t *testing.T, f *File) map[location]string {
	t.Helper()
	all := map[location]string{}
	view(t, f, func(tx *Tx) {
		for _, bucket := range f.schema.Buckets {
			for k, value := range tx.Ascend(bucket, nil, nil) {
				all[location{bucket, string(k)}] = string(value)
			}
		}
	})
	return all
}

// Between any two steps of a copy, the test writes, deletes, has a write refused, and grows the
// file past its map. If the copy held a transaction or a lock there, that would never return.
func TestACopyHasAllThatWasWrittenMeanwhile(t *testing.T) {
	for name, copyOf := range map[string]func(*testing.T, *File) *File{
		"backup": func(t *testing.T, f *File) *File {
			to := tempPath(t)
			check(t, f.Backup(to))
			return openAt(t, to)
		},
		"rewrite": func(t *testing.T, f *File) *File {
			check(t, f.Rewrite())
			check(t, f.Close())
			return openAt(t, f.path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			schema, random := hooked(), rand.New(rand.NewPCG(1, 2))
			f := openWith(t, schema, tempPath(t))
			keys := fill(t, f, 3)
			sizeBefore := len(readFile(t, f.path))

			var want map[location]string
			steps, largest := map[step]int{}, 0
			schema.onStep = func(point step) {
				steps[point]++
				equal(t, "open reads", f.db.Stats().OpenTxN, 0)
				changes := 2 * maxPausedKeys
				if steps[changesCopied] > 2 {
					changes = 20 // The writers calm down, and these are left for the pause.
				}
				update(t, f, func(tx *Tx) {
					for range changes {
						put(tx, numbered(random.IntN(keys)), strings.Repeat("y", random.IntN(1200)))
						tx.Remove(things, []byte(numbered(random.IntN(keys))))
						tx.Write(others, []byte(numbered(random.IntN(keys))), nil)
					}
					put(tx, "growth", strings.Repeat("z", min(steps[chunkCopied], 3)<<20))
				})
				refusal := errors.New("refused")
				equal(t, "refusal", f.Update(func(tx *Tx) error { put(tx, numbered(0), "refused"); return refusal }), refusal)
				want, largest = contents(t, f), len(readFile(t, f.path))
			}
			got := contents(t, copyOf(t, f))
			equal(t, "the copy equals the file", maps.Equal(got, want), true)
			equal(t, "it was read in chunks", steps[chunkCopied] > 3, true)
			equal(t, "rounds of catching up", steps[changesCopied], 3)
			equal(t, "the map was outgrown", largest > 2*sizeBefore, true)
		})
	}
}

func TestARewriteDropsDeletedBytesAndWaitsForNoReader(t *testing.T) {
	f := openAt(t, tempPath(t))
	update(t, f, func(tx *Tx) { put(tx, "name", "a secret") })
	update(t, f, func(tx *Tx) { put(tx, "name", "old") })
	equal(t, "in the file at first", bytes.Contains(readFile(t, f.path), []byte("a secret")), true)

	rewritten := make(chan error)
	view(t, f, func(slow *Tx) {
		go func() { rewritten <- f.Rewrite() }()
		for bytes.Contains(readFile(t, f.path), []byte("a secret")) {
			view(t, f, func(tx *Tx) { equal(t, "meanwhile", get(tx, "name"), "old") })
		}
		update(t, f, func(tx *Tx) { put(tx, "name", "new") })
		view(t, f, func(tx *Tx) { equal(t, "a new reader's", get(tx, "name"), "new") })
		equal(t, "the slow reader's", get(slow, "name"), "old")
	})
	check(t, <-rewritten)
}

func TestClosingDuringARewriteLeavesTheFile(t *testing.T) {
	for _, closeAt := range []step{chunkCopied, changesCopied} {
		schema := hooked()
		f := openWith(t, schema, tempPath(t))
		update(t, f, func(tx *Tx) { put(tx, "key", "value") })
		schema.onStep = func(point step) {
			if point == closeAt {
				check(t, f.Close())
			}
		}
		equal(t, "error", f.Rewrite(), ErrClosed)
		equal(t, "files", filesWith(t, f.path), []string{"pokebot.db"})
		view(t, openAt(t, f.path), func(tx *Tx) { equal(t, "value", get(tx, "key"), "value") })
	}
}

func TestDamageIsNotBackedUp(t *testing.T) {
	path := tempPath(t)
	f, err := testSchema.Open(path, func(*File) error { return nil })
	check(t, err)
	defer f.Close()
	update(t, f, func(tx *Tx) { put(tx, "key", "a value") })
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	check(t, err)
	defer file.Close()
	_, err = file.WriteAt([]byte("A"), int64(bytes.Index(readFile(t, path), []byte("a value"))))
	check(t, err)

	equal(t, "refused as damaged", errors.Is(f.Backup(path+".saved"), ErrDamaged), true)
	equal(t, "files", filesWith(t, path), []string{"pokebot.db"})
}
