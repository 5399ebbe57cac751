package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// seenByOthers is all that side 0 and a spectator are told.
func seenByOthers(b *Battle) []any { return []any{b.Events(), b.View(0), b.View(Nobody), b.Offered(0)} }

func wantAlike(t *testing.T, what string, a, b *Battle) {
	t.Helper()
	if seenOfA, seenOfB := seenByOthers(a), seenByOthers(b); !reflect.DeepEqual(seenOfA, seenOfB) {
		t.Errorf("%s shows on turn %d:\n%s", what, a.Turn(), cmp.Diff(seenOfA, seenOfB))
	}
}

// Some of a battle is played, and then played again with what side 1 had not used changed: its Pokémon that have not
// come out, the moves that it has not chosen, and its Tera types. Others must see no difference at any step.
func TestUnusedThingsChangeNothingThatOthersSee(t *testing.T) {
	t.Parallel()
	// These go by the moves or the Pokémon that have not been used.
	telling := []string{"Transform", "Imposter", "Beat Up", "Sleep Talk", "Last Resort", "Imprison", "Forewarn", "Anticipation", "Illusion"}
	changed := 0
	eachDealtBattle(t, 400, func(dealt *Battle, random *rand.Rand) {
		teams, rules := dealt.replay.Teams, dealt.Rules()
		rules.SpeciesClause, rules.OpenSheets = false, false
		if slices.ContainsFunc(slices.Concat(teams[:]...), func(set Set) bool {
			return slices.ContainsFunc(telling, func(name string) bool { return set.Ability == name || slices.Contains(set.Moves, name) })
		}) {
			return
		}
		var dice recordedDice
		rollDice(&dice, random)
		b := beginWith(t, rules, teams, &dice)
		for steps := random.IntN(10); steps > 0 && !isOver(b); steps-- {
			mustStep(t, b, anyChoices(random, b))
		}
		others := [2][]Set{teams[0], withUnusedChanged(b, random)}
		changed += count(!reflect.DeepEqual(teams, others))

		original, other := beginWith(t, rules, teams, &dice), beginWith(t, rules, others, &dice)
		for _, choices := range b.replay.Choices {
			mustStep(t, original, choices)
			mustStep(t, other, choices)
			if wantAlike(t, "something unused", original, other); t.Failed() {
				return
			}
		}
	})
	if changed == 0 {
		t.Error("nothing was changed")
	}
}

func withUnusedChanged(b *Battle, random *rand.Rand) []Set {
	team, shown := b.Team(1), b.View(0).Sides[1]
	var chosen [MaxMoves]bool
	for _, choices := range b.replay.Choices {
		for position := range MaxPositions {
			if slot, ok := choices[1].At(position).Move(); ok {
				chosen[slot] = true
			}
			if choices[1].At(position) == Struggle {
				return team // Another move might have been usable.
			}
		}
	}
	for slot, known := range shown.Team {
		stranger := wildSet(random, anyOf(random, wildNames().species))
		if known.Species != "" {
			stranger.Species, stranger.Level = team[slot].Species, team[slot].Level
			if b.sim.member(1, slot).family() == speciesArceus {
				// Its form shows its plate.
				stranger.Item = team[slot].Item
			}
		}
		switch {
		case !known.Seen:
			team[slot] = stranger
			continue
		case known.Tera == "":
			team[slot].Tera = stranger.Tera
		}
		for i := range team[slot].Moves {
			if move := stranger.Moves[i]; !chosen[i] && !slices.Contains(team[slot].Moves, move) {
				team[slot].Moves[i] = move
			}
		}
	}
	return team
}

// An ability, an item or a spread may act before it is shown. But for as long as the events are the same, so is all
// else that others are told.
func TestViewsTellNoMoreThanEvents(t *testing.T) {
	t.Parallel()
	compared := 0
	check := func(dealt *Battle, random *rand.Rand) {
		teams, rules := dealt.replay.Teams, dealt.Rules()
		rules.OpenSheets = false
		var dice recordedDice
		rollDice(&dice, random)
		b, other := beginWith(t, rules, teams, &dice), beginWith(t, rules, [2][]Set{teams[0], withHiddenChanged(dealt, random)}, &dice)
		for sameCourse(b, other) && !t.Failed() {
			compared++
			wantAlike(t, "something hidden", b, other)
			rollDice(&dice, random)
			choices := anyChoices(random, b)
			if other.play(choices) != nil {
				return
			}
			mustStep(t, b, choices)
		}
	}
	eachDealtBattle(t, 400, check)
	eachWildBattle(t, 400, check)
	if compared == 0 {
		t.Error("nothing was compared")
	}
}

