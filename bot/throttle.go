package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/pokebot/pokebot/bot/internal/gateway"
	"github.com/pokebot/pokebot/commands"
)

// Together these keep any one second within the 50 requests that Discord allows a bot's token.
const (
	channelEditRate  = 40
	channelEditBurst = 10
)

// throttle keeps edits and posts within Discord's rate limits. It remembers a wait from one call
// to the next, because too many 429s get the address banned.
type throttle struct {
	channelEdits *rate.Limiter

	mu sync.Mutex
	// pausedUntil goes by token or channel, as Discord's limits do.
	pausedUntil map[string]time.Time
	// inUse has a channel for each key with a request under way, which is closed when that is over.
	inUse map[string]chan struct{}
}

func newThrottle() *throttle {
	return &throttle{
		channelEdits: rate.NewLimiter(channelEditRate, channelEditBurst),
		pausedUntil:  map[string]time.Time{},
		inUse:        map[string]chan struct{}{},
	}
}

// everyChannel is the key of the global limit, which an interaction's token is outside.
const everyChannel = "*"

func throttleKey(to commands.Address) string { return cmp.Or(to.Token, to.Channel) }

// enter waits until no other request with the same token, or to the same channel, is under way.
// Only its answer says whether there is room for one more.
func (t *throttle) enter(ctx context.Context, to commands.Address) (leave func(), err error) {
	key := throttleKey(to)
	for {
		t.mu.Lock()
		over, busy := t.inUse[key]
		if !busy {
			t.inUse[key] = make(chan struct{})
		}
		t.mu.Unlock()
		if !busy {
			return func() { t.leave(key) }, nil
		}
		select {
		case <-over:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (t *throttle) leave(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(t.inUse[key])
	delete(t.inUse, key)
}

// wait returns when a request may be made. It fails at once if a pause has long to run.
func (t *throttle) wait(ctx context.Context, to commands.Address) error {
	t.mu.Lock()
	left := time.Until(t.pausedUntil[throttleKey(to)])
	if to.Token == "" {
		left = max(left, time.Until(t.pausedUntil[everyChannel]))
	}
	t.mu.Unlock()
	if left > maxWait {
		return fmt.Errorf("rate limited for another %v", left.Round(time.Second))
	}
	if left > 0 && !gateway.Sleep(ctx, left) {
		return ctx.Err()
	}
	if to.Token != "" {
		return nil
	}
	return t.channelEdits.Wait(ctx)
}

// pauseAfter holds back the requests that would meet the same failure.
func (t *throttle) pauseAfter(failure error, to commands.Address, wait time.Duration) {
	t.pause(throttleKey(to), wait)
	if limit, ok := errors.AsType[*unavailableError](failure); ok && limit.global && to.Token == "" {
		t.pause(everyChannel, wait)
	}
}

// pause holds back every request with a key.
func (t *throttle) pause(key string, wait time.Duration) {
	if wait <= 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(t.pausedUntil, func(_ string, until time.Time) bool { return until.Before(now) })
	if until := now.Add(wait); until.After(t.pausedUntil[key]) {
		t.pausedUntil[key] = until
	}
}
