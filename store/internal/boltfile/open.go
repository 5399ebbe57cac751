package boltfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// lockWait gives a bot that is just stopping the time to let go of the file.
const lockWait = time.Second

// draftSuffix marks a file that is not whole yet.
const draftSuffix = ".pokebot-draft"

// Schema says what a file holds.
type Schema struct {
	Buckets []string
	// AppendOnly names the buckets that only grow at the end, so that their pages need no room for more.
	AppendOnly []string
	// Accept refuses a file that is another program's, or too new.
	Accept func(*Tx) error
	// Prepare runs whenever a file is created or opened for writing, once it has all its buckets.
	Prepare func(*Tx) error
}

// Open checks the database at path and opens it, or creates it if there is none. A file that is in
// use, newer or damaged is refused untouched, with an error that says what to do.
func (s *Schema) Open(path string) (*File, error) {
	db, err := s.open(path)
	if err != nil {
		return nil, explain(path, err)
	}
	return start(s, resolved(path), db), nil
}

func (s *Schema) open(path string) (*bbolt.DB, error) {
	err := s.verify(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = s.create(path)
	}
	if err != nil {
		return nil, err
	}
	return s.openChecked(path)
}

func (s *Schema) openChecked(path string) (*bbolt.DB, error) {
	options := &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType}
	if runtime.GOOS != "windows" { // There the file grows to the size of the map.
		// To grow the map a writer must wait for every reader, such as a backup.
		options.InitialMmapSize = 1 << 30
	}
	db, err := bbolt.Open(path, 0o600, options)
	if err != nil {
		return nil, err
	}
	db.AllocSize = 1 << 20 // With so large a map, the default makes an empty database 16 MB.
	if err := db.Update(s.prepare); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// prepare adds the buckets that a file lacks.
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
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft := path + "." + rand.Text() + draftSuffix
	defer os.Remove(draft)
	db, err := bbolt.Open(draft, 0o600, &bbolt.Options{Timeout: lockWait})
	if err != nil {
		return err
	}
	if err := errors.Join(db.Update(s.prepare), db.Close()); err != nil {
		return err
	}
	// A link cannot replace the file of another bot started at the same moment, as a rename would.
	if err := os.Link(draft, path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(draft, path) // Not every file system has links.
}

// verify reads a whole file without changing it.
func (s *Schema) verify(path string) error {
	return s.inspect(path, func(*bbolt.DB) error { return nil })
}

// inspect verifies a file, and then lets use read it.
func (s *Schema) inspect(path string, use func(*bbolt.DB) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case info.Size() == 0:
		return fmt.Errorf("%w: the file is empty", ErrDamaged)
	}
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true, Timeout: lockWait})
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable || errors.Is(err, bolterrors.ErrTimeout) {
		return err
	} else if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer db.Close()
	if now, err := os.Stat(path); err != nil || !os.SameFile(info, now) {
		return bolterrors.ErrTimeout // The lock came free because its owner swapped the file for another.
	}

	err = guard(func() error {
		return db.View(func(bolt *bbolt.Tx) error { return s.verifyContents(bolt, info.Size()) })
	})
	if crash, ok := errors.AsType[*panicError](err); ok {
		return fmt.Errorf("%w: %v", ErrDamaged, crash.cause)
	} else if err != nil {
		return err
	}
	return use(db)
}

func (s *Schema) verifyContents(bolt *bbolt.Tx, fileSize int64) error {
	if bolt.Size() > fileSize {
		return fmt.Errorf("%w: %d of its %d bytes are left", ErrDamaged, fileSize, bolt.Size())
	}
	file, err := os.Open(bolt.DB().Path())
	if err != nil {
		return err
	}
	defer file.Close()
	verifyPages(file, bolt.DB().Info().PageSize, bolt.Size())

	tx := &Tx{bolt: bolt, schema: s}
	if err := s.Accept(tx); err != nil {
		return err
	}
	err = bolt.ForEach(func(name []byte, _ *bbolt.Bucket) error {
		if !slices.Contains(s.Buckets, string(name)) {
			return fmt.Errorf("%w: it has an unknown bucket %.40q", ErrDamaged, name)
		}
		for range tx.Ascend(string(name), nil, nil) { // Reading an entry checks it.
		}
		return tx.err
	})
	if err != nil {
		return err
	}
	// Check reads in a goroutine that guard does not cover, so it comes after the walk above.
	for problem := range bolt.Check() {
		if err == nil {
			err = fmt.Errorf("%w: %w", ErrDamaged, problem)
		}
	}
	return err
}

func explain(path string, err error) error {
	cure := "check that POKEBOT_DB names a file in a folder that this user may write to"
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		err, cure = ErrLocked, "stop that one first, or set POKEBOT_DB to another file"
	case errors.Is(err, ErrNewer):
		cure = "upgrade pokebot"
	case errors.Is(err, ErrDamaged):
		cure = "it has not been changed. Put a backup in its place with `pokebot restore FILE`, or move it away to start afresh"
	}
	return fmt.Errorf("cannot open the database %s: %w; %s", path, err, cure)
}
