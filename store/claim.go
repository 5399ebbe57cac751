package store

import "time"

// Claim notes that an interaction is being acted on. It returns false if it already has been.
func (tx *Tx) Claim(interaction string, now time.Time) bool {
	if _, claimed := tx.read(bucket(claims), keyOf(interaction)); claimed {
		return false
	}
	claims.put(tx, keyOf(interaction), now.Unix())
	return true
}
