package bot

import (
	"sync"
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

// backlog counts the interactions that have arrived, and whose replies are not ready. Replies that are
// on their way are not counted, since a slow network is no sign of overload. Its zero value is ready to use.
type backlog struct {
	mu              sync.Mutex
	size            int
	overloadedUntil time.Time
}

// place is an interaction's in the backlog. Its zero value is that of one for which there was no room.
type place struct{ in *backlog }

// enter is called as an interaction arrives, so that the wait for a processor is counted too.
func (b *backlog) enter(now time.Time) *place {
	b.mu.Lock()
	defer b.mu.Unlock()
	limit := maxBacklog
	if now.Before(b.overloadedUntil) {
		limit = maxBacklogOverloaded
	}
	if b.size >= limit {
		b.overloadedUntil = now.Add(overloadMemory)
		return &place{}
	}
	b.size++
	return &place{in: b}
}

func (p *place) taken() bool { return p.in != nil }

// leave may be called more than once.
func (p *place) leave() {
	if b := p.in; b != nil {
		p.in = nil
		b.mu.Lock()
		defer b.mu.Unlock()
		b.size--
	}
}
