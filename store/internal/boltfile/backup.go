package boltfile

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Only the process that holds a database can read it. Another asks for a copy by leaving an empty
// file beside it, so whoever may write in that folder may ask, and the network is not involved.
const (
	askedInfix                 = ".copy-"
	wanted, made, failed       = ".wanted", ".made", ".failed"
	askingPoll, askingPatience = 250 * time.Millisecond, 10 * time.Second
)

// Backup writes a compacted, checked copy of the database to a new file. Writers do not wait for it.
func (f *File) Backup(to string) error {
	f.swapping.RLock()
	defer f.swapping.RUnlock()
	return f.schema.writeCopy(f.db, to)
}

// writeCopy leaves either a whole file at to, or none.
func (s *Schema) writeCopy(source *bbolt.DB, to string) error {
	if _, name := filepath.Split(to); name == "" {
		return fmt.Errorf("%s is a folder; name a new file, such as %ssaved.db", to, to)
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists already; name a new file", to)
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	draft := to + draftSuffix
	_ = os.Remove(draft) // It is there only if an earlier copy was cut short.
	defer os.Remove(draft)
	db, err := bbolt.Open(draft, 0o600, &bbolt.Options{Timeout: lockWait, NoSync: true})
	if err != nil {
		return err
	}
	db.AllocSize = 1 << 20
	if err := errors.Join(guard(func() error { return bbolt.Compact(db, source, 8<<20) }), db.Sync(), db.Close()); err != nil {
		return err
	}
	if err := s.verify(draft); err != nil {
		return err
	}
	return rename(draft, to)
}

// rename makes the new name last through a power cut, where the system can.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder.
		folder.Close()
	}
	return nil
}

// AnswerBackups makes the copies that other processes ask for with [Schema.Backup], until ctx ends.
func (f *File) AnswerBackups(ctx context.Context) {
	for pause(ctx) {
		entries, _ := os.ReadDir(filepath.Dir(f.path)) // On failure, whoever asked times out.
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), filepath.Base(f.path)+askedInfix) {
				f.attendTo(filepath.Join(filepath.Dir(f.path), entry.Name()))
			}
		}
	}
}

// attendTo answers a request, or clears away what was left for a process that has died.
func (f *File) attendTo(file string) {
	if stem, asked := strings.CutSuffix(file, wanted); asked && os.Remove(file) == nil {
		if err := f.Backup(stem + made); err != nil {
			_ = os.WriteFile(stem+failed, []byte(err.Error()), 0o600)
		}
	} else if info, err := os.Stat(file); err == nil && time.Since(info.ModTime()) > time.Hour {
		os.Remove(file)
	}
}

func pause(ctx context.Context) bool {
	select {
	case <-time.After(askingPoll):
		return true
	case <-ctx.Done():
		return false
	}
}

// Backup is [File.Backup] for the database at path, whether or not a bot is running on it.
func (s *Schema) Backup(ctx context.Context, path, to string) error {
	copyTo := func(db *bbolt.DB) error { return s.writeCopy(db, to) }
	err := s.inspect(path, copyTo)
	if errors.Is(err, bolterrors.ErrTimeout) {
		stem := resolved(path) + askedInfix + rand.Text()
		defer func() {
			for _, suffix := range []string{wanted, made, made + draftSuffix, failed} {
				os.Remove(stem + suffix)
			}
		}()
		if err = askForCopy(ctx, stem); err == nil {
			err = s.inspect(stem+made, copyTo) // It may be bound for another disk.
		}
	}
	if _, missing := os.Stat(path); errors.Is(missing, fs.ErrNotExist) {
		return fmt.Errorf("there is no database %s; run this in the bot's folder, or set POKEBOT_DB", path)
	} else if err != nil {
		return fmt.Errorf("cannot back up %s: %w", path, err)
	}
	return nil
}

func askForCopy(ctx context.Context, stem string) error {
	if err := os.WriteFile(stem+wanted, nil, 0o600); err != nil {
		return err
	}
	var size int64
	for progressed := time.Now(); pause(ctx); {
		if draft, err := os.Stat(stem + made + draftSuffix); err == nil && draft.Size() != size {
			// Checking the copy does not grow it, and takes longer the larger it is.
			size, progressed = draft.Size(), time.Now().Add(time.Duration(draft.Size()>>20)*time.Second/4)
		}
		if _, err := os.Stat(stem + made); err == nil {
			return nil
		}
		if cause, _ := os.ReadFile(stem + failed); len(cause) > 0 {
			return fmt.Errorf("the running bot says: %s", cause)
		}
		if time.Since(progressed) > askingPatience {
			return errors.New("the pokebot that is using it made no copy; check that the disk has room, or stop it and try again")
		}
	}
	return ctx.Err()
}

// resolved follows links, so that two processes agree on a database's folder and a swap replaces the real file.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Restore puts a checked copy of a backup at path, which no bot may be using. It returns the new
// name of the file that was there, if there was one.
func (s *Schema) Restore(path, backup string, now time.Time) (kept string, err error) {
	path = resolved(path)
	staged := path + ".restoring"
	os.Remove(staged)
	defer os.Remove(staged)
	if err := s.inspect(backup, func(db *bbolt.DB) error { return s.writeCopy(db, staged) }); err != nil {
		return "", fmt.Errorf("cannot restore from %s: %w; nothing has changed. Name a file that `pokebot backup` made", backup, err)
	}
	// This comes last, as a bot may have been started while the copy was made.
	if errors.Is(s.verify(path), bolterrors.ErrTimeout) {
		return "", fmt.Errorf("cannot restore %s: %w; stop that one first", path, ErrLocked)
	}
	if _, err := os.Stat(path); err == nil {
		kept = path + ".replaced-" + now.UTC().Format("20060102-150405.000")
		if err := os.Rename(path, kept); err != nil {
			return "", err
		}
	}
	return kept, rename(staged, path)
}

// Check reads the whole database at path without changing it. Besides this package's errors, it may give [fs.ErrNotExist].
func (s *Schema) Check(path string) error {
	if err := s.verify(path); err != nil {
		return explain(path, err)
	}
	return nil
}
