package live

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/internal/reference"
)

func TestReferenceBattles(t *testing.T) {
	replayFolder(t, reference.Path(t, "live/traces"))
}

// replayFolder replays every file in a folder, and fails on any difference.
func replayFolder(t *testing.T, folder string) {
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no traces in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			battles, steps, differing := 0, 0, 0
			eachTrace(t, path, func(index int, battle trace) {
				battles++
				steps += len(battle.Steps)
				if err := battle.replay(); err != nil {
					differing++
					// The first few say enough.
					if differing <= 5 {
						t.Errorf("battle %d: %v", index, err)
					}
				}
			})
			t.Logf("%d battles, %d steps, %d battles differ", battles, steps, differing)
			if battles == 0 {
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

// playOut is replay on a battle that is already lined up.
func (tr trace) playOut(b *Battle) error {
	for number, step := range tr.Steps {
		b.sim.dice = &step.Dice
		if number == 0 {
			b.sim.start()
		} else if err := step.play(b); err != nil {
			return fmt.Errorf("step %d: %w", number, err)
		}
		if got := b.sim.snapshot(); !reflect.DeepEqual(got, step.State) {
			return fmt.Errorf("step %d, %q (-Showdown +ours):\n%s", number, step.Choices, cmp.Diff(step.State, got))
		}
	}
	return nil
}
