package store

import (
	"slices"
	"time"
)

// indexEntry is a key with no value.
type indexEntry struct {
	index bucket
	key   string
}

// indexEntries derives every index from the room alone, so none can fall out of step with it.
func (r *Room) indexEntries() []indexEntry {
	if r.ID == 0 {
		return nil
	}
	var entries []indexEntry
	add := func(index bucket, k key) { entries = append(entries, indexEntry{index, string(k.with(r.ID))}) }

	for _, user := range r.Members() {
		add(roomMembers, keyOf(user))
		if r.IsOpen() {
			add(openRooms, keyOf(user))
		}
	}
	if r.IsOpen() && !r.Private {
		add(serverRooms, keyOf(r.Server))
	}
	if r.Phase == PhaseLobby {
		add(lobbies, keyOf(r.Host.ID).with(timeKey(r.Due)))
	}
	if due := r.nextDue(); !due.IsZero() {
		add(deadlines, timeKey(due).key())
	}
	if !r.KeepUntil.IsZero() {
		add(expiries, timeKey(r.KeepUntil).key())
	}
	if r.holdsResult() {
		entries = append(entries, r.result().indexEntries()...)
	}
	return entries
}

// nextDue is zero for a room that will never need attention again.
func (r *Room) nextDue() time.Time {
	if r.Woken && r.IsOpen() {
		return r.ID.time()
	}
	times := r.Messages.expiries()
	if r.IsOpen() {
		times = append(times, r.Due)
	}
	if r.Phase == PhaseRunning && !r.Reminder.IsZero() {
		times = append(times, r.Reminder)
	}
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

// reindex writes only the difference.
func (tx *Tx) reindex(old, current []indexEntry) {
	for _, entry := range old {
		if !slices.Contains(current, entry) {
			tx.remove(entry.index, key(entry.key))
		}
	}
	for _, entry := range current {
		if !slices.Contains(old, entry) {
			tx.write(entry.index, key(entry.key), nil)
		}
	}
}

// timeKey makes times sort as keys do.
func timeKey(t time.Time) ID { return ID(max(t.UnixMicro(), 0)) }

// idsUpTo reads an index by time, and gives at most limit IDs.
func (tx *Tx) idsUpTo(index bucket, last time.Time, limit int) []ID {
	var ids []ID
	for k := range tx.ascend(index, nil, nil) {
		if len(ids) == limit || k[:len(k)-idSize].id() > timeKey(last) {
			break
		}
		ids = append(ids, k.id())
	}
	return ids
}
