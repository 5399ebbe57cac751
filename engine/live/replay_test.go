package live

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func storedAndLoaded(tb testing.TB, b *Battle) *Battle {
	tb.Helper()
	loaded := new(Battle)
	if err := json.Unmarshal(mustStore(tb, b), loaded); err != nil {
		tb.Fatal(err)
	}
	return loaded
}

func sameBattle(a, b *Battle) bool {
	return a.sim.state == b.sim.state && slices.Equal(a.Events(), b.Events()) &&
		reflect.DeepEqual([]View{a.View(0), a.View(1)}, []View{b.View(0), b.View(1)})
}

func TestASeedReplaysAndAnotherDoesNot(t *testing.T) {
	teams := [2][]Set{{knowing("Mew", "Bullet Seed")}, {knowing("Blissey", "Focus Blast")}}
	play := func(seed uint64) *Battle {
		b := mustBegin(t, teams, seed)
		for !isOver(b) {
			mustStep(t, b, [2]Choice{b.Choices(0)[0], b.Choices(1)[0]})
		}
		return b
	}
	// The last seed would be rounded if it were stored as a JSON number.
	for _, seed := range []uint64{0, 1, math.MaxUint64 - 1} {
		if b := play(seed); !sameBattle(b, play(seed)) || !sameBattle(b, storedAndLoaded(t, b)) {
			t.Errorf("seed %d gave two different battles", seed)
		}
		if sameBattle(play(seed), play(seed+1)) {
			t.Errorf("seeds %d and %d gave the same battle", seed, seed+1)
		}
	}
}

func TestABattleStoredAtAnyStepPlaysOnAlike(t *testing.T) {
	t.Parallel()
	eachDealtBattle(t, 32, func(b *Battle, random *rand.Rand) {
		for !isOver(b) && !t.Failed() {
			loaded := storedAndLoaded(t, b)
			choices := anyChoices(random, b)
			mustStep(t, b, choices)
			if mustStep(t, loaded, choices); !sameBattle(b, loaded) {
				t.Errorf("the battles part on turn %d", b.Turn())
			}
		}
	})
}

// A search plays with no log, so the log must have no part in the rules.
func TestABattleGoesAlikeWithNoLog(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 300, func(b *Battle, random *rand.Rand) {
		dice := *b.sim.dice.(*seededDice)
		silent := sim{state: b.sim.state, mechanics: b.sim.mechanics, dice: &dice}
		for !isOver(b) && !t.Failed() {
			choices := anyChoices(random, b)
			mustStep(t, b, choices)
			if silent.step(choices); silent.state != b.sim.state {
				t.Errorf("the battles part on turn %d", b.Turn())
			}
		}
	})
}

func TestABadStoredBattleIsRefused(t *testing.T) {
	b := mustBegin(t, [2][]Set{{knowing("Mew", "Tackle")}, {knowing("Ditto", "Splash")}}, 7)
	mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
	stored := string(mustStore(t, b))
	before := storedAndLoaded(t, b)

	tests := []struct {
		old, new string
		want     error // nil for any error
	}{
		{`"rules":`, `"rules":99`, ErrRulesVersion},
		{stored, `{}`, ErrRulesVersion},
		{`"Mew"`, `"Agumon"`, errTeam},
		{`[[1,1]]`, `[[1,1],[2,1]]`, errChoice},
		{`[[1,1]]`, `[[1]]`, errChoice},
		{`[[1,1]]`, `[[1,256]]`, errChoice},
		{`[[1,1]]`, `[[1,4294967296]]`, nil},
		{`"format":{`, `"format":{"maxTurns":-1,`, nil},
		{`"format":{`, `"format":{"preview":true,`, errChoice},
		{stored, `null`, ErrRulesVersion},
		{`"7"`, `"-7"`, nil},
		{stored, stored[:len(stored)/2], nil},
		{stored, ``, nil},
	}
	for _, test := range tests {
		text := strings.Replace(stored, test.old, test.new, 1)
		if err := b.UnmarshalJSON([]byte(text)); err == nil || test.want != nil && !errors.Is(err, test.want) {
			t.Errorf("loading %s gave the error %v, want %v", text, err, test.want)
		}
		if !sameBattle(b, before) {
			t.Fatalf("loading %s changed the battle", text)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for seed, rules := range everyKindOfRules() {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		b := mustBeginUnder(f, rules, wildTeams(random, max(2, rules.Bring)), uint64(seed))
		for step := 0; step < 8 && !isOver(b); step++ {
			mustStep(f, b, anyChoices(random, b))
		}
		f.Add(mustStore(f, b))
	}
	f.Fuzz(func(t *testing.T, stored []byte) {
		b := new(Battle)
		if json.Unmarshal(stored, b) != nil {
			return
		}
		playToTheEnd(t, b, rand.New(rand.NewPCG(0, 0)))
	})
}
