package pokedex

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

func benchmarkQueries(b *testing.B, queries []string, search func(string)) {
	search(queries[0])
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		if i%16 != 0 {
			search(queries[i%len(queries)])
			continue
		}
		start := time.Now()
		search(queries[i%len(queries)])
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2]), "median-ns")
}

func BenchmarkSearch(b *testing.B) {
	d, dice := Embedded(), rand.New(rand.NewPCG(1, 2))
	var exact, misspelt, started []string
	for _, p := range d.Species() {
		name := []rune(p.Name)
		exact, started = append(exact, p.Name), append(started, string(name[:1+dice.IntN(len(name))]))
		misspelt = append(misspelt, string(slips["mistyped"](name, dice.IntN(len(name)), dice)))
	}
	b.Run("exact", func(b *testing.B) { benchmarkQueries(b, exact, func(q string) { d.Find(q, AnyKind) }) })
	b.Run("misspelt", func(b *testing.B) { benchmarkQueries(b, misspelt, func(q string) { d.Find(q, AnyKind) }) })
	b.Run("complete", func(b *testing.B) { benchmarkQueries(b, started, func(q string) { d.Complete(q, AnyKind, 25) }) })
	b.Run("baseline: try every name's start", func(b *testing.B) {
		benchmarkQueries(b, started, func(q string) {
			var keys []string
			prefix := dexdata.Fold(q)
			for _, n := range d.index().all {
				if strings.HasPrefix(n.key, prefix) {
					keys = append(keys, n.key)
				}
			}
			slices.Sort(keys)
		})
	})
	b.Run("baseline: measure every name", func(b *testing.B) {
		benchmarkQueries(b, misspelt, func(q string) {
			typed := []rune(dexdata.Fold(q))
			for _, n := range d.index().all {
				plaintext.Distance(typed, []rune(n.key), 1)
			}
		})
	})
}

func benchmarkLoading(b *testing.B, load func() any) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	before := heap()
	var loaded any
	for b.Loop() {
		loaded = load()
	}
	b.ReportMetric(heap()-before, "MiB-kept")
	runtime.KeepAlive(loaded)
}

func BenchmarkLoad(b *testing.B) {
	b.Run("data and index", func(b *testing.B) {
		benchmarkLoading(b, func() any {
			d := loadEmbedded()
			d.Find("mew", AnyKind)
			return d
		})
	})
	b.Run("baseline: data alone", func(b *testing.B) { benchmarkLoading(b, func() any { return loadEmbedded() }) })
}
