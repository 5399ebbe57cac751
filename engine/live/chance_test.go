package live

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// oddsTest is a battle in which each side knows one move. The draw is the first of its kind on the given turn.
type oddsTest struct {
	first, second Set
	turn          int
	draw          draw
	event, odds   string
}

// run gives the draw each of its values in turn, so the odds are exact.
func (test oddsTest) run(t *testing.T, rules Rules) {
	t.Run(test.event, func(t *testing.T) {
		times, outOf := 0, 1
		for value := 0; value < outOf; value++ {
			sc := sceneUnder(t, rules, []Set{test.first}, []Set{test.second})
			for range test.turn - 1 {
				sc.play(test.first.Moves[0], test.second.Moves[0])
			}
			sc.dice.script[test.draw], sc.dice.asked[test.draw] = []int{value}, nil
			times += count(happened(sc.play(test.first.Moves[0], test.second.Moves[0]), test.event))
			if len(sc.dice.asked[test.draw]) == 0 {
				t.Fatal("there was no such draw")
			}
			outOf = sc.dice.asked[test.draw][0]
		}
		if got := big.NewRat(int64(times), int64(outOf)).String(); got != test.odds {
			t.Errorf("the odds are %s, want %s", got, test.odds)
		}
	})
}

// A trace's dice can hardly tell 33/100 from 1/3.
func TestExactOdds(t *testing.T) {
	t.Parallel()
	mew, wall := knowing("Mew", "Splash"), knowing("Blissey", "Splash")
	tauros := knowing("Tauros", "Attract")
	using := func(move string) Set { return knowing("Mew", move) }
	tests := []oddsTest{
		{using("Focus Blast"), wall, 1, drawAccuracy, "Blissey Avoided", "3/10"},
		{using("Focus Blast").withItem("Wide Lens"), wall, 1, drawAccuracy, "Blissey Avoided", "23/100"},
		{using("Tackle"), wall, 1, drawCritical, "Blissey CriticalHit", "1/24"},
		{using("Cross Chop"), wall, 1, drawCritical, "Blissey CriticalHit", "1/8"},
		{using("Scald"), wall, 1, drawAddedEffect, "Blissey Began burn by Scald", "3/10"},
		{using("Scald").withAbility("Serene Grace"), wall, 1, drawAddedEffect, "Blissey Began burn by Scald", "3/5"},
		{using("Bullet Seed"), wall, 1, drawHits, "Blissey HitSeveral 2", "7/20"},
		{using("Bullet Seed"), wall, 1, drawHits, "Blissey HitSeveral 3", "7/20"},
		{using("Bullet Seed"), wall, 1, drawHits, "Blissey HitSeveral 4", "3/20"},
		{using("Bullet Seed"), wall, 1, drawHits, "Blissey HitSeveral 5", "3/20"},
		{using("Population Bomb").withItem("Loaded Dice").withLevel(50), wall, 1, drawLoadedDice, "Blissey HitSeveral 4", "1/7"},
		{using("Glare"), wall, 1, drawParalysis, "Blissey CouldNotMove by paralysis", "1/4"},
		{using("Supersonic"), wall, 1, drawConfusionHit, "Blissey Damaged by confusion", "33/100"},
		{using("Protect"), wall, 2, drawProtect, "Mew Began Protect by Protect", "1/3"},
		{using("Tackle"), wall.withAbility("Static"), 1, drawAbility, "Mew Began paralysis by Static", "3/10"},
		{using("Tackle"), wall.withAbility("Flame Body"), 1, drawAbility, "Mew Began burn by Flame Body", "3/10"},
		{using("Tackle"), wall.withAbility("Cursed Body"), 1, drawAbility, "Mew Began Disable Tackle by Cursed Body", "3/10"},
		{using("Tackle").withAbility("Toxic Chain"), wall, 1, drawAbility, "Blissey Began bad poison by Toxic Chain", "3/10"},
		{using("Tackle"), wall.withAbility("Effect Spore"), 1, drawAbility, "Mew Began sleep by Effect Spore", "11/100"},
		{using("Tackle"), wall.withAbility("Effect Spore"), 1, drawAbility, "Mew Began paralysis by Effect Spore", "1/10"},
		{using("Tackle"), wall.withAbility("Effect Spore"), 1, drawAbility, "Mew Began poison by Effect Spore", "9/100"},
		{using("Glare"), wall.withAbility("Shed Skin"), 1, drawAbility, "Blissey Ended paralysis by Shed Skin", "33/100"},
		{mew.withItem("Flame Orb").withAbility("Shed Skin"), wall, 2, drawAbility, "Mew Ended burn by Shed Skin", "33/100"},
		{using("Flare Blitz"), wall.withLevel(1).withItem("Focus Band"), 1, drawItem, "Blissey Endured by Focus Band", "1/10"},
		{using("Tackle").withItem("King's Rock"), wall, 1, drawAddedEffect, "Blissey CouldNotMove by flinch", "1/10"},
		{using("Present"), wall.withLevel(1), 1, drawMove, "Blissey Fainted", "4/5"},
		{using("Sheer Cold"), wall.withLevel(90), 1, drawAccuracy, "Blissey Fainted", "3/10"},
		{using("Fissure"), wall.withLevel(90), 1, drawAccuracy, "Blissey Fainted", "2/5"},
		{tauros, wall, 1, drawInfatuation, "Blissey CouldNotMove by infatuation", "1/2"},
	}
	for _, test := range tests {
		test.run(t, Singles)
	}
}

