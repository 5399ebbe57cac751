package store

import (
	"context"
	"log/slog"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// Backup writes a compacted, checked copy of the database to a new file. Writers go on meanwhile.
func (s *Store) Backup(to string) error { return s.file.Backup(to) }

// AnswerBackups makes the copies that other processes ask for with [Backup], until ctx ends.
func (s *Store) AnswerBackups(ctx context.Context) { s.file.AnswerBackups(ctx) }

// Backup is [Store.Backup] for the database at path, whether or not a bot is running on it.
func Backup(ctx context.Context, path, to string) error { return schema.Backup(ctx, path, to) }

// TryBackup sees whether a copy of the database at path, which no bot may be using, can be made in a folder. It keeps none.
func TryBackup(path, folder string) error { return schema.TryBackup(path, folder) }

// RemoveDrafts deletes the unfinished backups that killed processes have left in a folder.
// [Store.DeleteExpired] does so for the database's own folder.
func RemoveDrafts(folder string) error { return boltfile.RemoveDrafts(folder) }

// Check reads the whole database at path without changing it. Besides this package's errors, it may
// give [io/fs.ErrNotExist]. It warns [slog.Default] of damage that does no harm.
func Check(path string) error {
	warning, err := schema.Check(path)
	logWarning(slog.Default(), path, warning)
	return err
}
