package boltfile

import (
	"os"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/waits"
)

// BenchmarkCopies copies a large file beside 500 writes a second. It needs 3 GiB of disk.
func BenchmarkCopies(b *testing.B) {
	schema := *testSchema
	schema.AppendOnly = []string{things}
	f, err := schema.Open(tempPath(b), func(*File) error { return nil })
	check(b, err)
	defer f.Close()
	keys := fill(b, f, 800)

	mebibytes := func() float64 {
		info, err := os.Stat(f.path)
		check(b, err)
		return float64(info.Size() >> 20)
	}
	// Like a battle, a write adds one entry and changes another at some distance.
	writeOf := func(size int) func(int) {
		value := strings.Repeat("y", size)
		return func(n int) {
			equal(b, "error", f.Update(func(tx *Tx) error {
				put(tx, numbered(keys), value)
				keys++
				tx.Write(others, []byte(numbered(n*7919%100_000)), []byte("index"))
				return nil
			}), nil)
		}
	}
	backUp := func(b *testing.B) {
		to := tempPath(b)
		equal(b, "error", f.Backup(to), nil)
	}

	b.Run("rewrite", func(b *testing.B) {
		b.ReportMetric(mebibytes(), "MiB")
		waits.Report(b, 500, writeOf(600), func() { equal(b, "error", f.Rewrite(), nil) })
	})
	b.Run("backup", func(b *testing.B) {
		b.ReportMetric(mebibytes(), "MiB")
		waits.Report(b, 500, writeOf(600), func() { backUp(b) })
	})
	b.Run("backup while outgrowing the map", func(b *testing.B) {
		for write := writeOf(1 << 20); mebibytes() < defaultMapSize>>20-4; {
			write(0)
		}
		b.ReportMetric(mebibytes(), "MiB")
		waits.Report(b, 500, writeOf(8000), func() {
			backUp(b)
			equal(b, "the map was outgrown", mebibytes() > defaultMapSize>>20+1, true)
		})
	})
}
