package boltfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	bolterrors "go.etcd.io/bbolt/errors"
)

// The file that a restore replaces keeps its name, followed by these.
const (
	replacedInfix = ".replaced-"
	replacedTime  = "20060102-150405.000"
)

// Replaced finds the files that restores at path have set aside, and when they did.
func Replaced(path string) map[string]time.Time {
	path = resolved(path)
	found := map[string]time.Time{}
	for _, file := range filesBeside(path, replacedInfix) {
		if when, err := time.Parse(replacedTime, strings.TrimPrefix(file, path+replacedInfix)); err == nil {
			found[file] = when
		}
	}
	return found
}

// Restore puts a checked copy of a backup at path, which no bot may be using, after change has run
// on the copy. It returns the new name of the file that was there, if there was one. At every moment
// path is the old file, or the new with its change.
func (s *Schema) Restore(path, backup string, now time.Time, change func(*Tx) error) (kept string, err error) {
	path = resolved(path)
	var d *draft
	err = s.inspect(backup, func(f *File) (err error) {
		d, err = s.newDraft(path + ".restoring")
		if err != nil {
			return err
		}
		if err := f.copyTo(d, nil); err != nil {
			return err
		}
		return s.amend(d, change)
	})
	if d != nil {
		defer d.close()
	}
	if err != nil {
		return "", explainRestore(backup, err)
	}

	// This comes last, as a bot may have been started while the copy was made.
	if _, err := s.verify(path); errors.Is(err, bolterrors.ErrTimeout) {
		return "", fmt.Errorf("cannot restore %s: %w; stop that one first", path, ErrLocked)
	}
	if _, err := os.Stat(path); err == nil {
		kept = path + replacedInfix + now.UTC().Format(replacedTime)
		if err := keepAs(path, kept); err != nil {
			return "", fmt.Errorf("cannot keep %s aside: %w; nothing has changed", path, err)
		}
		s.reached(oldFileKept)
	}
	if err := d.publish(path); err != nil {
		os.Remove(kept)
		return "", fmt.Errorf("cannot restore %s: %w; nothing has changed", path, err)
	}
	return kept, nil
}

func explainRestore(backup string, err error) error {
	cure := ""
	if errors.Is(err, ErrDamaged) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, errFolder) || errors.Is(err, bolterrors.ErrTimeout) {
		cure = ". Name a file that `pokebot backup` made"
	}
	return fmt.Errorf("cannot restore from %s: %w; nothing has changed%s", backup, err, cure)
}

// keepAs gives a file a second name, without taking away its first.
func keepAs(path, kept string) error {
	err := os.Link(path, kept)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		err = copyBytes(path, kept) // Not every file system has links.
	}
	syncFolder(filepath.Dir(kept))
	return err
}

// copyBytes copies a file that may be too damaged to be read as a database.
func copyBytes(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	if err := errors.Join(err, target.Sync(), target.Close()); err != nil {
		os.Remove(to)
		return err
	}
	return nil
}
