package boltfile

import (
	"cmp"
	"errors"
	"os"
	"runtime"
)

// Rewrite replaces the file with a copy, as deleted values stay in its free pages, and then makes
// the change done. Writers wait meanwhile.
func (f *File) Rewrite(done func(*Tx) error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	fresh := f.path + ".scrubbed"
	os.Remove(fresh)
	defer os.Remove(fresh)
	if err := f.Backup(fresh); err != nil {
		return err
	}

	if err := f.swapFor(fresh); err != nil {
		return err
	}
	last := &write{change: done}
	err := f.commit([]*write{last})
	return errors.Join(err, last.err)
}

// swapFor locks the fresh file before it takes the name, so that no other process finds the database free.
func (f *File) swapFor(fresh string) error {
	f.swapping.Lock()
	defer f.swapping.Unlock()
	if runtime.GOOS == "windows" { // It cannot rename a file that is open.
		swapErr := errors.Join(f.db.Close(), rename(fresh, f.path))
		db, err := f.schema.openChecked(f.path)
		f.db = cmp.Or(db, f.db)
		return errors.Join(swapErr, err)
	}
	db, err := f.schema.openChecked(fresh)
	if err != nil {
		return err
	}
	if err := rename(fresh, f.path); err != nil {
		return errors.Join(err, db.Close())
	}
	f.db, db = db, f.db
	return db.Close()
}
