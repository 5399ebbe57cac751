package boltfile

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// filesWith lists the folder that a file is in.
func filesWith(t *testing.T, path string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// closedFile makes a database that holds one value.
func closedFile(t *testing.T, value string) string {
	t.Helper()
	f := openAt(t, tempPath(t))
	update(t, f, func(tx *Tx) { put(tx, "key", value) })
	check(t, f.Close())
	return f.path
}

const diedStatus = 9

// dieDuring runs an operation in another process, which ends at one of its steps without cleaning up.
func dieDuring(t *testing.T, operation, path, other string) {
	t.Helper()
	child := exec.Command(os.Args[0], operation, path, other)
	child.Env = append(os.Environ(), "BOLTFILE_TEST_CHILD=1")
	out, _ := child.CombinedOutput()
	if child.ProcessState.ExitCode() != diedStatus {
		t.Fatalf("%s did not reach its step: %s", operation, out)
	}
}

func TestMain(m *testing.M) {
	if os.Getenv("BOLTFILE_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	panic(runUntilDeath(os.Args[1], os.Args[2], os.Args[3]))
}

func TestAKilledCopyLeavesNothingOnceTheBotHasRun(t *testing.T) {
	for _, operation := range []string{"backup", "rewrite"} {
		path, to := closedFile(t, "value"), tempPath(t)
		dieDuring(t, operation, path, to)
		left := slices.Concat(filesWith(t, path), filesWith(t, to))
		equal(t, "a draft was left", slices.Contains(left, "pokebot.db"+draftSuffix), true)

		f := openAt(t, path)
		equal(t, "files where the backup was going", filesWith(t, to), nil)
		longAgo := time.Now().Add(-2 * startingTime)
		for _, note := range filesBeside(f.path, noteInfix) {
			check(t, os.Chtimes(note, longAgo, longAgo))
		}
		f.RemoveLeftovers()
		equal(t, "files beside the database", filesWith(t, path), []string{"pokebot.db"})
	}
}

func TestDraftsInUseAreLeftAlone(t *testing.T) {
	schema := hooked()
	f := openWith(t, schema, tempPath(t))
	schema.onStep = func(step) { f.RemoveLeftovers() }
	check(t, f.Backup(f.path+".saved"))
	check(t, f.Rewrite())
	equal(t, "files", filesWith(t, f.path), []string{"pokebot.db", "pokebot.db.saved"})
}

func TestAKilledRestoreLeavesTheDatabase(t *testing.T) {
	for _, operation := range []string{"restore while copying", "restore while amending", "restore while swapping"} {
		path, backup := closedFile(t, "old"), closedFile(t, "restored")
		dieDuring(t, operation, path, backup)
		f := openAt(t, path)
		view(t, f, func(tx *Tx) { equal(t, "after the kill", get(tx, "key"), "old") })
		check(t, f.Close())

		old := readFile(t, path)
		kept, err := testSchema.Restore(path, backup, time.Now().Add(time.Hour), nil)
		check(t, err)
		equal(t, "the old file is kept", bytes.Equal(readFile(t, kept), old), true)
		view(t, openAt(t, path), func(tx *Tx) { equal(t, "after another try", get(tx, "key"), "restored") })
	}
}

func TestABackupGoesAheadWhenTheBotDiesBeforeAnswering(t *testing.T) {
	f, to := openAt(t, tempPath(t)), tempPath(t)
	update(t, f, func(tx *Tx) { put(tx, "key", "value") })
	done := make(chan error, 1)
	go func() { done <- testSchema.Backup(t.Context(), f.path, to) }()
	for len(filesBeside(f.path, requestInfix)) == 0 && len(done) == 0 {
		time.Sleep(time.Millisecond)
	}
	check(t, f.Close())
	check(t, <-done)
	view(t, openAt(t, to), func(tx *Tx) { equal(t, "the copy", get(tx, "key"), "value") })
	equal(t, "files beside the database", filesWith(t, f.path), []string{"pokebot.db"})
}

func TestAFileCanBeKeptWithoutLinks(t *testing.T) {
	path := closedFile(t, "old")
	check(t, copyBytes(path, path+".kept"))
	equal(t, "the same bytes", bytes.Equal(readFile(t, path+".kept"), readFile(t, path)), true)
}

func TestNewFoldersAndNamesAreSynced(t *testing.T) {
	synced := map[string][]string{}
	original := syncFolder
	defer func() { syncFolder = original }()
	syncFolder = func(folder string) { synced[folder] = filesWith(t, filepath.Join(folder, "any")) }

	top := t.TempDir()
	f := openAt(t, filepath.Join(top, "a", "b", "pokebot.db"))
	check(t, f.Backup(filepath.Join(top, "a", "backups", "saved.db")))
	for _, name := range []string{"a", "a/b", "a/b/pokebot.db", "a/backups", "a/backups/saved.db"} {
		path := filepath.Join(top, name)
		equal(t, name+" was there when its folder was synced", slices.Contains(synced[filepath.Dir(path)], filepath.Base(path)), true)
	}
}

// runUntilDeath is the other process of dieDuring.
func runUntilDeath(operation, path, other string) error {
	schema, fatal := hooked(), changesCopied
	schema.onStep = func(point step) {
		if point == fatal {
			os.Exit(diedStatus)
		}
	}
	switch operation {
	case "backup":
		return schema.Backup(context.Background(), path, other)
	case "rewrite":
		f, err := schema.Open(path, func(*File) error { return nil })
		if err != nil {
			return err
		}
		return f.Rewrite()
	case "restore while amending", "restore while swapping":
		fatal = oldFileKept
	}
	_, err := schema.Restore(path, other, time.Now(), func(*Tx) error {
		if operation == "restore while amending" {
			os.Exit(diedStatus)
		}
		return nil
	})
	return err
}
