package bot

import (
	"cmp"
	"context"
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
}

func newThrottle() *throttle {
	return &throttle{
		channelEdits: rate.NewLimiter(channelEditRate, channelEditBurst),
		pausedUntil:  map[string]time.Time{},
	}
}

func throttleKey(to commands.Address) string { return cmp.Or(to.Token, to.Channel) }

// wait returns when a request may be made. It fails at once if a pause has long to run.
func (t *throttle) wait(ctx context.Context, to commands.Address) error {
	t.mu.Lock()
	left := time.Until(t.pausedUntil[throttleKey(to)])
	t.mu.Unlock()
	if left > maxWait {
		return fmt.Errorf("rate limited for another %v", left.Round(time.Second))
	}
	if left > 0 && !gateway.Sleep(ctx, left) {
		return ctx.Err()
	}
	if to.Token != "" { // An interaction's token is outside the global limit.
		return nil
	}
	return t.channelEdits.Wait(ctx)
}

// pause holds back every request with the same token, or to the same channel.
func (t *throttle) pause(to commands.Address, wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(t.pausedUntil, func(_ string, until time.Time) bool { return until.Before(now) })
	if key, until := throttleKey(to), now.Add(wait); until.After(t.pausedUntil[key]) {
		t.pausedUntil[key] = until
	}
}
