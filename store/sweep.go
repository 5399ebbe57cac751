package store

import (
	"errors"
	"slices"
	"time"
)

// How long things are kept once they have had their day.
const (
	// An interaction's token lasts 15 minutes, after which it is not delivered again.
	claimLife = 20 * time.Minute
	// A late click on a challenge is explained for so long after it expires.
	challengeAfterlife  = time.Hour
	tournamentAfterlife = 90 * 24 * time.Hour
	pokerAfterlife      = 7 * 24 * time.Hour

	// sweepBatch is how many entries one transaction reads, and so the most that one deletes.
	sweepBatch = 500
)

// Sweep settles the poker games whose time is up, and deletes what is no longer of use,
// unfinished copies of the file included.
func (s *Store) Sweep(now time.Time) error {
	s.file.RemoveLeftovers()
	return errors.Join(
		s.finishErasures(),
		sweep(s, claims, func(claimed int64) bool { return now.Sub(time.Unix(claimed, 0)) > claimLife }, nil),
		sweep(s, memos, func(memo Memo) bool { return !now.Before(memo.Expires) }, nil),
		sweep(s, openChallenges, func(expires time.Time) bool { return !now.Before(expires) }, nil),
		sweep(s, challenges, func(c Challenge) bool { return now.Sub(c.Expires) > challengeAfterlife }, nil),
		sweep(s, pokerGames, func(g PokerGame) bool { return !g.Seats.Done() && !now.Before(g.Deadline) }, func(tx *Tx, g PokerGame) { tx.CallShowdown(g, now) }),
		sweep(s, pokerGames, func(g PokerGame) bool { return g.Seats.Done() && now.Sub(g.Deadline) > pokerAfterlife }, nil),
		sweep(s, tournaments, func(t Tournament) bool {
			return now.Sub(t.Closes) > tournamentAfterlife || t.Bracket == nil && now.Sub(t.Closes) > challengeAfterlife
		}, nil),
		// This comes last, so that nothing is left that an erasure could not find.
		sweep(s, involvements, func(until int64) bool { return now.Unix() > until+1 }, nil),
	)
}

// sweep acts on the entries that are due, or with no act deletes them. It reads and writes in small
// batches, so that members' commands do not wait for it.
func sweep[T any](s *Store, t table[T], due func(T) bool, act func(*Tx, T)) error {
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
				value, found := t.get(tx, k)
				switch {
				case !found || !due(value): // It has changed since it was read.
				case act == nil:
					t.remove(tx, k)
				default:
					act(tx, value)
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
