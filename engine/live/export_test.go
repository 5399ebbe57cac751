package live

import (
	"path/filepath"
	"testing"
)

// EachTracedBattle replays the traces under a folder with their recorded dice, and visits each battle once it is over.
// Each file is a parallel subtest.
func EachTracedBattle(t *testing.T, folder string, visit func(t *testing.T, index int, b *Battle)) {
	t.Helper()
	for _, name := range traceFiles(t, folder) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachTrace(t, filepath.Join(folder, name), func(index int, battle trace) {
				b, err := battle.lineUp()
				if err == nil {
					err = battle.playOut(b)
				}
				if err != nil {
					t.Fatalf("battle %d: %v", index, err)
				}
				visit(t, index, b)
			})
		})
	}
}
