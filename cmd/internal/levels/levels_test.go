package main

import (
	"io"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
)

func committedFile(t *testing.T, f format) string {
	t.Helper()
	text, err := os.ReadFile("../../../engine/live/" + path.Base(f.file))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheCommittedLevelsAreInBounds(t *testing.T) {
	for _, f := range []format{singles, doubles} {
		s, err := newLeague(f, 1, tuningStream).readSheet(committedFile(t, f))
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range s.candidates {
			if c.Level > c.start+mostRise || c.Level < c.start-mostFall {
				t.Errorf("in %s, %s went from level %d to %d", f.file, c.Species, c.start, c.Level)
			}
		}
	}
}

func TestARewriteChangesOnlyWhatWasTuned(t *testing.T) {
	text := committedFile(t, singles)
	s, err := newLeague(singles, 1, tuningStream).readSheet(text)
	if err != nil {
		t.Fatal(err)
	}
	s.candidates[0].Level = 7
	s.candidates[0].Weak = true
	before, rest, _ := strings.Cut(text, "\nVenusaur | ")
	_, after, _ := strings.Cut(rest, " | dealt | ")
	if want := before + "\nVenusaur | 7 | weak | " + after; s.String() != want {
		t.Error("the rewritten file differs in more than Venusaur's level and mark")
	}
}

func TestAFileOfOtherSetsIsRefused(t *testing.T) {
	text := committedFile(t, singles)
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for message, wrong := range map[string]string{
		"lacks a set":        "",
		"line 1 has 2":       "Mew | 80",
		"repeats a set":      text + lines[len(lines)-1],
		"does not":           strings.Replace(text, "Leftovers", "Crumbs", 1),
		`starting level "x"`: strings.Replace(text, "unevolved | 100 |", "unevolved | x |", 1),
	} {
		if _, err := newLeague(singles, 1, tuningStream).readSheet(wrong); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %s", err, message)
		}
	}
}

func TestALevelFollowsTheWinRateWithinBounds(t *testing.T) {
	for _, test := range []struct {
		start, wins, level int
		weak               bool
	}{
		{start: 80, wins: 50, level: 80},
		{start: 80, wins: 47, level: 83},
		{start: 80, wins: 56, level: 74},
		{start: 80, wins: 10, level: 80 + mostRise},
		{start: 80, wins: 90, level: 80 - mostFall},
		{start: 100, wins: 47, level: 100},
		{start: 100, wins: 40, level: 100, weak: true},
	} {
		c := candidate{entrant: &entrant{games: 100, wins: float64(test.wins)}, start: test.start}
		c.Level = test.start
		c.adjust(1)
		if c.Level != test.level || c.Weak != test.weak || c.Dealt == test.weak {
			t.Errorf("%+v gave %+v", test, c.Rental)
		}
	}
}

func TestTuningLowersASetThatIsTooStrong(t *testing.T) {
	l := newLeague(singles, 1, tuningStream)
	var mewtwo *candidate
	for _, e := range l.entrants {
		if e.Species == "Mewtwo" {
			mewtwo = &candidate{entrant: e, start: maxLevel}
		}
	}
	if err := l.tune([]*candidate{mewtwo}, 2000); err != nil {
		t.Fatal(err)
	}
	if want := maxLevel - mostFall; mewtwo.Level != want {
		t.Errorf("Mewtwo went from level 100 to %d, want %d", mewtwo.Level, want)
	}
}

func TestTheBalanceTestCanFail(t *testing.T) {
	for _, test := range []struct {
		species, unfair int
		passes          bool
	}{{500, 25, true}, {500, 26, false}, {499, 0, false}} {
		var entrants []*entrant
		for number := range test.species {
			e := &entrant{Rental: live.Rental{Dealt: true}, number: number, games: 100, wins: 50}
			if number < test.unfair {
				e.wins = []float64{44, 56}[number%2]
			}
			entrants = append(entrants, e)
		}
		if err := judge(io.Discard, entrants); (err == nil) != test.passes {
			t.Errorf("%+v gave %v", test, err)
		}
	}
	if err := testBalance(io.Discard, singles, 3, 10, 0, 1); err == nil || !strings.Contains(err.Error(), "raise -games") {
		t.Errorf("ten games gave %v", err)
	}
}
