package bot

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxBacklog leaves room for a burst, or for a slow write to the disk.
	maxBacklog = 512
	// Once that is used up, the bot is overloaded, and a long queue would only make everyone wait.
	// So it keeps a short one, until it has turned nobody away for a while.
	maxBacklogOverloaded = 96
	overloadMemory       = time.Second
)

// backlog counts the interactions that have arrived, and whose replies have not set out. Replies that are
// on their way are not counted, since a slow network is no sign of overload. Its zero value is ready to use.
type backlog struct {
	mu              sync.Mutex
	size            int
	overloadedUntil time.Time
}

// ticket is an interaction's place in the backlog. Its zero value is that of one for which there was no room.
type ticket struct {
	in   *backlog
	left atomic.Bool
}

// enter is called as an interaction arrives, so that the wait for a processor is counted too.
func (b *backlog) enter(now time.Time) *ticket {
	b.mu.Lock()
	defer b.mu.Unlock()
	limit := maxBacklog
	if now.Before(b.overloadedUntil) {
		limit = maxBacklogOverloaded
	}
	if b.size >= limit {
		b.overloadedUntil = now.Add(overloadMemory)
		return &ticket{}
	}
	b.size++
	return &ticket{in: b}
}

// insist lets an interaction use the whole backlog during an overload. It is for the press of a button,
// which may be a move with a clock running on it, whereas a command can be typed again.
func (b *backlog) insist(t *ticket) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !t.taken() && b.size < maxBacklog {
		b.size++
		t.in = b
	}
}

func (t *ticket) taken() bool { return t.in != nil }

// leave may be called more than once.
func (t *ticket) leave() {
	if b := t.in; b != nil && !t.left.Swap(true) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.size--
	}
}
