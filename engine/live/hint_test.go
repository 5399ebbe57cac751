package live

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// moveHint returns side 0's first hint for a move of its first position.
func (sc *scene) moveHint(slot int) MoveHint { return sc.Hints(0).Own[0].Moves[slot][0] }

func (sc *scene) speedHint() SpeedHint { return sc.Hints(0).Own[0].Speed[0] }

// builtScene plays one against one under rules with team preview.
func builtScene(t *testing.T, rules Rules, first, second Set) *scene {
	t.Helper()
	rules.Preview = true
	sc := sceneUnder(t, rules, []Set{first}, []Set{second})
	if hints := sc.Hints(0); hints.Own != nil {
		t.Errorf("there are hints at team preview: %+v", hints)
	}
	mustStep(t, sc.Battle, [2]Choice{Bring(0), Bring(0)})
	return sc
}

func wantHint(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestHintFigures(t *testing.T) {
	sc := oneOnOne(t,
		knowing("Mew", "Seismic Toss", "Thunder", "Low Kick", "Rain Dance"),
		knowing("Blissey", "Splash").withAbility("Natural Cure"))
	sc.play("Rain Dance", "Splash")
	// Blissey has 672 HP, and weighs 46.8 kg.
	wantHint(t, "Seismic Toss", sc.moveHint(0), MoveHint{
		Name: "Seismic Toss", Target: AtFoe(0), Type: fighting, Damaging: true, Multiplier: 1,
		Accuracy: exactly(100), Damage: exactly(14),
	})
	wantHint(t, "Thunder's accuracy", sc.moveHint(1).Accuracy, exactly(100))
	wantHint(t, "Low Kick", []any{sc.moveHint(2).Power, sc.moveHint(2).Multiplier}, []any{exactly(60), 2.0})
	wantHint(t, "Rain Dance's target", sc.moveHint(3).Target, NoTarget)
}

func TestHintsDescribeTheHitOfAMoveThatComesLater(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Solar Beam", "Future Sight", "Counter", "Sucker Punch"), knowing("Mew", "Splash"))
	for slot := range MaxMoves {
		if hint := sc.moveHint(slot); hint.Verdict != Works || hint.Damage.Max < 10 {
			t.Errorf("%+v", hint)
		}
	}
}

func TestRoarWorksWhileTheFoeHasATeammate(t *testing.T) {
	foes := []Set{knowing("Blissey", "Splash"), knowing("Onix", "Splash")}
	for size, want := range map[int]Verdict{1: NoEffect, 2: Works} {
		sc := sceneUnder(t, Singles, []Set{knowing("Mew", "Roar")}, foes[:size])
		wantHint(t, "Roar", sc.moveHint(0).Verdict, want)
	}
}

func TestAnAbilityThatASpeciesMustHaveIsKnownAtOnce(t *testing.T) {
	hint := oneOnOne(t, knowing("Mew", "Earthquake"), knowing("Rotom (Wash)", "Splash").withAbility("Levitate")).moveHint(0)
	if hint.Verdict != NoEffect || hint.Multiplier != 0 || hint.Failure.Cause.Ability != "Levitate" {
		t.Errorf("%+v", hint)
	}
}

func TestAMoveHasNoEffectOnceTheAbilityThatStopsItHasShown(t *testing.T) {
	for ability, move := range map[string]string{
		"Levitate": "Earthquake", "Volt Absorb": "Thunderbolt", "Sap Sipper": "Spore", "Magic Bounce": "Spikes",
	} {
		sc := oneOnOne(t, knowing("Mew", move), knowing("Blissey", "Splash").withAbility(ability))
		before := sc.moveHint(0)
		sc.play(move, "Splash")
		after := sc.moveHint(0)
		blamed := after.Failure.Kind == Unaffected && after.Failure.Cause.Ability == ability
		if before.Verdict != Works || after.Verdict != NoEffect || !blamed {
			t.Errorf("%s on %s: %+v and then %+v", move, ability, before, after)
		}
	}
}

func TestHintsLearnFromWhatDoesNotHappen(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Thunder Shock", "Poltergeist"), knowing("Lanturn", "Splash").withAbility("Water Absorb"))
	if hint := sc.moveHint(0); hint.Verdict != MayNotWork || !slices.Equal(hint.StoppedBy, []string{"Volt Absorb"}) {
		t.Errorf("before it is tried: %+v", hint)
	}
	for slot, want := range []Verdict{Works, NoEffect} {
		sc.play(sc.Team(0)[0].Moves[slot], "Splash")
		if hint := sc.moveHint(slot); hint.Verdict != want {
			t.Errorf("after it is tried: %+v", hint)
		}
	}

	sc = oneOnOne(t, knowing("Mew", "Splash"), knowing("Gyarados", "Splash").withAbility("Moxie"))
	wantHint(t, "a Gyarados that came out in silence", sc.Hints(0).Foes[0].Abilities, []string{"Moxie"})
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
		{own: knowing("Slowbro", "Encore"), foe: garchomp, want: NeedsFoeFirst},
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
		if hint := sc.moveHint(0); hint.Verdict != c.want {
			t.Errorf("%s against %s has the verdict %d, want %d", hint.Name, c.foe.Species, hint.Verdict, c.want)
		}
	}
}

