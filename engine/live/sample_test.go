package live

import (
	"path/filepath"
	"testing"
)

const sampleFolder = "testdata/traces"

func TestSampleBattles(t *testing.T) {
	replayFolder(t, sampleFolder)
}

func TestTheSampleHoldsEveryEntry(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(filepath.Join(sampleFolder, "*"))
	if err != nil {
		t.Fatal(err)
	}
	// A move counts once it is used, and an ability or item once its bearer comes out.
	seen := map[string]bool{}
	for _, path := range paths {
		eachTrace(t, path, func(_ int, battle trace) {
			b, err := battle.replay()
			if err != nil {
				return // TestSampleBattles reports it.
			}
			for _, e := range b.Events() {
				switch e.Kind {
				case UsedMove:
					seen[e.Name] = true
				case SentOut:
					set := battle.Teams[e.Side][e.Slot]
					seen[nameOfID(set.Ability)] = true
					seen[nameOfID(set.Item)] = true
				default:
				}
			}
		})
	}
	for _, names := range tableNames() {
		for _, name := range names {
			if !seen[name] {
				t.Errorf("no battle in %s holds %s: record some, as docs/live.md says", sampleFolder, name)
			}
		}
	}
}
