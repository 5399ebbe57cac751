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

	sweepBatch = 500
)

// Sweep settles the poker games whose time is up, and deletes what is no longer of use.
func (s *Store) Sweep(now time.Time) error {
	return errors.Join(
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

// sweep acts on the entries that are due, or with no act deletes them. It searches a snapshot and
// writes in small batches, so that members' commands do not wait for it.
func sweep[T any](s *Store, t table[T], due func(T) bool, act func(*Tx, T)) error {
	var keys []key
	err := s.View(func(tx *Tx) error {
		for k, value := range t.scan(tx, nil) {
			if due(value) {
				keys = append(keys, slices.Clone(k))
			}
		}
		return nil
	})
	for batch := range slices.Chunk(keys, sweepBatch) {
		if err != nil {
			break
		}
		err = s.Update(func(tx *Tx) error {
			for _, k := range batch {
				if act == nil {
					t.remove(tx, k)
				} else if value, found := t.get(tx, k); found {
					act(tx, value)
				}
			}
			return nil
		})
	}
	return err
}