func TestParalysisIsMilderInChampions(t *testing.T) {
	test := oddsTest{knowing("Mew", "Glare"), knowing("Blissey", "Splash"), 1, drawParalysis, "Blissey CouldNotMove by paralysis", "1/8"}
	test.run(t, Rules{Mechanics: Champions})
}

func TestTurnsLostToSleep(t *testing.T) {
	for mechanics, want := range map[Mechanics][]int{Gen9: {1, 2, 3}, Champions: {1, 2, 2}} {
		var lost []int
		for value, outOf := 0, 1; value < outOf; value++ {
			sc := sceneUnder(t, Rules{Mechanics: mechanics}, []Set{knowing("Mew", "Spore", "Splash")}, []Set{knowing("Blissey", "Splash")})
			sc.dice.script[drawSleep] = []int{value}
			lost = append(lost, sc.turnsLost("Spore", "sleep"))
			outOf = sc.dice.asked[drawSleep][0]
		}
		if !slices.Equal(lost, want) {
			t.Errorf("under mechanics %d the equally likely sleeps are %v, want %v", mechanics, lost, want)
		}
	}
}

func TestThawing(t *testing.T) {
	tests := []struct {
		mechanics Mechanics
		// The dice thaw it at the try after so many.
		luckyAfter, lost, odds int
	}{
		{Gen9, 0, 0, 5},
		{Gen9, 7, 7, 5},
		{Champions, 1, 1, 4},
		{Champions, 7, 2, 4},
	}
	for _, test := range tests {
		sc := sceneUnder(t, Rules{Mechanics: test.mechanics}, []Set{knowing("Mew", "Ice Beam", "Splash")}, []Set{knowing("Blissey", "Splash")})
		sc.dice.script[drawAddedEffect] = []int{0}
		sc.dice.script[drawThaw] = append(slices.Repeat([]int{1}, test.luckyAfter), 0)
		if lost := sc.turnsLost("Ice Beam", "freeze"); lost != test.lost || sc.dice.asked[drawThaw][0] != test.odds {
			t.Errorf("%+v: it lost %d turns, with odds of one in %v", test, lost, sc.dice.asked[drawThaw])
		}
	}
}

// turnsLost has side 0 use a move and then Splash, and counts the turns in a row that a status costs Blissey.
func (sc *scene) turnsLost(move, status string) (turns int) {
	sc.t.Helper()
	for ; happened(sc.play(move, "Splash"), "Blissey CouldNotMove by "+status); move = "Splash" {
		turns++
	}
	return turns
}

// A trace gives every tie to one side, and to the lower position.
func TestEveryOrderOfAFourWayTieIsAsLikely(t *testing.T) {
	t.Parallel()
	const battles, orders = 6000, 4 * 3 * 2
	team := []Set{knowing("Mew", "Splash"), knowing("Celebi", "Splash")}
	splash := Both(UseMove(0), UseMove(0))
	times := map[string]int{}
	for seed := range uint64(battles) {
		order := ""
		for _, e := range mustStep(t, mustBeginUnder(t, Rules{Doubles: true}, [2][]Set{team, team}, seed), [2]Choice{splash, splash}) {
			if e.Kind == UsedMove {
				order += fmt.Sprint(e.Pokemon, e.Side)
			}
		}
		times[order]++
	}
	if len(times) != orders {
		t.Errorf("there were %d orders, want %d", len(times), orders)
	}
	for order, got := range times {
		t.Run(order, func(t *testing.T) { wantShare(t, got, battles, 1.0/orders) })
	}
}

