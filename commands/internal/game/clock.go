package game

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/store"
)

const (
	// tickEvery is how late a deadline may be acted on. A tick with nothing due reads one entry of an index.
	tickEvery = 250 * time.Millisecond
	// restAfterFailure spares a store that is failing.
	restAfterFailure = 10 * time.Second
	// batchSize keeps a transaction of the clock short, so that members' own do not wait for it.
	batchSize = 32
)

// clock acts on the deadlines of every game.
type clock struct {
	// ticking lets one tick run at a time, and guards resumed.
	ticking   sync.Mutex
	messenger delivery.Messenger
	// resumed says that every game has been taken up again since the bot started.
	resumed  bool
	thinkers thinkers

	mu sync.Mutex
	// pausedAt is when no member could last be heard. It is zero until the first tick.
	pausedAt time.Time
}

// followUp is what the clock has left to do once its transaction is committed.
type followUp struct {
	stale []delivery.Slot
	// thinking has the rooms that wait for thought. Their messages are drawn after it.
	thinking []store.Room
}

// Start runs the clocks and delivers edits until stop is called. Call it once, before the first request.
func (h *Host) Start(messenger delivery.Messenger) (stop func()) {
	h.messenger = messenger
	stopCourier := h.courier.Start(messenger)
	ctx, stopTicking := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { h.run(ctx) })
	return func() {
		stopTicking()
		running.Wait()
		h.waitForThinkers()
		stopCourier()
	}
}

func (h *Host) run(ctx context.Context) {
	for wait := tickEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		wait = tickEvery
		h.courier.Retry()
		h.ticking.Lock()
		err := h.tick(ctx)
		h.ticking.Unlock()
		if err != nil {
			h.logger.Error("could not run the games' clocks", "error", err)
			wait = restAfterFailure
		}
	}
}

// Tick acts on all that is due by now, and returns once the edits have been sent. No other tick comes
// meanwhile, since it would take a ping that is still on its way for an outage.
func (h *Host) Tick(ctx context.Context) error {
	h.ticking.Lock()
	defer h.ticking.Unlock()
	h.courier.Flush()
	err := h.tick(ctx)
	h.thinkers.running.Wait()
	h.courier.Flush()
	return err
}

func (h *Host) waitForThinkers() {
	h.ticking.Lock() // Only a tick starts one.
	defer h.ticking.Unlock()
	h.thinkers.running.Wait()
}

// pauseClocks notes that no member can be heard just now, which counts against none of them.
func (h *Host) pauseClocks() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pausedAt = h.services.Now()
}

// lastPause is when no member could last be heard. Until the first tick that is now, as the bot has been away.
func (h *Host) lastPause() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.pausedAt.IsZero() {
		return h.services.Now()
	}
	return h.pausedAt
}

// noteMissedPress keeps a press that was turned away from counting against its user, in any of their games.
func (h *Host) noteMissedPress(user string) {
	_ = h.services.Store.View(func(tx *store.Tx) error { // A store that cannot be read pauses every clock.
		for _, room := range playing(tx, user) {
			h.courier.NoteTrouble(room.ID)
		}
		return nil
	})
}

// tick is called with the ticking lock held.
func (h *Host) tick(ctx context.Context) (err error) {
	for _, user := range h.messenger.TakeMissed() {
		h.noteMissedPress(user)
	}
	if !h.messenger.Listening() {
		h.pauseClocks()
		return nil
	}
	if !h.resumed {
		const anyTime = 100 * 365 * 24 * time.Hour
		h.pauseClocks()
		err = h.eachDue(ctx, h.services.Now().Add(anyTime), anyKind.resume)
		h.resumed = err == nil && ctx.Err() == nil
	}
	if err == nil {
		err = h.eachDue(ctx, h.services.Now(), anyKind.settle)
	}
	if err != nil {
		h.pauseClocks() // While nothing can be saved, nobody can move either.
	}
	return err
}

// eachDue calls act, in short transactions, on each room that needs attention by a time.
func (h *Host) eachDue(ctx context.Context, by time.Time, act func(anyKind, store.Room, Env) (followUp, error)) error {
	var due []store.ID
	err := h.services.Store.View(func(tx *store.Tx) error {
		due = tx.DueRooms(by)
		return nil
	})
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(due, batchSize) {
		if ctx.Err() != nil {
			return nil
		}
		var all followUp
		err := h.services.Store.Update(func(tx *store.Tx) error {
			env := Env{Tx: tx, Now: h.services.Now(), Dice: h.services.Dice()}
			for _, id := range batch {
				room, found := tx.Room(id)
				if !found {
					continue
				}
				next, err := act(h.kindOf(room), room, env)
				if err != nil {
					next = followUp{stale: h.everyView(h.abort(id, env, err))}
				}
				all.stale = append(all.stale, next.stale...)
				all.thinking = append(all.thinking, next.thinking...)
			}
			return nil
		})
		if err != nil {
			return err
		}
		h.courier.Refresh(all.stale)
		for _, room := range all.thinking {
			h.thinkers.start(room.ID, func() { h.kindOf(room).thinkAndRefresh(ctx, room) })
		}
	}
	return nil
}
