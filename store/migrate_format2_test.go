package store

import (
	"os"
	"slices"
	"testing"
	"time"
)

func TestFormat2KeepsItsCardsAndLosesItsAssumedPanels(t *testing.T) {
	path := tempPath(t)
	check(t, os.WriteFile(path, readFile(t, "testdata/format2.bolt"), 0o600))
	view(t, openAt(t, path), func(tx *Tx) {
		running := 0
		for _, room := range rooms.scan(tx, nil) {
			equal(t, "panels", len(room.Messages.Panels), 0)
			if room.Phase == PhaseRunning {
				running++
				equal(t, "the card is known", room.Messages.Card.ID != "" && room.Messages.Channel != "", true)
			}
		}
		equal(t, "there are running games", running > 0, true)
		expectExactDeadlines(t, tx)
	})
}

func TestARestoredFormat2FileHasItsStoppedCardsRedrawn(t *testing.T) {
	b := Backups{Database: tempPath(t)}
	backup := b.Database + ".old"
	check(t, os.WriteFile(backup, readFile(t, "testdata/format2.bolt"), 0o600))
	_, done, err := b.Restore(backup, time.Now())
	check(t, err)
	view(t, openAt(t, b.Database), func(tx *Tx) {
		redrawn := 0
		for _, id := range tx.activeRooms() {
			if room, _ := tx.Room(id); room.Cause == StoppedByRestore && room.Messages.Card.ID != "" {
				redrawn++
			}
		}
		equal(t, "games were stopped", done.Stopped > 0, true)
		equal(t, "cards to redraw", redrawn, done.Stopped)
		expectExactDeadlines(t, tx)
	})
}

// expectExactDeadlines fails on an entry that no room accounts for, which the clock would find due for ever.
func expectExactDeadlines(t *testing.T, tx *Tx) {
	t.Helper()
	for _, k := range tx.keys(deadlines, nil) {
		room, _ := rooms.get(tx, k.id().key())
		if !slices.Contains(room.indexEntries(), indexEntry{deadlines, string(k)}) {
			t.Errorf("room %s has a stray deadline", room.ID)
		}
	}
}
