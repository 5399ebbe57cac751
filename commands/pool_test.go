package commands

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestPoolBoundsAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, release := newPool(), make(chan struct{})
		var started, refused atomic.Int64
		handle := p.limit(func(*request) (Reply, error) {
			started.Add(1)
			<-release
			return Reply{}, nil
		})
		for range cap(p.admitted) + 10 {
			go func() {
				if _, err := handle(nil); errors.Is(err, errBusy) {
					refused.Add(1)
				}
			}()
		}
		if synctest.Wait(); int(started.Load()) != cap(p.running) || refused.Load() != 10 {
			t.Errorf("%d run at once and %d were refused", started.Load(), refused.Load())
		}
		close(release)
		if synctest.Wait(); int(started.Load()) != cap(p.admitted) {
			t.Errorf("%d ran in the end", started.Load())
		}
	})
}
