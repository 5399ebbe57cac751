package store

import "time"

func hasOldID(_ *Tx, job erasure, k key) bool { return k.id() < job.Before }

// eraseFromResult stores a result as readers see it already, or deletes one that is left to nobody.
// Only battles get this far, since [eraseFromRoom] has taken the rooms out of the history.
func eraseFromResult(tx *Tx, _ string, k key, now time.Time) {
	if r, found := tx.Result(k.id()); found {
		r.holder.putResult(tx, r, now)
	} else {
		tx.deleteBattle(k.id())
	}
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
