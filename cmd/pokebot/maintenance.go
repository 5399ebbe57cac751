package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	sweepEvery = 5 * time.Minute
	scrubEvery = 24 * time.Hour
)

// backupPlan says where the daily backups go, and how many stay. None are made if keep is zero.
type backupPlan struct {
	folder, prefix string
	keep           int
}

// upkeep is the chores that keep a database small and safe. A failure is logged, and tried again at the next round.
type upkeep struct {
	db      *store.Store
	backups backupPlan
	logger  *slog.Logger
}

func (u upkeep) run(ctx context.Context) {
	var scrubbed time.Time
	for {
		now := time.Now()
		u.note("sweep", u.db.Sweep(now))
		u.note("daily backup", u.backUp(now))
		if now.Sub(scrubbed) > scrubEvery {
			// Writers wait for it, so it comes at most once a day.
			needed, err := u.db.Scrub()
			if u.note("scrub", err); needed && err == nil {
				scrubbed = now
			}
		}
		select {
		case <-time.After(sweepEvery):
		case <-ctx.Done():
			return
		}
	}
}

func (u upkeep) note(chore string, err error) {
	if err != nil {
		u.logger.Error("a chore failed", "chore", chore, "error", err)
	}
}

// backUp makes the day's backup if there is none, and only then deletes the oldest.
func (u upkeep) backUp(now time.Time) error {
	plan := u.backups
	today := filepath.Join(plan.folder, plan.prefix+now.UTC().Format(time.DateOnly)+".db")
	if _, err := os.Stat(today); err == nil || plan.keep == 0 {
		return nil
	}
	if err := u.db.Backup(today); err != nil {
		return err
	}
	u.logger.Info("made the daily backup", "file", today)

	entries, err := os.ReadDir(plan.folder)
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		date, ours := strings.CutPrefix(entry.Name(), plan.prefix)
		_, err := time.Parse(time.DateOnly+".db", date)
		return !ours || err != nil
	})
	for _, entry := range entries[:max(len(entries)-plan.keep, 0)] {
		err = errors.Join(err, os.Remove(filepath.Join(plan.folder, entry.Name())))
	}
	return err
}
