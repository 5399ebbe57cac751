package league_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

func ExampleSeasonPoints() {
	for _, place := range []int{1, 2, 3, 5, 9, 16} {
		fmt.Print(league.SeasonPoints(place, 16), " ")
	}
	fmt.Println(league.SeasonPoints(1, 3), league.SeasonPoints(1, 128), league.SeasonPoints(65, 3))
	// Output: 15 10 6 3 1 1 6 36 1
}

// seeded has entrant 0 as its best, and so on down.
func seeded(system league.System, bestOf, entrants int) *league.Tournament {
	ratings := make([]int, entrants)
	for entrant := range ratings {
		ratings[entrant] = 2000 - entrant
	}
	return new(league.NewTournament(system, bestOf, ratings, rand.New(rand.NewPCG(1, 2))))
}

// playOut has decide settle each bout.
func playOut(t *league.Tournament, decide func(*league.Bout)) {
	for more := true; more; more = t.Advance() {
		round := t.Round()
		for i := range round {
			if round[i].Winner == league.Undecided {
				decide(&round[i])
			}
		}
	}
}

func bestWins(b *league.Bout) { b.Winner = min(b.Entrants[0], b.Entrants[1]) }

func TestAKnockoutKeepsItsBestApart(t *testing.T) {
	for entrants := league.MinEntrants; entrants <= league.MaxEntrants; entrants++ {
		event, fights := seeded(league.Knockout, 1, entrants), 0
		byes := 2*len(event.Round()) - entrants
		for _, bout := range event.Round() {
			if bout.IsBye() != (bout.Entrants[0] < byes) {
				t.Errorf("%d entrants: the byes are not the best %d: %v", entrants, byes, bout)
			}
		}
		playOut(event, func(b *league.Bout) {
			fights++
			bestWins(b)
		})
		if fights != entrants-1 {
			t.Errorf("%d entrants had %d fights", entrants, fights)
		}
		// If the better always wins, the second seed is the runner-up, the next two share third, and so on.
		for _, row := range event.Standings() {
			want := 1
			if row.Entrant > 0 {
				want = 1 + 1<<int(math.Log2(float64(row.Entrant)))
			}
			if row.Place != want {
				t.Fatalf("%d entrants: seed %d has place %d, want %d", entrants, row.Entrant+1, row.Place, want)
			}
		}
	}
}

func TestEqualRatingsAreSeededByLot(t *testing.T) {
	dice, seconds := rand.New(rand.NewPCG(3, 4)), map[int]bool{}
	for range 50 {
		seeds := league.NewTournament(league.Knockout, 1, []int{1000, 1000, 1200, 900, 1000}, dice).Seeds
		if seeds[0] != 2 || seeds[4] != 3 {
			t.Fatalf("the seeds are %v", seeds)
		}
		seconds[seeds[1]] = true
	}
	if len(seconds) != 3 {
		t.Errorf("only %v were ever seeded second", seconds)
	}
}

func TestABestOfThree(t *testing.T) {
	const first, second, draw = battle.FirstWins, battle.SecondWins, battle.Draw
	for _, c := range []struct {
		system   league.System
		verdicts []battle.Verdict
		side     int
	}{
		{league.Knockout, []battle.Verdict{second, second}, 1},
		{league.Knockout, []battle.Verdict{second, first, first}, 0},
		{league.Knockout, []battle.Verdict{draw, second, draw}, 1},
		{league.Knockout, []battle.Verdict{second, first, draw}, 0},
		{league.Swiss, []battle.Verdict{second, first, draw}, league.Tied},
	} {
		event := seeded(c.system, 3, 4)
		bout := &event.Round()[0]
		for i, verdict := range c.verdicts {
			if bout.Winner != league.Undecided {
				t.Errorf("%v was decided after %d", c.verdicts, i)
			}
			event.AddBattle(bout, verdict)
		}
		want := c.side
		if c.side != league.Tied {
			want = bout.Entrants[c.side]
		}
		if bout.Winner != want {
			t.Errorf("in %s, %v is won by %d, want %d", c.system, c.verdicts, bout.Winner, want)
		}
	}
}

func TestARoundRobinPairsEveryoneOnce(t *testing.T) {
	for entrants := league.MinEntrants; entrants <= league.RoundRobin.Capacity(); entrants++ {
		event, met := seeded(league.RoundRobin, 1, entrants), map[[2]int]bool{}
		playOut(event, func(b *league.Bout) {
			met[[2]int{min(b.Entrants[0], b.Entrants[1]), max(b.Entrants[0], b.Entrants[1])}] = true
			bestWins(b)
		})
		if len(met) != entrants*(entrants-1)/2 || event.Round()[0].Entrants != [2]int{0, 1} {
			t.Errorf("%d entrants: %d pairs met, and the best met %v last", entrants, len(met), event.Round()[0])
		}
		for place, row := range event.Standings() {
			if row.Entrant != place || row.Wins != entrants-1-place || row.Losses != place {
				t.Errorf("%d entrants: place %d is %+v", entrants, place+1, row)
			}
		}
	}
}

func TestARoundRobinGoesByTheMatchBetweenEquals(t *testing.T) {
	event := seeded(league.RoundRobin, 1, 4)
	playOut(event, func(b *league.Bout) {
		bestWins(b)
		if pair := b.Entrants[0] + b.Entrants[1]; pair == 1 || pair == 4 { // 1 beats 0, and 3 beats 1.
			b.Winner = b.Opponent(b.Winner)
		}
	})
	if rows := event.Standings(); rows[0].Entrant != 1 || rows[1].Entrant != 0 || rows[0].Wins != rows[1].Wins {
		t.Errorf("the standings are %+v", rows)
	}
}

func TestTheTitlePassesOverWhoeverMayNotHaveIt(t *testing.T) {
	notTheBest := func(entrant int) bool { return entrant != 0 }
	for system, want := range map[league.System]int{league.Knockout: league.Undecided, league.Swiss: league.Undecided, league.RoundRobin: 1} {
		event := seeded(system, 1, 5)
		playOut(event, bestWins)
		if got := event.Crown(notTheBest); got != want || event.Champion() != want {
			t.Errorf("%s crowns %d, want %d", system, got, want)
		}
	}
	byesAlone := seeded(league.Knockout, 1, 3)
	playOut(byesAlone, func(b *league.Bout) { b.Walkover(false, false) })
	if got := byesAlone.Crown(func(int) bool { return true }); got != league.Undecided {
		t.Errorf("byes alone crown %d", got)
	}
}

func TestOneWhoHasDroppedOutGainsNoPlaceByABye(t *testing.T) {
	event := seeded(league.Knockout, 1, 8)
	const leaver = 0
	playOut(event, func(bout *league.Bout) {
		if bout.Side(3) >= 0 { // Neither of the pair next to the leaver comes.
			bout.Walkover(false, false)
			return
		}
		bestWins(bout)
		event.Dropped[leaver] = true
	})
	for _, row := range event.Standings() {
		if row.Entrant == leaver && row.Place != 3 {
			t.Errorf("one who left before the semi-finals has place %d, want 3", row.Place)
		}
	}
}
