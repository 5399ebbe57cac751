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

func sampleBattles(t *testing.T) (battles []trace) {
	t.Helper()
	for _, name := range traceFiles(t, sampleFolder) {
		eachTrace(t, filepath.Join(sampleFolder, name), func(_ int, battle trace) { battles = append(battles, battle) })
	}
	return battles
}

// changesNoState says why no trace can depend on an entry.
var changesNoState = map[string]string{
	"ability anticipation": "it only tells; see TestAbilitiesThatOnlyTell",
	"ability forewarn":     "it only tells; see TestAbilitiesThatOnlyTell",
	"ability frisk":        "it only tells; see TestAbilitiesThatOnlyTell",
	"ability ballfetch":    "no ball is thrown",
	"ability honeygather":  "it acts after a battle",
	"ability runaway":      "nobody can flee from a trainer",
	"move celebrate":       "it does nothing",
	"move happyhour":       "there is no prize money",
	"move splash":          "it does nothing",
	"item metalalloy":      "it is for evolving, and cannot even be flung",
}

// To hold an entry is not enough: with its effect taken away, some battle must no longer match Showdown's.
func TestTheSampleDependsOnEveryEntry(t *testing.T) {
	if testing.Short() {
		t.Skip("it is exhaustive")
	}
	holding := map[string][]trace{}
	for _, battle := range sampleBattles(t) {
		for _, key := range battle.keys() {
			holding[key] = append(holding[key], battle)
		}
	}
	for _, entry := range tableEntries(t) {
		depends := slices.ContainsFunc(holding[entry.key], func(battle trace) bool { return battle.dependsOn(entry) })
		if reason, exempt := changesNoState[entry.key]; exempt && depends {
			t.Errorf("a battle depends on the %s, which is exempt because %s", entry.key, reason)
		} else if !exempt && !depends {
			t.Errorf("no battle in %s depends on the %s: record some, as docs/live-recorder.md says", sampleFolder, entry.key)
		}
	}
}
