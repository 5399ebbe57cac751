package game

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// maxSenders bounds the edits in flight.
	maxSenders = 64
	// maxAttempts ends the retries of an edit, since Discord bans an address that keeps failing. The next change tries again.
	maxAttempts = 6
)

// outbox orders what is sent to each message. It holds no content: a message is drawn when its turn
// comes, so however many changes are waiting, one edit shows the newest.
type outbox struct {
	messenger Messenger
	ctx       context.Context
	deliver   func(context.Context, Messenger, slot) error

	mu sync.Mutex
	// busy has the messages that are queued, being edited, or held by a request.
	busy  map[slot]*claim
	queue []slot
	// failures counts them for each message whose last edit may succeed if it is tried again.
	failures map[slot]int
	// Senders outlast their edits, since a new goroutine must grow its stack. waiting counts those with nothing to send.
	senders, waiting int
	// queued wakes a sender.
	queued sync.Cond
	// idle is signalled when the last claim ends.
	idle sync.Cond
}

type claim struct {
	// stale says that the message has changed since whoever has the claim drew it.
	stale bool
	// free is closed when the claim ends.
	free chan struct{}
}

func newOutbox(ctx context.Context, messenger Messenger, deliver func(context.Context, Messenger, slot) error) *outbox {
	o := &outbox{messenger: messenger, ctx: ctx, deliver: deliver, busy: map[slot]*claim{}, failures: map[slot]int{}}
	o.idle.L = &o.mu
	o.queued.L = &o.mu
	context.AfterFunc(ctx, o.dismissSenders)
	return o
}

func (o *outbox) dismissSenders() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.waiting = 0
	o.queued.Broadcast()
}

// refresh has each message edited, after whatever is being sent to it now.
func (o *outbox) refresh(slots []slot) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, s := range slots {
		if c := o.busy[s]; c != nil {
			c.stale = true
			continue
		}
		o.busy[s] = &claim{free: make(chan struct{})}
		o.enqueue(s)
	}
}

// retry refreshes the messages whose edits have failed.
func (o *outbox) retry() {
	o.mu.Lock()
	slots := slices.Collect(maps.Keys(o.failures))
	o.mu.Unlock()
	o.refresh(slots)
}

// acquire claims a message for a request, and reports false if it stays busy for too long.
func (o *outbox) acquire(s slot, patience time.Duration) bool {
	deadline := time.Now().Add(patience)
	for {
		o.mu.Lock()
		c := o.busy[s]
		if c == nil {
			o.busy[s] = &claim{free: make(chan struct{})}
		}
		o.mu.Unlock()
		if c == nil {
			return true
		}
		select {
		case <-c.free:
		case <-time.After(time.Until(deadline)):
			return false
		}
	}
}

// release ends a claim. If the message has gone stale meanwhile, the claim passes to an edit.
func (o *outbox) release(s slot) {
	o.mu.Lock()
	defer o.mu.Unlock()
	c := o.busy[s]
	if c.stale {
		o.enqueue(s)
		return
	}
	delete(o.busy, s)
	close(c.free)
	if len(o.busy) == 0 {
		o.idle.Broadcast()
	}
}

// enqueue is called with the lock held.
func (o *outbox) enqueue(s slot) {
	o.queue = append(o.queue, s)
	switch {
	case o.waiting > 0:
		o.waiting--
		o.queued.Signal()
	case o.senders < maxSenders:
		o.senders++
		go o.send()
	}
}

func (o *outbox) send() {
	for {
		s, ok := o.next()
		if !ok {
			return
		}
		o.noteAttempt(s, o.deliver(o.ctx, o.messenger, s))
		o.release(s)
	}
}

func (o *outbox) noteAttempt(s slot, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.failures[s]++
	if err == nil || o.failures[s] == maxAttempts {
		delete(o.failures, s)
	}
}

// next waits for a message in the queue. Once the outbox has stopped, an empty queue ends the sender that asks.
func (o *outbox) next() (slot, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.queue) == 0 {
		if o.ctx.Err() != nil {
			o.senders--
			return slot{}, false
		}
		o.waiting++
		o.queued.Wait()
	}
	s := o.queue[0]
	o.queue = o.queue[1:]
	o.busy[s].stale = false
	return s, true
}

// wait returns once no message is queued, being edited, or held by a request.
func (o *outbox) wait() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.busy) > 0 {
		o.idle.Wait()
	}
}
