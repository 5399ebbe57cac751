package store

import (
	"context"
	"time"
)

// Backup writes a compacted, checked copy of the database to a new file. Writers do not wait for it.
func (s *Store) Backup(to string) error { return s.file.Backup(to) }

// AnswerBackups makes the copies that other processes ask for with [Backup], until ctx ends.
func (s *Store) AnswerBackups(ctx context.Context) { s.file.AnswerBackups(ctx) }

// Backup is [Store.Backup] for the database at path, whether or not a bot is running on it.
func Backup(ctx context.Context, path, to string) error { return schema.Backup(ctx, path, to) }

// Restore puts a checked copy of a backup at path, which no bot may be using. It returns the new
// name of the file that was there, if there was one.
func Restore(path, backup string, now time.Time) (kept string, err error) {
	return schema.Restore(path, backup, now)
}

// Check reads the whole database at path without changing it. Besides this package's errors, it may give [io/fs.ErrNotExist].
func Check(path string) error { return schema.Check(path) }