func TestDoublesHaveAHintForEachTarget(t *testing.T) {
	sc := doublesScene(t,
		[]Set{knowing("Mew", "Earthquake", "Thunderbolt", "Helping Hand", "Rock Slide"), knowing("Pidgeot", "Splash")},
		[]Set{knowing("Gyarados", "Splash").withAbility("Moxie"), knowing("Raichu", "Splash").withAbility("Static")})
	type brief struct {
		Target    Target
		Spread    bool
		Verdict   Verdict
		StoppedBy []string
	}
	rod := []string{"Lightning Rod"}
	for slot, want := range [][]brief{
		{{AtFoe(0), true, NoEffect, nil}, {AtFoe(1), true, Works, nil}, {AtOwn(1), true, NoEffect, nil}},
		{{AtFoe(0), false, MayNotWork, rod}, {AtFoe(1), false, MayNotWork, rod}, {AtOwn(1), false, MayNotWork, rod}},
		{{AtOwn(1), false, Works, nil}},
		{{AtFoe(0), true, Works, nil}, {AtFoe(1), true, Works, nil}},
	} {
		var got []brief
		for _, hint := range sc.Hints(0).Own[0].Moves[slot] {
			got = append(got, brief{hint.Target, hint.Spread, hint.Verdict, hint.StoppedBy})
		}
		wantHint(t, sc.Team(0)[0].Moves[slot], got, want)
	}
}

func TestHintsWithTeraOrMegaArmed(t *testing.T) {
	foe := knowing("Gengar", "Splash").withAbility("Cursed Body")
	sc := oneOnOne(t, knowing("Mew", "Tera Blast").withTera("Dark"), foe)
	plain, tera := sc.moveHint(0), sc.HintsWith(0, Wait.WithTera()).Own[0].Moves[0][0]
	if plain.Verdict != NoEffect || tera.Multiplier != 2 {
		t.Errorf("Tera Blast is %+v, and with Tera %+v", plain, tera)
	}
	wantHint(t, "a Mega Evolution that is not allowed", sc.HintsWith(0, Wait.WithMega()), sc.Hints(0))

	sc = oneOnOne(t, knowing("Salamence", "Return").withItem("Salamencite"), foe)
	armed := sc.HintsWith(0, UseMove(0).WithMega()).Own[0]
	if hint := armed.Moves[0][0]; hint.Type != flying || hint.Verdict != Works || armed.Speed[0].Own <= sc.speedHint().Own {
		t.Errorf("with Mega Evolution: %+v", armed)
	}
}

func TestAnIllusionIsHintedAsItWasShown(t *testing.T) {
	own := []Set{knowing("Mew", "Psychic", "Earthquake")}
	pidgeot := knowing("Pidgeot", "Splash").withAbility("Keen Eye")
	zoroark := knowing("Zoroark", "Splash").withAbility("Illusion")
	masked, itself := newScene(t, own, []Set{zoroark, pidgeot}), newScene(t, own, []Set{pidgeot, zoroark})
	wantHint(t, "the hints", masked.Hints(0), itself.Hints(0))
}

func TestABuiltSetMayHaveAnyTrainingAndOpenSheetsSettleTheRest(t *testing.T) {
	own, foe := knowing("Mew", "Earthquake"), knowing("Bronzong", "Splash").withAbility("Heatproof").withItem("Leftovers")
	closed, open := builtScene(t, Rules{}, own, foe), builtScene(t, Rules{OpenSheets: true}, own, foe)
	// Its base Speed is 33. That is 63 with nothing and a nature against it, and 181 with everything.
	wantHint(t, "Speed with open sheets", open.speedHint().Foe, Range{63, 181})
	wantHint(t, "Speed without", closed.speedHint().Foe, Range{63, 271})
	wantHint(t, "the verdicts", []Verdict{closed.moveHint(0).Verdict, open.moveHint(0).Verdict}, []Verdict{MayNotWork, Works})
	if wide, narrow := closed.moveHint(0).Damage, open.moveHint(0).Damage; wide.Min >= narrow.Min {
		t.Errorf("the damage is %v with room for a Shuca Berry, and %v without", wide, narrow)
	}
}

