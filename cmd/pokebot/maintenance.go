package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	sweepEvery = 5 * time.Minute
	// scrubEvery is long because a scrub copies the whole file.
	scrubEvery = 24 * time.Hour
)

// maintenance is the chores that keep a database small and safe. A failure is logged, and tried again at the next round.
type maintenance struct {
	db      *store.Store
	backups backupPlan
	logger  *slog.Logger
}

func (m maintenance) run(ctx context.Context) {
	var scrubbed time.Time
	for {
		now := time.Now()
		m.logFailure("sweep", m.db.DeleteExpired(now))
		m.logFailure("daily backup", m.backUp(now))
		if now.Sub(scrubbed) > scrubEvery {
			needed, err := m.db.Scrub()
			m.logFailure("scrub", err)
			if needed && err == nil {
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

func (m maintenance) logFailure(chore string, err error) {
	if err != nil {
		m.logger.Error("a chore failed", "chore", chore, "error", err)
	}
}