func withHiddenChanged(b *Battle, random *rand.Rand) []Set {
	team := b.Team(1)
	for slot := range team {
		set := &team[slot]
		switch family := b.sim.member(1, slot).family(); random.IntN(3) {
		case 0:
			set.Ability = anyOf(random, []string{"Shadow Tag", "Regenerator", anyOf(random, wildNames().abilities)})
		case 1:
			// The others have a form that shows what they hold.
			if !slices.Contains([]speciesID{speciesArceus, speciesSilvally, speciesZacian, speciesZamazenta}, family) {
				set.Item = anyOf(random, wildNames().items)
			}
		default:
			set.EVs = &Spread{HP: random.IntN(MaxStatPoints), Speed: random.IntN(MaxStatPoints)}
		}
	}
	return team
}

// sameCourse reports whether two battles have had the same events, and the same effect on side 0's own Pokémon.
func sameCourse(a, b *Battle) bool {
	for slot := range MaxTeam {
		p, q := a.sim.member(0, slot), b.sim.member(0, slot)
		if p.hp != q.hp || p.item != q.item || p.form != q.form {
			return false
		}
	}
	return slices.Equal(a.sim.log.events, b.sim.log.events)
}

func TestSecretsStaySecretUntilTheyAct(t *testing.T) {
	plain := knowing("Snorlax", "Reflect", "Rain Dance", "Tackle")
	after := func(foe Set, move string) *Battle {
		sc := oneOnOne(t, knowing("Mew", "Earthquake", "Surf", "Splash"), foe)
		sc.play("Splash", move)
		sc.play("Splash", move)
		return sc.Battle
	}
	bulky := plain
	bulky.EVs = &Spread{HP: 252}
	for _, foe := range []Set{
		plain.withAbility("Levitate"), plain.withAbility("Water Absorb"), plain.withAbility("Wonder Guard"),
		plain.withAbility("Sturdy"), plain.withAbility("Huge Power"), plain.withItem("Choice Band"),
		plain.withItem("Light Clay"), plain.withItem("Damp Rock"), plain.withItem("Leftovers"),
		plain.withItem("Focus Sash"), plain.withTera("Ghost"), bulky,
	} {
		for _, move := range []string{"Reflect", "Rain Dance"} {
			wantAlike(t, foe.Ability+foe.Item+foe.Tera, after(plain, move), after(foe, move))
		}
	}

	// Neither does the length of a sleep or of a rampage show.
	drawing := func(kind draw, value int) *Battle {
		sc := oneOnOne(t, knowing("Shuckle", "Spore"), knowing("Snorlax", "Outrage"))
		sc.dice.script[kind] = []int{value}
		sc.play("Spore", "Outrage")
		return sc.Battle
	}
	for _, kind := range []draw{drawSleep, drawRampage} {
		wantAlike(t, "a draw", drawing(kind, 0), drawing(kind, 1))
	}
}

func TestOthersSeeOnlyAPercentageOfHP(t *testing.T) {
	halved := func(evs int) *scene {
		foe := knowing("Snorlax", "Splash")
		foe.EVs = &Spread{HP: evs}
		sc := oneOnOne(t, knowing("Mew", "Super Fang"), foe)
		sc.play("Super Fang", "Splash")
		return sc
	}
	frail, bulky := halved(4), halved(252)
	if wantAlike(t, "exact HP", frail.Battle, bulky.Battle); frail.out(1).hp == bulky.out(1).hp {
		t.Error("the two have the same HP")
	}
}

func TestWhatFailsInSilenceGivesNoAbilityAway(t *testing.T) {
	for ability, stage := range map[string]int8{"Clear Body": 0, "Speed Boost": maxStage} {
		sc := oneOnOne(t, knowing("Mew", "Crunch"), knowing("Blissey", "Splash").withAbility(ability))
		sc.out(1).stages[Speed] = stage
		sc.dice.script[drawAddedEffect] = []int{0}
		events := sc.play("Crunch", "Splash")
		if shown := sc.View(0).Sides[1].Team[0].Ability; shown != "" {
			t.Errorf("%s shows in %q", shown, briefs(events))
		}
	}
}

