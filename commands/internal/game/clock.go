package game

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	// tickEvery is how late a deadline may be acted on. A tick with nothing due reads one entry of an index.
	tickEvery  = 250 * time.Millisecond
	retryEvery = 10 * time.Second
	// maxStopWait bounds how long a shutdown waits for the edits that are queued.
	maxStopWait = 3 * time.Second
	// batchSize keeps a transaction of the clock short, so that members' own do not wait for it.
	batchSize = 32
)

// followUp is what the clock has left to do once its transaction is committed.
type followUp struct {
	stale []slot
	// thinking has the rooms that wait for thought. Their messages are drawn after it.
	thinking []store.Room
}

// Start runs the clocks and delivers edits until stop is called. Call it once, before the first request.
func (h *Host) Start(messenger Messenger) (stop func()) {
	sending, stopSending := context.WithCancel(context.Background())
	box := newOutbox(sending, messenger, h.deliver)
	h.outbox.Store(box)

	ticking, stopTicking := context.WithCancel(context.Background())
	var clock sync.WaitGroup
	clock.Go(func() { h.run(ticking, box) })
	return func() {
		stopTicking()
		clock.Wait()
		h.waitForThinkers()
		impatience := time.AfterFunc(maxStopWait, stopSending)
		box.wait()
		impatience.Stop()
		stopSending()
	}
}

func (h *Host) run(ctx context.Context, box *outbox) {
	ticks, retries := time.NewTicker(tickEvery), time.NewTicker(retryEvery)
	defer ticks.Stop()
	defer retries.Stop()
	var pausedUntil time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-retries.C:
			box.retry()
		case now := <-ticks.C:
			if now.Before(pausedUntil) {
				continue
			}
			if err := h.tick(ctx, box); err != nil {
				h.logger.Error("could not run the games' clocks", "error", err)
				pausedUntil = now.Add(retryEvery)
			}
		}
	}
}

// Tick acts on all that is due by now, and returns once the edits have been sent.
func (h *Host) Tick(ctx context.Context) error {
	box := h.outbox.Load()
	if box == nil {
		return nil
	}
	err := h.tick(ctx, box)
	h.waitForThinkers()
	box.retry()
	box.wait()
	return err
}

func (h *Host) waitForThinkers() {
	h.ticking.Lock() // Only a tick starts one.
	defer h.ticking.Unlock()
	h.thinkers.running.Wait()
}

// clocksRun reports whether a deadline that has passed may count against a player.
func (h *Host) clocksRun() bool {
	box := h.outbox.Load()
	return box == nil || h.resumed.Load() && box.messenger.Online()
}

func (h *Host) tick(ctx context.Context, box *outbox) error {
	h.ticking.Lock()
	defer h.ticking.Unlock()
	if !box.messenger.Online() {
		h.resumed.Store(false)
		return nil
	}
	if !h.resumed.Load() {
		if err := h.resume(ctx); err != nil {
			return err
		}
	}
	err := h.eachDue(ctx, h.services.Now(), func(room store.Room, env Env) followUp {
		next, err := h.kindOf(room).settle(room, env)
		if err != nil {
			return followUp{stale: h.abort(room, env, err)}
		}
		return next
	})
	if err != nil {
		h.resumed.Store(false) // While nothing can be saved, nobody can move either.
	}
	return err
}

// resume starts every running clock afresh, since time that the bot was away counts against nobody.
// It also draws the messages again, in case the bot stopped between a commit and its edit.
func (h *Host) resume(ctx context.Context) error {
	const anyTime = 100 * 365 * 24 * time.Hour
	err := h.eachDue(ctx, h.services.Now().Add(anyTime), func(room store.Room, env Env) followUp {
		switch room.Phase {
		case store.PhaseLobby:
			return followUp{}
		case store.PhaseRunning:
			room.Due = latest(room.Due, env.Now.Add(room.Clock))
			env.Tx.PutRoom(room, env.Now)
		default:
		}
		return followUp{stale: slotsOf(room)}
	})
	h.resumed.Store(err == nil && ctx.Err() == nil)
	return err
}

// eachDue calls act, in short transactions, on each room that needs attention by a time.
func (h *Host) eachDue(ctx context.Context, by time.Time, act func(store.Room, Env) followUp) error {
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
				if room, found := tx.Room(id); found {
					next := act(room, env)
					all.stale = append(all.stale, next.stale...)
					all.thinking = append(all.thinking, next.thinking...)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		h.refresh(all.stale)
		for _, room := range all.thinking {
			h.thinkers.start(room.ID, func() { h.kindOf(room).thinkAndRefresh(ctx, room) })
		}
	}
	return nil
}
