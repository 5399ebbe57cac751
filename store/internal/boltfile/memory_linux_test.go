//go:build !race

package boltfile

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

// capAddressSpace leaves the process so many more bytes, as `ulimit -v` does, until the test ends.
func capAddressSpace(t *testing.T, room uint64) {
	var pages uint64
	_, err := fmt.Sscan(string(readFile(t, "/proc/self/statm")), &pages)
	check(t, err)
	var before syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_AS, &before))
	check(t, syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: pages*uint64(os.Getpagesize()) + room, Max: before.Max}))
	t.Cleanup(func() { check(t, syscall.Setrlimit(syscall.RLIMIT_AS, &before)) })
}

func TestAMemoryCap(t *testing.T) {
	small, large := closedFile(t, "value"), closedFile(t, "value")
	check(t, os.Truncate(large, 1<<30)) // This takes no room on disk.
	capAddressSpace(t, 768<<20)

	f := openAt(t, small)
	update(t, f, func(tx *Tx) { put(tx, "key", "a small file still works") })
	check(t, f.Rewrite())

	_, openErr := testSchema.Open(large, func(*File) error { return nil })
	_, checkErr := testSchema.Check(large)
	for _, err := range []error{openErr, checkErr} {
		if errors.Is(err, ErrDamaged) || !strings.Contains(fmt.Sprint(err), "memory limit") {
			t.Errorf("a file that does not fit: %v", err)
		}
	}
	if err := testSchema.Backup(t.Context(), large, tempPath(t)); errors.Is(err, ErrDamaged) || !errors.Is(err, syscall.ENOMEM) {
		t.Errorf("backing it up: %v", err)
	}
}
