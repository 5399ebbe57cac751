package store

import "slices"

// Older formats did not store all that voiding a result needs. This file works it out, so that no upgrade has to rewrite every result.

// inferLadder says where a rated game of draw poker was counted, if its room does not.
func (tx *Tx) inferLadder(room *Room) {
	if room.Kind == pokerKind && room.Ladder.Game == "" && slices.ContainsFunc(room.Seats, Seat.IsRated) {
		room.Ladder.Game = Poker
		room.Mode = decodePart[pokerState](tx, room.State).mode()
	}
}

// seasonOf says in which season a user's result was counted. Where that was not stored, their standings
// tell: each has the number of games in its season, and the newest games belong to the newest seasons.
func (tx *Tx) seasonOf(r Result, user string) int {
	if r.Season != 0 {
		return r.Season
	}
	ladder := Ladder{Server: r.Server, Game: r.Game, Season: tx.Server(r.Server).Season()}
	if ladder.Season == 1 {
		return 1
	}
	later := tx.countedSince(r, user)
	for ; ladder.Season > 1; ladder.Season-- {
		standing, _ := standings.get(tx, ladder.memberKey(user))
		later -= standing.Tally.Games()
		if later < 0 {
			break
		}
	}
	return ladder.Season
}

// countedSince counts the results of the same game and server that a user has had since one, and that still stand.
func (tx *Tx) countedSince(r Result, user string) int {
	index, prefix := history, keyOf(user, r.Server, publicShelf)
	if r.Game == Poker {
		index, prefix = roomMembers, keyOf(user)
	}
	count := 0
	for k := range tx.ascend(index, prefix, prefix.with(r.ID+1)) {
		other, _ := tx.Result(k.id())
		if slices.ContainsFunc(other.Seats, Seat.IsRated) && other.Server == r.Server && other.Game == r.Game {
			count++
		}
	}
	return count
}
