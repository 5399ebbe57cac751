package main

import (
	"cmp"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

var (
	easy   = live.Player{Difficulty: live.Easy}
	normal = live.Player{Difficulty: live.Normal}
	// hasty is the hard player with a small part of its usual effort, which keeps the tests short.
	hasty = live.Player{Difficulty: live.Hard, Effort: 400}
)

func mustPlay(t *testing.T, s series) result {
	t.Helper()
	s.rules = cmp.Or(s.rules, ruleset.Random)
	r, err := s.play()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestNormalBeatsEasy(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 4,000 games")
	}
	for size, least := range map[int]float64{6: 0.92, 3: 0.82} {
		r := mustPlay(t, series{player: normal, foe: easy, size: size, games: 2000, seed: 1})
		if r.rate() < least {
			t.Errorf("with %d a side normal won %.3f of its games, want at least %.2f", size, r.rate(), least)
		}
	}
}

// The heuristic is only a yardstick if it is as far above the most powerful move here as it is on Showdown.
func TestTheHeuristicBeatsEasyAsOftenAsReported(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 2,000 games")
	}
	for size, reported := range map[int]float64{6: 0.92, 3: 0.78} {
		r := mustPlay(t, series{player: heuristic{}, foe: easy, size: size, games: 1000, seed: 1})
		if math.Abs(r.rate()-reported) > 0.05 {
			t.Errorf("with %d a side it won %.3f of its games, want about %.2f", size, r.rate(), reported)
		}
	}
}

func TestEveryRulesetIsPlayedOut(t *testing.T) {
	for _, rules := range ruleset.All() {
		r := mustPlay(t, series{player: normal, foe: easy, rules: rules, size: 4, games: 40, seed: 1})
		if r.won <= r.lost {
			t.Errorf("under %s normal won %d games against easy, and lost %d", rules.Name, r.won, r.lost)
		}
	}
}

func TestHardPlaysBuiltTeams(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches in 100 games")
	}
	for _, rules := range ruleset.All() {
		if rules.Dealt {
			continue
		}
		player := live.Player{Difficulty: live.Hard, Effort: 100, Scout: rules.Scout()}
		if r := mustPlay(t, series{player: player, foe: easy, rules: rules, games: 20, seed: 1}); r.won < 14 {
			t.Errorf("under %s hard won %d of 20 games against easy, want at least 14", rules.Name, r.won)
		}
	}
}

func TestHardBeatsNormal(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches in 200 games")
	}
	for size, least := range map[int]float64{6: 0.85, 3: 0.70} {
		r := mustPlay(t, series{player: hasty, foe: normal, size: size, games: 100, seed: 1})
		if r.rate() < least {
			t.Errorf("with %d a side hard won %.2f of its games, want at least %.2f", size, r.rate(), least)
		}
	}
}

// Both games of a pair are then the same game, seen from each side.
func TestAPlayerBreaksEvenWithItself(t *testing.T) {
	r := mustPlay(t, series{player: hasty, foe: hasty, size: 2, games: 10, seed: 1})
	if r.won != r.lost || r.games() != 10 {
		t.Errorf("got %+v, want as many won as lost in 10 games", r)
	}
}

func TestASeedReplays(t *testing.T) {
	report := func(seed string) string {
		var out strings.Builder
		if err := run([]string{"-games", "6", "-size", "3", "-effort", "100", "-foe", "Easy", "-seed", seed}, &out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	first := report("1")
	if again := report("1"); again != first {
		t.Errorf("one seed gave\n%s\nand then\n%s", first, again)
	}
	if report("2") == first {
		t.Errorf("two seeds both gave\n%s", first)
	}
}

func TestInterval(t *testing.T) {
	for _, test := range []struct {
		result    result
		low, high float64
	}{
		{result{won: 50, lost: 40, drawn: 10}, 0.4038, 0.5962},
		{result{won: 10}, 0.7225, 1},
		{result{lost: 10}, 0, 0.2775},
	} {
		if low, high := test.result.interval(); math.Abs(low-test.low) > 1e-4 || math.Abs(high-test.high) > 1e-4 {
			t.Errorf("%+v gives %.4f to %.4f, want %v to %v", test.result, low, high, test.low, test.high)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-size 7":                       "-size is 7",
		"-counter":                      "needs -gyms",
		"-gyms -size 3":                 "leave out -size",
		"-teams pastes.jsonl":           "needs rules for built teams",
		"-rules ou -size 3":             "leave out -size",
		"-rules vgc -foe heuristic":     "only singles",
		"-rules random-doubles -size 1": "must be 2 to 6",
		"-games 3":                      "-games is 3",
		"-games 0":                      "-games is 0",
		"-effort 0":                     "-effort",
		"hard":                          `"hard" is not a flag`,
	} {
		if err := run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave the error %v, want one with %q", args, err, want)
		}
	}
}