func TestWhatIsBorrowedGivesNothingOfOnesOwnAway(t *testing.T) {
	play := func(foe Set) *Battle {
		sc := oneOnOne(t, knowing("Mew", "Seismic Toss").withItem("Sitrus Berry"), foe)
		sc.play("Seismic Toss", foe.Moves[0])
		return sc.Battle
	}
	thief := knowing("Snorlax", "Bug Bite")
	wantAlike(t, "a berry like the one it ate", play(thief), play(thief.withItem("Sitrus Berry")))
	wantAlike(t, "a move like the one it copied", play(knowing("Snorlax", "Copycat")), play(knowing("Snorlax", "Copycat", "Seismic Toss")))
}

func TestAlliesSwapAbilitiesInSecret(t *testing.T) {
	play := func(ability string) *Battle {
		idle := knowing("Mew", "Splash")
		sc := doublesScene(t, []Set{idle, idle}, []Set{knowing("Abra", "Skill Swap"), idle.withAbility(ability)})
		sc.play("Splash, Splash", "Skill Swap own1, Splash")
		return sc.Battle
	}
	wantAlike(t, "an ally's ability", play("Huge Power"), play("Levitate"))
}

func TestRegeneratorIsSecretUntilItsBearerIsBack(t *testing.T) {
	play := func(rules Rules, ability string) *scene {
		sc := sceneUnder(t, rules,
			[]Set{knowing("Mew", "Nuzzle", "Splash")},
			[]Set{knowing("Slowbro", "Splash").withAbility(ability), knowing("Blissey", "Heal Bell")},
		)
		sc.play("Nuzzle", "Splash")
		sc.play("Splash", "Blissey")
		sc.play("Splash", "Heal Bell")
		return sc
	}
	sc := play(Singles, "Regenerator")
	wantAlike(t, "Regenerator", sc.Battle, play(Singles, "").Battle)
	if sc.play("Splash", "Slowbro"); sc.View(0).Sides[1].Team[0].Percent != 100 {
		t.Errorf("it is back as %+v", sc.View(0).Sides[1].Team[0])
	}
	shown := play(Rules{Mechanics: Champions}, "Regenerator").View(0).Sides[1].Team[0]
	if shown.Ability != "Regenerator" || shown.Percent != 100 {
		t.Errorf("under Champions it is %+v", shown)
	}
}

func TestAStickyBarbMovesInSecretUntilItHurts(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Mew", "U-turn", "Splash"), knowing("Ditto", "Splash")},
		[]Set{knowing("Blissey", "Splash").withItem("Sticky Barb")},
	)
	sc.play("U-turn", "Splash")
	sc.play("Ditto", "")
	view := sc.View(Nobody)
	if own := sc.View(0).Sides[0].Team[0]; own.Item != "Sticky Barb" || view.Sides[0].Team[0].Item+view.Sides[1].Team[0].Item != "" {
		t.Errorf("Mew holds %q, and a spectator sees %+v", own.Item, view)
	}
	if sc.play("Mew", "Splash"); sc.View(Nobody).Sides[0].Team[0].Item != "Sticky Barb" {
		t.Errorf("it does not show in %q", briefs(sc.Events()))
	}
}

func TestWhatWasLeftAtPreviewIsSecretUntilAllOthersAreSeen(t *testing.T) {
	team := []Set{knowing("Mew", "Splash"), knowing("Ditto", "Splash"), knowing("Abra", "Splash")}
	bringing := func(second int) *scene {
		sc := sceneUnder(t, Rules{Preview: true, Bring: 2}, team, team)
		mustStep(t, sc.Battle, [2]Choice{Bring(0, 1), Bring(0, second)})
		sc.play("Splash", "Splash")
		return sc
	}
	sc := bringing(2)
	wantAlike(t, "who was left out", sc.Battle, bringing(1).Battle)
	if !sc.View(1).Sides[1].Team[1].LeftOut {
		t.Error("its own side does not know")
	}
	if sc.play("Splash", "Abra"); !sc.View(0).Sides[1].Team[1].LeftOut {
		t.Error("the foe does not know, though it has seen the others")
	}
}

