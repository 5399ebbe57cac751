package store

import (
	"iter"
	"math"
	"slices"
)

// ServerRooms yields the IDs of a server's public rooms that are open, the newest first. It reads only an index.
func (tx *Tx) ServerRooms(server string) iter.Seq[ID] {
	return tx.newestIDs(serverRooms, keyOf(server))
}

// ServerResults yields the IDs of a server's public results, the latest first. It reads only an index,
// which leaves out what is voided, the bouts of tournaments, and the battles of format 1.
func (tx *Tx) ServerResults(server string) iter.Seq[ID] {
	return tx.newestIDs(serverResults, keyOf(server))
}

// GamesOf lists the IDs of a user's public results in a server, and of their rooms of any kind in any server.
// It gives the newest first, up to a limit, and reads only indexes.
func (tx *Tx) GamesOf(user, server string, limit int) []ID {
	var ids []ID
	ids = appendIDs(ids, tx.newest(history, keyOf(user, server, publicShelf)), limit)
	ids = appendIDs(ids, tx.newest(roomMembers, keyOf(user)), limit)
	slices.Sort(ids)
	slices.Reverse(ids)
	ids = slices.Compact(ids)
	return ids[:min(len(ids), limit)]
}

// newest yields the entries of an index whose keys go on from a prefix with an ID or a time, the highest first.
func (tx *Tx) newest(index bucket, prefix key) iter.Seq2[key, []byte] {
	return tx.descend(index, prefix, prefix.with(math.MaxUint64))
}

func (tx *Tx) newestIDs(index bucket, prefix key) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for k := range tx.newest(index, prefix) {
			if !yield(k.id()) {
				return
			}
		}
	}
}
