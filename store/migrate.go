package store

// migrate brings a file up to formatVersion, one format at a time. It all happens in one commit,
// together with the making of new buckets, so a kill leaves a whole file of the old format or of the new.
func migrate(tx *Tx) error {
	if tx.format() == 1 {
		migrateToFormat2(tx)
	}
	if tx.format() == 2 {
		migrateMessages(tx)
		redrawRestoredCards(tx)
	}
	meta.put(tx, formatKey, formatVersion) // A new file has none yet.
	return nil
}

// migrateToFormat2 changes the records of a format 1 file. The buckets that it lacked are there,
// and empty. A rivalry that lacks its new stamp is older than any erasure, as it should be.
func migrateToFormat2(tx *Tx) {
	moveToRooms(tx, format1Challenges, tx.roomOfChallenge)
	moveToRooms(tx, format1PokerGames, tx.roomOfPokerGame)
	moveToRooms(tx, format1Tournaments, tx.roomOfTournament)
	for _, index := range []bucket{format1OpenChallenges, format1Involvements} {
		for _, k := range tx.keys(index, nil) {
			tx.remove(index, k)
		}
	}
	meta.put(tx, formatKey, 2)
}

// moveToRooms keeps each ID, so that the buttons already in channels go on working.
func moveToRooms[T any](tx *Tx, old table[T], convert func(T) Room) {
	for _, k := range tx.keys(bucket(old), nil) {
		if value, found := old.get(tx, k); found {
			room := convert(value)
			if !room.IsOpen() {
				room.Ended = room.ID.time() // Format 1 did not say when things ended.
			}
			tx.PutRoom(room, room.ID.time())
		}
		old.remove(tx, k)
	}
}
