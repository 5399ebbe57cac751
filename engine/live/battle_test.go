package live

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/reference"
)

// everyKindOfRules has each way to show and to bring teams, in singles and doubles, under both mechanics.
func everyKindOfRules() (all []Rules) {
	for _, rules := range wildRules {
		preview := rules
		preview.Preview = true
		some := preview
		some.Bring = 2 + rules.Positions()
		sheets := some
		sheets.OpenSheets = true
		all = append(all, rules, preview, some, sheets)
	}
	return all
}

// eachDealtBattle is eachWildBattle for teams of rentals, under every kind of rules.
func eachDealtBattle(t *testing.T, count int, play func(b *Battle, random *rand.Rand)) {
	t.Helper()
	all := everyKindOfRules()
	if testing.Short() {
		count = max(count/10, len(all))
	}
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 1))
		rules := all[int(seed)%len(all)]
		size := max(rules.Positions(), rules.Bring, 1+random.IntN(MaxTeam))
		play(mustBeginUnder(t, rules, [2][]Set{rules.Deal(size, 2*seed), rules.Deal(size, 2*seed+1)}, seed), random)
		if t.Failed() {
			t.Fatalf("that was the dealt battle of seed %d", seed)
		}
	}
}

func TestATeamThatCannotBattleIsRefused(t *testing.T) {
	mew := knowing("Mew", "Tackle")
	with := func(change func(set *Set)) []Set {
		set := mew
		change(&set)
		return []Set{set}
	}
	tests := map[string][]Set{
		"it has 0 Pokémon":                 nil,
		"it has 7 Pokémon":                 slices.Repeat([]Set{mew}, 7),
		"Mew is the second of its species": {mew, mew},
		"is the second of its species":     {knowing("Raichu", "Tackle"), knowing("Alolan Raichu", "Tackle")},
		`"Agumon" is not the name`:         {knowing("Agumon", "Tackle")},
		`"" is not the name`:               {{}},
		"so bring Gengar":                  {knowing("Mega Gengar", "Tackle")},
		"level 0":                          {mew.withLevel(0)},
		"level 101":                        {mew.withLevel(101)},
		"has 0 moves":                      {knowing("Mew")},
		"has 5 moves":                      {knowing("Mew", "Tackle", "Splash", "Surf", "Toxic", "Roar")},
		"has Tackle twice":                 {knowing("Mew", "Tackle", "Tackle")},
		`the move "Max Flare"`:             {knowing("Mew", "Max Flare")},
		`the move "Struggle"`:              {knowing("Mew", "Struggle")},
		`the move "Recharge"`:              {knowing("Mew", "Recharge")},
		`the move ""`:                      {knowing("Mew", "")},
		`the ability "Flight"`:             {mew.withAbility("Flight")},
		`holds "Bicycle"`:                  {mew.withItem("Bicycle")},
		`the Tera type "typeless"`:         {mew.withTera("typeless")},
		`the nature "Grumpy"`:              with(func(set *Set) { set.Nature = "Grumpy" }),
		`the gender "N"`:                   with(func(set *Set) { set.Gender = "N" }),
		"has 256 EVs":                      with(func(set *Set) { set.EVs = &Spread{Speed: 256} }),
		"has -1 IVs in Attack":             with(func(set *Set) { set.IVs = &Spread{Attack: -1} }),
	}
	for want, team := range tests {
		for _, teams := range [][2][]Set{{team, {mew}}, {{mew}, team}} {
			if b, err := New(teams, 1); b != nil || !errors.Is(err, errTeam) || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v, want one that says %s", err, want)
			}
		}
	}
}

func TestRulesThatCannotBePlayedAreRefused(t *testing.T) {
	team := []Set{knowing("Mew", "Tackle")}
	team[0].EVs = &Spread{HP: 252}
	for want, rules := range map[string]Rules{
		"must be Gen9 or Champions":     {Mechanics: Champions + 1},
		"need team preview":             {Bring: 1},
		"bring 1 Pokémon, and must":     {Doubles: true, Preview: true, Bring: 1},
		"bring 7 Pokémon, and must":     {Preview: true, Bring: 7},
		"bring -1 Pokémon, and must":    {Preview: true, Bring: -1},
		"allow -1 turns":                {MaxTurns: -1},
		"allow 1001 turns":              {MaxTurns: 1001},
		"has 1 Pokémon, and needs 2 to": {Doubles: true},
		"has 1 Pokémon, and needs 3 to": {Preview: true, Bring: 3},
		"has 252 stat points in HP":     {Mechanics: Champions},
	} {
		if b, err := rules.New([2][]Set{team, team}, 1); b != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one that says %s", err, want)
		}
	}
}

