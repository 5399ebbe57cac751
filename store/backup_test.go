package store

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

// The writers go flat out, which is well over 500 writes a second.
func TestBackupsOfABusyStoreAreWhole(t *testing.T) {
	path := tempPath(t)
	s := openAt(t, path)
	playMany(t, s, 4000, 50)

	ctx, stop := context.WithCancel(t.Context())
	var others sync.WaitGroup
	defer others.Wait()
	defer stop()
	others.Go(func() { s.AnswerBackups(ctx) })
	var confirmed atomic.Int64
	for range 4 {
		others.Go(func() {
			for ctx.Err() == nil {
				equal(t, "error", s.Update(func(tx *Tx) error {
					tx.AddBattle(battleOf("kanto", Rated, ash, misty, battle.FirstWins), battle.Log{})
					return nil
				}), nil)
				confirmed.Add(1)
			}
		})
	}

	asAnotherProcess := func(to string) error { return Backup(ctx, path, to) }
	for _, backUp := range []func(string) error{s.Backup, s.Backup, s.Backup, asAnotherProcess} {
		to, before := tempPath(t), int(confirmed.Load())
		check(t, backUp(to))
		view(t, openAt(t, to), func(tx *Tx) {
			wins := tx.Record(ash.ID, "kanto", Classic).Total.Wins
			equal(t, "it has all that was confirmed before", wins >= before, true)
			equal(t, "losses", tx.Record(misty.ID, "kanto", Classic).Total.Losses, wins)
			equal(t, "history", len(tx.keys(history, keyOf(ash.ID))), wins)
			equal(t, "battles", len(tx.keys(bucket(battles), nil)), 4000+wins)
			equal(t, "logs", len(tx.keys(logs, nil)), 4000+wins)
		})
	}
}
