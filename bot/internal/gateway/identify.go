package gateway

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const dailyIdentifies = 1000

var errNoIdentifies = errors.New("the day's new sessions are used up, and one more would have Discord reset the token")

// identifies rations new sessions among the shards.
type identifies struct {
	mu     sync.Mutex
	left   int
	resets time.Time
	// buckets are held by the shard whose turn it is. Discord puts a shard in the one of its number, modulo their count.
	buckets []chan struct{}
}

func (i *identifies) start(limit discordgo.SessionInformation) {
	i.refill(limit)
	for range max(limit.MaxConcurrency, 1) {
		i.buckets = append(i.buckets, make(chan struct{}, 1))
	}
}

func (i *identifies) refill(limit discordgo.SessionInformation) {
	if limit.Total == 0 { // A proxy may leave the limit out.
		limit.Remaining, limit.ResetAfter = dailyIdentifies, int(24*time.Hour/time.Millisecond)
	}
	i.left, i.resets = limit.Remaining, time.Now().Add(time.Duration(limit.ResetAfter)*time.Millisecond)
}

// turn is a shard's leave to identify once.
type turn struct {
	*shard
	bucket chan struct{}
	once   sync.Once
}

// awaitTurn waits until the shard's bucket is free and the day's budget has room.
func (s *shard) awaitTurn(ctx context.Context) (*turn, error) {
	t := &turn{shard: s, bucket: s.identifies.buckets[s.number%len(s.identifies.buckets)]}
	select {
	case t.bucket <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := s.reserve(ctx); err != nil {
		<-t.bucket
		return nil, err
	}
	return t, nil
}

func (s *shard) reserve(ctx context.Context) error {
	i := &s.identifies
	i.mu.Lock()
	defer i.mu.Unlock()
	for i.left < 1 {
		wait := max(time.Until(i.resets), s.Timing.Identify)
		if s.Waiting(s.number, errNoIdentifies, wait); !Sleep(ctx, wait) {
			return ctx.Err()
		}
		advice, err := s.Advise(ctx)
		if err != nil {
			return err
		}
		i.refill(advice.SessionStartLimit)
	}
	i.left--
	return nil
}

// spend frees the bucket once Discord's interval has passed.
func (t *turn) spend() {
	t.once.Do(func() { time.AfterFunc(t.Timing.Identify, func() { <-t.bucket }) })
}

// giveBack undoes a turn that was not spent, so that an outage does not eat the budget.
func (t *turn) giveBack() {
	t.once.Do(func() {
		<-t.bucket
		t.identifies.mu.Lock()
		defer t.identifies.mu.Unlock()
		t.identifies.left++
	})
}
