package store

import (
	"slices"
	"time"
)

// erasureBatch is how many entries of an index one transaction erases, so that other writers wait little.
const erasureBatch = 250

// erasure is the stored job of deleting what a user had when they asked.
type erasure struct {
	User string `json:"user"`
	// Before is above the ID of all that is to go, and no higher than that of anything since.
	Before ID `json:"before"`
}

// erasureStep deletes a user's entries from one bucket whose keys start with a user.
type erasureStep struct {
	index bucket
	// related erases what else an entry leads to, if anything.
	related func(tx *Tx, user string, k key, now time.Time)
	// isOld is set where a user can have any number of entries. It tells those that are to go from
	// those made since. They go in batches, so readers must hide them meanwhile, with [Tx.erased].
	// Where it is nil, all go at once.
	isOld func(tx *Tx, job erasure, k key) bool
}

// erasureSteps has an entry for every bucket whose keys start with a user, other than bans.
var erasureSteps = []erasureStep{
	{index: openRooms, related: eraseFromRoom},
	{index: bucket(users)},
	{index: bucket(builtTeams)},
	{index: bucket(memos)},
	{index: lobbies},
	{index: bucket(records)},
	{index: bucket(trophies)},
	{index: bucket(eventPlacings)},
	{index: championMembers, related: eraseFromChampion},
	{index: bucket(standings), related: eraseFromLadder},
	{index: bucket(rivalries), related: eraseOpponentsRivalry, isOld: isOldRivalry},
	{index: roomMembers, related: eraseFromRoom, isOld: isOldRoom},
	{index: history, related: eraseFromResult, isOld: hasOldID},
}

// Erase deletes all that is a user's, in every server. Only a ban is not lifted. What they shared with another stays, without
// their id or name. They leave every lobby. A seat in a running game is left to its clock, so have the
// game's own rules take them out first.
//
// It is all out of reach at once. The store deletes a long history in the background, and after a
// restart if need be. What the user does from now on is kept. A restore of any of the [Backups]
// erases them again.
func (tx *Tx) Erase(user string, now time.Time) {
	tx.markErasure(user, now) // A backup may have something of theirs even if this file has not.
	tx.noteErased()           // So may the free pages, as of sign-ups that they have left.
	tx.erase(user, now)
}

func (tx *Tx) erase(user string, now time.Time) {
	found := false
	for _, step := range erasureSteps {
		found = found || tx.hasPrefix(step.index, keyOf(user))
	}
	if !found {
		return
	}
	for _, step := range erasureSteps {
		if step.isOld == nil {
			step.erase(tx, user, tx.keys(step.index, keyOf(user)), now)
		}
	}
	job := erasure{User: user, Before: tx.newID(now)}
	erasures.put(tx, keyOf(user), job)
	if done := tx.continueErasure(job); !done {
		tx.leftErasure = true
	}
}

func (step erasureStep) erase(tx *Tx, user string, keys []key, now time.Time) {
	for _, k := range keys {
		if step.related != nil {
			step.related(tx, user, k, now)
		}
		tx.remove(step.index, k)
	}
}

// continueErasure does one batch of a job, and reports whether that finished it.
func (tx *Tx) continueErasure(job erasure) (done bool) {
	tx.noteErased()
	keysLeft := erasureBatch
	for _, step := range erasureSteps {
		if step.isOld == nil {
			continue
		}
		keys := step.oldKeys(tx, job, keysLeft)
		step.erase(tx, job.User, keys, time.UnixMicro(int64(job.Before)))
		keysLeft -= len(keys)
		if keysLeft == 0 {
			return false
		}
	}
	erasures.remove(tx, keyOf(job.User))
	return true
}

func (step erasureStep) oldKeys(tx *Tx, job erasure, limit int) []key {
	var keys []key
	for k := range tx.ascend(step.index, keyOf(job.User), keyOf(job.User)) {
		if len(keys) == limit {
			break
		}
		if step.isOld(tx, job, k) {
			keys = append(keys, slices.Clone(k))
		}
	}
	return keys
}

// erasedBefore returns the ID below which a user's things wait to be deleted, or zero if none do.
func (tx *Tx) erasedBefore(user string) ID {
	job, _ := erasures.get(tx, keyOf(user))
	return job.Before
}

// erased reports whether a user's part in something waits to be deleted, and so must not be shown.
func (tx *Tx) erased(user string, id ID) bool { return id < tx.erasedBefore(user) }

// eraseInBackground finishes erasures whenever it is woken, until the store closes.
func (s *Store) eraseInBackground() {
	for {
		_ = s.finishErasures() // The next Sweep tries again, and reports a failure.
		select {
		case <-s.wakeEraser:
		case <-s.closing:
			return
		}
	}
}

// finishErasures runs batches until no job is left.
func (s *Store) finishErasures() error {
	for {
		var job erasure
		found := false
		err := s.Update(func(tx *Tx) error {
			for _, job = range erasures.scan(tx, nil) {
				found = true
				break
			}
			if found {
				tx.continueErasure(job)
			}
			return nil
		})
		if err != nil || !found {
			return err
		}
	}
}
