package store

import (
	"bytes"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

const format1Fixture = "testdata/format1.bolt"

func copyOfFormat1(t *testing.T) string {
	t.Helper()
	path := tempPath(t)
	check(t, os.WriteFile(path, readFile(t, format1Fixture), 0o600))
	return path
}

func sameContents(t *testing.T, path, other string) bool {
	t.Helper()
	first, err := contents(path)
	check(t, err)
	second, err := contents(other)
	check(t, err)
	return bytes.Equal(first, second)
}

func upgradeCopies(t *testing.T, folder string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "pokebot-????-??-??.format1.db"))
	check(t, err)
	return paths
}

func TestUpgradingKeepsOneCopyOfTheOldFile(t *testing.T) {
	for _, usable := range []bool{true, false} {
		path := copyOfFormat1(t)
		folder := filepath.Join(t.TempDir(), "backups")
		wantIn := folder
		if !usable {
			check(t, os.WriteFile(folder, nil, 0o600))
			wantIn = filepath.Dir(path)
		}
		var logged bytes.Buffer
		for range 2 {
			s, err := OpenWith(path, Options{BackupDir: folder, Logger: slog.New(slog.NewTextHandler(&logged, nil))})
			check(t, err)
			view(t, s, func(tx *Tx) { equal(t, "format", tx.format(), formatVersion) })
			check(t, s.Close())
		}
		copies := upgradeCopies(t, wantIn)
		if len(copies) != 1 {
			t.Fatalf("copies = %q", copies)
		}
		equal(t, "the copy is the old file", sameContents(t, copies[0], format1Fixture), true)
		equal(t, "upgrades logged", strings.Count(logged.String(), "upgrading"), 1)
	}
}

func TestCheckAndBackupLeaveFormat1AsItIs(t *testing.T) {
	path, backup := copyOfFormat1(t), tempPath(t)
	check(t, Check(path))
	check(t, Backup(t.Context(), path, backup))
	equal(t, "unchanged", bytes.Equal(readFile(t, path), readFile(t, format1Fixture)), true)
	equal(t, "backed up", sameContents(t, backup, format1Fixture), true)
}

// TestUpgradeInAnotherProcess is the process that TestAKilledUpgrade kills.
func TestUpgradeInAnotherProcess(t *testing.T) {
	path := os.Getenv("STORE_TEST_UPGRADE")
	if path == "" {
		t.Skip("this is run by TestAKilledUpgrade")
	}
	if os.Getenv("STORE_TEST_DIE_BEFORE_COMMIT") != "" {
		schema.Prepare = func(tx *boltfile.Tx) error {
			check(t, onFile(migrate)(tx))
			os.Exit(9)
			return nil
		}
	}
	os.Stdout.WriteString("starting\n")
	openAt(t, path)
}

func TestAKilledUpgrade(t *testing.T) {
	upgraded := copyOfFormat1(t)
	start := time.Now()
	check(t, openAt(t, upgraded).Close())
	upgradeTime := time.Since(start)

	const kills = 12
	for n := range kills + 1 {
		path := copyOfFormat1(t)
		child := exec.Command(os.Args[0], "-test.run=TestUpgradeInAnotherProcess")
		child.Env = append(os.Environ(), "STORE_TEST_UPGRADE="+path)
		if n == kills {
			child.Env = append(child.Env, "STORE_TEST_DIE_BEFORE_COMMIT=1")
			_ = child.Run()
			equal(t, "exit status", child.ProcessState.ExitCode(), 9)
			equal(t, "unchanged before the commit", bytes.Equal(readFile(t, path), readFile(t, format1Fixture)), true)
		} else {
			killAfter(t, child, upgradeTime*time.Duration(n)/(kills-2))
		}

		if !sameContents(t, path, format1Fixture) {
			equal(t, "wholly upgraded", sameContents(t, path, upgraded), true)
		}
		check(t, openAt(t, path).Close())
		equal(t, "upgraded at the next start", sameContents(t, path, upgraded), true)
		equal(t, "the copy is the old file", sameContents(t, upgradeCopies(t, filepath.Dir(path))[0], format1Fixture), true)
	}
}

// killAfter kills a process so long after its first output.
func killAfter(t *testing.T, child *exec.Cmd, delay time.Duration) {
	t.Helper()
	out, err := child.StdoutPipe()
	check(t, err)
	check(t, child.Start())
	_, err = out.Read(make([]byte, 1))
	check(t, err)
	time.Sleep(delay)
	_ = child.Process.Kill() // It may have finished.
	_ = child.Wait()
}
