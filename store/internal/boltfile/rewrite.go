package boltfile

import (
	"errors"
	"os"
	"runtime"
	"sync"
)

// Rewrite replaces the file with a copy, as deleted values stay in its free pages. What is deleted
// meanwhile may stay in the copy's. Writers pause briefly at the end. Only one may run at a time.
func (f *File) Rewrite() error {
	d, err := f.schema.newDraft(f.path)
	if err != nil {
		return err
	}
	defer d.close()

	var closeOld func() error
	err = f.copyTo(d, func() (err error) {
		closeOld, err = f.swap(d)
		return err
	})
	if closeOld == nil {
		return err
	}
	// This waits for the old file's readers and frees its space, so it comes after the pause.
	return closeOld()
}

// swap makes a draft the live file, and returns a function that closes the one that was.
// The caller holds writing.
func (f *File) swap(d *draft) (closeOld func() error, err error) {
	select {
	case <-f.closing:
		return nil, ErrClosed
	default:
	}
	if runtime.GOOS == "windows" {
		return nil, f.swapClosed(d)
	}
	oldFile, err := os.OpenFile(f.path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	// The draft is locked when it takes the name, so no other process finds the database free.
	if err := d.publish(f.path); err != nil {
		oldFile.Close()
		return nil, err
	}
	f.swapping.Lock()
	defer f.swapping.Unlock()
	old, oldReaders := f.db, f.readers
	f.db, f.readers = d.db, new(sync.WaitGroup)
	d.db = nil
	return func() error {
		oldReaders.Wait() // bbolt would wait too, but would keep each of them until all had ended.
		shrink(oldFile)
		return errors.Join(oldFile.Close(), old.Close())
	}, nil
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
