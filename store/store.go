// Package store keeps teams, rooms, battles and records in one bbolt file.
//
// All access is through a [Tx], inside [Store.View] or [Store.Update]. When Update returns nil its
// changes are on disk, so a reply sent after it confirms nothing that a crash could undo.
//
// A Tx remembers its first failure, as a [bufio.Scanner] does. Its methods return no errors: after a
// failure they return zero values, and View or Update returns the failure and keeps no change.
package store

import (
	"cmp"
	"log/slog"
	"sync"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// Errors that callers can tell apart with [errors.Is].
var (
	ErrLocked = boltfile.ErrLocked
	// ErrNotSaved is a commit that failed, most often on a full disk. The store goes on, and works again once there is room.
	ErrNotSaved = boltfile.ErrNotSaved
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	file      *boltfile.File
	backups   Backups
	scrubbing sync.Mutex

	eraser     sync.WaitGroup
	wakeEraser chan struct{}
	closing    chan struct{}
	stop       func()
}

// Options are what [OpenWith] can be told. The zero value is what [Open] uses.
type Options struct {
	// BackupDir is [Backups.Folder]. It takes the copy that is made before a file of an older format
	// is upgraded, and the marks of erasures.
	BackupDir string
	// Logger is told of an upgrade, of a backup that has gone live, and of damage that does no harm. It is [slog.Default] by default.
	Logger *slog.Logger
}

// Open checks the database at path and opens it, or creates it if there is none. A file that is in
// use, newer or damaged is refused untouched, with an error that says what to do. One of an older
// format is copied, and then upgraded. A backup that was put there by hand is treated as [Backups.Restore] would.
func Open(path string) (*Store, error) { return OpenWith(path, Options{}) }

// OpenWith is [Open] with options.
func OpenWith(path string, options Options) (*Store, error) {
	s, err := open(path, options)
	if err != nil {
		return nil, err
	}
	s.eraser.Go(s.eraseInBackground)
	return s, nil
}

// open returns a store that does nothing in the background yet.
func open(path string, options Options) (*Store, error) {
	logger := cmp.Or(options.Logger, slog.Default())
	backups := Backups{Database: path, Folder: options.BackupDir}
	var done Recovery
	opening := *schema
	opening.Prepare = onFile(func(tx *Tx) (err error) {
		done, err = backups.prepare(tx, time.Now())
		return err
	})
	file, err := opening.Open(path, func(file *boltfile.File) error { return keepOldFormat(file, backups, logger) })
	if err != nil {
		return nil, err
	}
	if done != (Recovery{}) {
		logger.Warn("the database is an older copy, and has been made fit to use", "games_stopped", done.Stopped, "members_erased_again", done.Erased)
	}
	logWarning(logger, path, file.Warning())
	s := &Store{file: file, backups: backups, wakeEraser: make(chan struct{}, 1), closing: make(chan struct{})}
	s.stop = sync.OnceFunc(func() { close(s.closing) })
	return s, nil
}

func logWarning(logger *slog.Logger, path, warning string) {
	if warning != "" {
		logger.Warn(warning, "database", path)
	}
}

// Close waits for the transactions under way and releases the file.
func (s *Store) Close() error {
	s.stop()
	err := s.file.Close()
	s.eraser.Wait()
	return err
}

// View runs read on a snapshot. It does not wait for writers, but it must be quick, since a writer
// that outgrows the file's map waits for it.
func (s *Store) View(read func(*Tx) error) error { return s.file.View(onFile(read)) }

// Update runs change exactly once, alone, and returns when its changes are on disk. If change fails
// or panics, none of them is kept. It holds up every other writer, so it must be quick.
func (s *Store) Update(change func(*Tx) error) error {
	var tx Tx
	err := s.file.Update(func(file *boltfile.Tx) error {
		tx.file = file
		if err := change(&tx); err != nil {
			return err
		}
		// The marks come before the commit, so that no erasure is ever without one.
		for _, mark := range tx.marks {
			if err := s.backups.addMark(mark); err != nil {
				return err
			}
		}
		return nil
	})
	for _, mark := range tx.marks {
		s.backups.settleMark(mark, err == nil)
	}
	if tx.leftErasure {
		select {
		case s.wakeEraser <- struct{}{}:
		default: // It is due to wake already.
		}
	}
	return err
}