func TestWhoIsFaster(t *testing.T) {
	sc := oneOnOne(t,
		knowing("Mew", "Tailwind", "Glare", "Trick Room"),
		knowing("Kingdra", "Splash", "Rain Dance").withAbility("Sniper"))
	both := []SpeedChange{{0, "Tailwind", true}, {1, "paralysis", false}}
	for _, step := range []struct {
		own, foes string
		want      SpeedHint
	}{
		{"", "", SpeedHint{
			Order: EitherFirst, Usual: YouFirst, Own: 257, Foe: Range{227, 340}, DependsOn: []string{"Choice Scarf"},
		}},
		// It went second, so it has no Choice Scarf.
		{"Tailwind", "Splash", SpeedHint{Order: YouFirst, Usual: YouFirst, Own: 514, Foe: exactly(227), Changes: both[:1]}},
		// Rain lets Swift Swim in.
		{"Glare", "Rain Dance", SpeedHint{Order: YouFirst, Usual: YouFirst, Own: 514, Foe: Range{113, 227}, Changes: both}},
		{"Trick Room", "Splash", SpeedHint{
			Order: FoeFirst, Usual: FoeFirst, Own: 514, Foe: Range{113, 227}, Changes: both, TrickRoom: true,
		}},
	} {
		if step.own != "" {
			sc.play(step.own, step.foes)
		}
		wantHint(t, "after "+step.own, sc.speedHint(), step.want)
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
		before := sc.speedHint()
		sc.play(c.move, "Tackle")
		if after := sc.speedHint(); before.Order != EitherFirst || after.Order != c.want {
			t.Errorf("%s: %+v and then %+v, want the order %d", name, before, after, c.want)
		}
	}
}

func TestWhoMovedFirstNarrowsABuiltSetsSpeed(t *testing.T) {
	foe := knowing("Garchomp", "Splash").withAbility("Rough Skin")
	sc := builtScene(t, Rules{OpenSheets: true}, knowing("Mew", "Splash"), foe)
	wantHint(t, "before", sc.speedHint(), SpeedHint{Order: EitherFirst, Usual: EitherFirst, Own: 257, Foe: Range{188, 333}})
	sc.play("Splash", "Splash")
	wantHint(t, "after", sc.speedHint(), SpeedHint{
		Order: EitherFirst, Usual: FoeFirst, Own: 257, Foe: Range{257, 333}, DependsOn: []string{"exactly your Speed"},
	})
}

func TestEverySpeciesAbilitiesHaveARowOfSpeeds(t *testing.T) {
	for _, species := range speciesFigures {
		if len(species.abilities) > mostAbilities {
			t.Errorf("%s has %d abilities", species.name, len(species.abilities))
		}
	}
}

func TestWhatAFoesItemMayExtendLastsARangeOfTurns(t *testing.T) {
	for move, item := range map[string]string{
		"Reflect": "Light Clay", "Rain Dance": "Damp Rock", "Misty Terrain": "Terrain Extender",
	} {
		sc := oneOnOne(t, knowing("Mew", "Splash"), knowing("Espeon", move).withItem(item))
		for turn, want := range []Range{{4, 7}, {3, 6}, {2, 5}, {1, 4}, {3, 3}} {
			sc.play("Splash", move)
			if foes, own := sc.Hints(0).Timers[0].Turns, sc.Hints(1).Timers[0].Turns; foes != want || own != exactly(want.Max) {
				t.Errorf("after turn %d %s has %v left, and %v to its own side, want %v", turn+1, move, foes, own, want)
			}
		}
	}
}

func TestHintsListTimersInOrder(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Trick Room", "Spore"), knowing("Jolteon", "Tailwind", "Perish Song"))
	sc.play("Trick Room", "Perish Song")
	sc.play("Spore", "Tailwind")
	wantHint(t, "the timers", sc.Hints(0).Timers, []Timer{
		{Nobody, NoPosition, TrickRoom, exactly(3)},
		{0, 0, PerishSong, exactly(2)},
		{1, 0, Sleep, Range{0, 2}},
		{1, 0, PerishSong, exactly(2)},
	})
}
