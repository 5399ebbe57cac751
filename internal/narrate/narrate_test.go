package narrate_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
)

var voice = narrate.Voice{Marks: [2]string{"Ash's ", "Misty's "}, Halved: " (halved)"}

func record(t *testing.T, first, second string, seed uint64) battle.Log {
	t.Helper()
	setup := battle.Setup{Seed: seed}
	for side, text := range []string{first, second} {
		if err := setup.Entries[side].Team.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	_, log, err := battle.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestRound(t *testing.T) {
	for _, test := range []struct {
		first, second string
		want          []string
	}{
		{"0 1 0", "1 0 0", []string{"Misty's C1 hits B1 for 14, super effective", "Ash's B1 faints", "Misty's C1 grows to level 2"}},
		{"0 1 0", "0 0 1", []string{
			"Ash's B1 hits S1 for 5, super effective (halved)",
			"Misty's S1 hits B1 for 1, not very effective (halved)",
			"Fatigue costs each 1 HP",
		}},
	} {
		var got []string
		for _, line := range voice.Round(record(t, test.first, test.second, 0), 0) {
			got = append(got, line.Text)
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s against %s (-want +got):\n%s", test.first, test.second, diff)
		}
	}
}

func TestEveryKindOfEventHasWords(t *testing.T) {
	told := map[battle.EventKind]bool{}
	for seed := range uint64(50) {
		log := record(t, "0 2 0 1", "0 0 2 1", seed)
		for index := range log.Rounds {
			for _, line := range voice.Round(log, index) {
				told[line.Kind] = line.Text != ""
			}
		}
	}
	for kind := battle.Hit; kind <= battle.GlitchBoth; kind++ {
		if !told[kind] {
			t.Errorf("event kind %d was never told", kind)
		}
	}
}

func TestBar(t *testing.T) {
	for _, test := range []struct{ part, whole, filled int }{{0, 9, 0}, {1, 400, 1}, {4, 8, 3}, {399, 400, 5}, {9, 9, 6}, {12, 9, 6}} {
		want := strings.Repeat("█", test.filled) + strings.Repeat("░", 6-test.filled)
		if got := narrate.Bar(test.part, test.whole, 6); got != want {
			t.Errorf("Bar(%d, %d) = %s, want %s", test.part, test.whole, got, want)
		}
	}
}
