package store

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// keepOldFormat copies a file that is about to be migrated, since an older pokebot cannot open it
// afterwards. If the folder for backups cannot be used, the copy goes beside the file.
func keepOldFormat(file *boltfile.File, backups Backups, logger *slog.Logger) error {
	var format uint64
	err := file.View(onFile(func(tx *Tx) error {
		format = tx.format()
		return nil
	}))
	if err != nil || format == formatVersion {
		return err
	}

	folder, path := backups.folder(), backups.Database
	name := backups.upgradeName(time.Now(), format)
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
