package store

import "time"

func hasOldID(_ *Tx, job erasure, k key) bool { return k.id() < job.Before }

// eraseFromMatch stores a match as readers see it already.
func eraseFromMatch(tx *Tx, _ string, k key, _ time.Time) {
	id := k.id()
	if m, found := tx.Match(id); found {
		matches.put(tx, id.key(), m)
		return
	}
	stored, _ := matches.get(tx, id.key())
	tx.remove(serverResults, resultKey(stored.Server, stored.Played).with(id))
	matches.remove(tx, id.key())
	tx.remove(logs, id.key())
}

func isOldRivalry(tx *Tx, job erasure, k key) bool {
	r, _ := rivalries.get(tx, k)
	return r.Stamp < job.Before
}

func eraseOpponentsRivalry(tx *Tx, user string, k key, _ time.Time) {
	parts := k.parts(4)
	server, game, opponent := parts[1], parts[2], parts[3]
	rivalries.remove(tx, keyOf(opponent, server, game, user))
}

func eraseFromLadder(tx *Tx, _ string, k key, _ time.Time) {
	if standing, found := standings.get(tx, k); found {
		tx.leaveLadder(standing)
	}
}

func isOldRoom(tx *Tx, job erasure, k key) bool {
	room, _ := rooms.get(tx, k.id().key())
	return room.endedBefore(job.Before)
}

// eraseFromRoom deletes a room that would otherwise be kept for good, once no member is left in it.
func eraseFromRoom(tx *Tx, user string, k key, now time.Time) {
	room, found := tx.Room(k.id())
	if !found {
		return
	}
	if room.Phase == PhaseLobby {
		room.Abandon(user)
	}
	if !room.IsOpen() && room.Ended.IsZero() {
		room.Ended = now
	}
	room.forget(user)
	if room.inHistory() && len(room.Members()) == 0 {
		tx.deleteRoom(room.ID)
	} else {
		tx.PutRoom(room, now)
	}
}
