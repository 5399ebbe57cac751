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
	"sync"
	"time"

	bolterrors "go.etcd.io/bbolt/errors"
)

// Only the process that holds a database can read it. Another asks for a copy by leaving an empty
// file beside it, so whoever may write in that folder may ask, and the network is not involved.
const (
	requestInfix         = ".copy-"
	wanted, made, failed = ".wanted", ".made", ".failed"

	requestPoll    = 250 * time.Millisecond
	requestTimeout = 10 * time.Second
)

// errBotGone says that the bot ended before it had made the copy, so the file can be read directly.
var errBotGone = errors.New("the bot has stopped")

// Backup writes a compacted, checked copy of the database to a new file. Writers go on meanwhile.
func (f *File) Backup(to string) error {
	if err := checkNewFile(to); err != nil {
		return err
	}
	return f.BackupOver(to)
}

// BackupOver is Backup to a file that may exist. It leaves either the whole copy there, or what was.
func (f *File) BackupOver(to string) error {
	d, err := f.schema.newDraft(to)
	if err != nil {
		return err
	}
	defer d.close()
	if err := f.copyTo(d, nil); err != nil {
		return err
	}
	if err := f.schema.amend(d, f.schema.LabelBackup); err != nil {
		return err
	}
	return d.publish(to)
}

func checkNewFile(path string) error {
	if _, name := filepath.Split(path); name == "" {
		return fmt.Errorf("%s is a folder; name a new file, such as %ssaved.db", path, path)
	}
	if strings.HasSuffix(path, draftSuffix) {
		return fmt.Errorf("a file whose name ends in %s gets deleted; name another", draftSuffix)
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; name a new file", path)
	}
	return nil
}

// AnswerBackups makes the copies that other processes ask for with [Schema.Backup], until ctx ends.
func (f *File) AnswerBackups(ctx context.Context) {
	var copies sync.WaitGroup
	defer copies.Wait()
	for pause(ctx) {
		for _, file := range filesBeside(f.path, requestInfix) {
			stem, isRequest := strings.CutSuffix(file, wanted)
			if isRequest && os.Remove(file) == nil {
				copies.Go(func() { f.answer(stem) })
			}
		}
	}
}

func (f *File) answer(stem string) {
	if err := f.Backup(stem + made); err != nil {
		_ = os.WriteFile(stem+failed, []byte(err.Error()), 0o600) // Failing that, whoever asked times out.
	}
}

func pause(ctx context.Context) bool {
	select {
	case <-time.After(requestPoll):
		return true
	case <-ctx.Done():
		return false
	}
}

// Backup is [File.Backup] for the database at path, whether or not a bot is running on it.
func (s *Schema) Backup(ctx context.Context, path, to string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database %s; run this in the bot's folder, or set POKEBOT_DB", path)
	}
	if err := s.backup(ctx, resolved(path), to); err != nil {
		return fmt.Errorf("cannot back up %s: %w", path, err)
	}
	return nil
}

// TryBackup makes a copy in a folder and deletes it. It is only ever a draft, so a kill leaves nothing for long.
func (s *Schema) TryBackup(path, folder string) error {
	err := s.inspect(path, func(f *File) error {
		d, err := s.newDraft(filepath.Join(folder, "trial-"+rand.Text()))
		if err != nil {
			return err
		}
		defer d.close()
		return f.copyTo(d, nil)
	})
	if err != nil {
		return fmt.Errorf("cannot copy %s to %s: %w", path, folder, err)
	}
	return nil
}

func (s *Schema) backup(ctx context.Context, path, to string) error {
	if err := checkNewFile(to); err != nil {
		return err
	}
	copyOut := func(f *File) error {
		removeNote := noteDraft(path, to)
		defer removeNote()
		return f.Backup(to)
	}
	for {
		if err := s.inspect(path, copyOut); !errors.Is(err, bolterrors.ErrTimeout) {
			return err
		}
		if err := s.backupThroughBot(ctx, path, copyOut); !errors.Is(err, errBotGone) {
			return err
		}
	}
}

func (s *Schema) backupThroughBot(ctx context.Context, path string, copyOut func(*File) error) error {
	stem := path + requestInfix + rand.Text()
	defer func() {
		for _, suffix := range []string{wanted, made, made + draftSuffix, failed} {
			os.Remove(stem + suffix)
		}
	}()
	if err := requestCopy(ctx, path, stem); err != nil {
		return err
	}
	return s.inspect(stem+made, copyOut) // It may be bound for another disk.
}

// requestCopy asks the running bot for a copy, and waits for as long as that makes progress.
func requestCopy(ctx context.Context, path, stem string) error {
	if err := os.WriteFile(stem+wanted, nil, 0o600); err != nil {
		return err
	}
	var lastWritten time.Time
	deadline := time.Now().Add(requestTimeout)
	for pause(ctx) {
		if draft, err := os.Stat(stem + made + draftSuffix); err == nil && !draft.ModTime().Equal(lastWritten) {
			lastWritten = draft.ModTime()
			// Checking the copy does not write to it, and takes longer the larger it is.
			checkingTime := time.Duration(draft.Size()>>20) * time.Second / 4
			deadline = time.Now().Add(requestTimeout + checkingTime)
		}
		if _, err := os.Stat(stem + made); err == nil {
			return nil
		}
		cause, err := os.ReadFile(stem + failed)
		late := time.Now().After(deadline)
		switch {
		case len(cause) > 0:
			return fmt.Errorf("the running bot says: %s", cause)
		case !inUse(path):
			return errBotGone
		case late && err == nil:
			return errors.New("the running bot failed, and could not even write why; make room on the disk")
		case late:
			return errors.New("the program that is using it does not answer; stop that, and try again")
		}
	}
	return ctx.Err()
}
