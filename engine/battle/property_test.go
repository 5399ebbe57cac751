package battle_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

// randomSetups makes the same 3,000 classic battles on every run.
func randomSetups(missingNo bool) []battle.Setup {
	random := rand.New(rand.NewPCG(1, 2))
	randomEntry := func() battle.Entry {
		for {
			m := 0
			if missingNo {
				m = random.IntN(2)
			}
			if team, err := battle.ClassicTeam(random.IntN(7), random.IntN(7), random.IntN(7), m); err == nil {
				return battle.Entry{Team: team, Order: battle.Order(random.IntN(5))}
			}
		}
	}
	setups := make([]battle.Setup, 3000)
	for i := range setups {
		setups[i] = battle.Setup{
			Entries:   [2]battle.Entry{randomEntry(), randomEntry()},
			Mode:      battle.Mode(random.IntN(3)),
			NoFatigue: random.IntN(2) == 0,
			Seed:      random.Uint64(),
		}
	}
	return setups
}

func TestEveryBattleEndsAsItsLogSays(t *testing.T) {
	for _, s := range randomSetups(true) {
		result, log := record(t, s)
		if result.Rounds != len(log.Rounds) || result.Rounds > 100 {
			t.Fatalf("%+v: %d rounds, %d logged", s, result.Rounds, len(log.Rounds))
		}
		var want [2]int
		if winner, ok := result.Verdict.Winner(); ok {
			want[winner] = result.Survivors().HP()
		}
		end := log.After(result.Rounds)
		if got := [2]int{end[0].HP(), end[1].HP()}; got != want {
			t.Fatalf("%+v: the log ends with HP %v, the result with %v", s, got, want)
		}
	}
}

func TestSwappingSidesSwapsTheResult(t *testing.T) {
	opposite := map[battle.Verdict]battle.Verdict{battle.FirstWins: battle.SecondWins, battle.SecondWins: battle.FirstWins}
	for _, s := range randomSetups(false) {
		a := must(battle.Play(s))
		s.Entries[0], s.Entries[1] = s.Entries[1], s.Entries[0]
		b := must(battle.Play(s))
		if b.Verdict != opposite[a.Verdict] || a.Rounds != b.Rounds || !reflect.DeepEqual(a.Survivors(), b.Survivors()) {
			t.Fatalf("%+v: %+v, but swapped %+v", s, b, a)
		}
	}
}

func TestASeedReplays(t *testing.T) {
	changed := 0
	for _, s := range randomSetups(true) {
		result, log := record(t, s)
		if _, again := record(t, s); !reflect.DeepEqual(log, again) || must(battle.Play(s)) != result {
			t.Fatalf("%+v played out in two ways", s)
		}
		s.Seed++
		if _, other := record(t, s); !reflect.DeepEqual(log, other) {
			changed++
		}
	}
	if changed < 300 {
		t.Errorf("another seed changed only %d battles", changed)
	}
}

func wantRate(t *testing.T, what string, count, trials int, rate float64) {
	t.Helper()
	tolerance := 4 * math.Sqrt(rate*(1-rate)/float64(trials))
	if got := float64(count) / float64(trials); trials == 0 || math.Abs(got-rate) > tolerance {
		t.Errorf("%s: %d of %d, want a rate of %.3f ± %.3f", what, count, trials, rate, tolerance)
	}
}

func TestSuperpowerRates(t *testing.T) {
	gains := map[battle.EventKind]battle.Status{
		battle.GlitchLevel: {HP: 1, Level: 1},
		battle.GlitchHP:    {HP: 1},
		battle.GlitchBoth:  {HP: 2, Level: 1},
	}
	counts := map[battle.EventKind]int{}
	s := setup("0 0 0 1", "0 0 6", battle.Set)
	for s.Seed = range 20000 {
		_, log := record(t, s)
		before := log.Teams[battle.First][0].Status
		for _, round := range log.Rounds {
			for _, event := range round.Events {
				if event.Side != battle.First {
					continue
				}
				counts[event.Kind]++
				gain := battle.Status{HP: event.After.HP - before.HP, Level: event.After.Level - before.Level}
				if want, glitch := gains[event.Kind]; glitch && gain != want {
					t.Fatalf("seed %d: glitch %d gave %+v, want %+v", s.Seed, event.Kind, gain, want)
				}
				before = event.After
			}
		}
	}
	for kind := range gains {
		wantRate(t, "superpower", counts[kind], counts[battle.Hit], 0.25/3)
	}
}

// Charmander's 7 beats only one of a fresh MissingNo's three thresholds: 5, 10 and 10.
func TestMissingNoDrawsItsThreshold(t *testing.T) {
	full, hits := 0, 0
	s := setup("1 0 0", "0 0 0 1", battle.Set)
	for s.Seed = range 10000 {
		_, log := record(t, s)
		if event := log.Rounds[0].Events[0]; event.Kind == battle.Hit {
			hits++
			if event.Damage == 7 {
				full++
			}
		}
	}
	wantRate(t, "full hits", full, hits, 1.0/3)
}

func TestMissingNoWaitsForItsTeamMates(t *testing.T) {
	jumped := 0
	for _, s := range randomSetups(true) {
		_, log := record(t, s)
		team, fought := log.Teams[battle.First], map[int]bool{}
		for i, round := range log.Rounds {
			slot := round.Slots[battle.First]
			fought[slot] = true
			if team[slot].Species != battle.MissingNo {
				continue
			}
			before := log.After(i)[battle.First]
			alone := before.HP() == before[slot].HP
			if len(fought) < len(team) || s.Mode == battle.Set && !alone {
				t.Fatalf("%+v: MissingNo came out early, in round %d", s, i+1)
			}
			if s.Mode == battle.Optimised && !alone {
				jumped++
			}
		}
	}
	if jumped == 0 {
		t.Error("MissingNo never sorted ahead of a team-mate in optimised mode")
	}
}
