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
	const own = "pokebot-own.db"
	lastThree := []string{"pokebot-2026-02-01.db", "pokebot-2026-02-02.db", "pokebot-2026-02-03.db", own}
	for name, test := range map[string]struct {
		keep         int
		before, want []string
	}{
		"from none":        {3, nil, lastThree},
		"dated in future":  {3, []string{"pokebot-2099-01-01.db", "pokebot-2099-01-02.db", "pokebot-2099-01-03.db"}, lastThree},
		"a killed draft":   {3, []string{"pokebot-2026-01-02.db.pokebot-draft"}, lastThree},
		"an old upgrade":   {3, []string{"pokebot-2026-01-31.format1.db"}, lastThree},
		"a recent upgrade": {5, []string{"pokebot-2026-01-30.format1.db"}, append([]string{"pokebot-2026-01-30.db", "pokebot-2026-01-30.format1.db", "pokebot-2026-01-31.db"}, lastThree...)},
		"switched off": {
			0,
			[]string{"pokebot-2026-01-01.db", "pokebot-2026-01-02.db.pokebot-draft", "pokebot-2026-01-26.format1.db", "pokebot-2026-01-30.format1.db"},
			[]string{"pokebot-2026-01-01.db", "pokebot-2026-01-30.format1.db", own},
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			backUpForFiveDays(t, backupPlan{folder, "pokebot-", test.keep, folder}, own, test.before)
			if left := namesIn(t, folder); !slices.Equal(left, test.want) {
				t.Errorf("left %q, want %q", left, test.want)
			}
		})
	}
}

func TestAnUpgradeCopyBesideTheDatabaseRotatesToo(t *testing.T) {
	plan := backupPlan{t.TempDir(), "pokebot-", 3, t.TempDir()}
	backUpForFiveDays(t, plan, "pokebot.db", []string{"pokebot-2026-01-01.db", "pokebot-2026-01-30.format1.db"})
	if left, want := namesIn(t, plan.databaseFolder), []string{"pokebot-2026-01-01.db", "pokebot.db"}; !slices.Equal(left, want) {
		t.Errorf("left %q, want %q", left, want)
	}
}

// backUpForFiveDays puts some files beside a database, and does the chore twice a day until 3 February 2026.
func backUpForFiveDays(t *testing.T, plan backupPlan, database string, files []string) {
	t.Helper()
	db, err := store.Open(filepath.Join(plan.databaseFolder, database))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	for _, name := range files {
		if err := os.WriteFile(filepath.Join(plan.databaseFolder, name), []byte("old data"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	chores := maintenance{db, plan, slog.New(slog.DiscardHandler)}
	for hours := 0; hours < 5*24; hours += 12 {
		if err := chores.backUp(time.Date(2026, 1, 30, hours, 0, 0, 0, time.UTC)); err != nil {
			t.Fatal(err)
		}
	}
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
