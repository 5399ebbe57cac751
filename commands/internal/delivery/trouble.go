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
	// troubleMemory outlasts any game's clock, and its longest pause.
	troubleMemory = 48 * time.Hour
)

// Behind reports whether one of a room's messages is failing, or late.
func (c *Courier) Behind(room store.Room) bool {
	slots := []Slot{{room.ID, Public}}
	for _, panel := range room.Messages.Panels {
		slots = append(slots, Slot{room.ID, panel.Viewer})
	}
	return slices.ContainsFunc(slots, func(s Slot) bool { return c.outbox.behind(s, maxLag) })
}

// CutOff reports whether a game's players cannot follow it at present: a press has gone unanswered, a message
// is behind, a call to them has found no way out, or no message at all can be brought up to date.
func (c *Courier) CutOff(room store.Room) bool {
	return c.troubles.takeUnanswered(room.ID) || c.Behind(room) || room.Unannounced != 0 || isUnseen(room)
}

func isUnseen(room store.Room) bool { return room.Messages.CardOwed && len(room.Messages.Panels) == 0 }

// NoteTrouble notes that a game's players could not be heard just now.
func (c *Courier) NoteTrouble(game store.ID) { c.troubles.note(game, c.services.Now()) }

// LastTrouble is when a game's players were last known to be unable to follow it, or zero.
func (c *Courier) LastTrouble(game store.ID) time.Time { return c.troubles.last(game) }

// troubles remembers when each game's messages last failed, or came late.
type troubles struct {
	mu    sync.Mutex
	games map[store.ID]trouble
	// confirmed counts the responses that Discord has taken, in any game.
	confirmed int
}

type trouble struct {
	last time.Time
	// unanswered says that the game's last response was lost, when so many had been confirmed.
	unanswered bool
	confirmed  int
}

func (t *troubles) note(game store.ID, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	known := t.games[game]
	known.last = now
	t.games[game] = known
}

func (t *troubles) noteResponse(game store.ID, sent bool, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if sent {
		t.confirmed++
	}
	if !sent || t.games[game].unanswered {
		t.games[game] = trouble{last: now, unanswered: !sent, confirmed: t.confirmed}
	}
}

// takeUnanswered reports whether a game's last response was lost. Once responses are seen to work
// elsewhere it says so one last time, so that a player who has gone for good holds nobody up.
func (t *troubles) takeUnanswered(game store.ID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	known := t.games[game]
	if known.unanswered && t.confirmed > known.confirmed {
		t.games[game] = trouble{last: known.last}
	}
	return known.unanswered
}

func (t *troubles) last(game store.ID) time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.games[game].last
}

func (t *troubles) forgetOld(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.games, func(_ store.ID, known trouble) bool { return now.Sub(known.last) > troubleMemory })
}
