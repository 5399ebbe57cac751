package live

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestATeamThatCannotBattleIsRefused(t *testing.T) {
	mew := knowing("Mew", "Tackle")
	tests := map[string][]Set{
		"it has 0 Pokémon":                 nil,
		"it has 7 Pokémon":                 slices.Repeat([]Set{mew}, 7),
		"Mew is the second of its species": {mew, mew},
		"is the second of its species":     {knowing("Raichu", "Tackle"), knowing("Alolan Raichu", "Tackle")},
		`no Pokémon is called "Agumon"`:    {knowing("Agumon", "Tackle")},
		`no Pokémon is called ""`:          {{}},
		"level 0":                          {mew.withLevel(0)},
		"level 101":                        {mew.withLevel(101)},
		"has 0 moves":                      {knowing("Mew")},
		"has 5 moves":                      {knowing("Mew", "Tackle", "Splash", "Surf", "Toxic", "Roar")},
		"has Tackle twice":                 {knowing("Mew", "Tackle", "Tackle")},
		`the move "Metronome"`:             {knowing("Mew", "Metronome")},
		`the move "Struggle"`:              {knowing("Mew", "Struggle")},
		`the move ""`:                      {knowing("Mew", "")},
		`the ability "Illusion"`:           {mew.withAbility("Illusion")},
		`holds "Poké Ball"`:                {mew.withItem("Poké Ball")},
	}
	for want, team := range tests {
		for _, teams := range [][2][]Set{{team, {mew}}, {{mew}, team}} {
			if b, err := New(teams, 1); b != nil || !errors.Is(err, errTeam) || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v, want one that says %s", err, want)
			}
		}
	}
}

func TestAnIllegalChoiceChangesNothing(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 40, func(b *Battle, random *rand.Rand) {
		for {
			legal := anyChoices(random, b)
			state, dice, events, steps := b.sim.state, *b.sim.dice.(*seededDice), len(b.Events()), len(b.replay.Choices)
			tryIllegalChoices(t, b, legal)
			if b.sim.state != state || *b.sim.dice.(*seededDice) != dice || len(b.Events()) != events || len(b.replay.Choices) != steps {
				t.Fatal("a refused step changed the battle")
			}
			if isOver(b) {
				return
			}
			mustStep(t, b, legal)
		}
	})
}

// tryIllegalChoices pairs each side's illegal choices with a legal one of the other.
func tryIllegalChoices(t *testing.T, b *Battle, legal [2]Choice) {
	t.Helper()
	candidates := []Choice{UseMove(-1), UseMove(MaxMoves), SwitchTo(-1), SwitchTo(MaxTeam), 16, 17, 255}
	for choice := range choiceCount {
		candidates = append(candidates, choice)
	}
	for who := range Nobody {
		for _, choice := range candidates {
			if slices.Contains(b.Choices(who), choice) || choice == legal[who] && !isOver(b) {
				continue
			}
			choices := legal
			choices[who] = choice
			if got, err := b.Step(choices); got != nil || !errors.Is(err, errChoice) {
				t.Fatalf("Step(%v) = %v, %v", choices, got, err)
			}
		}
	}
}

func TestABattleSharesNothingWithItsCaller(t *testing.T) {
	teams := func() [2][]Set { return [2][]Set{{knowing("Mew", "Tackle")}, {knowing("Ditto", "Splash")}} }
	given := teams()
	b, untouched := mustBegin(t, given, 1), mustBegin(t, teams(), 1)
	both := [2]Choice{UseMove(0), UseMove(0)}
	mustStep(t, untouched, both)

	given[0][0].Moves[0] = "Surf"
	b.Team(1)[0].Moves[0] = "Surf"
	clear(mustStep(t, b, both))
	clear(b.Events())
	clear(b.EventsSince(0))
	clear(b.EventsSince(1))
	clear(b.View(0).Sides[0].Team[0].Types)
	if !reflect.DeepEqual(b, untouched) {
		t.Error("the caller's changes reached the battle")
	}
}

func TestEventsSinceATurn(t *testing.T) {
	b := mustBegin(t, [2][]Set{{knowing("Mew", "Tackle")}, {knowing("Ditto", "Splash")}}, 1)
	first := mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
	second := mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
	for turn, want := range [][]Event{b.Events(), slices.Concat(first, second), second, nil} {
		if got := b.EventsSince(turn); !slices.Equal(got, want) {
			t.Errorf("since turn %d: %v, want %v", turn, got, want)
		}
	}
}

