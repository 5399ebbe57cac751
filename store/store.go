// Package store keeps teams, challenges, matches and records in one bbolt file.
//
// All access is through a [Tx], inside [Store.View] or [Store.Update]. When Update returns nil its
// changes are on disk, so a reply sent after it confirms nothing that a crash could undo.
//
// A Tx remembers its first failure, as a [bufio.Scanner] does. Its methods return no errors: after a
// failure they return zero values, and View or Update returns the failure and keeps no change.
//
// Every value carries a checksum, because bbolt would not notice a flipped bit.
package store

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Errors that callers can tell apart with [errors.Is].
var (
	ErrLocked  = errors.New("another pokebot is using it")
	ErrNewer   = errors.New("a newer pokebot wrote it")
	ErrDamaged = errors.New("it is damaged")
	// ErrNotSaved is a commit that failed, most often on a full disk. The store goes on, and works again once there is room.
	ErrNotSaved = errors.New("the change could not be saved")
	ErrClosed   = errors.New("the store is closed")
)

// largestBatch bounds how long the first of many writers waits for the rest.
const largestBatch = 512

// Store is an open database. It is safe for concurrent use.
type Store struct {
	path string
	// db changes only in Scrub, which holds writing, so that no commit is lost, and then swapping, so that no reader is.
	db       *bbolt.DB
	writing  sync.Mutex
	swapping sync.RWMutex

	writes  chan *write
	closing chan struct{}
	writer  sync.WaitGroup
	stop    func()
}

// write is one call of Update on its way through the writer.
type write struct {
	change func(*Tx) error
	err    error
	done   chan struct{}
}

func start(path string, db *bbolt.DB) *Store {
	s := &Store{path: path, db: db, writes: make(chan *write), closing: make(chan struct{})}
	s.stop = sync.OnceFunc(func() { close(s.closing) })
	s.writer.Go(s.writeAll)
	return s
}

// Close waits for the transactions under way and releases the file.
func (s *Store) Close() error {
	s.stop()
	s.writer.Wait()
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.db.Close()
}

// View runs read on a snapshot. It does not wait for writers.
func (s *Store) View(read func(*Tx) error) error {
	s.swapping.RLock()
	defer s.swapping.RUnlock()
	err := s.db.View(func(bolt *bbolt.Tx) error { return (&Tx{bolt: bolt}).run(read) })
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return ErrClosed
	}
	return err
}

// Update runs change exactly once, alone, and returns when its changes are on disk. If change fails
// or panics, none of them is kept. It holds up every other writer, so it must be quick.
func (s *Store) Update(change func(*Tx) error) error {
	w := &write{change: change, done: make(chan struct{})}
	select {
	case s.writes <- w:
		<-w.done
		return w.err
	case <-s.closing:
		return ErrClosed
	}
}

// writeAll gives all the writes that arrived during one commit the next commit to share. Unlike
// bbolt's Batch, it never delays a lone write and never runs a function twice.
func (s *Store) writeAll() {
	for {
		select {
		case first := <-s.writes:
			s.writing.Lock()
			batch := s.gather(first)
			err := guard(func() error { return s.commit(batch) })
			s.writing.Unlock()
			for _, w := range batch {
				// A refusal may rest on a change that was lost, so it is withdrawn too.
				if err != nil {
					w.err = fmt.Errorf("%w: %w", ErrNotSaved, err)
				}
				close(w.done)
			}
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first *write) []*write {
	batch := []*write{first}
	for len(batch) < largestBatch {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commit(batch []*write) error {
	bolt, err := s.db.Begin(true)
	if err != nil {
		return err
	}
	defer bolt.Rollback() //nolint:errcheck // It fails only after Commit, when there is nothing to undo.

	changed := false
	for _, w := range batch {
		tx := &Tx{bolt: bolt}
		if w.err = tx.run(w.change); w.err == nil {
			changed = changed || len(tx.undo) > 0
		} else if err := tx.revert(); err != nil {
			return err
		}
	}
	if !changed {
		return nil
	}
	return bolt.Commit()
}

// guard turns a panic into an error, and so too the fault of reading a mapped file past its end.
func guard(f func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = &panicError{cause: cause, stack: debug.Stack()}
		}
	}()
	return f()
}

type panicError struct {
	cause any
	stack []byte
}

func (p *panicError) Error() string { return fmt.Sprintf("panic: %v\n%s", p.cause, p.stack) }
