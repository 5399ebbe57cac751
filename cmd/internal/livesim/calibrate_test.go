package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

func TestAReviewsChancesComeTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it reviews 300 games")
	}
	for rules, size := range map[*ruleset.Ruleset]int{ruleset.Random: 3, ruleset.RandomDoubles: 4} {
		c, err := series{player: normal, foe: normal, rules: rules, size: size, games: 150, seed: 3}.calibrate(256)
		if err != nil {
			t.Fatal(err)
		}
		for _, band := range [][2]float64{{0, 0.15}, {0.15, 0.45}, {0.55, 0.85}, {0.85, 1}} {
			kept := c.within(band[0], band[1])
			if given, won := kept.means(); kept.games() < 50 || math.Abs(given-won) > 0.08 {
				t.Errorf("in %s, positions of %d games were given %.2f, and %.2f were won", rules.Name, kept.games(), given, won)
			}
		}
	}
}

func TestTheSlopeTellsChancesThatAreTooSure(t *testing.T) {
	// Three in four are won, which is odds of 3 to 1.
	for chance, want := range map[float64]float64{0.75: 1, 0.9: 0.5} {
		c := calibration{{0, chance, 1}, {1, chance, 1}, {2, chance, 1}, {3, chance, 0}}
		if got := c.slope(); math.Abs(got-want) > 0.001 {
			t.Errorf("the slope for %.2f is %.3f, want %.1f", chance, got, want)
		}
	}
}

func TestCalibratePrintsEveryTenth(t *testing.T) {
	var out strings.Builder
	if err := run(strings.Fields("-calibrate -player normal -size 2 -games 4 -review-effort 50"), &out); err != nil {
		t.Fatal(err)
	}
	if text := out.String(); strings.Count(text, "% ") < 10 || !strings.Contains(text, "of 4 games") {
		t.Errorf("it printed:\n%s", text)
	}
}

// BenchmarkReview takes the first battle under each set of rules that lasts ten turns, and one of 1,000 turns.
func BenchmarkReview(b *testing.B) {
	review := func(name string, rules *ruleset.Ruleset, battle *live.Battle) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := (live.Reviewer{Scout: rules.Scout()}).Review(battle, 0); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(battle.Turn()), "turns")
		})
	}
	for _, rules := range ruleset.All() {
		review(rules.Name, rules, battleOf(b, series{player: normal, foe: normal, rules: rules, size: live.MaxTeam}, 10))
	}
	review("endless", ruleset.OU, battleOf(b, series{player: switcher{}, foe: switcher{}, rules: ruleset.OU}, 1000))
}

// switcher never attacks while it can switch.
type switcher struct{}

func (switcher) Choose(b *live.Battle, side live.Side, seed uint64) live.Choice {
	for _, choice := range b.Choices(side) {
		if _, switches := choice.Switch(); switches {
			return choice
		}
	}
	return easy.Choose(b, side, seed)
}

func battleOf(b *testing.B, s series, leastTurns int) *live.Battle {
	b.Helper()
	for seeds := rand.New(rand.NewPCG(1, 0)); ; {
		battle, err := s.playGame(&result{}, 0, s.drawTeams(seeds), seeds)
		if err != nil {
			b.Fatal(err)
		}
		if battle.Turn() >= leastTurns {
			return battle
		}
	}
}
