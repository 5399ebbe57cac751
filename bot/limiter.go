package bot

import (
	"maps"
	"sync"
	"time"
)

const (
	// A member may act burst times at once, and then once in each pace.
	burst = 100
	pace  = 200 * time.Millisecond

	maxInFlight = 2048
	// Turning someone away takes a request too, so that is bounded as well.
	maxRefusing = 256
)

type admission uint8

const (
	admitted admission = iota
	tooFast
	tooBusy
	// ignored is for a redelivery of what is still being answered, and for a flood past all bounds.
	ignored
)

// limiter decides which interactions are handled. Its zero value is ready to use.
type limiter struct {
	mu       sync.Mutex
	inFlight map[string]bool
	refusing int
	// rested is when each member's allowance will be whole again. Those whose is are forgotten.
	rested  map[string]time.Time
	pruneAt int
}

// admit also returns what to call when the interaction is over.
func (d *limiter) admit(interaction, user string, now time.Time) (admission, func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.inFlight == nil {
		d.inFlight, d.rested = map[string]bool{}, map[string]time.Time{}
	}
	if len(d.rested) > d.pruneAt {
		maps.DeleteFunc(d.rested, func(_ string, rested time.Time) bool { return !rested.After(now) })
		d.pruneAt = 1024 + 2*len(d.rested)
	}

	refusal, debt := tooBusy, max(d.rested[user].Sub(now), 0)+pace
	switch {
	case d.inFlight[interaction]:
		return ignored, func() {}
	case debt > burst*pace:
		refusal = tooFast
	case len(d.inFlight) < maxInFlight:
		d.inFlight[interaction], d.rested[user] = true, now.Add(debt)
		return admitted, d.locked(func() { delete(d.inFlight, interaction) })
	}
	if d.refusing >= maxRefusing {
		return ignored, func() {}
	}
	d.refusing++
	return refusal, d.locked(func() { d.refusing-- })
}

func (d *limiter) locked(change func()) func() {
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		change()
	}
}