// A trace gives every gender.
func TestTheSeedDecidesAGenderThatIsLeftOpen(t *testing.T) {
	t.Parallel()
	const battles = 2000
	given := knowing("Eevee", "Splash")
	given.Gender = "F"
	teams := [2][]Set{
		{knowing("Pikachu", "Splash"), given, knowing("Tauros", "Splash"), knowing("Mew", "Splash")},
		{knowing("Pikachu", "Splash")},
	}
	males, couples := 0, 0
	for seed := range uint64(battles) {
		s, again := mustBegin(t, teams, seed).sim, mustBegin(t, teams, seed).sim
		open := s.member(0, 0).gender
		males += count(open == male)
		couples += count(open.attracts(s.member(1, 0).gender))
		got := []gender{open, s.member(0, 1).gender, s.member(0, 2).gender, s.member(0, 3).gender}
		if want := []gender{again.member(0, 0).gender, female, male, genderless}; !slices.Equal(got, want) {
			t.Fatalf("seed %d gave the genders %v, want %v", seed, got, want)
		}
	}
	wantShare(t, males, battles, 0.5)
	wantShare(t, couples, battles, 0.5)
}

func TestEachTargetOfASpreadMoveHasItsOwnDraws(t *testing.T) {
	sc := doublesScene(t,
		[]Set{knowing("Mew", "Heat Wave"), knowing("Ditto", "Splash")},
		[]Set{knowing("Blissey", "Splash"), knowing("Chansey", "Splash")})
	sc.dice.script[drawAccuracy] = []int{99, 0}
	if events := sc.play("Heat Wave, Splash", "Splash, Splash"); !happened(events, "Blissey Avoided") || happened(events, "Chansey Avoided") {
		t.Errorf("it should miss Blissey alone: %q", briefs(events))
	}

	sc.dice.script[drawCritical] = []int{1, 0}
	sc.dice.script[drawAddedEffect] = []int{0, 99}
	events := sc.play("Heat Wave, Splash", "Splash, Splash")
	if happened(events, "Blissey CriticalHit") || !happened(events, "Chansey CriticalHit") {
		t.Errorf("only the hit on Chansey should be critical: %q", briefs(events))
	}
	if first, second := sc.sim.at(1, 0).status, sc.sim.at(1, 1).status; first != Burn || second != NoCondition {
		t.Errorf("the statuses are %q and %q, want a burn and none", first, second)
	}
}

// Traces give all draws of a kind the same number. These battles use the engine's own dice and consecutive seeds.
func TestDrawsAreIndependent(t *testing.T) {
	t.Parallel()
	wall := knowing("Blissey", "Splash")
	all := func(lines ...string) func([]Event) bool {
		return func(events []Event) bool {
			return !slices.ContainsFunc(lines, func(line string) bool { return !happened(events, line) })
		}
	}
	tests := []struct {
		name          string
		first, second Set
		turns         int
		happens       func([]Event) bool
		want          float64
	}{
		{
			"both sides miss", knowing("Mew", "Focus Blast"), knowing("Blissey", "Focus Blast"), 1,
			all("Mew Avoided", "Blissey Avoided"), 0.3 * 0.3,
		},
		{
			"both sides land a critical hit", knowing("Mew", "Cross Chop").withLevel(50), knowing("Blissey", "Cross Chop"), 1,
			all("Mew CriticalHit", "Blissey CriticalHit"), 0.8 / 8 * 0.8 / 8,
		},
		{
			"Fire Fang burns and flinches", knowing("Mew", "Fire Fang"), wall, 1,
			all("Blissey Began burn by Fire Fang", "Blissey CouldNotMove by flinch"), 0.95 * 0.1 * 0.1,
		},
		{"Triple Axel misses midway", knowing("Mew", "Triple Axel"), wall, 1, all("Blissey HitSeveral 2"), 0.9 * 0.9 * 0.1},
		{
			"Population Bomb hits ten times", knowing("Magikarp", "Population Bomb"), wall, 1,
			all("Blissey HitSeveral 10"), math.Pow(0.9, 10),
		},
		{
			"one hit of two is critical", knowing("Mew", "Dual Wingbeat"), wall, 1,
			func(events []Event) bool { return tally(events, "Blissey CriticalHit") == 1 }, 0.9 * 2 / 24 * 23 / 24,
		},
		{
			"Tri Attack freezes, and the foe thaws at once", knowing("Mew", "Tri Attack").withAbility("Serene Grace"), wall, 1,
			all("Blissey Began freeze by Tri Attack", "Blissey Ended freeze"), 0.4 / 3 / 5,
		},
		{
			"sleep lasts one turn", knowing("Mew", "Spore"), wall, 2,
			all("Blissey CouldNotMove by sleep", "Blissey Ended sleep"), 1.0 / 3,
		},
		{"a rampage lasts two turns", knowing("Magikarp", "Outrage"), wall, 2, all("Magikarp Began confusion by rampage"), 0.5},
		{
			"one side wins a tie to move, and the other at the end of the turn",
			knowing("Mew", "Substitute").withItem("Leftovers"), knowing("Celebi", "Substitute").withItem("Leftovers"), 1,
			func(events []Event) bool { return events[1].Side == 0 && events[len(events)-1].Side == 0 }, 0.25,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			const battles = 4000
			times := 0
			for seed := range uint64(battles) {
				b := mustBegin(t, [2][]Set{{test.first}, {test.second}}, seed)
				var events []Event
				for range test.turns {
					events = append(events, mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})...)
				}
				if test.happens(events) {
					times++
				}
			}
			wantShare(t, times, battles, test.want)
		})
	}
}

