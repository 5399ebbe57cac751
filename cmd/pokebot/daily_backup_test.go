package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/pokebot/pokebot/store"
)

func TestDailyBackupsRotate(t *testing.T) {
	folder := t.TempDir()
	db, err := store.Open(filepath.Join(folder, "pokebot-own.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	chores := maintenance{db, backupPlan{folder, "pokebot-", 3, folder}, slog.New(slog.DiscardHandler)}
	for hours := 0; hours < 5*24; hours += 12 {
		if err := chores.backUp(time.Date(2026, 1, 30, hours, 0, 0, 0, time.UTC)); err != nil {
			t.Fatal(err)
		}
	}
	var names []string
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{"pokebot-2026-02-01.db", "pokebot-2026-02-02.db", "pokebot-2026-02-03.db", "pokebot-own.db"}; !slices.Equal(names, want) {
		t.Errorf("left %q, want %q", names, want)
	}
}
