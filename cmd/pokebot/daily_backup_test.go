package main

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/pokebot/pokebot/store"
)

func TestDailyBackupsRotate(t *testing.T) {
	const own = "pokebot.db"
	lastThree := []string{"pokebot-2026-02-01.db", "pokebot-2026-02-02.db", "pokebot-2026-02-03.db", own}
	for name, test := range map[string]struct {
		keep         int
		before, want []string
	}{
		"from none":         {3, nil, lastThree},
		"dated in future":   {3, []string{"pokebot-2099-01-01.db", "pokebot-2099-01-02.db", "pokebot-2099-01-03.db"}, lastThree},
		"a killed draft":    {3, []string{"pokebot-2026-01-02.db.pokebot-draft"}, lastThree},
		"an old upgrade":    {3, []string{"pokebot-2026-01-31.format1.db"}, lastThree},
		"an old restore":    {3, []string{"pokebot.db.replaced-20260131-235959.000"}, lastThree},
		"a recent restore":  {3, []string{"pokebot.db.replaced-20260201-000000.000"}, append(lastThree, "pokebot.db.replaced-20260201-000000.000")},
		"the chat's copies": {3, []string{"pokebot-chat-2026-01-26.format1.db", "pokebot-chat-2026-02-01.format2.db"}, slices.Insert(slices.Clone(lastThree), 3, "pokebot-chat-2026-02-01.format2.db")},
		"a recent upgrade":  {5, []string{"pokebot-2026-01-30.format1.db"}, append([]string{"pokebot-2026-01-30.db", "pokebot-2026-01-30.format1.db", "pokebot-2026-01-31.db"}, lastThree...)},
		"switched off": {
			0,
			[]string{"pokebot-2026-01-01.db", "pokebot-2026-01-02.db.pokebot-draft", "pokebot-2026-01-26.format1.db", "pokebot-2026-01-30.format1.db", "pokebot.db.replaced-20260126-120000.000"},
			[]string{"pokebot-2026-01-01.db", "pokebot-2026-01-30.format1.db", own},
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			backUpForFiveDays(t, backupPlan{store.Backups{Database: filepath.Join(folder, own), Folder: folder}, test.keep}, test.before)
			if left := namesIn(t, folder); !slices.Equal(left, test.want) {
				t.Errorf("left %q, want %q", left, test.want)
			}
		})
	}
}

func TestAnUpgradeCopyBesideTheDatabaseRotatesToo(t *testing.T) {
	plan := newPlan(t, 3)
	backUpForFiveDays(t, plan, []string{"pokebot-2026-01-01.db", "pokebot-2026-01-30.format1.db"})
	if left, want := namesIn(t, filepath.Dir(plan.Database)), []string{"pokebot-2026-01-01.db", "pokebot.db"}; !slices.Equal(left, want) {
		t.Errorf("left %q, want %q", left, want)
	}
}

