package boltfile

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Check reads the whole database at path without changing it. The warning, if there is one, is of
// a flaw that does not keep it from being used.
func (s *Schema) Check(path string) (warning string, err error) {
	warning, err = s.verify(path)
	if err != nil {
		return "", explain(path, err)
	}
	return warning, nil
}

// verify is Check with a bare error.
func (s *Schema) verify(path string) (warning string, err error) {
	err = s.inspect(path, func(f *File) error {
		warning = f.warning
		return nil
	})
	return warning, err
}

// inspect verifies a file, and then lets use read it.
func (s *Schema) inspect(path string, use func(*File) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return errFolder
	case info.Size() == 0:
		return fmt.Errorf("%w: the file is empty", ErrDamaged)
	}
	db, err := openLocked(path, bbolt.Options{ReadOnly: true})
	// What the system refuses, such as memory or access, says nothing about the file's contents.
	if _, bySystem := errors.AsType[syscall.Errno](err); bySystem || errors.Is(err, bolterrors.ErrTimeout) {
		return err
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer db.Close()

	f := newFile(s, path, db)
	f.warning, err = s.verifyOpen(db)
	if err != nil {
		return err
	}
	return use(f)
}

// verifyOpen checks the pages and then the entries of a file to which nobody is writing.
func (s *Schema) verifyOpen(db *bbolt.DB) (warning string, err error) {
	err = guard(func() error {
		return db.View(func(bolt *bbolt.Tx) (err error) {
			warning, err = verifyLayout(bolt)
			if err != nil {
				return err
			}
			return s.verifyEntries(bolt)
		})
	})
	if crash, ok := errors.AsType[*panicError](err); ok {
		return "", fmt.Errorf("%w: %v", ErrDamaged, crash.cause)
	}
	return warning, err
}

func verifyLayout(bolt *bbolt.Tx) (warning string, err error) {
	file, err := os.Open(bolt.DB().Path())
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	if bolt.Size() > info.Size() {
		return "", fmt.Errorf("%w: %d of its %d bytes are left", ErrDamaged, info.Size(), bolt.Size())
	}
	return verifyPages(file, bolt.DB().Info().PageSize, bolt.Size()), nil
}

func (s *Schema) verifyEntries(bolt *bbolt.Tx) error {
	tx := &Tx{bolt: bolt, schema: s}
	if err := s.Accept(tx); err != nil {
		return err
	}
	return bolt.ForEach(func(name []byte, _ *bbolt.Bucket) error {
		if !slices.Contains(s.Buckets, string(name)) {
			return fmt.Errorf("%w: it has an unknown bucket %.40q", ErrDamaged, name)
		}
		for range tx.Ascend(string(name), nil, nil) { // Reading an entry checks it.
		}
		return tx.err
	})
}
