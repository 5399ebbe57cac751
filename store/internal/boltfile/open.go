package boltfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// lockWait gives a bot that is just stopping the time to let go of the file.
	lockWait = time.Second
	// defaultMapSize is generous because a writer must wait for every reader in order to grow the map.
	defaultMapSize = 1 << 30
)

var errFolder = errors.New("it is a folder")

// Schema says what a file holds.
type Schema struct {
	Buckets []string
	// AppendOnly names the buckets that only grow at the end, so that their pages need no room for more.
	AppendOnly []string
	// Accept refuses a file that is another program's, or too new.
	Accept func(*Tx) error
	// Prepare runs whenever a file is created or opened for writing. It shares one commit with the
	// making of the buckets that the file lacks.
	Prepare func(*Tx) error
	// LabelBackup, if set, runs on each backup before it takes its name.
	LabelBackup func(*Tx) error

	// mapSize replaces defaultMapSize in tests.
	mapSize int
	// onStep lets a test act between the steps of a copy or a restore.
	onStep func(step)
}

// step is a point in a long operation, at which no transaction is open and no lock is held.
type step int

const (
	chunkCopied step = iota
	changesCopied
	oldFileKept
)

func (s *Schema) reached(point step) {
	if s.onStep != nil {
		s.onStep(point)
	}
}

// Open checks the database at path and opens it, or creates it if there is none. A file that is in
// use, newer or damaged is refused untouched, with an error that says what to do.
//
// beforePrepare may read and back up the file, which is locked and has not been changed yet.
func (s *Schema) Open(path string, beforePrepare func(*File) error) (*File, error) {
	f, err := s.open(path)
	if err != nil {
		return nil, explain(path, err)
	}
	err = beforePrepare(f)
	if err == nil {
		err = guard(func() error { return f.db.Update(s.prepare) })
	}
	if err != nil {
		return nil, explain(path, errors.Join(err, f.Close()))
	}
	f.RemoveLeftovers()
	f.writer.Go(f.writeAll)
	return f, nil
}

func (s *Schema) open(path string) (*File, error) {
	warning, err := s.verify(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = s.create(path)
	}
	if err != nil {
		return nil, err
	}
	db, err := s.openWritable(path)
	if err != nil {
		return nil, err
	}
	f := newFile(s, resolved(path), db)
	f.warning = warning
	return f, nil
}

// openWritable opens a file that exists, without checking or changing it.
func (s *Schema) openWritable(path string) (*bbolt.DB, error) {
	options := bbolt.Options{FreelistType: bbolt.FreelistMapType}
	if runtime.GOOS != "windows" { // There the file grows to the size of the map.
		options.InitialMmapSize = cmp.Or(s.mapSize, defaultMapSize)
	}
	db, err := openLocked(path, options)
	if errors.Is(err, syscall.ENOMEM) {
		// Under a cap on memory, map only what the file needs.
		options.InitialMmapSize = 0
		db, err = openLocked(path, options)
	}
	if err != nil {
		return nil, err
	}
	db.AllocSize = 1 << 20 // With so large a map, the default makes an empty database 16 MB.
	return db, nil
}

// openLocked opens a file that exists, and makes sure that it still has that name once it is locked.
func openLocked(path string, options bbolt.Options) (*bbolt.DB, error) {
	before, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	options.Timeout = lockWait
	db, err := bbolt.Open(path, 0o600, &options)
	if err != nil {
		return nil, err
	}
	if after, err := os.Stat(path); err != nil || !os.SameFile(before, after) {
		// The lock came free because its owner swapped the file for another.
		return nil, errors.Join(bolterrors.ErrTimeout, db.Close())
	}
	return db, nil
}

// prepare adds the buckets that a file lacks, and runs the schema's Prepare.
func (s *Schema) prepare(bolt *bbolt.Tx) error {
	for _, name := range s.Buckets {
		if _, err := bolt.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	tx := &Tx{bolt: bolt, schema: s}
	return tx.run(s.Prepare)
}

// create makes the file whole or not at all, so that an empty file can only be a truncated one.
func (s *Schema) create(path string) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	empty := path + "." + rand.Text() + ".new"
	defer os.Remove(empty)
	db, err := bbolt.Open(empty, 0o600, &bbolt.Options{Timeout: lockWait})
	if err != nil {
		return err
	}
	if err := errors.Join(db.Update(s.prepare), db.Close()); err != nil {
		return err
	}
	// A link cannot replace the file of another bot started at the same moment, as a rename would.
	if err := os.Link(empty, path); err != nil && !errors.Is(err, fs.ErrExist) {
		return rename(empty, path) // Not every file system has links.
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// explain adds to an error from opening a file what its owner can do about it.
func explain(path string, err error) error {
	_, aboutPath := errors.AsType[*fs.PathError](err)
	cure := "that is a limit or a fault of this machine, and the file has not been changed"
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		err = ErrLocked
		cure = "stop that one first, or set POKEBOT_DB to another file"
	case errors.Is(err, ErrNewer):
		cure = "upgrade pokebot"
	case errors.Is(err, ErrDamaged):
		cure = "it has not been changed. Put a backup in its place with `pokebot restore FILE`, or move it away and start afresh with `pokebot init`"
	case errors.Is(err, syscall.ENOMEM):
		cure = "the whole file must fit in the address space, so raise this process's memory limit (`ulimit -v`, or LimitAS in systemd)"
	case errors.Is(err, syscall.ENOSPC):
		cure = "make room on the disk"
	case aboutPath, errors.Is(err, errFolder):
		cure = "check that POKEBOT_DB names a file in a folder that this user may write to"
	}
	return fmt.Errorf("cannot open the database %s: %w; %s", path, err, cure)
}
