package boltfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// A copy is written under a draft's name until it is whole. A draft is locked while it is in use,
// so one that is not locked was left by a process that died. It may hold data since erased.
const (
	draftSuffix = ".pokebot-draft"
	// noteInfix marks a note, beside the database, that holds the path of a draft in some other folder.
	noteInfix = ".draft-at-"
	// startingTime is more than a process needs between naming a draft and locking it.
	startingTime = time.Minute
)

// draft is a copy that is being written.
type draft struct {
	path string
	// db is nil once the draft has become the live file.
	db *bbolt.DB
}

// newDraft starts the copy that is to have the name to.
func (s *Schema) newDraft(to string) (*draft, error) {
	if err := makeFolder(filepath.Dir(to)); err != nil {
		return nil, err
	}
	path := to + draftSuffix
	_ = RemoveDrafts(filepath.Dir(to)) // Only the draft of this name can be in the way.
	if err := removeUnlocked(path); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	file.Close()
	db, err := s.openWritable(path)
	if err != nil {
		os.Remove(path)
		return nil, err
	}
	return &draft{path: path, db: db}, nil
}

// publish gives a finished draft its name. It stays locked until then, where the system allows.
func (d *draft) publish(to string) error {
	if runtime.GOOS == "windows" { // It cannot rename a file that is open.
		if err := d.db.Close(); err != nil {
			return err
		}
	}
	return rename(d.path, to)
}

// close releases the draft, and deletes it unless it was published.
func (d *draft) close() {
	if d.db != nil {
		d.db.Close()
	}
	_ = removeUnlocked(d.path) // The next copy tries again.
}

// RemoveDrafts deletes the unfinished copies that dead processes have left in a folder.
func RemoveDrafts(folder string) error {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if strings.HasSuffix(path, draftSuffix) && !justCreated(path) {
			err = errors.Join(err, removeUnlocked(path))
		}
	}
	return err
}

// justCreated reports whether a file may be one that its maker is about to lock.
func justCreated(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0 && time.Since(info.ModTime()).Abs() < startingTime
}

// inUse reports whether a process has a file open for writing.
func inUse(path string) bool {
	db, err := openWithoutWaiting(path)
	if err == nil {
		db.Close()
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}

// removeUnlocked deletes a file, unless it is in use.
func removeUnlocked(path string) error {
	if inUse(path) {
		return nil
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// noteDraft tells the bot of the database at path where a copy is being made, so that it can delete
// the draft if this process dies. A backup goes ahead even if the note cannot be left.
func noteDraft(path, to string) (removeNote func()) {
	note := path + noteInfix + rand.Text()
	if absolute, err := filepath.Abs(to); err == nil {
		_ = os.WriteFile(note, []byte(absolute), 0o600)
	}
	return func() { os.Remove(note) }
}

// followNote deletes the draft that a note tells of, if it is abandoned, and then the note.
func followNote(note string) {
	to, err := os.ReadFile(note)
	if err != nil {
		return
	}
	path := string(to) + draftSuffix
	if !justCreated(path) {
		_ = removeUnlocked(path) // The note stays, so it is tried again.
	}
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) && olderThan(note, startingTime) {
		os.Remove(note)
	}
}

func olderThan(path string, age time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()).Abs() > age
}

// RemoveLeftovers deletes the copies of this database that dead processes left unfinished or
// unclaimed. What cannot be deleted now is tried again at the next call.
func (f *File) RemoveLeftovers() {
	_ = RemoveDrafts(filepath.Dir(f.path))
	for _, note := range filesBeside(f.path, noteInfix) {
		followNote(note)
	}
	for _, file := range filesBeside(f.path, requestInfix) {
		if olderThan(file, time.Hour) {
			os.Remove(file)
		}
	}
	// The release that wrote format 1 gave its drafts these names.
	for _, suffix := range []string{".scrubbed", ".restoring"} {
		_ = removeUnlocked(f.path + suffix)
	}
}

// filesBeside lists the files whose names are the database's, then infix, then anything.
func filesBeside(path, infix string) []string {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Dir(path)) // Callers look again later.
	var paths []string
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+infix) {
			paths = append(paths, folder+entry.Name())
		}
	}
	return paths
}
