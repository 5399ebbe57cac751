// Package store keeps teams, challenges, matches and records in one bbolt file.
//
// All access is through a [Tx], inside [Store.View] or [Store.Update]. When Update returns nil its
// changes are on disk, so a reply sent after it confirms nothing that a crash could undo.
//
// A Tx remembers its first failure, as a [bufio.Scanner] does. Its methods return no errors: after a
// failure they return zero values, and View or Update returns the failure and keeps no change.
package store

import "github.com/pokebot/pokebot/store/internal/boltfile"

// Errors that callers can tell apart with [errors.Is].
var (
	ErrLocked  = boltfile.ErrLocked
	ErrNewer   = boltfile.ErrNewer
	ErrDamaged = boltfile.ErrDamaged
	// ErrNotSaved is a commit that failed, most often on a full disk. The store goes on, and works again once there is room.
	ErrNotSaved = boltfile.ErrNotSaved
	ErrClosed   = boltfile.ErrClosed
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	file *boltfile.File
}

// Open checks the database at path and opens it, or creates it if there is none. A file that is in
// use, newer or damaged is refused untouched, with an error that says what to do.
func Open(path string) (*Store, error) {
	file, err := schema.Open(path)
	if err != nil {
		return nil, err
	}
	return &Store{file: file}, nil
}

// Close waits for the transactions under way and releases the file.
func (s *Store) Close() error { return s.file.Close() }

// View runs read on a snapshot. It does not wait for writers.
func (s *Store) View(read func(*Tx) error) error { return s.file.View(onFile(read)) }

// Update runs change exactly once, alone, and returns when its changes are on disk. If change fails
// or panics, none of them is kept. It holds up every other writer, so it must be quick.
func (s *Store) Update(change func(*Tx) error) error { return s.file.Update(onFile(change)) }
