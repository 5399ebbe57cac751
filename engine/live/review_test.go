package live

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// hasty is a reviewer with a small part of the usual effort.
var hasty = Reviewer{Scout: wildScout, Effort: 32}

func mustReview(t *testing.T, r Reviewer, b *Battle, side Side) Review {
	t.Helper()
	review, err := r.Review(b, side)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

// oneTurn plays a turn with the first seed under which side 1 wins by it. Open sheets leave little to guess.
func oneTurn(t *testing.T, teams [2][]Set, choices [2]Choice) *Battle {
	t.Helper()
	for seed := range uint64(100) {
		b := mustBeginUnder(t, Rules{OpenSheets: true}, teams, seed)
		mustStep(t, b, choices)
		if won, over := b.Winner(); over && won == 1 {
			return b
		}
	}
	t.Fatal("side 1 never wins")
	return nil
}

func TestAReviewTellsLuckFromChoices(t *testing.T) {
	// Starmie is the faster, and either knocks the other out.
	teams := [2][]Set{{knowing("Starmie", "Hydro Pump", "Splash")}, {knowing("Rampardos", "Crunch")}}
	teams[0][0].IVs, teams[0][0].EVs = &Spread{SpAttack: MaxIVs, Speed: MaxIVs}, &Spread{SpAttack: 252, Speed: 252}
	teams[1][0].Item = "Choice Band"
	missed := oneTurn(t, teams, [2]Choice{UseMove(0), UseMove(0)})
	idled := oneTurn(t, teams, [2]Choice{UseMove(1), UseMove(0)})
	for name, test := range map[string]struct {
		battle *Battle
		side   Side
		reason Reason
		better Choice
	}{
		"a miss":          {missed, 0, Luck, Wait},
		"the foe's miss":  {missed, 1, Luck, Wait},
		"a blunder":       {idled, 0, OwnChoice, UseMove(0)},
		"a foe's blunder": {idled, 1, FoesChoice, Wait},
	} {
		review := mustReview(t, Reviewer{Scout: wildScout, Effort: 2000}, test.battle, test.side)
		moment, better := review.Moments[0], Wait
		if moment.Advice != nil {
			better = moment.Advice.Better
		}
		if moment.Reason != test.reason || better != test.better || review.Chances[1] != float64(test.side) {
			t.Errorf("%s has the reason %d, the better choice %v and the chances %.2f", name, moment.Reason, better, review.Chances)
		}
	}
}

func TestAdviceHasNoHindsight(t *testing.T) {
	against := func(ability string) *Battle {
		b := mustBegin(t, [2][]Set{
			{knowing("Starmie", "Surf", "Splash", "Swift")},
			{knowing("Camerupt", "Earth Power").withAbility(ability)},
		}, 1)
		mustStep(t, b, [2]Choice{UseMove(1), UseMove(0)})
		mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
		return b
	}
	var advice []*Advice
	for _, ability := range []string{"Magma Armor", "Water Absorb"} {
		rv, err := Reviewer{Effort: 2000}.begin(against(ability), 0)
		if err != nil {
			t.Fatal(err)
		}
		advice = append(advice, rv.advise(1))
	}
	if advice[0] == nil || advice[0].Better != UseMove(0) || !reflect.DeepEqual(advice[0], advice[1]) {
		t.Errorf("the advice is %+v, and %+v if Surf later fails", advice[0], advice[1])
	}
}

// eachShortBattle plays a few random steps with rentals under every kind of rules. Genders are given, so that other
// teams would get the same dice.
func eachShortBattle(t *testing.T, battles int, visit func(b *Battle, random *rand.Rand)) {
	t.Helper()
	for seed := range uint64(battles) {
		random, rules := rand.New(rand.NewPCG(seed, 2)), seatedRules[int(seed)%len(seatedRules)]
		rules.SpeciesClause = false
		b := mustBeginUnder(t, rules, [2][]Set{allMale(rules.Deal(MaxTeam, 2*seed)), allMale(rules.Deal(MaxTeam, 2*seed+1))}, seed)
		for steps := 2 + random.IntN(8); steps > 0 && !isOver(b); steps-- {
			mustStep(t, b, anyChoices(random, b))
		}
		if visit(b, random); t.Failed() {
			t.Fatalf("that was the battle of seed %d", seed)
		}
	}
}

func allMale(team []Set) []Set {
	for slot := range team {
		team[slot].Gender = "M"
	}
	return team
}

// twinOf plays a battle again with another team for side 1. It is nil if side 0 could tell the difference.
func twinOf(b *Battle, foes []Set) *Battle {
	stored := b.replay
	twin, err := stored.Rules.New([2][]Set{stored.Teams[0], allMale(foes)}, stored.Seed)
	if err != nil || reflect.DeepEqual(foes, stored.Teams[1]) {
		return nil
	}
	original, _ := stored.Rules.New(stored.Teams, stored.Seed)
	for _, choices := range stored.Choices {
		if original.play(choices) != nil || twin.play(choices) != nil {
			return nil
		}
		if !sameCourse(original, twin) || !reflect.DeepEqual(original.View(0), twin.View(0)) {
			return nil
		}
	}
	return twin
}

// retried takes a battle up at a turn, and plays some more of it.
func retried(t *testing.T, b *Battle, side Side, turn int) *Battle {
	t.Helper()
	again, err := hasty.Retry(b, side, turn, 7)
	if err != nil {
		t.Fatal(err)
	}
	bot := Player{Difficulty: Hard, Effort: 4, ReadsHints: true, Scout: wildScout}
	for step := range uint64(6) {
		if !isOver(again) {
			mustStep(t, again, [2]Choice{bot.Choose(again, 0, step), bot.Choose(again, 1, step)})
		}
	}
	return again
}

func wantSameReviews(t *testing.T, b, twin *Battle, turn int) {
	t.Helper()
	if diff := cmp.Diff(mustReview(t, hasty, b, 0), mustReview(t, hasty, twin, 0)); diff != "" {
		t.Errorf("a secret changes the review:\n%s", diff)
	}
	first, second := retried(t, b, 0, turn), retried(t, twin, 0, turn)
	wantAlike(t, "in a retry, a secret", first, second)
	if diff := cmp.Diff([]any{first.Team(1), first.Hints(0)}, []any{second.Team(1), second.Hints(0)}); diff != "" {
		t.Errorf("a secret changes the guess or the hints:\n%s", diff)
	}
}

func TestSecretsChangeNoReviewAndNoRetry(t *testing.T) {
	t.Parallel()
	var compared [2]int
	eachShortBattle(t, 30, func(b *Battle, random *rand.Rand) {
		for i, foes := range [][]Set{withUnusedChanged(b, random), withHiddenChanged(b, random)} {
			if twin := twinOf(b, foes); twin != nil {
				compared[i]++
				past, _ := newRecap(b)
				wantSameReviews(t, b, twin, 1+random.IntN(past.turns()))
			}
		}
	})
	if t.Log(compared); min(compared[0], compared[1]) < 3 {
		t.Errorf("only %v twins were compared", compared)
	}
}

func TestWhatTheFoeChoseInVainStaysSecret(t *testing.T) {
	own := []Set{knowing("Mewtwo", "Psychic"), knowing("Mew", "Pound"), knowing("Abra", "Pound")}
	foes := []Set{knowing("Weezing", "Explosion", "Splash").withLevel(30), knowing("Tyranitar", "Crunch"), knowing("Magikarp", "Splash")}
	after := func(second int, move Choice) *Battle {
		b := mustBeginUnder(t, Rules{Preview: true, Bring: 2}, [2][]Set{own, foes}, 1)
		mustStep(t, b, [2]Choice{Bring(0, 1), Bring(0, second)})
		mustStep(t, b, [2]Choice{UseMove(0), move})
		return b
	}
	wantSameReviews(t, after(1, UseMove(0)), after(2, UseMove(1)), 1)
}

func TestARetryBeginsWhereTheTurnDidAndHasAllThatWasShown(t *testing.T) {
	t.Parallel()
	eachShortBattle(t, 30, func(b *Battle, random *rand.Rand) {
		past, _ := newRecap(b)
		side, turn := Side(random.IntN(2)), 1+random.IntN(past.turns())
		again, err := hasty.Retry(b, side, turn, 1)
		if err != nil {
			t.Fatal(err)
		}
		then := past.after(past.starts[turn-1])
		if diff := cmp.Diff([]any{then.Events(), then.View(side)}, []any{again.Events(), again.View(side)}); diff != "" {
			t.Errorf("it begins otherwise:\n%s", diff)
		}
		for slot, shown := range b.View(side).Sides[side.Foe()].Team {
			guess := again.Team(side.Foe())[slot]
			lacks := func(m MoveView) bool { return !slices.Contains(guess.Moves, m.Name) }
			if shown.Copying == "" && slices.ContainsFunc(shown.Moves, lacks) || shown.Tera != "" && shown.Tera != guess.Tera {
				t.Errorf("%+v is guessed as %+v", shown, guess)
			}
			if shown.Seen && (guess.Level != shown.Level || again.View(side.Foe()).Sides[side.Foe()].Team[slot].LeftOut) {
				t.Errorf("%s came out, and is guessed as %+v or left out", shown.Species, guess)
			}
		}

		again = retried(t, b, side, turn)
		var loaded Battle
		if err := loaded.UnmarshalJSON(mustStore(t, again)); err != nil || loaded.sim.state != again.sim.state {
			t.Errorf("it does not load as it was stored: %v", err)
		}
	})
}

func TestWildBattlesCanBeReviewedAndRetried(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 40, func(b *Battle, random *rand.Rand) {
		for steps := 12; steps > 0 && !isOver(b); steps-- {
			mustStep(t, b, anyChoices(random, b))
		}
		side := Side(random.IntN(2))
		review := mustReview(t, hasty, b, side)
		if slices.ContainsFunc(review.Chances, func(chance float64) bool { return math.IsNaN(chance) || chance < 0 || chance > 1 }) {
			t.Errorf("the chances are %v", review.Chances)
		}
		retried(t, b, side, review.Moments[0].Turn)
	})
}