func TestTeamPreviewBringsSomeInTheirOrder(t *testing.T) {
	team := []Set{knowing("Mew", "Memento"), knowing("Ditto", "Splash"), knowing("Abra", "Memento"), knowing("Eevee", "Splash")}
	sc := sceneUnder(t, Rules{Preview: true, Bring: 2}, team, team)
	view := sc.View(Nobody)
	if !view.Preview || sc.Turn() != 0 || len(sc.Events()) != 0 || view.Sides[0].Size != 2 || view.Sides[0].Active != nil {
		t.Errorf("team preview looks like %+v", view)
	}
	if choices := sc.Choices(0); len(choices) != 4*3 || !slices.Equal(choices[0].Brought(), []int{0, 1}) {
		t.Errorf("the choices are %v", choices)
	}
	wantEvents(t, mustStep(t, sc.Battle, [2]Choice{Bring(2, 0), Bring(3, 1)}), "Abra SentOut Abra", "Eevee SentOut Eevee")
	if got, want := sc.Choices(0), []Choice{UseMove(0), SwitchTo(0)}; !slices.Equal(got, want) {
		t.Errorf("the choices are %v, want %v", got, want)
	}

	// Those left out do not keep a side in the battle.
	sc.play("Memento", "Splash")
	sc.play("Mew", "")
	sc.play("Memento", "Splash")
	if winner, over := sc.Winner(); winner != 1 || !over {
		t.Errorf("Winner() = %d, %v", winner, over)
	}
}

func TestWhenTheTurnsRunOutTheSideWithMoreLeftWins(t *testing.T) {
	idle := knowing("Mew", "Splash")
	tests := []struct {
		name  string
		first []Set
		want  Side
	}{
		{"alike", []Set{idle}, Nobody},
		{"less HP", []Set{idle.withItem("Sticky Barb")}, 1},
		{"less HP and more standing", []Set{idle.withItem("Sticky Barb"), idle}, 0},
	}
	for _, test := range tests {
		sc := sceneUnder(t, Rules{MaxTurns: 2}, test.first, []Set{idle})
		sc.play("Splash", "Splash")
		events := sc.play("Splash", "Splash")
		winner, over := sc.Winner()
		if last := events[len(events)-1]; !over || winner != test.want || briefOf(last) != "BattleEnded 2" || last.Side != winner {
			t.Errorf("%s: Winner() = %d, %v after %q", test.name, winner, over, briefs(events))
		}
		if sc.Turn() != 2 || sc.IsAsked(0) || sc.Offered(1) != nil {
			t.Errorf("%s: it is turn %d, and side 1 is offered %v", test.name, sc.Turn(), sc.Offered(1))
		}
	}
}

func TestChoicesOfferedRefusalAndStepAgree(t *testing.T) {
	t.Parallel()
	check := func(b *Battle, random *rand.Rand) {
		for steps := 0; steps < 12 && !t.Failed(); steps++ {
			legal := anyChoices(random, b)
			state, dice, events := b.sim.state, *b.sim.dice.(*seededDice), len(b.Events())
			for who := range Nobody {
				checkOffered(t, b, who)
				tryIllegalChoices(t, b, who, legal, random)
			}
			if b.sim.state != state || *b.sim.dice.(*seededDice) != dice || len(b.Events()) != events || len(b.replay.Choices) != steps {
				t.Error("a refused step changed the battle")
			}
			if isOver(b) {
				return
			}
			mustStep(t, b, legal)
		}
	}
	eachDealtBattle(t, 48, check)
	eachWildBattle(t, 40, check)
}

func checkOffered(t *testing.T, b *Battle, who Side) {
	t.Helper()
	legal, offered := b.Choices(who), b.Offered(who)
	if b.IsAsked(who) != (len(legal) > 0) || len(slices.Compact(slices.Sorted(slices.Values(legal)))) != len(legal) {
		t.Errorf("IsAsked is %v, and the choices are %v", b.IsAsked(who), legal)
	}
	accepted := 0
	for _, choice := range offered {
		_, refused := b.Refusal(who, choice)
		if refused == slices.Contains(legal, choice) || refused == b.sim.isLegal(who, choice) {
			t.Errorf("refused is %v for %v, and the choices are %v", refused, choice, legal)
		}
		accepted += count(!refused)
	}
	if accepted != len(legal) {
		t.Errorf("%v are offered, which leaves out some of %v", offered, legal)
	}
}

