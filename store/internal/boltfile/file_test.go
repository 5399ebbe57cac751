package boltfile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

const things, others = "things", "others"

func nothing(*Tx) error { return nil }

var testSchema = &Schema{Buckets: []string{things, others}, Accept: nothing, Prepare: nothing}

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
func openAt(tb testing.TB, path string) *File {
	tb.Helper()
	return openWith(tb, testSchema, path)
}

func openWith(tb testing.TB, schema *Schema, path string) *File {
	tb.Helper()
	s, err := schema.Open(path, func(*File) error { return nil })
	check(tb, err)
	tb.Cleanup(func() {
		check(tb, s.Close())
		_, err := schema.Check(path)
		check(tb, err)
	})
	return s
}

func update(tb testing.TB, s *File, change func(*Tx)) {
	tb.Helper()
	check(tb, s.Update(func(tx *Tx) error { change(tx); return nil }))
}

func view(tb testing.TB, s *File, read func(*Tx)) {
	tb.Helper()
	check(tb, s.View(func(tx *Tx) error { read(tx); return nil }))
}

func put(tx *Tx, k, value string) { tx.Write(things, []byte(k), []byte(value)) }

func get(tx *Tx, k string) string {
	value, _ := tx.Read(things, []byte(k))
	return string(value)
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func TestAFailureUndoesOnlyItsOwnWrites(t *testing.T) {
	for want, fail := range map[string]func(*Tx) error{
		"refused":     func(*Tx) error { return errors.New("refused") },
		"panic: oops": func(*Tx) error { panic("oops") },
		"damaged":     func(tx *Tx) error { get(tx, "rotten"); return nil },
	} {
		t.Run(want, func(t *testing.T) {
			s := openAt(t, tempPath(t))
			rot := func(value []byte) {
				check(t, s.db.Update(func(bolt *bbolt.Tx) error { return set(bolt.Bucket([]byte(things)), []byte("rotten"), value) }))
			}
			rot([]byte("{}1234"))
			defer rot(nil)

			var runs [3]int
			batch := []*write{{change: func(tx *Tx) error {
				runs[0]++
				put(tx, "overwritten", "first")
				put(tx, "removed", "first")
				return nil
			}}, {change: func(tx *Tx) error {
				runs[1]++
				put(tx, "overwritten", "second")
				put(tx, "overwritten", "third")
				put(tx, "added", "second")
				tx.Remove(things, []byte("removed"))
				put(tx, "wins", get(tx, "wins")+"W")
				return fail(tx)
			}}, {change: func(tx *Tx) error {
				runs[2]++
				put(tx, "wins", get(tx, "wins")+"W")
				return nil
			}}}
			check(t, errors.Join(s.commit(batch), batch[0].err, batch[2].err))
			for _, err := range []error{batch[1].err, s.Update(batch[1].change)} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("error = %v, want %q", err, want)
				}
			}
			equal(t, "runs", runs, [3]int{1, 2, 1})
			view(t, s, func(tx *Tx) {
				for k, want := range map[string]string{"overwritten": "first", "removed": "first", "added": "", "wins": "W"} {
					equal(t, k, get(tx, k), want)
				}
			})
		})
	}
}

func TestCreatingLeavesOneFileAndReplacesNone(t *testing.T) {
	path := tempPath(t)
	s := openAt(t, path)
	update(t, s, func(tx *Tx) { put(tx, "key", "value") })
	check(t, s.Close())
	data := readFile(t, path)
	check(t, testSchema.create(path))
	equal(t, "unchanged", bytes.Equal(readFile(t, path), data), true)
	files, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	equal(t, "files", len(files), 1)
}

func BenchmarkUpdateWith256Writers(b *testing.B) {
	put := func(tx *Tx, n int64) error {
		tx.Write(things, fmt.Append(nil, n), make([]byte, 50))
		return tx.err
	}
	for _, way := range []struct {
		name  string
		write func(s *File, n int64) error
	}{
		{"store", func(s *File, n int64) error { return s.Update(func(tx *Tx) error { return put(tx, n) }) }},
		{"bbolt-Update", func(s *File, n int64) error {
			return s.db.Update(func(bolt *bbolt.Tx) error { return put(&Tx{bolt: bolt, schema: testSchema}, n) })
		}},
		{"bbolt-Batch", func(s *File, n int64) error {
			return s.db.Batch(func(bolt *bbolt.Tx) error { return put(&Tx{bolt: bolt, schema: testSchema}, n) })
		}},
	} {
		b.Run(way.name, func(b *testing.B) {
			s := openAt(b, tempPath(b))
			s.db.MaxBatchDelay = 2 * time.Millisecond
			var next atomic.Int64
			var writers sync.WaitGroup
			b.ResetTimer()
			for range 256 {
				writers.Go(func() {
					for n := next.Add(1); n <= int64(b.N); n = next.Add(1) {
						equal(b, "error", way.write(s, n), nil)
					}
				})
			}
			writers.Wait()
			b.StopTimer()
		})
	}
}
