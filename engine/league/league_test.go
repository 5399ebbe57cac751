package league_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

func ExampleExchange() {
	for earlierToday := range 7 {
		fmt.Print(league.Exchange(1000, 1000, 1, earlierToday), ",")
	}
	fmt.Println(league.Exchange(1400, 1000, 1, 0), league.Exchange(1400, 1000, 0.5, 0), league.Exchange(1400, 1000, 0, 0))
	// Output: 16,8,4,2,1,1,0,3 -13 -29
}

func wins(t *testing.T, setup battle.Setup) bool {
	result, err := battle.Play(setup)
	if err != nil {
		t.Fatal(err)
	}
	return result.Verdict == battle.FirstWins
}

func TestGymsCanBeBeatenAndGetHarder(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	fields := [2][]battle.Team{slices.Repeat(battle.ClassicTeams(), 20)}
	for range 2000 {
		fields[battle.Open] = append(fields[battle.Open], battle.Pool{}.Random(dice))
	}
	for format, field := range fields {
		easier := len(field) + 1
		for _, leader := range league.Leaders(battle.Format(format)) {
			beaten := 0
			for seed, team := range field {
				if wins(t, battle.Setup{Entries: [2]battle.Entry{{Team: team}, leader.Entry}, Mode: leader.Mode, Seed: uint64(seed)}) {
					beaten++
				}
			}
			if t.Logf("%s %s: %d%%", battle.Format(format), leader.Name, 100*beaten/len(field)); beaten == 0 || beaten >= easier {
				t.Errorf("%s is beaten by %d teams, after %d", leader.Name, beaten, easier)
			}
			easier = beaten
		}
	}
}

func TestEveryPuzzleHasASolutionAndMostTeamsFail(t *testing.T) {
	first, distinct := league.DayOf(time.Date(2026, 12, 1, 23, 59, 0, 0, time.UTC)), map[string]bool{}
	for day := first; day < first+100; day++ {
		p := league.Daily(day)
		if err := p.Check(p.Solution); err != nil || !wins(t, p.Setup(p.Solution)) || 5*p.Solving > p.Tried {
			t.Errorf("day %d: %+v, %v", day, p, err)
		}
		distinct[fmt.Sprint(p.Against, p.Rule, p.Mode)] = true
	}
	if a, b := league.Daily(first), league.Daily(first); a.Against != b.Against || a.Rule != b.Rule || len(distinct) < 85 {
		t.Errorf("%d distinct puzzles; one day gave %v and %v", len(distinct), a, b)
	}
}

func TestAPuzzleDoesNotFallToTheFirstGuess(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for day := league.Day(20813); day < 20833; day++ {
		p := league.Daily(day)
		for _, name := range []string{"mewtwo", "arceus", "garchomp"} {
			if alone, _ := battle.ParseTeam(name); p.Check(alone) == nil && wins(t, p.Setup(alone)) {
				t.Errorf("day %d falls to a lone %s", day, name)
			}
		}
		if err := p.Check(p.Random(dice)); err != nil {
			t.Errorf("day %d refuses its own random team: %v", day, err)
		}
	}
}

func TestAPuzzleRefusesWhatBreaksItsRule(t *testing.T) {
	for day := range league.Day(20) {
		p, refusals := league.Daily(day), ""
		for _, text := range []string{"6 0 0", "0 6 0", "0 0 6", "1 0 0 1", "mewtwo, lugia", "torchic, magikarp, pikachu"} {
			team, _, _ := battle.ReadTeam(text)
			refusals += fmt.Sprint(p.Check(team))
		}
		if !strings.Contains(refusals, "answer with "+p.Rule) || !strings.Contains(refusals, "this puzzle is in the") {
			t.Errorf("%s: %s", p.Rule, refusals)
		}
	}
}
