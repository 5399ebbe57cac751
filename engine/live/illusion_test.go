package live

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// The cast of these tests. Side 1 has the Illusion.
var (
	illusionFoe   = knowing("Mew", "Splash", "Glare", "Forest's Curse", "Seismic Toss")
	illusionist   = knowing("Zoroark", "Splash", "Harden").withAbility("Illusion").withTera("Fire").withLevel(90)
	illusionModel = knowing("Blissey", "Splash", "Harden").withTera("Fire")
	illusionExtra = knowing("Ditto", "Splash")
)

func TestAnIllusionCannotBeToldFromItsModel(t *testing.T) {
	tests := []struct {
		name          string
		rules         Rules
		fake, genuine []Set
		fakeChoice    Choice
		genuineChoice Choice
		firstChoice   Choice
	}{
		{
			name: "as the lead", rules: Singles,
			fake: []Set{illusionist, illusionExtra, illusionModel}, fakeChoice: UseMove(0),
			genuine: []Set{illusionModel, illusionExtra, illusionist}, genuineChoice: UseMove(0),
			firstChoice: UseMove(0),
		},
		{
			name: "from the bench", rules: Singles,
			fake: []Set{illusionExtra, illusionist, illusionModel}, fakeChoice: SwitchTo(1),
			genuine: []Set{illusionExtra, illusionModel, illusionist}, genuineChoice: SwitchTo(1),
			firstChoice: UseMove(0),
		},
		{
			name: "after team preview", rules: Rules{Preview: true},
			fake: []Set{illusionist, illusionModel}, fakeChoice: Bring(0, 1),
			genuine: []Set{illusionist, illusionModel}, genuineChoice: Bring(1, 0),
			firstChoice: Bring(0),
		},
		{
			name: "with open sheets", rules: Rules{Preview: true, OpenSheets: true},
			fake: []Set{illusionist, illusionModel}, fakeChoice: Bring(0, 1),
			genuine: []Set{illusionist, illusionModel}, genuineChoice: Bring(1, 0),
			firstChoice: Bring(0),
		},
	}
	for _, test := range tests {
		fake := sceneUnder(t, test.rules, []Set{illusionFoe}, test.fake)
		genuine := sceneUnder(t, test.rules, []Set{illusionFoe}, test.genuine)
		// So that the order of moves does not tell them apart.
		for _, sc := range []*scene{fake, genuine} {
			sc.sim.member(0, 0).stats[Speed] = 999
		}
		mustStep(t, fake.Battle, [2]Choice{test.firstChoice, test.fakeChoice})
		mustStep(t, genuine.Battle, [2]Choice{test.firstChoice, test.genuineChoice})
		for _, turn := range [][2]string{{"Glare", "Harden"}, {"Forest's Curse", "Splash"}, {"Splash", "Splash tera"}} {
			fake.play(turn[0], turn[1])
			genuine.play(turn[0], turn[1])
			wantAlike(t, "the Illusion "+test.name, fake.Battle, genuine.Battle)
		}
		if own := fake.View(1).Sides[1]; own.Team[own.Active[0].Slot].Species != "Zoroark" || own.Team[own.Active[0].LooksLike].Species != "Blissey" {
			t.Errorf("%s its own side sees %+v", test.name, own.Active)
		}
	}
}

func TestReflectTypeDoesNotSeeThroughAnIllusion(t *testing.T) {
	play := func(team ...Set) *Battle {
		sc := newScene(t, []Set{knowing("Mew", "Reflect Type")}, team)
		sc.play("Reflect Type", "Splash")
		return sc.Battle
	}
	fake, genuine := play(illusionist, illusionModel), play(illusionModel, illusionist)
	if diff := cmp.Diff(genuine.Events(), fake.Events()); diff != "" {
		t.Errorf("the events differ:\n%s", diff)
	}
	if diff := cmp.Diff(genuine.View(Nobody), fake.View(Nobody)); diff != "" {
		t.Errorf("a spectator's view differs:\n%s", diff)
	}
}

func TestABrokenIllusionTakesBackWhatItShowed(t *testing.T) {
	sc := newScene(t, []Set{illusionFoe}, []Set{illusionist.withItem("Flame Orb"), illusionModel})
	sc.play("Splash", "Harden")
	events := sc.play("Seismic Toss", "Splash tera")
	if !happened(events, "Blissey Damaged by Seismic Toss") || !happened(events, "Zoroark Unmasked Blissey") {
		t.Errorf("it broke in %q", briefs(events))
	}
	// The foe has learnt that there is a Blissey, but nothing of it.
	want := []PokemonView{{
		Species: "Blissey", Form: "Blissey", Level: 100, Types: []pokedex.Type{normal}, Percent: 100,
	}, {
		Species: "Zoroark", Form: "Zoroark", Level: 90, Types: []pokedex.Type{fire}, Percent: sc.out(1).percent(),
		Status: Burn, Seen: true, Ability: "Illusion", Item: "Flame Orb", Tera: "Fire", Terastallized: true,
		Moves: []MoveView{{Name: "Harden", Type: normal}, {Name: "Splash", Type: normal}},
	}}
	if diff := cmp.Diff(want, sc.View(0).Sides[1].Team); diff != "" {
		t.Errorf("the foe sees (-want +got):\n%s", diff)
	}
}

func TestAnIllusionThatLeavesUnbrokenIsStillBelieved(t *testing.T) {
	sc := newScene(t, []Set{illusionFoe}, []Set{illusionist, illusionExtra, illusionModel})
	sc.play("Glare", "Splash tera")
	sc.play("Splash", "Ditto")
	team := sc.View(0).Sides[1].Team
	if seems := team[0]; seems.Species != "Blissey" || seems.Status != Paralysis || !seems.Terastallized || team[2].Species != "" {
		t.Errorf("the foe sees %+v", team)
	}
	sc.play("Splash", "Blissey")
	if is := sc.View(0).Sides[1].Team[0]; is.Status != NoCondition || is.Terastallized || is.Tera != "" {
		t.Errorf("the real one comes out as %+v", is)
	}
}

func TestAnIllusionBesideItsModel(t *testing.T) {
	sc := doublesScene(t, []Set{illusionFoe, illusionFoe}, []Set{illusionist, illusionModel})
	sc.play("Seismic Toss foe1, Splash", "Splash, Harden")
	if slices.ContainsFunc(sc.Events(), func(e Event) bool { return e.Pokemon == "Zoroark" }) || sc.View(0).Sides[1].Team[0].Species != "" {
		t.Errorf("it shows in %q", briefs(sc.Events()))
	}
	sc.play("Seismic Toss foe0, Splash", "Splash, Harden")
	sc.play("Splash, Splash", "Splash, Harden")
	team := sc.View(0).Sides[1].Team
	for slot, want := range []string{"Splash", "Harden"} {
		if got := team[slot]; got.Percent != sc.sim.member(1, slot).percent() || len(got.Moves) == 0 || got.Moves[0].Name != want {
			t.Errorf("slot %d is seen as %+v", slot, got)
		}
	}
}
