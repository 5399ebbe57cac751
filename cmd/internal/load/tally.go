package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// tally gathers the waits and the failures of one kind of action. It is safe for concurrent use.
type tally struct {
	mu       sync.Mutex
	waits    []time.Duration
	failures []error
}

// note times an action from when it was due, so that a late start counts as a wait too.
func (t *tally) note(due time.Time, err error) {
	wait := time.Since(due)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waits = append(t.waits, wait)
	if err != nil {
		t.failures = append(t.failures, err)
	}
}

func (t *tally) count() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.waits)
}

func (t *tally) failed() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.failures)
}

// percentile is zero if nothing was timed.
func (t *tally) percentile(percent int) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.waits) == 0 {
		return 0
	}
	slices.Sort(t.waits)
	return t.waits[len(t.waits)*percent/100].Round(100 * time.Microsecond)
}

// err has the first few failures.
func (t *tally) err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return errors.Join(t.failures[:min(len(t.failures), 3)]...)
}

func (t *tally) String() string {
	return fmt.Sprintf("%d timed, median %v, p99 %v, %d failed", t.count(), t.percentile(50), t.percentile(99), t.failed())
}
