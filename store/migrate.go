package store

// The files named migrate*.go hold what reads a file of an older format: the upgrade, the copy that is made
// before it, and what restoring such a file or voiding its results needs.

// migrate brings a file up to formatVersion, one format at a time. It all happens in one commit,
// together with the making of new buckets, so a kill leaves a whole file of the old format or of the new.
func migrate(tx *Tx) error {
	if tx.format() == 1 {
		migrateToFormat2(tx)
	}
	if tx.format() == 2 {
		migrateMessages(tx)
		redrawRestoredCards(tx)
		migrateTournaments(tx)
	}
	meta.put(tx, formatKey, formatVersion) // A new file has none yet.
	return nil
}
