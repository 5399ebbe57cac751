package live

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/internal/reference"
)

func TestReferenceBattles(t *testing.T) {
	replayFolder(t, reference.Path(t, "battles/traces"))
}

// traceFiles lists the files under a folder, by their paths within it.
func traceFiles(tb testing.TB, folder string) (names []string) {
	tb.Helper()
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, strings.TrimPrefix(path, filepath.Clean(folder)+string(filepath.Separator)))
		}
		return err
	})
	if err != nil || len(names) == 0 {
		tb.Fatalf("no traces in %s: %v", folder, err)
	}
	return names
}

// replayFolder replays every file under a folder, and fails on any difference.
func replayFolder(t *testing.T, folder string) {
	var battles, agreeing, steps atomic.Int64
	t.Cleanup(func() { t.Logf("%d of %d battles agree, in %d steps", agreeing.Load(), battles.Load(), steps.Load()) })
	for _, name := range traceFiles(t, folder) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			read, differing := 0, 0
			eachTrace(t, filepath.Join(folder, name), func(index int, battle trace) {
				read++
				battles.Add(1)
				steps.Add(int64(len(battle.Steps)))
				if err := battle.replay(); err == nil {
					agreeing.Add(1)
				} else if differing++; differing <= 5 {
					// The first few say enough.
					t.Errorf("battle %d: %v", index, err)
				}
			})
			if read == 0 {
				t.Error("the file holds no battle")
			}
		})
	}
}

// replay plays a trace with its dice, and returns the first difference as an error.
func (tr trace) replay() error {
	b, err := tr.lineUp()
	if err != nil {
		return err
	}
	return tr.playOut(b)
}

// playOut is replay on a battle that is already lined up. A panic is one more difference, so that the rest are counted.
func (tr trace) playOut(b *Battle) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("turn %d: panic: %v", b.sim.turn, problem)
		}
	}()
	for number := range tr.Steps {
		step := &tr.Steps[number]
		if err := step.play(b, number); err != nil {
			return fmt.Errorf("step %d: %w", number, err)
		}
		if got := b.sim.snapshot(); !reflect.DeepEqual(got, step.State) {
			return fmt.Errorf("step %d, %q (-Showdown +ours):\n%s", number, step.Choices, cmp.Diff(step.State, got))
		}
	}
	return nil
}
