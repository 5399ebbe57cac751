package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestHintsIgnoreWhatIsHidden(t *testing.T) {
	t.Parallel()
	eachPosition(t, 300, func(b *Battle, who Side, random *rand.Rand) {
		before := b.sim.state
		if one, other := b.Hints(who), withOtherSecrets(b, who, random).Hints(who); !reflect.DeepEqual(one, other) {
			t.Errorf("turn %d: side %d has other hints with other secrets:\n%s", b.Turn(), who, cmp.Diff(one, other))
		}
		if b.sim.state != before {
			t.Error("the hints changed the battle")
		}
	})
}

// The log learns from what does not happen, so this plays both battles from the start.
func TestHintsAreEqualWhileTwoFoesLookAlike(t *testing.T) {
	t.Parallel()
	compared := 0
	eachWildBattle(t, 1000, func(wild *Battle, random *rand.Rand) {
		var twins [2]*Battle
		for i := range twins {
			foes := wild.Team(1)
			for slot := range foes {
				foes[slot].Ability = anyAbilityOf(foes[slot].Species, random)
				foes[slot].Item = wildSet(random, foes[slot].Species).Item
			}
			twins[i] = mustBegin(t, [2][]Set{wild.Team(0), foes}, wild.replay.Seed)
		}
		a, b := twins[0], twins[1]
		for !isOver(a) && slices.Equal(a.Events(), b.Events()) && reflect.DeepEqual(a.View(0), b.View(0)) {
			compared++
			if !reflect.DeepEqual(a.Hints(0), b.Hints(0)) {
				t.Fatalf("turn %d: the hints differ:\n%s", a.Turn(), cmp.Diff(a.Hints(0), b.Hints(0)))
			}
			choices := anyChoices(random, a)
			mustStep(t, a, choices)
			if _, err := b.Step(choices); err != nil {
				break // The foe's item forbids that choice.
			}
		}
	})
	if compared == 0 {
		t.Error("no two battles looked alike")
	}
}

// The Pokédex has its own table of the abilities that stop a type, which this holds the hints to.
func TestAnAbilityThatASpeciesMustHaveIsKnownAtOnce(t *testing.T) {
	dex := pokedex.Embedded()
	tested := map[string]bool{}
	for _, set := range slices.Concat(loadRentals().dealt...) {
		species := set.ready.species.entry()
		for _, name := range []string{"Earthquake", "Surf", "Thunderbolt", "Flamethrower", "Energy Ball"} {
			attack := moves[loadIndex().moves[name]].typ
			if dex.EffectOn(attack, species) != 0 || dex.Effect(attack, species.Types...) == 0 {
				continue
			}
			tested[species.Name] = true
			hint := oneOnOne(t, knowing("Mew", name), set.Set).Hints(0).Moves[0]
			if hint.Verdict != NoEffect || hint.Multiplier != 0 || hint.Failure.Cause.Ability != set.Ability {
				t.Errorf("%s on %s: %+v", name, species.Name, hint)
			}
		}
	}
	t.Logf("%d species", len(tested))
	if !tested["Rotom (Wash)"] {
		t.Error("Rotom (Wash) was not among them")
	}
}

func TestEveryRentalsHintsAgreeWithItsFirstTurn(t *testing.T) {
	t.Parallel()
	guarded := map[string]bool{}
	for _, set := range slices.Concat(loadRentals().dealt...) {
		for _, name := range []string{"Earthquake", "Surf", "Thunderbolt", "Flamethrower", "Spore", "Boomburst", "Aura Sphere"} {
			foe := set.Set
			foe.Moves = []string{"Teleport"}
			foe.Item = ""
			sc := oneOnOne(t, knowing("Mew", name), foe)
			verdict := sc.Hints(0).Moves[0].Verdict
			events := mustStep(t, sc.Battle, [2]Choice{UseMove(0), sc.Choices(1)[0]})
			used := slices.IndexFunc(events, func(e Event) bool { return e.Kind == UsedMove && e.Side == 0 })
			if used < 0 || sc.out(1).transformed {
				continue
			}
			if failed := outcomeOf(events[used:]).failed; verdict != MayNotWork && failed != verdict.FailsAsThingsStand() {
				t.Errorf("%s on %s has the verdict %d: %q", name, set.Species, verdict, briefs(events))
			}
			if happened(events, set.Species+" Unaffected by "+set.Ability) {
				guarded[set.Species] = true
			}
		}
	}
	t.Logf("%d species stopped a move by their ability", len(guarded))
}