func TestSomeFormsPassForOthers(t *testing.T) {
	begin := func(rules Rules, species string) *Battle {
		return sceneUnder(t, rules, []Set{knowing("Mew", "Splash")}, []Set{knowing(species, "Splash")}).Battle
	}
	preview := Rules{Preview: true}
	wantAlike(t, "a style", begin(preview, "Urshifu"), begin(preview, "Urshifu (Rapid Strike)"))
	wantAlike(t, "a size", begin(preview, "Gourgeist"), begin(preview, "Gourgeist (Super)"))
	wantAlike(t, "Battle Bond", begin(Singles, "Greninja"), begin(Singles, "Greninja (Bond)"))
	if types := begin(preview, "Urshifu").View(0).Sides[1].Team[0].Types; types != nil {
		t.Errorf("team preview gives Urshifu the types %v", types)
	}
}

func TestATrapIsOfferedAgainstUntilItIsShown(t *testing.T) {
	begin := func(ability string) *scene {
		return newScene(t,
			[]Set{knowing("Mew", "Splash", "Role Play"), knowing("Ditto", "Splash")},
			[]Set{knowing("Dugtrio", "Splash").withAbility(ability)},
		)
	}
	sc := begin("Arena Trap")
	wantAlike(t, "Arena Trap", sc.Battle, begin("Sand Veil").Battle)
	checkOffered(t, sc.Battle, 0)
	want := Cause{Ability: "Arena Trap", Side: 1, Pokemon: "Dugtrio"}
	if by, refused := sc.Refusal(0, SwitchTo(1)); !refused || by != want {
		t.Errorf("Refusal() = %+v, %v", by, refused)
	}

	sc.play("Role Play", "Splash")
	if by := sc.View(0).Sides[0].Active[0].Trapped; by != want || slices.Contains(sc.Offered(0), SwitchTo(1)) {
		t.Errorf("once it is shown Mew is trapped by %+v, and is offered %v", by, sc.Offered(0))
	}
}

func TestImprisonSealsInSecretUntilTheMoveIsShown(t *testing.T) {
	begin := func(move string) *scene {
		sc := oneOnOne(t, knowing("Mew", "Splash", "Harden"), knowing("Snorlax", "Imprison", move))
		sc.play("Splash", "Imprison")
		return sc
	}
	sc := begin("Harden")
	wantAlike(t, "a sealed move", sc.Battle, begin("Growl").Battle)
	checkOffered(t, sc.Battle, 0)
	if by, refused := sc.Refusal(0, UseMove(1)); !refused || by.Condition != Imprison {
		t.Errorf("Refusal() = %+v, %v", by, refused)
	}

	sc.play("Splash", "Harden")
	if by := sc.View(0).Sides[0].Team[0].Moves[1].Forbidden; by.Condition != Imprison || len(sc.Offered(0)) != 1 {
		t.Errorf("once it is shown Harden is forbidden by %+v, and Mew is offered %v", by, sc.Offered(0))
	}
}

func TestBorrowedStatsDoNotSpellOutABuiltFoesSpread(t *testing.T) {
	for _, move := range []string{"Transform", "Speed Swap", "Power Split", "Guard Split"} {
		play := func(evs Spread) *scene {
			own, foe := knowing("Slowbro", move, "Splash", "Body Press", "Tackle"), knowing("Garchomp", "Protect", "Splash", "Tackle")
			foe.EVs = &evs
			if move == "Transform" {
				own.Item = "Choice Scarf"
			}
			sc := sceneUnder(t, Rules{Preview: true}, []Set{own}, []Set{foe})
			mustStep(t, sc.Battle, [2]Choice{Bring(0), Bring(0)})
			sc.play(move, "Splash")
			sc.play("Splash", "Splash")
			return sc
		}
		one, other := play(Spread{Attack: 252, Speed: 252}), play(Spread{Defense: 252, SpDefense: 252})
		wantAlike(t, "after "+move+", the spread", one.Battle, other.Battle)
		if diff := cmp.Diff(one.Hints(0), other.Hints(0)); diff != "" {
			t.Errorf("after %s, the hints show the spread:\n%s", move, diff)
		}
		if order := one.speedHint().Usual; move == "Transform" && order != YouFirst {
			t.Errorf("a copy with a Choice Scarf has order %d against its model", order)
		}
	}
}
