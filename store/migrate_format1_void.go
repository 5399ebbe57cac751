package store

// seasonOf says in which season a user's result was counted. Where that was not stored, their standings
// tell: each has the number of games in its season, and the newest games belong to the newest seasons.
func (tx *Tx) seasonOf(c counted, user string) int {
	if c.season != 0 {
		return c.season
	}
	ladder := Ladder{Server: c.Server, Game: c.Game, Season: tx.Server(c.Server).Season()}
	if ladder.Season == 1 {
		return 1
	}
	later := tx.countedSince(c, user)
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
func (tx *Tx) countedSince(c counted, user string) int {
	index, prefix := history, keyOf(user, c.Server, publicShelf)
	if c.Game == Poker {
		index, prefix = roomMembers, keyOf(user)
	}
	count := 0
	for k := range tx.ascend(index, prefix, prefix.with(c.id+1)) {
		var other counted
		if m, found := tx.Match(k.id()); found {
			other = countedMatch(m)
		} else if room, found := tx.Room(k.id()); found {
			other = tx.countedRoom(room)
		}
		if len(other.Players) > 0 && other.Server == c.Server && other.Game == c.Game {
			count++
		}
	}
	return count
}