func TestALongBattleIsJudgedAtTheTurnsThatChangedIt(t *testing.T) {
	const blow = 151
	team := []Set{knowing("Snorlax", "Body Slam"), knowing("Abra", "Pound").withLevel(5), knowing("Chansey", "Pound")}
	b := mustBegin(t, [2][]Set{team, team}, 1)
	for turn := 1; turn < blow; turn++ {
		mustStep(t, b, [2]Choice{SwitchTo(2 * (turn % 2)), SwitchTo(turn % 2)})
	}
	mustStep(t, b, [2]Choice{UseMove(0), SwitchTo(1)})
	mustStep(t, b, [2]Choice{Wait, SwitchTo(0)})
	for turn := range 20 {
		mustStep(t, b, [2]Choice{SwitchTo(2 - 2*(turn%2)), SwitchTo(2 - 2*(turn%2))})
	}
	past, _ := newRecap(b)
	if len(past.judged) > mostTurnsJudged+2 || !slices.Contains(past.judged, blow-1) || !slices.Contains(past.judged, blow) {
		t.Errorf("it is judged after the turns %v", past.judged)
	}
	if chances := mustReview(t, hasty, b, 0).Chances; len(chances) != blow+21 || slices.Contains(chances, 0) {
		t.Errorf("the chances are %.2f", chances)
	}
}