// tryIllegalChoices pairs a legal choice of the foe with the plain deeds, and with near misses of a side's own choices.
func tryIllegalChoices(t *testing.T, b *Battle, who Side, legal [2]Choice, random *rand.Rand) {
	t.Helper()
	listed := b.Choices(who)
	if len(listed) == 0 && !isOver(b) {
		listed = []Choice{Wait}
	}
	candidates := append(b.Offered(who), UseMove(-1), SwitchTo(MaxTeam), Bring(), Bring(0), Bring(0, 0), Bring(0, MaxTeam))
	for deed := range neverLegal + 1 {
		candidates = append(candidates, deed, Both(deed, deed), Both(deed, legal[who].At(1)), Both(legal[who].At(0), deed))
	}
	for bit := range 32 {
		candidates = append(candidates, legal[who]^1<<bit, anyOf(random, candidates)^1<<bit)
	}
	for _, choice := range candidates {
		if slices.Contains(listed, choice) {
			continue
		}
		choices := legal
		choices[who] = choice
		if got, err := b.Step(choices); got != nil || !errors.Is(err, errChoice) {
			t.Fatalf("Step(%v) = %v, %v", choices, got, err)
		}
	}
}

func TestTwoPositionsCannotShareAReplacementOrATera(t *testing.T) {
	doomed, idle := knowing("Abra", "Memento").withTera("Fire"), knowing("Mew", "Splash")
	sc := doublesScene(t, []Set{doomed, doomed, idle}, []Set{idle, idle})
	for _, text := range []string{"Mew, Mew", "Memento foe0 tera, Memento foe0 tera", "Memento, Memento", "Mew,"} {
		if slices.Contains(sc.Choices(0), sc.choice(0, text)) {
			t.Errorf("%q is legal", text)
		}
	}
	sc.play("Memento foe0 tera, Memento foe1", "Splash, Splash")
	if got, want := sc.Choices(0), []Choice{Both(Wait, SwitchTo(2)), Both(SwitchTo(2), Wait)}; !slices.Equal(got, want) {
		t.Errorf("with one left for two places the choices are %v, want %v", got, want)
	}
}

