package main

import (
	"strings"
	"testing"
)

func mustMeasure(t *testing.T, folder func() strategy, c company, tables int) payoff {
	t.Helper()
	p, err := measurePayoff(folder, c, tables, 1)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestFoldingDoesNotPay(t *testing.T) {
	for i, folder := range folders {
		for _, friend := range baselines {
			for _, friends := range []int{1, 3, 7} {
				p := mustMeasure(t, folder.make, company{friend: friend.strategy, friends: friends}, 100)
				// Calling down one hand among those who all go all in is just what they do, so it breaks even.
				if p.mean > p.margin || i == 0 && p.best > 0 {
					t.Errorf("one who %s gains %+v among %d of whom each %s", folder.name, p, friends, friend.name)
				}
			}
		}
	}
}

func TestOutlastingLooseFriendsDoesNotPay(t *testing.T) {
	for _, c := range []company{{friend: alwaysAllIn, friends: 5}, {friend: alwaysAllIn, friends: 1, bots: 2}} {
		for _, folder := range folders[:2] {
			if p := mustMeasure(t, folder.make, c, 20); p.byOrder <= 0 || p.mean > 0 {
				t.Errorf("one who %s gets %+v with %d bots, want good places and no gain", folder.name, p, c.bots)
			}
		}
	}
}

func TestRunReportsEveryFolder(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 180 tables")
	}
	var out strings.Builder
	if err := run([]string{"-folding", "-tables", "2"}, &out); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.Count(got, "±") != 6*len(folders)*(1+len(baselines)) {
		t.Errorf("it prints:\n%s", got)
	}
}