func TestWhatCannotBeReviewedOrRetriedIsAnError(t *testing.T) {
	team := []Set{knowing("Mew", "Pound")}
	b := mustBegin(t, [2][]Set{team, team}, 1)
	_, unplayed := hasty.Review(b, 0)
	mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
	_, spectator := hasty.Review(b, Nobody)
	_, sideless := hasty.Retry(b, Nobody, 1, 1)
	_, early := b.Rewind(0, 1)
	_, late := b.Rewind(2, 1)
	_, twice := retried(t, b, 0, 1).Rewind(1, 1)
	failures := []error{unplayed, spectator, sideless, early, late, twice}
	for _, retry := range []Retry{{Steps: -1}, {Steps: 2}, {Side: Nobody}, {Guess: []Set{}}, {Guess: []Set{{}}}} {
		stored := b.Replay()
		stored.Retry = &retry
		_, err := stored.Play()
		failures = append(failures, err)
	}
	if i := slices.Index(failures, nil); i >= 0 {
		t.Errorf("case %d has no error", i)
	}
}

// A stored retry depends on how a seat imagines a battle, as well as on the rules.
func TestAStoredRetryChangesOnlyWithRulesVersion(t *testing.T) {
	own := []Set{knowing("Breloom", "Spore", "Seed Bomb")}
	stored := Replay{
		Version: RulesVersion, Rules: Singles, Seed: 1,
		Teams:   [2][]Set{own, {knowing("Snorlax", "Tackle")}},
		Choices: slices.Repeat([][2]Choice{{UseMove(1), UseMove(0)}}, 4),
		Retry:   &Retry{Steps: 2, Seed: 2, Guess: []Set{trained(knowing("Snorlax", "Tackle", "Rest"), "Impish", HP, Defense)}},
	}
	stored.Choices[1][0] = UseMove(0)
	b, err := stored.Play()
	if err != nil {
		t.Fatal(err)
	}
	if got, want := [2]int{b.sim.at(0, 0).hp, b.sim.at(1, 0).hp}, [2]int{112, 124}; got != want {
		t.Errorf("it ends with %v HP, and used to with %v: raise RulesVersion", got, want)
	}
}
