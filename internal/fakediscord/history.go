package fakediscord

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"
	"weak"
)

var errUnknownMessage = refuse(http.StatusNotFound, 10008, "Unknown Message")

// history is shared by all versions of a message.
type history struct {
	// order is the message's place among all that were posted.
	order uint64

	mu       sync.Mutex
	versions []*Message
	deleted  bool
	changed  chan struct{} // closed and replaced at each change, to wake all who wait
}

// publish makes a new message known. The table holds it weakly, so that in a long run it is freed
// with the last [Exchange] or [Message] that refers to it.
func (s *Server) publish(message *Message) {
	h := &history{order: s.idCounter.Add(1), versions: []*Message{message}, changed: make(chan struct{})}
	message.history = h
	table := s.messages
	table.Store(message.ID, weak.Make(h))
	runtime.AddCleanup(h, func(id string) { table.Delete(id) }, message.ID)
}

// Message returns the message with this id as it now is, or nil if there is none.
func (s *Server) Message(id string) *Message {
	entry, found := s.messages.Load(id)
	if !found {
		return nil
	}
	return entry.(weak.Pointer[history]).Value().latest()
}

// Messages lists what the member sees in their channel now, oldest first: the public messages and their own private ones.
func (m Member) Messages() []*Message {
	var seen []*Message
	for _, entry := range m.server.messages.Range {
		message := entry.(weak.Pointer[history]).Value().latest()
		if message != nil && m.canSee(message) == nil {
			seen = append(seen, message)
		}
	}
	slices.SortFunc(seen, func(a, b *Message) int { return cmp.Compare(a.history.order, b.history.order) })
	return seen
}

// Dismiss closes one of the member's private messages.
func (m Member) Dismiss(message *Message) error {
	if err := m.canSee(message); err != nil {
		return err
	}
	if !message.Private {
		return errors.New("only a private message can be dismissed")
	}
	return message.history.remove()
}

// Delete removes a public message, as a moderator may.
func (m *Message) Delete() error {
	if m.Private {
		return errors.New("a private message cannot be deleted, only dismissed")
	}
	return m.history.remove()
}

// RemoveEmbeds suppresses a public message's embeds, as a moderator may. No edit brings them back.
func (m *Message) RemoveEmbeds() error {
	h := m.history
	h.mu.Lock()
	defer h.mu.Unlock()
	if m.Private || h.deleted {
		return errUnknownMessage
	}
	next := *h.versions[len(h.versions)-1]
	next.Embeds, next.Pinged, next.embedsRemoved = nil, nil, true
	h.versions = append(h.versions, &next)
	h.announce()
	return nil
}

// Latest returns the message as it stands after every update, or nil once it is deleted.
func (m *Message) Latest() *Message { return m.history.latest() }

// Versions lists every version that the message has had, oldest first.
func (m *Message) Versions() []*Message {
	versions, _, _ := m.history.read()
	return slices.Clone(versions)
}

// TakeVersions is [Message.Versions], but the server then keeps only the newest. Only a long run needs it.
func (m *Message) TakeVersions() []*Message {
	h := m.history
	h.mu.Lock()
	defer h.mu.Unlock()
	versions := h.versions
	h.versions = []*Message{versions[len(versions)-1]}
	return versions
}

// Next waits for the version that follows this one. It fails if none comes.
func (m *Message) Next() (*Message, error) {
	if _, err := m.Await(func(latest *Message) bool { return latest != m }); err != nil {
		return nil, err
	}
	versions, _, _ := m.history.read()
	return versions[slices.Index(versions, m)+1], nil
}

// Await waits until the message as it stands is as wanted, and returns that version.
// It fails if that takes too long, or if the message is deleted.
func (m *Message) Await(wanted func(*Message) bool) (*Message, error) {
	timeout := time.After(patience)
	for {
		versions, deleted, changed := m.history.read()
		latest := versions[len(versions)-1]
		if deleted {
			return nil, fmt.Errorf("the message %q was deleted", latest.Text())
		}
		if wanted(latest) {
			return latest, nil
		}
		select {
		case <-changed:
		case <-timeout:
			return nil, fmt.Errorf("the message still reads %q, with the buttons %q", latest.Text(), latest.Buttons())
		}
	}
}

func (h *history) read() (versions []*Message, deleted bool, changed <-chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.versions, h.deleted, h.changed
}

// latest is nil for a message that is deleted, or whose history has been freed.
func (h *history) latest() *Message {
	if h == nil {
		return nil
	}
	versions, deleted, _ := h.read()
	if deleted {
		return nil
	}
	return versions[len(versions)-1]
}

func (h *history) remove() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.deleted {
		return errUnknownMessage
	}
	h.deleted = true
	h.announce()
	return nil
}

// announce needs h.mu.
func (h *history) announce() {
	close(h.changed)
	h.changed = make(chan struct{})
}

// edit adds a version to a message, which may be nil, and records the request that asked for it.
func (s *Server) edit(message *Message, data []byte, r *request) (*Message, error) {
	if message == nil {
		return nil, errUnknownMessage
	}
	h := message.history
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.deleted {
		return nil, errUnknownMessage
	}
	next, err := s.revise(*h.versions[len(h.versions)-1], data, r.uploads)
	if err != nil {
		return nil, err
	}
	if r.dropsEmbeds || next.embedsRemoved {
		next.Embeds = nil
	}
	s.accept(r)
	h.versions = append(h.versions, next)
	h.announce()
	return next, nil
}
