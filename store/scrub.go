package store

import (
	"cmp"
	"errors"
	"os"
	"runtime"
)

var erasedKey = keyOf("erased")

// Scrub rewrites the file if a user has been erased since the last time, as deleted values stay in
// its free pages. Writers wait meanwhile. It reports whether there was anything to do.
func (s *Store) Scrub() (needed bool, err error) {
	err = s.View(func(tx *Tx) error {
		_, needed = meta.get(tx, erasedKey)
		return nil
	})
	if err != nil || !needed {
		return false, err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	fresh := s.path + ".scrubbed"
	os.Remove(fresh)
	defer os.Remove(fresh)
	if err := s.Backup(fresh); err != nil {
		return true, err
	}

	if err := s.swapFor(fresh); err != nil {
		return true, err
	}
	done := &write{change: func(tx *Tx) error {
		meta.remove(tx, erasedKey)
		return nil
	}}
	err = s.commit([]*write{done})
	return true, errors.Join(err, done.err)
}

// swapFor locks the fresh file before it takes the name, so that no other process finds the database free.
func (s *Store) swapFor(fresh string) error {
	s.swapping.Lock()
	defer s.swapping.Unlock()
	if runtime.GOOS == "windows" { // It cannot rename a file that is open.
		swapErr := errors.Join(s.db.Close(), rename(fresh, s.path))
		db, err := openChecked(s.path)
		s.db = cmp.Or(db, s.db)
		return errors.Join(swapErr, err)
	}
	db, err := openChecked(fresh)
	if err != nil {
		return err
	}
	if err := rename(fresh, s.path); err != nil {
		return errors.Join(err, db.Close())
	}
	s.db, db = db, s.db
	return db.Close()
}
