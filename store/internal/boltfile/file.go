// Package boltfile keeps checksummed keys and values in one bbolt file. It has the writer with its
// undo log, the checks made at opening, backups, and the rewrite. It knows nothing of what is stored.
//
// Every value carries a checksum, because bbolt would not notice a flipped bit.
package boltfile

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

// maxBatch bounds how long the first of many writers waits for the rest.
const maxBatch = 512

// File is an open database. It is safe for concurrent use.
type File struct {
	path    string
	schema  *Schema
	warning string

	// db changes only in Rewrite, which holds writing, so that no commit is lost, and then swapping.
	db       *bbolt.DB
	writing  sync.Mutex
	swapping sync.RWMutex
	// readers counts the transactions that are reading db, and is replaced with it.
	readers *sync.WaitGroup
	// copiers are the copies under way. writing guards it.
	copiers map[*copier]struct{}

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

// newFile returns a File that can be read. It takes updates once writeAll is running.
func newFile(schema *Schema, path string, db *bbolt.DB) *File {
	f := &File{
		schema: schema, path: path, db: db, readers: new(sync.WaitGroup),
		copiers: map[*copier]struct{}{}, writes: make(chan *write), closing: make(chan struct{}),
	}
	f.stop = sync.OnceFunc(func() { close(f.closing) })
	return f
}

// Warning tells of a flaw that the file had when it was opened. It is empty if there was none.
func (f *File) Warning() string { return f.warning }

// Close waits for the transactions under way and releases the file.
func (f *File) Close() error {
	f.stop()
	f.writer.Wait()
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.db.Close()
}

// View runs read on a snapshot. It does not wait for writers. It must be quick, since a writer
// that has to grow the map waits for it, and then so does everyone else.
func (f *File) View(read func(*Tx) error) error {
	f.swapping.RLock()
	readers := f.readers
	readers.Add(1)
	defer readers.Done()
	bolt, err := f.db.Begin(false)
	f.swapping.RUnlock() // If the file is swapped now, the old one stays open until this ends.
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return ErrClosed
	}
	if err != nil {
		return err
	}
	defer bolt.Rollback() //nolint:errcheck // A read has nothing to undo.
	tx := &Tx{bolt: bolt, schema: f.schema}
	return tx.run(read)
}

// Update runs change exactly once, alone, and returns when its changes are on disk. If change fails
// or panics, none of them is kept. It holds up every other writer, so it must be quick.
func (f *File) Update(change func(*Tx) error) error {
	w := &write{change: change, done: make(chan struct{})}
	select {
	case f.writes <- w:
		<-w.done
		return w.err
	case <-f.closing:
		return ErrClosed
	}
}

// writeAll gives all the writes that arrived during one commit the next commit to share. Unlike
// bbolt's Batch, it never delays a lone write and never runs a function twice.
func (f *File) writeAll() {
	for {
		select {
		case first := <-f.writes:
			f.writing.Lock()
			batch := f.gather(first)
			err := guard(func() error { return f.commit(batch) })
			f.writing.Unlock()
			for _, w := range batch {
				// A refusal may rest on a change that was lost, so it is withdrawn too.
				if err != nil {
					w.err = fmt.Errorf("%w: %w", ErrNotSaved, err)
				}
				close(w.done)
			}
		case <-f.closing:
			return
		}
	}
}

func (f *File) gather(first *write) []*write {
	batch := []*write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-f.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (f *File) commit(batch []*write) error {
	bolt, err := f.db.Begin(true)
	if err != nil {
		return err
	}
	defer bolt.Rollback() //nolint:errcheck // It fails only after Commit, when there is nothing to undo.

	changed := false
	for _, w := range batch {
		tx := &Tx{bolt: bolt, schema: f.schema}
		if w.err = tx.run(w.change); w.err == nil {
			changed = changed || len(tx.undo) > 0
			f.noteChanges(tx)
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
