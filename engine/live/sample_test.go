package live

import (
	"path/filepath"
	"slices"
	"testing"
)

const sampleFolder = "testdata/traces"

func TestSampleBattles(t *testing.T) {
	replayFolder(t, sampleFolder)
}

// To hold an entry is not enough: with its effect taken away, some battle must no longer match Showdown's.
func TestTheSampleDependsOnEveryEntry(t *testing.T) {
	if testing.Short() {
		t.Skip("it is exhaustive")
	}
	paths, err := filepath.Glob(filepath.Join(sampleFolder, "*"))
	if err != nil {
		t.Fatal(err)
	}
	var battles []trace
	for _, path := range paths {
		eachTrace(t, path, func(_ int, battle trace) { battles = append(battles, battle) })
	}
	for _, entry := range entriesWithEffects(t) {
		if !slices.ContainsFunc(battles, func(battle trace) bool { return battle.dependsOn(entry) }) {
			t.Errorf("no battle in %s depends on %s: record some, as docs/live.md says", sampleFolder, entry.name)
		}
	}
}

func (tr trace) dependsOn(entry tableEntry) bool {
	id := showdownID(entry.name)
	held := slices.ContainsFunc(slices.Concat(tr.Teams[:]...), func(set traceSet) bool {
		return set.Ability == id || set.Item == id || slices.Contains(set.Moves, id)
	})
	return held && entry.without(func() bool { return tr.replay() != nil })
}