func TestASpectatorHasNoTeamAndNoChoices(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Tackle"), knowing("Ditto", "Splash"))
	if team, choices := sc.Team(Nobody), sc.Choices(Nobody); team != nil || choices != nil {
		t.Errorf("the team is %v, and the choices are %v", team, choices)
	}
}

func TestEveryBattleEndsAndStaysInRange(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 3000, func(b *Battle, random *rand.Rand) {
		// Besides its own step, a turn can have two for moves such as U-turn, and each faint one more.
		for steps := 0; !isOver(b); steps++ {
			if steps > 3*maxTurns+2*MaxTeam {
				t.Fatal("the battle does not end")
			}
			mustStep(t, b, anyChoices(random, b))
			checkRanges(t, &b.sim.sides[0])
			checkRanges(t, &b.sim.sides[1])
		}
		winner, _ := b.Winner()
		events := b.Events()
		ending := slices.IndexFunc(events, func(e Event) bool { return e.Kind == BattleEnded })
		if ending != len(events)-1 || events[ending].Side != winner {
			t.Errorf("side %d won, but the end is event %d of %d", winner, ending, len(events))
		}
		if b.sim.turn <= maxTurns && b.sim.sides[winner.Foe()].standing != 0 {
			t.Error("the loser has Pokémon left")
		}
	})
}

func checkRanges(t *testing.T, sd *side) {
	t.Helper()
	for slot := range sd.size {
		p := sd.member(slot)
		if p.hp < 0 || p.hp > p.maxHP() {
			t.Errorf("slot %d has %d of %d HP", slot, p.hp, p.maxHP())
		}
		for i, id := range p.moves {
			if p.pp[i] > moves[id].maxPP() {
				t.Errorf("%s has %d PP", moves[id].name, p.pp[i])
			}
		}
	}
	for stat, stage := range sd.active.stages {
		if stage < -maxStage || stage > maxStage {
			t.Errorf("%v is at stage %d", Stat(stat), stage)
		}
	}
}

// With the same dice, and ties going to the same team, a battle with its sides swapped must be its mirror image.
func TestSwappingSidesFavoursNeither(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 2000, func(wild *Battle, random *rand.Rand) {
		var dice, mirrorDice recordedDice
		roll := func() {
			for kind := range dice {
				dice[kind] = random.IntN(1000)
			}
			mirrorDice = dice
			mirrorDice[drawTie] = 999 - dice[drawTie]
		}
		teams := wild.replay.Teams
		if random.IntN(3) == 0 {
			teams[1] = teams[0] // for speed ties
		}
		roll()
		b, mirror := beginWith(t, teams, &dice), beginWith(t, [2][]Set{teams[1], teams[0]}, &mirrorDice)
		for {
			got := mirror.sim.snapshot()
			slices.Reverse(got.Sides[:])
			if got.Winner != nil {
				*got.Winner = got.Winner.Foe()
			}
			if want := b.sim.snapshot(); !reflect.DeepEqual(got, want) {
				t.Errorf("the battles part on turn %d:\n%+v\n%+v", b.Turn(), want, got)
				return
			}
			if isOver(b) {
				return
			}
			roll()
			choices := anyChoices(random, b)
			mustStep(t, b, choices)
			mustStep(t, mirror, [2]Choice{choices[1], choices[0]})
		}
	})
}

// beginWith is New with other dice from the very start.
func beginWith(t *testing.T, teams [2][]Set, d dice) *Battle {
	t.Helper()
	b := &Battle{sim: sim{dice: d, log: &log{}}}
	for who, team := range teams {
		var err error
		if b.sim.sides[who], err = newSide(team); err != nil {
			t.Fatal(err)
		}
	}
	b.sim.start()
	return b
}

func TestEqualTeamsWinEquallyOften(t *testing.T) {
	t.Parallel()
	const battles = 2000
	team := []Set{knowing("Weavile", "Close Combat")}
	wins := 0
	for seed := range uint64(battles) {
		b := mustBegin(t, [2][]Set{team, team}, seed)
		mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
		if winner, _ := b.Winner(); winner == 0 {
			wins++
		}
	}
	wantShare(t, wins, battles, 0.5)
}
