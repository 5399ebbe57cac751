package store

import (
	"errors"
	"slices"
	"time"
)

const (
	// claimRetention is past an interaction's 15 minutes, after which it is not delivered again.
	claimRetention = 20 * time.Minute
	// sweepBatch is how many entries one transaction reads, and so the most that one deletes.
	sweepBatch = 500
)

// DeleteExpired deletes what is no longer of use, unfinished copies of the file included.
func (s *Store) DeleteExpired(now time.Time) error {
	s.file.RemoveLeftovers()
	return errors.Join(
		s.finishErasures(),
		sweep(s, claims, func(claimed int64) bool { return now.Sub(time.Unix(claimed, 0)) > claimRetention }),
		sweep(s, memos, func(memo Memo) bool { return !now.Before(memo.Expires) }),
		s.sweepRooms(now),
	)
}

// sweepRooms reads an index, and no room that is to stay.
func (s *Store) sweepRooms(now time.Time) error {
	for swept := sweepBatch; swept == sweepBatch; {
		err := s.Update(func(tx *Tx) error {
			ids := tx.idsUpTo(expiries, now.Add(-time.Microsecond), sweepBatch)
			for _, id := range ids {
				tx.deleteRoom(id)
			}
			swept = len(ids)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// sweep deletes the entries that are due. It reads and writes in small batches, so that members'
// commands do not wait for it.
func sweep[T any](s *Store, t table[T], due func(T) bool) error {
	for from := (key{}); from != nil; {
		keys, next, err := findDue(s, t, from, due)
		if err != nil {
			return err
		}
		from = next
		if len(keys) == 0 {
			continue
		}
		err = s.Update(func(tx *Tx) error {
			for _, k := range keys {
				// It may have changed since it was read.
				if value, found := t.get(tx, k); found && due(value) {
					t.remove(tx, k)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// findDue reads one batch from a key onwards. The next key is nil at the table's end.
func findDue[T any](s *Store, t table[T], from key, due func(T) bool) (keys []key, next key, err error) {
	err = s.View(func(tx *Tx) error {
		read := 0
		for k, data := range tx.ascend(bucket(t), nil, from) {
			if read == sweepBatch {
				next = slices.Clone(k)
				break
			}
			read++
			if value, ok := t.decode(tx, data); ok && due(value) {
				keys = append(keys, slices.Clone(k))
			}
		}
		return nil
	})
	return keys, next, err
}
