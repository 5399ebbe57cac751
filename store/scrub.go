package store

import (
	"errors"
	"os"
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

	s.swapping.Lock()
	defer s.swapping.Unlock()
	// Windows cannot replace a file that is open.
	swapErr := errors.Join(s.db.Close(), rename(fresh, s.path))
	db, err := openChecked(s.path)
	if err != nil || swapErr != nil {
		if db != nil {
			s.db = db
		}
		return true, errors.Join(swapErr, err)
	}
	s.db = db
	done := &write{change: func(tx *Tx) error {
		meta.remove(tx, erasedKey)
		return nil
	}}
	return true, errors.Join(s.commit([]*write{done}), done.err)
}
