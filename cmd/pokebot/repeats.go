package main

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

const (
	// Of the warnings or errors with one message, the first few in each period are logged, and the rest counted.
	maxRepeats   = 5
	repeatPeriod = time.Minute
)

// repeats keeps a fault that strikes every interaction from burying the rest of the log.
type repeats struct {
	summaries slog.Handler

	mu     sync.Mutex
	counts map[repeated]int
}

type repeated struct {
	level   slog.Level
	message string
}

func newRepeats(summaries slog.Handler) *repeats {
	return &repeats{summaries: summaries, counts: map[repeated]int{}}
}

// run sums up once in each period. The caller does so a last time.
func (r *repeats) run(ctx context.Context) {
	ticks := time.NewTicker(repeatPeriod)
	defer ticks.Stop()
	for {
		select {
		case <-ticks.C:
			r.sumUp()
		case <-ctx.Done():
			return
		}
	}
}

// sumUp logs how many lines were left out, and starts a new period.
func (r *repeats) sumUp() {
	r.mu.Lock()
	counts := r.counts
	r.counts = map[repeated]int{}
	r.mu.Unlock()
	for line, count := range counts {
		if count > maxRepeats {
			slog.New(r.summaries).Log(context.Background(), line.level, line.message, "more_like_this", count-maxRepeats)
		}
	}
}

func (r *repeats) admit(record slog.Record) bool {
	if record.Level < slog.LevelWarn {
		return true
	}
	line := repeated{record.Level, record.Message}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.counts[line]++
	return r.counts[line] <= maxRepeats
}

// repeatFilter is a log handler that leaves out what repeats has counted instead.
type repeatFilter struct {
	slog.Handler
	repeats *repeats
}

func (f repeatFilter) Handle(ctx context.Context, record slog.Record) error {
	if !f.repeats.admit(record) {
		return nil
	}
	return f.Handler.Handle(ctx, record)
}
