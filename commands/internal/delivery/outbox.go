package delivery

import (
	"sync"
	"time"
)

const (
	// senders bounds the edits in flight.
	senders = 64
	// A failed edit is tried again after firstRetry. The wait then doubles, since Discord bans an address that keeps failing.
	firstRetry = 2 * time.Second
	lastRetry  = 2 * time.Minute
	// maxAttempts takes two days, by when a game that waits for the edit has been stopped.
	maxAttempts = int(48 * time.Hour / lastRetry)
)

// outbox orders what is sent to each message. It holds no content: a message is drawn when its turn
// comes, so however many changes are waiting, one edit shows the newest.
type outbox struct {
	mu sync.Mutex
	// claims has the messages that are queued, being edited, or held for a response.
	claims map[Slot]*claim
	queue  []Slot
	// failures has the messages whose last edit may succeed if it is tried again.
	failures map[Slot]failure
	// responses counts those whose receipts have yet to be read, and may bring more edits.
	responses int
	stopped   bool
	// queued wakes a sender, and idle wakes whoever waits for all to be over.
	queued, idle sync.Cond
}

type claim struct {
	// stale says that the message has changed since whoever has the claim drew it.
	stale bool
	// queuedAt is when its edit joined the queue. It is zero while the message is held for a response.
	queuedAt time.Time
	// free is closed when the claim ends.
	free chan struct{}
}

type failure struct {
	attempts int
	wait     time.Duration
	retryAt  time.Time
}

func newOutbox() *outbox {
	o := &outbox{claims: map[Slot]*claim{}, failures: map[Slot]failure{}}
	o.idle.L = &o.mu
	o.queued.L = &o.mu
	return o
}

// start calls deliver for each message in its turn. Stopping waits for all that is under way.
func (o *outbox) start(deliver func(Slot) error) (stop func()) {
	var running sync.WaitGroup
	for range senders {
		running.Go(func() {
			for s, ok := o.next(); ok; s, ok = o.next() {
				o.noteAttempt(s, deliver(s))
				o.release(s)
			}
		})
	}
	return func() {
		o.wait()
		o.mu.Lock()
		o.stopped = true
		o.queued.Broadcast()
		o.mu.Unlock()
		running.Wait()
	}
}

// refresh has each message edited, after whatever is being sent to it now.
func (o *outbox) refresh(slots []Slot) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, s := range slots {
		if c := o.claims[s]; c != nil {
			c.stale = true
			continue
		}
		// A message that keeps failing is left to its next retry, however often it changes.
		if o.failures[s].attempts < 2 {
			o.claimAndEnqueue(s)
		}
	}
}

// retry edits again the messages that have waited long enough since they failed, and retryAll all that have failed.
func (o *outbox) retry()    { o.retryBy(time.Now()) }
func (o *outbox) retryAll() { o.retryBy(time.Now().Add(lastRetry)) }

func (o *outbox) retryBy(now time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for s, failed := range o.failures {
		if o.claims[s] == nil && !failed.retryAt.After(now) {
			o.claimAndEnqueue(s)
		}
	}
}

// hold claims a message for a response, and reports false if it stays busy for too long.
func (o *outbox) hold(s Slot, patience time.Duration) bool {
	deadline := time.Now().Add(patience)
	for {
		o.mu.Lock()
		c := o.claims[s]
		if c == nil {
			o.claims[s] = &claim{free: make(chan struct{})}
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
func (o *outbox) release(s Slot) {
	o.mu.Lock()
	defer o.mu.Unlock()
	c := o.claims[s]
	if c.stale {
		o.enqueue(s)
		return
	}
	delete(o.claims, s)
	close(c.free)
	if len(o.claims) == 0 {
		o.idle.Broadcast()
	}
}

// expectReceipts keeps the outbox from counting as idle until done is called.
func (o *outbox) expectReceipts() (done func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.responses++
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.responses--
		o.idle.Broadcast()
	}
}

// claimAndEnqueue and enqueue are called with the lock held.
func (o *outbox) claimAndEnqueue(s Slot) {
	o.claims[s] = &claim{free: make(chan struct{})}
	o.enqueue(s)
}

func (o *outbox) enqueue(s Slot) {
	o.claims[s].queuedAt = time.Now()
	o.queue = append(o.queue, s)
	o.queued.Signal()
}

// next waits for a message in the queue, and reports false once the outbox has stopped.
func (o *outbox) next() (Slot, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.queue) == 0 {
		if o.stopped {
			return Slot{}, false
		}
		o.queued.Wait()
	}
	s := o.queue[0]
	o.queue = o.queue[1:]
	o.claims[s].stale = false
	return s, true
}

func (o *outbox) noteAttempt(s Slot, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	last := o.failures[s]
	if err == nil || last.attempts == maxAttempts {
		delete(o.failures, s)
		return
	}
	wait := min(max(2*last.wait, firstRetry), lastRetry)
	o.failures[s] = failure{attempts: last.attempts + 1, wait: wait, retryAt: time.Now().Add(wait)}
}

// behind reports whether a message's last edit has failed, or its next has been on its way for longer than patience.
func (o *outbox) behind(s Slot, patience time.Duration) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	_, failed := o.failures[s]
	c := o.claims[s]
	return failed || c != nil && !c.queuedAt.IsZero() && time.Since(c.queuedAt) > patience
}

// wait returns once no message is queued, being edited, or on its way as a response.
func (o *outbox) wait() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.claims) > 0 || o.responses > 0 {
		o.idle.Wait()
	}
}
