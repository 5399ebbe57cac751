package bot

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A member may act burst times at once, and then once in each pace.
	burst       = 100
	defaultPace = 200 * time.Millisecond

	maxInFlight = 2048
	// Turning someone away takes a request too, so that is bounded as well.
	maxTurningAway = 2048
)

// admission is what the limiter decides about an interaction.
type admission uint8

const (
	admitted admission = iota
	tooFast
	tooBusy
	// ignored is for a redelivery of what is still being answered, and for a flood past all bounds.
	ignored
)

// limiter decides which interactions are handled.
type limiter struct {
	pace time.Duration

	mu          sync.Mutex
	inFlight    map[string]bool
	turningAway int
	// buckets holds one token bucket for each member. Full buckets are dropped when there are more than pruneAt.
	buckets map[string]*rate.Limiter
	pruneAt int
}

func newLimiter(pace time.Duration) *limiter {
	return &limiter{pace: pace, inFlight: map[string]bool{}, buckets: map[string]*rate.Limiter{}}
}

// admit also returns what to call when the interaction is over. Overloaded says that the backlog had no room for it.
func (l *limiter) admit(interaction, user string, overloaded bool, now time.Time) (admission, func()) {
	l.mu.Lock()
	defer l.mu.Unlock()

	switch {
	case l.inFlight[interaction]:
		return ignored, func() {}
	case overloaded || len(l.inFlight) >= maxInFlight:
		return l.turnAway(tooBusy)
	case !l.bucket(user, now).AllowN(now, 1):
		return l.turnAway(tooFast)
	}
	l.inFlight[interaction] = true
	return admitted, l.locked(func() { delete(l.inFlight, interaction) })
}

func (l *limiter) bucket(user string, now time.Time) *rate.Limiter {
	if len(l.buckets) > l.pruneAt {
		maps.DeleteFunc(l.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= burst })
		l.pruneAt = 1024 + 2*len(l.buckets)
	}
	if l.buckets[user] == nil {
		l.buckets[user] = rate.NewLimiter(rate.Every(l.pace), burst)
	}
	return l.buckets[user]
}

func (l *limiter) turnAway(reason admission) (admission, func()) {
	if l.turningAway >= maxTurningAway {
		return ignored, func() {}
	}
	l.turningAway++
	return reason, l.locked(func() { l.turningAway-- })
}

func (l *limiter) locked(change func()) func() {
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		change()
	}
}
