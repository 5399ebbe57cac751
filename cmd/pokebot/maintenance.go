package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	sweepEvery = 5 * time.Minute
	// scrubEvery is long because a scrub copies the whole file.
	scrubEvery = day
)

// maintained is what the chores need of a [store.Store].
type maintained interface {
	DeleteExpired(now time.Time) error
	Backup(to string) error
	Scrub() (needed bool, err error)
}

// maintenance is the chores that keep a database small and safe. A failure is logged, noted for
// `pokebot check`, and tried again at the next round.
type maintenance struct {
	db      maintained
	backups backupPlan
	// chat has the copies of the terminal chat's database, which may never be opened again.
	chat   backupPlan
	logger *slog.Logger

	scrubbed time.Time
}

func (m *maintenance) run(ctx context.Context) {
	for {
		if err := m.round(time.Now()); err != nil {
			m.logger.Error("a chore failed", "error", err)
		}
		select {
		case <-time.After(sweepEvery):
		case <-ctx.Done():
			return
		}
	}
}

func (m *maintenance) round(now time.Time) error {
	problems := []error{
		chore("the sweep", m.db.DeleteExpired(now)),
		chore("deleting unfinished backups", store.RemoveDrafts(m.backups.Folder)),
		chore("deleting the chat's old copies", m.chat.rotate(now)),
	}
	backupErr := m.backUp(now)
	if backupErr != nil {
		problems = append(problems, chore("deleting overdue backups", m.backups.expireOverdue(now)))
	}
	// If that has made room for one copy, the rewrite has it first, since it gives the room back.
	problems = append(problems, chore("the rewrite after an erasure", m.scrub(now)))
	if backupErr != nil {
		backupErr = m.backUp(now)
	}
	if backupErr == nil {
		problems = append(problems, chore("deleting old backups", m.backups.rotate(now)))
	}

	trouble := errors.Join(append(problems, chore("the daily backup", backupErr))...)
	return errors.Join(trouble, noteTrouble(m.backups.Database, trouble))
}

func chore(name string, err error) error {
	if err != nil {
		return fmt.Errorf("%s failed: %w", name, err)
	}
	return nil
}

// backUp makes the day's backup if there is none.
func (m *maintenance) backUp(now time.Time) error {
	today := m.backups.DailyPath(now)
	if _, err := os.Stat(today); err == nil || m.backups.keep == 0 {
		return nil
	}
	if err := m.db.Backup(today); err != nil {
		return err
	}
	m.logger.Info("made the daily backup", "file", today)
	return nil
}

func (m *maintenance) scrub(now time.Time) error {
	if now.Sub(m.scrubbed) <= scrubEvery {
		return nil
	}
	needed, err := m.db.Scrub()
	if needed && err == nil {
		m.scrubbed = now
	}
	return err
}

// troubleFile exists while the chores of a database are failing. On a full disk it may be empty.
func troubleFile(database string) string { return database + ".trouble" }

func noteTrouble(database string, trouble error) error {
	if trouble != nil {
		return os.WriteFile(troubleFile(database), []byte(trouble.Error()), 0o600)
	}
	if err := os.Remove(troubleFile(database)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
