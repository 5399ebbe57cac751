package delivery

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// recorder stands in for delivery. Each edit takes a second, and shows the version that was newest when it began.
type recorder struct {
	mu     sync.Mutex
	newest int
	shown  []int
	fail   bool
}

func (r *recorder) deliver(Slot) error {
	r.mu.Lock()
	version, fail := r.newest, r.fail
	r.mu.Unlock()
	time.Sleep(time.Second)
	if fail {
		return errors.New("no answer")
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.shown = append(r.shown, version)
	return nil
}

func (r *recorder) outbox(t *testing.T) *outbox {
	box := newOutbox()
	t.Cleanup(box.start(r.deliver))
	return box
}

func (r *recorder) change(box *outbox) {
	r.mu.Lock()
	r.newest++
	r.mu.Unlock()
	box.refresh([]Slot{{Game: 1}})
	synctest.Wait()
}

func (r *recorder) expect(t *testing.T, box *outbox, want ...int) {
	t.Helper()
	box.wait()
	if !slices.Equal(r.shown, want) {
		t.Errorf("versions %v were shown, want %v", r.shown, want)
	}
}

func TestOnlyTheNewestOfWaitingEditsIsSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r recorder
		box := r.outbox(t)
		for range 5 {
			r.change(box)
		}
		r.expect(t, box, 1, 5)
	})
}

func TestAnEditWaitsForAResponseAndAResponseForAnEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r recorder
		box := r.outbox(t)
		box.hold(Slot{Game: 1}, 0)
		r.change(box)
		time.Sleep(time.Minute)
		r.change(box)
		box.release(Slot{Game: 1})
		if box.hold(Slot{Game: 1}, time.Second/2) {
			t.Error("a request took a message while it was being edited")
		}
		r.expect(t, box, 2)
	})
}

func TestAFailedEditIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := recorder{fail: true}
		box := r.outbox(t)
		r.change(box)
		r.expect(t, box)
		r.fail = false
		box.retry()
		r.expect(t, box)
		time.Sleep(firstRetry)
		box.retry()
		r.expect(t, box, 1)
	})
}

func TestAnEditThatKeepsFailingIsTriedSeldomAndAtLastGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := recorder{fail: true}
		box := r.outbox(t)
		r.change(box)
		box.wait()
		began := time.Now()
		for box.behind(Slot{Game: 1}, time.Hour) {
			time.Sleep(30 * time.Second)
			box.retry()
			box.wait()
		}
		if took := time.Since(began); took < 47*time.Hour {
			t.Errorf("%d attempts took %v, want two days", maxAttempts, took)
		}
		r.fail = false
		r.change(box)
		r.expect(t, box, 2)
	})
}

func TestAnEditIsBehindOnceItIsLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r recorder
		box := r.outbox(t)
		r.change(box)
		time.Sleep(time.Second / 2)
		if box.behind(Slot{Game: 1}, time.Second) || !box.behind(Slot{Game: 1}, time.Second/4) {
			t.Error("an edit that has taken half a second is late only by a quarter's measure")
		}
	})
}
