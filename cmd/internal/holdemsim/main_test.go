package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/holdem"
)

func mustMatch(t *testing.T, player, foe strategy, deals int) estimate {
	t.Helper()
	rate, err := duplicateMatch(player, foe, deals, 1)
	if err != nil {
		t.Fatal(err)
	}
	return rate
}

func TestTheComputerBeatsTheBaselines(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 7,400 hands")
	}
	// The wilder the foe, the more deals it takes to see past the luck.
	for _, test := range []struct {
		name  string
		foe   strategy
		deals int
	}{
		{"always calls", alwaysCall, 200},
		{"always goes all in", alwaysAllIn, 3000},
		{"plays at random", atRandom, 500},
	} {
		if rate := mustMatch(t, computer, test.foe, test.deals); rate.mean <= rate.margin {
			t.Errorf("against one who %s it wins %.0f ± %.0f", test.name, rate.mean, rate.margin)
		}
	}
}

func TestSixPlayersFinishInAboutThirtyHands(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 25 tables")
	}
	l, err := playTables(computer, 6, 25, 1)
	if err != nil {
		t.Fatal(err)
	}
	if median := percentile(l.hands, 50); median < 25 || median > 35 {
		t.Errorf("the median is %d hands", median)
	}
}

func TestDuplicateDealsCancelTheLuck(t *testing.T) {
	if rate := mustMatch(t, alwaysAllIn, alwaysAllIn, 50); rate != (estimate{}) {
		t.Errorf("a player wins %+v from itself", rate)
	}
}

// The folder loses the small blind in one hand of each deal, and the big blind in the other.
func TestTheRateIsInBigBlindsForAHundredHands(t *testing.T) {
	alwaysFold := func(holdem.View, *rand.Rand) holdem.Action { return holdem.Action{Kind: holdem.Fold} }
	if rate := mustMatch(t, alwaysPot, alwaysFold, 50); rate != (estimate{mean: 75}) {
		t.Errorf("the rate is %+v, want 75", rate)
	}
}

func TestRunReportsEveryBaselineAndSize(t *testing.T) {
	var out strings.Builder
	if err := run([]string{"-hands", "4", "-tables", "1"}, &out); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.Count(got, "±") != len(baselines) || !strings.Contains(got, "6 seats: median") {
		t.Errorf("it prints:\n%s", got)
	}
}

func TestRunRefusesBadArguments(t *testing.T) {
	for args, want := range map[string]string{
		"-hands 5":  "must be even",
		"-hands 2":  "at least 4",
		"-tables 0": "at least 1",
		"2000":      "is not a flag",
	} {
		if err := run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", args, err, want)
		}
	}
}
