package boltfile

import (
	"errors"
	"runtime"

	"go.etcd.io/bbolt"
)

// Rewrite replaces the file with a copy, as deleted values stay in its free pages. What is deleted
// meanwhile may stay in the copy's. Writers pause briefly at the end. Only one may run at a time.
func (f *File) Rewrite() error {
	d, err := f.schema.newDraft(f.path)
	if err != nil {
		return err
	}
	defer d.close()

	var old *bbolt.DB
	err = f.copyTo(d, func() (err error) {
		old, err = f.swap(d)
		return err
	})
	if old == nil {
		return err
	}
	// This waits for the old file's readers and frees its space, so it comes after the pause.
	return errors.Join(err, old.Close())
}

// swap makes a draft the live file, and returns the one that was. The caller holds writing.
func (f *File) swap(d *draft) (old *bbolt.DB, err error) {
	select {
	case <-f.closing:
		return nil, ErrClosed
	default:
	}
	if runtime.GOOS == "windows" {
		return nil, f.swapClosed(d)
	}
	// The draft is locked when it takes the name, so no other process finds the database free.
	if err := d.publish(f.path); err != nil {
		return nil, err
	}
	f.swapping.Lock()
	defer f.swapping.Unlock()
	old = f.db
	f.db = d.db
	d.db = nil
	return old, nil
}

// swapClosed is swap for a system that cannot replace a file that is open.
func (f *File) swapClosed(d *draft) error {
	f.swapping.Lock()
	defer f.swapping.Unlock()
	swapErr := errors.Join(f.db.Close(), d.publish(f.path))
	db, err := f.schema.openWritable(f.path)
	if err == nil {
		f.db = db
	}
	return errors.Join(swapErr, err)
}