func newPlan(t *testing.T, keep int) backupPlan {
	return backupPlan{store.Backups{Database: filepath.Join(t.TempDir(), "pokebot.db"), Folder: t.TempDir()}, keep}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// smallDisk is a store on a disk with room for so many copies.
type smallDisk struct {
	*store.Store
	folder   string
	room     int
	rewrites int
	// erased says that a rewrite is needed.
	erased bool
}

func (d *smallDisk) full() bool {
	copies, _ := filepath.Glob(filepath.Join(d.folder, "*.db"))
	return len(copies) >= d.room
}

func (d *smallDisk) Backup(to string) error {
	if d.full() {
		return syscall.ENOSPC
	}
	return d.Store.Backup(to)
}

func (d *smallDisk) Scrub() (bool, error) {
	if d.erased && d.full() {
		return true, syscall.ENOSPC
	}
	needed, err := d.Store.Scrub()
	if needed {
		d.rewrites++
		d.erased = false
	}
	return needed, err
}

func choresOn(t *testing.T, plan backupPlan, room int) (*maintenance, *smallDisk) {
	t.Helper()
	db, err := store.OpenWith(plan.Database, store.Options{BackupDir: plan.Folder})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	disk := &smallDisk{Store: db, folder: plan.Folder, room: room}
	chat := chatBackups(settings{database: plan.Database}.chatDatabase())
	return &maintenance{db: disk, backups: plan, chat: chat, logger: slog.New(slog.DiscardHandler)}, disk
}

func january(day int) time.Time { return time.Date(2026, 1, day, 12, 0, 0, 0, time.UTC) }

// backUpForFiveDays puts some files beside a database, and does the chores twice a day until 3 February 2026.
func backUpForFiveDays(t *testing.T, plan backupPlan, files []string) {
	t.Helper()
	chores, _ := choresOn(t, plan, 100)
	for _, name := range files {
		must(t, os.WriteFile(filepath.Join(filepath.Dir(plan.Database), name), []byte("old data"), 0o600))
	}
	for hours := 0; hours < 5*24; hours += 12 {
		must(t, chores.round(time.Date(2026, 1, 30, hours, 0, 0, 0, time.UTC)))
	}
}

func expectFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	if left := namesIn(t, folder); !slices.Equal(left, want) {
		t.Fatalf("left %q, want %q", left, want)
	}
}

func TestWithNoRoomToSpareBackupsAndErasuresGoOn(t *testing.T) {
	plan := newPlan(t, 3)
	chores, disk := choresOn(t, plan, 3)
	must(t, disk.Update(func(tx *store.Tx) error { tx.PutUser("ash", store.User{NoChallenges: true}); return nil }))
	for day := 1; day <= 3; day++ {
		must(t, chores.round(january(day)))
	}
	must(t, disk.Update(func(tx *store.Tx) error { tx.Erase("ash", january(3)); return nil }))
	disk.erased = true
	marks := filepath.Join(plan.Folder, "pokebot.db.erasures")
	for day := 4; day <= 5; day++ {
		must(t, chores.round(january(day)))
		if disk.rewrites != 1 || len(namesIn(t, marks)) != 1 {
			t.Fatalf("day %d: %d rewrites and the marks %q, want one of each", day, disk.rewrites, namesIn(t, marks))
		}
	}
	must(t, chores.round(january(6)))
	expectFiles(t, plan.Folder, "pokebot-2026-01-04.db", "pokebot-2026-01-05.db", "pokebot-2026-01-06.db", "pokebot.db.erasures")
	expectFiles(t, marks)
}

func TestAFullDiskExpiresAllButTheLastGoodCopy(t *testing.T) {
	plan := newPlan(t, 3)
	chores, disk := choresOn(t, plan, 100)
	for day := 1; day <= 3; day++ {
		must(t, chores.round(january(day)))
	}
	must(t, os.Truncate(plan.DailyPath(january(3)), 10_000))

	disk.room = 0
	for _, step := range []struct {
		now  time.Time
		left []string
	}{
		{january(-400), []string{"pokebot-2026-01-01.db", "pokebot-2026-01-02.db", "pokebot-2026-01-03.db"}}, // The clock is wrong.
		{january(4), []string{"pokebot-2026-01-02.db", "pokebot-2026-01-03.db"}},
		{january(5), []string{"pokebot-2026-01-02.db", "pokebot-2026-01-03.db"}},
		{january(30), []string{"pokebot-2026-01-02.db"}},
		{january(31), []string{"pokebot-2026-01-02.db"}},
	} {
		if err := chores.round(step.now); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("on %s: %v", step.now, err)
		}
		expectFiles(t, plan.Folder, step.left...)
		expectFiles(t, filepath.Dir(plan.Database), "pokebot.db", "pokebot.db.trouble")
	}

	disk.room = 100
	must(t, chores.round(january(31)))
	expectFiles(t, filepath.Dir(plan.Database), "pokebot.db")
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
