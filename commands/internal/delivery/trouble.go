package delivery

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	// maxLag is how late an edit may be before its players count as unable to follow the game.
	maxLag = 5 * time.Second
	// troubleMemory is the longest clock that any game has.
	troubleMemory = 24 * time.Hour
)

// Behind reports whether one of a room's messages is failing, or late.
func (c *Courier) Behind(room store.Room) bool {
	slots := []Slot{{room.ID, Public}}
	for _, panel := range room.Messages.Panels {
		slots = append(slots, Slot{room.ID, panel.Viewer})
	}
	return slices.ContainsFunc(slots, func(s Slot) bool { return c.outbox.behind(s, maxLag) })
}

// CutOff reports whether a game's players cannot follow it at present: a message is behind, a call to
// them has found no way out, or no message at all can be brought up to date.
func (c *Courier) CutOff(room store.Room) bool {
	unseen := room.Messages.CardOwed && len(room.Messages.Panels) == 0
	return c.Behind(room) || room.Unannounced != 0 || unseen
}

// LastTrouble is when a game's players were last known to be unable to follow it, or zero.
func (c *Courier) LastTrouble(game store.ID) time.Time { return c.troubles.last(game) }

// troubles remembers when each game's messages last failed, or came late. The zero value is ready to use.
type troubles struct {
	mu    sync.Mutex
	times map[store.ID]time.Time
}

func (t *troubles) note(game store.ID, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.times == nil {
		t.times = map[store.ID]time.Time{}
	}
	t.times[game] = now
}

func (t *troubles) last(game store.ID) time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.times[game]
}

func (t *troubles) forgetOld(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.times, func(_ store.ID, last time.Time) bool { return now.Sub(last) > troubleMemory })
}