func tally(events []Event, line string) int {
	return len(slices.DeleteFunc(briefs(events), func(other string) bool { return other != line }))
}

// wantShare allows four standard deviations, which fair dice exceed for about one set of seeds in 16,000.
func wantShare(t *testing.T, times, outOf int, want float64) {
	t.Helper()
	margin := 4 * math.Sqrt(want*(1-want)/float64(outOf))
	if got := float64(times) / float64(outOf); math.Abs(got-want) > margin {
		t.Errorf("it happened %d times in %d, which is %.4f; want %.4f ± %.4f", times, outOf, got, want, margin)
	}
}

func TestEachHitDrawsItsOwnDamage(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Dual Wingbeat"), knowing("Chansey", "Splash"))
	sc.dice.script[drawDamage] = []int{0, 15}
	events := sc.play("Dual Wingbeat", "Splash")
	if most, least := events[2], events[3]; most.Kind != Damaged || least.Kind != Damaged || most.Amount <= least.Amount {
		t.Errorf("the hits took %d%% and %d%%, in:\n%s", most.Amount, least.Amount, strings.Join(briefs(events), "\n"))
	}
}

func TestNeighbouringSeedsAndDrawsAreUnrelated(t *testing.T) {
	const seeds, faces = 32_000, 4
	var counts [faces][faces][faces]int
	for seed := range uint64(seeds) {
		own, next := newDice(seed), newDice(seed+1)
		counts[own.below(faces)][own.below(faces)][next.below(faces)]++
	}
	for i := range faces * faces * faces {
		first, second, neighbour := i/faces/faces, i/faces%faces, i%faces
		t.Run(fmt.Sprint(first, second, neighbour), func(t *testing.T) {
			wantShare(t, counts[first][second][neighbour], seeds, 1.0/(faces*faces*faces))
		})
	}
}

func TestAStreakOfProtect(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Protect", "Splash"), knowing("Blissey", "Splash"))
	sc.dice.script[drawProtect] = make([]int, 8)
	const works = "Mew Began Protect by Protect"
	for turn := 1; turn <= 9; turn++ {
		if !happened(sc.play("Protect", "Splash"), works) {
			t.Fatalf("it failed on turn %d", turn)
		}
	}
	if happened(sc.play("Protect", "Splash"), works) {
		t.Error("it worked against the dice")
	}
	// A failure ends the streak, and so does another move.
	for _, move := range []string{"Protect", "Splash", "Protect"} {
		if got := happened(sc.play(move, "Splash"), works); got != (move == "Protect") {
			t.Errorf("%s protects: %v", move, got)
		}
	}
	if got, want := sc.dice.asked[drawProtect], []int{3, 9, 27, 81, 243, 729, 729, 729, 729}; !slices.Equal(got, want) {
		t.Errorf("the odds were one in %v, want %v", got, want)
	}
}
