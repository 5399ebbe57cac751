package narrate_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
)

var voice = narrate.Voice{Marks: [2]string{"Ash's ", "Misty's "}}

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
		{"0 1 0", "1 0 0", []string{"Misty's Charmander hits for 14", "super effective", "Ash's Bulbasaur faints", "Misty's Charmander grows to level 2"}},
		{"0 2 0", "0 0 1", []string{
			"Ash's Bulbasaur 1 hits for 5", "super effective, halved by defence",
			"Misty's Squirtle hits for 1", "not very effective, halved by defence",
			"Fatigue costs each 1 HP",
		}},
	} {
		var got []string
		for _, line := range voice.Round(record(t, test.first, test.second, 0), 0) {
			got = append(got, line.Text)
			if line.Detail != "" {
				got = append(got, line.Detail)
			}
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

func TestLinesFitAPhone(t *testing.T) {
	const phoneWidth = 38
	longestMarks := narrate.Voice{Marks: [2]string{"their ", "their "}}
	dice := rand.New(rand.NewPCG(1, 2))
	var logs []battle.Log
	for seed, team := range battle.ClassicTeams() {
		logs = append(logs, record(t, team.String(), "2 2 1 1", uint64(seed)))
	}
	for n := range 4 * 1025 {
		logs = append(logs, record(t, fmt.Sprint("#", 1+n%1025), fmt.Sprint("#", 1+dice.IntN(1025)), 0))
	}
	for _, log := range logs {
		for index := range log.Rounds {
			for _, line := range longestMarks.Round(log, index) {
				if max(utf8.RuneCountInString(line.Text), utf8.RuneCountInString(line.Detail)) > phoneWidth {
					t.Errorf("too wide: %q, %q", line.Text, line.Detail)
				}
			}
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
