package game

import (
	"context"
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

func (r *recorder) deliver(context.Context, Messenger, slot) error {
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

func (r *recorder) change(box *outbox) {
	r.mu.Lock()
	r.newest++
	r.mu.Unlock()
	box.refresh([]slot{{game: 1}})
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
		box := newOutbox(t.Context(), nil, r.deliver)
		for range 5 {
			r.change(box)
		}
		r.expect(t, box, 1, 5)
	})
}

func TestAnEditWaitsForAResponseAndAResponseForAnEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r recorder
		box := newOutbox(t.Context(), nil, r.deliver)
		box.acquire(slot{game: 1}, 0)
		r.change(box)
		time.Sleep(time.Minute)
		r.change(box)
		box.release(slot{game: 1})
		if box.acquire(slot{game: 1}, time.Second/2) {
			t.Error("a request took a message while it was being edited")
		}
		r.expect(t, box, 2)
	})
}

func TestAFailedEditIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := recorder{fail: true}
		box := newOutbox(t.Context(), nil, r.deliver)
		r.change(box)
		r.expect(t, box)
		r.fail = false
		box.retry()
		r.expect(t, box, 1)
	})
}

func TestAnEditThatKeepsFailingIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := recorder{fail: true}
		box := newOutbox(t.Context(), nil, r.deliver)
		r.change(box)
		for range maxAttempts - 1 {
			box.wait()
			box.retry()
		}
		box.wait()
		r.fail = false
		box.retry()
		r.expect(t, box)
		r.change(box)
		r.expect(t, box, 2)
	})
}