func TestABattleSharesNothingWithItsCaller(t *testing.T) {
	teams := func() [2][]Set {
		mew := knowing("Mew", "Tackle")
		mew.EVs = &Spread{}
		return [2][]Set{{mew}, {knowing("Ditto", "Splash")}}
	}
	given := teams()
	b, untouched := mustBegin(t, given, 1), mustBegin(t, teams(), 1)
	both := [2]Choice{UseMove(0), UseMove(0)}
	mustStep(t, untouched, both)

	given[0][0].Moves[0] = "Surf"
	given[0][0].EVs[HP] = 4
	b.Team(1)[0].Moves[0] = "Surf"
	b.Team(0)[0].EVs[Speed] = 4
	clear(mustStep(t, b, both))
	clear(b.Events())
	clear(b.EventsSince(0))
	clear(b.EventsSince(1))
	clear(b.View(0).Sides[0].Team[0].Types)
	if !sameBattle(b, untouched) || !reflect.DeepEqual(b.replay, untouched.replay) {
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
	if _, refused := sc.Refusal(Nobody, UseMove(0)); refused || sc.IsAsked(Nobody) {
		t.Error("a spectator is asked or refused")
	}
	if team, choices := sc.Team(Nobody), sc.Choices(Nobody); team != nil || choices != nil {
		t.Errorf("the team is %v, and the choices are %v", team, choices)
	}
}

func TestEveryBattleEndsAndStaysInRange(t *testing.T) {
	t.Parallel()
	play := func(b *Battle, random *rand.Rand) { playToTheEnd(t, b, random) }
	eachDealtBattle(t, 400, play)
	eachWildBattle(t, 600, play)
}

func TestReferenceTeamsPlayToTheEndUnderAnyRules(t *testing.T) {
	t.Parallel()
	folder, all := reference.Path(t, "battles/traces"), everyKindOfRules()
	if testing.Short() {
		t.Skip("it is exhaustive")
	}
	for _, name := range traceFiles(t, folder) {
		eachTrace(t, filepath.Join(folder, name), func(index int, battle trace) {
			recorded, err := battle.lineUp()
			if err != nil {
				t.Fatal(err)
			}
			teams, rules := recorded.replay.Teams, all[index%len(all)]
			rules.Mechanics, rules.SpeciesClause = recorded.Rules().Mechanics, false
			if min(len(teams[0]), len(teams[1])) < max(rules.Positions(), rules.Bring) {
				rules = recorded.Rules()
			}
			if playToTheEnd(t, mustBeginUnder(t, rules, teams, uint64(index)), rand.New(rand.NewPCG(uint64(index), 0))); t.Failed() {
				t.Fatalf("that was battle %d of %s", index, name)
			}
		})
	}
}

func playToTheEnd(t *testing.T, b *Battle, random *rand.Rand) {
	t.Helper()
	// Each switch in the middle of a turn is a step, and so is each replacement.
	const mostStepsInATurn = 4 * MaxTeam
	for turn, steps := 0, 0; !isOver(b); steps++ {
		if b.Turn() > turn {
			turn, steps = b.Turn(), 0
		}
		if steps > mostStepsInATurn || !b.IsAsked(0) && !b.IsAsked(1) {
			t.Errorf("the battle stalls on turn %d", turn)
			return
		}
		mustStep(t, b, anyChoices(random, b))
		checkRanges(t, b)
	}
	winner, _ := b.Winner()
	events := b.Events()
	ending := slices.IndexFunc(events, func(e Event) bool { return e.Kind == BattleEnded })
	if ending != len(events)-1 || events[ending].Side != winner {
		t.Errorf("side %d won, but the end is event %d of %d", winner, ending, len(events))
	}
	if ranOut := events[len(events)-1].Amount > 0; !ranOut && b.sim.sides[winner.Foe()&1].standing != 0 {
		t.Error("the loser has Pokémon left")
	}
	if !sameBattle(b, storedAndLoaded(t, b)) {
		t.Error("the battle changed when it was stored")
	}
}

func checkRanges(t *testing.T, b *Battle) {
	t.Helper()
	for i := range b.sim.pokemon {
		p := &b.sim.pokemon[i]
		if p.hp < 0 || p.hp > p.maxHP() {
			t.Errorf("%s has %d of %d HP", p.species.name(), p.hp, p.maxHP())
		}
		for _, m := range p.moves {
			if m.pp > m.maxPP {
				t.Errorf("%s has %d PP", m.id.name(), m.pp)
			}
		}
		if slices.Min(p.stages[:]) < -maxStage || slices.Max(p.stages[:]) > maxStage {
			t.Errorf("%s has the stages %v", p.species.name(), p.stages)
		}
	}
}

// rollDice gives every kind of draw a new number.
func rollDice(dice *recordedDice, random *rand.Rand) {
	for kind := range drawShuffle {
		dice[kind] = random.IntN(1000)
	}
}

// beginWith is New with other dice from the very start.
func beginWith(t *testing.T, rules Rules, teams [2][]Set, d dice) *Battle {
	t.Helper()
	b, err := rules.lineUp(teams, d)
	if err != nil {
		t.Fatal(err)
	}
	b.sim.start()
	return b
}

// With the same dice, and ties going to the same team, a battle of singles with its sides swapped must be its mirror
// image. In doubles, a few draws among everyone on the field go by the order of the sides.
func TestSwappingSidesFavoursNeither(t *testing.T) {
	t.Parallel()
	eachDealtBattle(t, 400, func(dealt *Battle, random *rand.Rand) {
		var dice, mirrorDice recordedDice
		roll := func() {
			rollDice(&dice, random)
			mirrorDice = dice
			mirrorDice[drawTie] = 999 - dice[drawTie]
		}
		teams, rules := dealt.replay.Teams, dealt.Rules()
		rules.Doubles = false
		if random.IntN(3) == 0 {
			teams[1] = teams[0] // for speed ties
		}
		roll()
		b, mirror := beginWith(t, rules, teams, &dice), beginWith(t, rules, [2][]Set{teams[1], teams[0]}, &mirrorDice)
		for !isOver(b) && !t.Failed() {
			roll()
			choices := anyChoices(random, b)
			mustStep(t, b, choices)
			mustStep(t, mirror, [2]Choice{choices[1], choices[0]})
			got := mirror.sim.snapshot()
			slices.Reverse(got.Sides[:])
			if got.Winner != nil && *got.Winner != Nobody {
				got.Winner = new(got.Winner.Foe())
			}
			if want := b.sim.snapshot(); !reflect.DeepEqual(got, want) {
				t.Errorf("the battles part on turn %d:\n%+v\n%+v", b.Turn(), want, got)
			}
		}
	})
}

func TestEqualTeamsWinEquallyOften(t *testing.T) {
	t.Parallel()
	// Four standard deviations are 90 wins.
	const battles, margin = 2000, 90
	team := []Set{knowing("Weavile", "Close Combat")}
	wins := 0
	for seed := range uint64(battles) {
		b := mustBegin(t, [2][]Set{team, team}, seed)
		mustStep(t, b, [2]Choice{UseMove(0), UseMove(0)})
		if winner, _ := b.Winner(); winner == 0 {
			wins++
		}
	}
	if wins < battles/2-margin || wins > battles/2+margin {
		t.Errorf("side 0 won %d of %d", wins, battles)
	}
}