func TestAMoveHasNoEffectOnceTheAbilityThatStopsItHasShown(t *testing.T) {
	for ability, move := range map[string]string{"Levitate": "Earthquake", "Volt Absorb": "Thunderbolt", "Soundproof": "Boomburst"} {
		sc := oneOnOne(t, knowing("Mew", move), knowing("Blissey", "Splash").withAbility(ability))
		before := sc.Hints(0).Moves[0].Multiplier
		sc.play(move, "Splash")
		if after := sc.Hints(0).Moves[0].Multiplier; before != 1 || after != 0 {
			t.Errorf("%s on %s: ×%v and then ×%v, want ×1 and then ×0", move, ability, before, after)
		}
	}
}

func TestHintsLearnFromWhatDoesNotHappen(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Volt Switch", "Poltergeist"), knowing("Lanturn", "Splash").withAbility("Water Absorb"))
	if hint := sc.Hints(0).Moves[0]; hint.Verdict != MayNotWork || !slices.Equal(hint.StoppedBy, []string{"Volt Absorb"}) {
		t.Errorf("before it is tried: %+v", hint)
	}
	for slot, want := range []Verdict{Works, NoEffect} {
		sc.play(sc.Team(0)[0].Moves[slot], "Splash")
		if hint := sc.Hints(0).Moves[slot]; hint.Verdict != want {
			t.Errorf("after it is tried: %+v", hint)
		}
	}

	sc = oneOnOne(t, knowing("Mew", "Splash"), knowing("Gyarados", "Splash").withAbility("Moxie"))
	if got := sc.Hints(0).FoeAbilities; !slices.Equal(got, []string{"Moxie"}) {
		t.Errorf("a Gyarados that came out in silence may have %q", got)
	}
}

func TestAMoveThatTheFoesFirstMoveWouldMakeWorkHasAnEffect(t *testing.T) {
	garchomp := knowing("Garchomp", "Tackle").withAbility("Rough Skin")
	for _, c := range []struct {
		own, foe Set
		// earlier is a turn that is played first.
		earlier [2]string
		want    Verdict
	}{
		{own: knowing("Slowbro", "Slack Off"), foe: garchomp, want: NeedsFoeFirst},
		{own: knowing("Slowbro", "Rest"), foe: garchomp, want: NeedsFoeFirst},
		{own: knowing("Blissey", "Endeavor"), foe: garchomp, want: NeedsFoeFirst},
		{own: knowing("Slowbro", "Thunder Wave"), foe: garchomp, want: NoEffect},
		{own: knowing("Mewtwo", "Recover"), foe: knowing("Slowbro", "Tackle"), want: NoEffect},
		{own: knowing("Mewtwo", "Recover"), foe: knowing("Scizor", "Bullet Punch"), want: NeedsFoeFirst},
		{knowing("Slowbro", "Substitute"), knowing("Mewtwo", "Psystrike", "Splash"), [2]string{"Substitute", "Splash"}, NeedsFoeFirst},
		{knowing("Slowbro", "Earthquake", "Tackle"), knowing("Zapdos", "Roost"), [2]string{"Tackle", "Roost"}, NeedsFoeFirst},
		{knowing("Slowbro", "Earthquake", "Tackle"), knowing("Gyarados", "Splash"), [2]string{"Tackle", "Splash"}, NoEffect},
		// It has yet to lose a turn to sleep, so it cannot wake.
		{knowing("Slowbro", "Spore"), garchomp, [2]string{"Spore", "Tackle"}, NoEffect},
	} {
		sc := oneOnOne(t, c.own, c.foe)
		if c.earlier[0] != "" {
			sc.play(c.earlier[0], c.earlier[1])
		}
		if hint := sc.Hints(0).Moves[0]; hint.Verdict != c.want {
			t.Errorf("%s against %s has the verdict %d, want %d", hint.Name, c.foe.Species, hint.Verdict, c.want)
		}
	}
}

