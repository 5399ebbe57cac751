package store

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// migrate brings a file up to formatVersion, one format at a time. It all happens in one commit,
// together with the making of new buckets, so a kill leaves a whole file of the old format or of the new.
func migrate(tx *Tx) error {
	if tx.format() == 1 {
		migrateToFormat2(tx)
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
			tx.putLegacy(convert(value), k.id().time()) // Format 1 did not say when things ended.
		}
		old.remove(tx, k)
	}
}

// keepOldFormat copies a file that is about to be migrated, since an older pokebot cannot open it
// afterwards. If the folder for backups cannot be used, the copy goes beside the file.
func keepOldFormat(file *boltfile.File, path, folder string, logger *slog.Logger) error {
	var format uint64
	err := file.View(onFile(func(tx *Tx) error {
		format = tx.format()
		return nil
	}))
	if err != nil || format == formatVersion {
		return err
	}

	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	name := fmt.Sprintf("%s-%s.format%d.db", stem, time.Now().UTC().Format(time.DateOnly), format)
	kept := filepath.Join(folder, name)
	err = file.BackupOver(kept)
	if err != nil && folder != filepath.Dir(path) {
		logger.Warn("cannot write in the folder for backups", "error", err)
		kept = filepath.Join(filepath.Dir(path), name)
		err = file.BackupOver(kept)
	}
	if err != nil {
		return fmt.Errorf("it must be upgraded, and the copy that is made first failed: %w", err)
	}
	logger.Info("upgrading the database, after keeping a copy", "from", format, "to", formatVersion, "copy", kept)
	return nil
}
