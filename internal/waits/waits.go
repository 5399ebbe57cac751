// Package waits measures how long some work holds others up, for benchmarks.
package waits

import (
	"sync"
	"testing"
	"time"
)

const maxBaseline = 10 * time.Second

// Report runs work while act is started rate times a second, and reports the longest that an act
// took. The baseline is the same acts without the work, for as long again or up to maxBaseline.
func Report(b *testing.B, rate int, act func(n int), work func()) {
	b.Helper()
	start := time.Now()
	longest, acts := longestDuring(rate, 0, act, work)
	took := time.Since(start)
	baseline, _ := longestDuring(rate, acts, act, func() { time.Sleep(min(took, maxBaseline)) })

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds(), "s")
	b.ReportMetric(float64(acts)/took.Seconds(), "writes/s")
	b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
	b.ReportMetric(baseline.Seconds()*1000, "baseline-wait-ms")
}

// longestDuring starts acts on a timetable, so that a slow one does not put off the next.
func longestDuring(rate, first int, act func(n int), work func()) (longest time.Duration, acts int) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()

	var running sync.WaitGroup
	var mutex sync.Mutex
	for start := time.Now(); ; acts++ {
		due := start.Add(time.Duration(acts) * time.Second / time.Duration(rate))
		select {
		case <-done:
			running.Wait()
			return longest, acts
		case <-time.After(time.Until(due)):
		}
		n := first + acts
		running.Go(func() {
			act(n)
			mutex.Lock()
			defer mutex.Unlock()
			longest = max(longest, time.Since(due))
		})
	}
}
