package main

import (
	"io"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

func TestEachHabitKeepsToItsRule(t *testing.T) {
	set := func(species string, moves ...string) live.Set {
		return live.Set{Species: species, Level: 50, Moves: moves}
	}
	b, err := live.Rules{Doubles: true}.New([2][]live.Set{
		{set("Mew", "Thunderbolt", "Swift", "Protect", "Hyper Beam"), set("Pidgeot", "Tailwind", "Gust")},
		{set("Mantine", "Splash"), set("Snorlax", "Splash", "Belly Drum")},
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	want := func(name string, position int, part live.Choice) {
		t.Helper()
		if got := habits[name].Choose(b, 0, 1).At(position); got != part {
			t.Errorf("in turn %d %s chose %v, want %v", b.Turn(), name, got, part)
		}
	}
	thunderbolt, swift, protect, hyperBeam := live.UseMove(0), live.UseMove(1), live.UseMove(2), live.UseMove(3)
	tailwind := live.UseMove(0)

	want("hardest-hit", 0, thunderbolt.Aimed(live.AtFoe(0)))
	want("alternate", 0, swift)
	want("support", 1, tailwind)
	// Belly Drum leaves Snorlax the weaker.
	splash, bellyDrum := live.UseMove(0), live.UseMove(1)
	if _, err := b.Step([2]live.Choice{live.Both(swift, tailwind), live.Both(splash, bellyDrum)}); err != nil {
		t.Fatal(err)
	}
	want("alternate", 0, protect)
	want("focus", 0, hyperBeam.Aimed(live.AtFoe(1)))
}

func TestAHabitNeedsDoubles(t *testing.T) {
	err := run([]string{"-foe", "focus"}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "rules for doubles") {
		t.Errorf("got the error %v", err)
	}
}

func TestRatesInDoubles(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches in 60 games")
	}
	hard := live.Player{Difficulty: live.Hard, Effort: 1000, Scout: ruleset.ChampionsDoubles.Scout()}
	for name, test := range map[string]struct {
		series
		least float64
	}{
		"normal against hardest-hit": {series{player: normal, foe: habits["hardest-hit"], games: 200}, 0.6},
		"hard against normal":        {series{player: hard, foe: normal, games: 60}, 0.7},
	} {
		test.rules, test.seed = ruleset.ChampionsDoubles, 1
		r := mustPlay(t, test.series)
		if t.Logf("%s won %.2f", name, r.rate()); r.rate() < test.least {
			t.Errorf("%s won %.2f of its games with lent teams, want at least %.2f", name, r.rate(), test.least)
		}
	}
}