func TestNoEffectHoldsInDealtBattlesUnlessTheFoeSwitches(t *testing.T) {
	t.Parallel()
	checked := 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 1))
		for b := mustBegin(t, [2][]Set{Deal(MaxTeam, 2*seed), Deal(MaxTeam, 2*seed+1)}, seed); !isOver(b); {
			hints, choices := [2]Hints{b.Hints(0), b.Hints(1)}, anyChoices(random, b)
			events := mustStep(t, b, choices)
			for at, e := range events {
				if e.Kind == SentOut {
					break
				}
				if e.Kind != UsedMove {
					continue
				}
				slot, ok := choices[e.Side].Move()
				if !ok || hints[e.Side].Moves[slot].Verdict != NoEffect || hints[e.Side].Moves[slot].Name != e.Name {
					continue
				}
				checked++
				if got := outcomeOf(events[at:]); !got.failed && !got.missed {
					t.Errorf("seed %d: %s worked: %q", seed, e.Name, briefs(events))
				}
			}
		}
	}
	t.Logf("%d moves", checked)
	if checked == 0 {
		t.Error("no such move was used")
	}
}

func TestHintFigures(t *testing.T) {
	sc := oneOnOne(t,
		knowing("Mew", "Seismic Toss", "Thunder", "Low Kick", "Rain Dance").withAbility("Synchronize"),
		knowing("Blissey", "Splash").withAbility("Natural Cure"))
	sc.play("Rain Dance", "Splash")
	hints := sc.Hints(0)
	// Blissey has 672 HP, and weighs 46.8 kg.
	toss, thunder, kick := hints.Moves[0], hints.Moves[1], hints.Moves[2]
	got := []any{toss.Damage, toss.Multiplier, thunder.Accuracy, kick.Power, kick.Multiplier, hints.Timers}
	want := []any{exactly(14), 1.0, exactly(100), exactly(60), 2.0, []Timer{{Nobody, Rain, exactly(4)}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWhoIsFaster(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Agility", "Glare"), knowing("Kingdra", "Splash", "Harden", "Rain Dance").withAbility("Sniper"))
	for _, step := range []struct {
		own, foes string
		want      SpeedHint
	}{
		{"", "", SpeedHint{Order: EitherFirst, Own: 257, Foe: Range{227, 340}, DependsOn: []string{"Choice Scarf"}}},
		// It went second, so it has no Choice Scarf.
		{"Agility", "Splash", SpeedHint{Order: YouFirst, Own: 514, Foe: exactly(227), Changes: []SpeedChange{{0, "+2 Speed", true}}}},
		// Rain lets Swift Swim in.
		{"Glare", "Rain Dance", SpeedHint{
			Order: YouFirst, Own: 514, Foe: Range{113, 227},
			Changes: []SpeedChange{{0, "+2 Speed", true}, {1, "paralysis", false}},
		}},
	} {
		if step.own != "" {
			sc.play(step.own, step.foes)
		}
		if diff := cmp.Diff(step.want, sc.Hints(0).Speed); diff != "" {
			t.Errorf("after %q (-want +got):\n%s", step.own, diff)
		}
	}
}

func TestWhoMovedFirstRulesOutWhatWouldHaveGivenTheOtherOrder(t *testing.T) {
	garchomp := knowing("Garchomp", "Tackle", "Quick Attack").withAbility("Rough Skin")
	heracross := knowing("Heracross", "Tackle").withAbility("Guts")
	pelipper := knowing("Pelipper", "Tackle").withAbility("Drizzle").withItem("Choice Scarf")
	kingdra := knowing("Kingdra", "Tackle")
	for name, c := range map[string]struct {
		own, foe Set
		move     string
		want     Order
	}{
		"a Scarf":               {garchomp, heracross.withItem("Choice Scarf"), "Tackle", FoeFirst},
		"no Scarf":              {garchomp, heracross, "Tackle", YouFirst},
		"unequal priority":      {garchomp, heracross.withItem("Choice Scarf"), "Quick Attack", EitherFirst},
		"Swift Swim or a Scarf": {pelipper, kingdra.withAbility("Swift Swim"), "Tackle", FoeFirst},
		"neither":               {pelipper, kingdra.withAbility("Sniper"), "Tackle", YouFirst},
	} {
		sc := oneOnOne(t, c.own, c.foe)
		before := sc.Hints(0).Speed
		sc.play(c.move, "Tackle")
		if after := sc.Hints(0).Speed; before.Order != EitherFirst || after.Order != c.want {
			t.Errorf("%s: %+v and then %+v, want the order %d", name, before, after, c.want)
		}
	}
}

func TestEverySpeciesAbilitiesHaveARowOfMisfits(t *testing.T) {
	for species, list := range loadSpeciesAbilities() {
		if len(list) > otherAbility {
			t.Errorf("%s has %d abilities", speciesID(species).entry().Name, len(list))
		}
	}
}

func TestTheFoesScreenLastsARangeOfTurns(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Splash"), knowing("Espeon", "Reflect").withItem("Light Clay"))
	for turn, want := range []Range{{4, 7}, {3, 6}, {2, 5}, {1, 4}, {3, 3}} {
		sc.play("Splash", "Reflect")
		if foes, own := sc.Hints(0).Timers[0].Turns, sc.Hints(1).Timers[0].Turns; foes != want || own != exactly(want.Max) {
			t.Errorf("after turn %d it has %v left, and %v to its own side, want %v", turn+1, foes, own, want)
		}
	}
}

func TestNoPlayerRepeatsAMoveThatCannotWork(t *testing.T) {
	t.Parallel()
	marked := 0
	eachPosition(t, 150, func(b *Battle, who Side, random *rand.Rand) {
		hints := b.Hints(who)
		useless := func(c Choice) bool {
			slot, ok := c.Move()
			return ok && hints.Moves[slot].Verdict.FailsAsThingsStand()
		}
		legal := b.Choices(who)
		if !slices.ContainsFunc(legal, useless) || len(slices.DeleteFunc(legal, useless)) == 0 {
			return
		}
		marked++
		for _, p := range []Player{{Difficulty: Easy}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 30}} {
			p.ReadsHints = true
			choice := p.Choose(b, who, random.Uint64())
			if !useless(choice) {
				continue
			}
			foesView := b.View(who.Foe()).Sides[who]
			used := slices.ContainsFunc(foesView.Team[foesView.Active].Moves, func(m MoveView) bool {
				return m.Name == b.sim.fighter(who).moveOf(choice).name
			})
			if used || p.Difficulty != Easy {
				t.Errorf("turn %d: %+v chose %v of %+v", b.Turn(), p, choice, hints.Moves)
			}
		}
	})
	if marked == 0 {
		t.Error("no position had such a move")
	}
}

// BenchmarkHints goes through the positions of dealt battles of six, beside the View that a panel also needs.
func BenchmarkHints(b *testing.B) {
	var positions []*Battle
	for seed := range uint64(20) {
		battle := mustBegin(b, [2][]Set{Deal(MaxTeam, seed), Deal(MaxTeam, seed+100)}, seed)
		for !isOver(battle) {
			notes := *battle.sim.log
			position := &Battle{sim: battle.sim}
			position.sim.log = &notes
			positions = append(positions, position)
			player := Player{Difficulty: Normal}
			mustStep(b, battle, [2]Choice{player.Choose(battle, 0, seed), player.Choose(battle, 1, seed)})
		}
	}
	for name, look := range map[string]func(*Battle){
		"Hints": func(position *Battle) { position.Hints(0) },
		"View":  func(position *Battle) { position.View(0) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				look(positions[i%len(positions)])
			}
		})
	}
}
