package route

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestPoolBoundsAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, release := NewPool(), make(chan struct{})
		var started, refused atomic.Int64
		work := func() {
			started.Add(1)
			<-release
		}
		for range cap(pool.admitted) + 10 {
			go func() {
				if err := pool.Run(t.Context(), work); errors.Is(err, ErrBusy) {
					refused.Add(1)
				}
			}()
		}
		synctest.Wait()
		if int(started.Load()) != cap(pool.running) || refused.Load() != 10 {
			t.Errorf("%d run at once and %d were refused", started.Load(), refused.Load())
		}
		close(release)
		synctest.Wait()
		if int(started.Load()) != cap(pool.admitted) {
			t.Errorf("%d ran in the end", started.Load())
		}
	})
}

func TestPoolGivesUpWhenItsContextEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, release := NewPool(), make(chan struct{})
		defer close(release)
		for range cap(pool.running) {
			go func() { _ = pool.Run(t.Context(), func() { <-release }) }()
		}
		synctest.Wait()

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		err := pool.Run(ctx, func() { t.Error("the work ran after its context had ended") })
		if !errors.Is(err, ErrBusy) {
			t.Errorf("got %v, want ErrBusy", err)
		}
		if len(pool.admitted) != cap(pool.running) {
			t.Errorf("%d places are taken, want only those that run", len(pool.admitted))
		}
	})
}
