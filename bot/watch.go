package bot

import (
	"runtime/debug"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/internal/envelope"
)

// watchers are those who asked what became of a reply. The zero value is ready to use.
type watchers struct {
	mu      sync.Mutex
	waiting []func([]envelope.Receipt)
	told    bool
}

// watch is [envelope.Envelope.Watch]. A watcher that comes too late is told at once.
func (s *sender) watch(watcher func([]envelope.Receipt)) {
	s.watchers.mu.Lock()
	late := s.watchers.told
	if !late {
		s.watchers.waiting = append(s.watchers.waiting, watcher)
	}
	s.watchers.mu.Unlock()
	if late {
		s.tellWatcher(watcher)
	}
}

func (s *sender) watched() bool {
	s.watchers.mu.Lock()
	defer s.watchers.mu.Unlock()
	return len(s.watchers.waiting) > 0
}

// tellWatchers hands over the receipts, once. Discord's HTTP request is answered first.
func (s *sender) tellWatchers() {
	if s.posted != nil {
		s.posted.close()
	}
	s.watchers.mu.Lock()
	waiting := s.watchers.waiting
	s.watchers.waiting = nil
	s.watchers.told = true
	s.watchers.mu.Unlock()
	for _, watcher := range waiting {
		s.tellWatcher(watcher)
	}
}

func (s *sender) tellWatcher(watcher func([]envelope.Receipt)) {
	defer func() {
		if cause := recover(); cause != nil {
			s.report("panic in a watcher", cause, "stack", string(debug.Stack()))
		}
	}()
	if s.receipts == nil { // The handler gave no reply.
		watcher([]envelope.Receipt{{}})
		return
	}
	watcher(slices.Clone(s.receipts))
}
