package live_test

import (
	"path"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

func stagedDoubles(w *commandtest.World, first, second []live.Set) *duel {
	w.T.Helper()
	d := begin(w, w.Ash, w.Misty, options{"rules": "random-doubles"})
	d.replaceTeams(first, second)
	w.Restart()
	return d
}

// fourOut has two foes that take Ash's moves differently.
func fourOut(w *commandtest.World) *duel {
	return stagedDoubles(w,
		team(
			withTera(set("Garchomp", "Earthquake", "Dragon Claw", "Protect"), "Fire"),
			withTera(set("Raichu", "Thunderbolt", "Helping Hand"), "Water"),
			set("Snorlax", "Harden"),
		),
		team(set("Skarmory", "Harden"), set("Steelix", "Harden")))
}

func TestATurnOfDoublesIsFourTapsWithBackAtEach(t *testing.T) {
	w := commandtest.New(t)
	d := fourOut(w)
	expect.Says(t, pictured(d.panel(ash)), "What will Garchomp do?", "Earthquake would hit your Raichu", "Skarmory", "Steelix")
	expect.Equal(t, "the moves", choices(d.panel(ash))[:3], []string{"Earthquake · no effect | ×2 ⚠️", "Dragon Claw · ×½", "Protect"})

	aiming := d.tap(ash, "Dragon Claw")
	expect.Equal(t, "the targets", choices(aiming), []string{"Skarmory · ×½", "Steelix · ×½", "Your Raichu"})
	expect.Says(t, d.tap(ash, "Back"), "What will Garchomp do?")
	expect.Says(t, d.taps(ash, "Dragon Claw", "Steelix"), "What will Raichu do?", "**Dragon Claw** on Steelix")
	expect.Says(t, d.tap(ash, "Back"), "What will Garchomp do?")
	expect.Equal(t, "Raichu's targets", choices(d.taps(ash, "Dragon Claw", "Steelix", "Thunderbolt")),
		[]string{"Skarmory · ×2", "Steelix · no effect", "Your Garchomp · no effect"})
	expect.Says(t, d.tap(ash, "Skarmory"), "Waiting for your foe", "**Thunderbolt** on Skarmory")
	expect.Says(t, d.Current(d.card), "**ash** has chosen")

	expect.Says(t, d.tap(ash, "Back"), "What will Raichu do?")
	expect.Hides(t, d.taps(misty, "Harden", "Harden"), "Turn 2")
	expect.Says(t, d.tap(ash, "Helping Hand"), "Turn 2", "Helping Hand", "Dragon Claw")
}

func TestATapThatComesTwiceDoesNotChooseForThePartner(t *testing.T) {
	w := commandtest.New(t)
	d := fourOut(w)
	panel := d.panel(ash)
	w.Ash.Press(panel, "Protect")
	expect.Says(t, w.Ash.Press(panel, "Protect"), "What will Raichu do?")
}

func TestADraftThatNoButtonLeadsToChangesNothing(t *testing.T) {
	w := commandtest.New(t)
	d := fourOut(w)
	panel := d.panel(ash)
	start := path.Dir(panel.Rows[1].Components[0].CustomID) + "/"
	for _, draft := range []string{"4", "6", "129", "17", "512", "4104", "2147483649", "4294967295"} {
		exchange := w.Ash.Must(w.Ash.PressID(panel, start+draft))
		if state := string(d.room().State); strings.Contains(state, "drafts") || exchange.Message == nil {
			t.Errorf("draft %s is taken", draft)
		}
	}
}

func TestOnlyOneOfAPairCanTerastallize(t *testing.T) {
	w := commandtest.New(t)
	d := fourOut(w)
	second := d.taps(ash, "Tera", "Protect")
	expect.Says(t, second, "Protect with Tera")
	expect.Equal(t, "Raichu's Tera is closed", second.Rows[0].Components[0].Disabled, true)
	d.taps(ash, "Back", "Tera", "Protect", "Tera", "Helping Hand")
	d.taps(misty, "Harden", "Harden")
	own := d.battle().View(ash).Sides[ash].Team
	expect.Equal(t, "who has Terastallized", []bool{own[0].Terastallized, own[1].Terastallized}, []bool{false, true})
}

func TestTheClockCompletesAHalfMadeTurn(t *testing.T) {
	w := commandtest.New(t)
	d := fourOut(w)
	d.taps(ash, "Dragon Claw", "Your Raichu", "Thunderbolt")
	d.taps(misty, "Harden", "Harden")
	w.Restart()
	expect.Says(t, d.panel(ash), "Aim Raichu's Thunderbolt")
	d.runOut()
	var aims []live.Target
	for _, e := range d.battle().Events() {
		if e.Kind == live.UsedMove && e.Side == ash {
			aims = append(aims, e.Target)
		}
	}
	expect.Equal(t, "the targets, Raichu's first", aims, []live.Target{live.AtFoe(0), live.AtOwn(1)})
	expect.Says(t, d.panel(ash), "Too late!")
}

func TestAgainstOneFoeNoTargetIsAskedAndThePartnerCanStillBeAimedAt(t *testing.T) {
	w := commandtest.New(t)
	d := stagedDoubles(w,
		team(set("Tauros", "Tackle"), set("Chansey", "Harden", "Heal Pulse")),
		team(weakling("Metapod"), set("Steelix", "Harden")))
	d.taps(ash, "Tackle", "Metapod", "Harden")
	expect.Says(t, d.taps(misty, "Harden", "Harden"), "What will Steelix do?", "your last Pokémon")

	expect.Says(t, d.tap(ash, "Tackle"), "**Tackle** on Steelix", "What will Chansey do?")
	expectChoices(t, d.tap(ash, "Heal Pulse"), "Steelix", "Your Tauros")
	expect.Says(t, d.taps(ash, "Back", "Back", "Aim at partner"), "What will Tauros use on your Chansey?")
	expect.Says(t, d.tap(ash, "Tackle"), "**Tackle** on your Chansey")
	d.tap(ash, "Harden")
	expect.Says(t, d.tap(misty, "Harden"), "Turn 3")
}

func TestTwoAreReplacedAtOnce(t *testing.T) {
	for name, test := range map[string]struct {
		bench []live.Set
		says  string
		taps  []string
	}{
		"by one":       {team(weakling("Weedle")), "Only one can come in", []string{"Weedle"}},
		"by two":       {team(weakling("Weedle"), weakling("Wurmple")), "The other replaces Kakuna", []string{"Wurmple"}},
		"out of three": {team(weakling("Weedle"), weakling("Wurmple"), weakling("Pichu")), "who replaces Metapod", []string{"Pichu", "Weedle"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := commandtest.New(t)
			d := stagedDoubles(w,
				team(set("Tauros", "Hyper Voice"), set("Chansey", "Harden")),
				append(team(weakling("Metapod"), weakling("Kakuna")), test.bench...))
			d.taps(ash, "Hyper Voice", "Harden")
			expect.Says(t, d.taps(misty, "Harden", "Harden"), "Both of yours have fainted", test.says)
			expect.Says(t, d.panel(ash), "Your foe is choosing")
			expect.Says(t, d.taps(misty, test.taps...), "Turn 2", "What will "+test.taps[0]+" do?")
		})
	}
}

func TestWhenTwoMustLeaveAndOneCanComeInThePlayerChoosesForWhom(t *testing.T) {
	// U-turn sets off Cotton Down, which sets off the partner's Eject Pack.
	chansey, eldegoss := set("Chansey", "Harden"), set("Eldegoss", "Harden")
	chansey.Item, eldegoss.Ability = "Eject Pack", "Cotton Down"
	for leaver, out := range map[string]string{
		"Jolteon": "**Snorlax** 100%, **Chansey** 100%",
		"Chansey": "**Jolteon** 100%, **Snorlax** 100%",
	} {
		t.Run(leaver, func(t *testing.T) {
			d := stagedDoubles(commandtest.New(t),
				team(set("Jolteon", "U-turn"), chansey, set("Snorlax", "Harden")),
				team(eldegoss, set("Steelix", "Harden")))
			d.taps(misty, "Harden", "Harden")
			expect.Says(t, d.taps(ash, "U-turn", "Eldegoss", "Harden"), "Both of yours are switching out", "Only one can come in")
			expect.Says(t, d.tap(ash, "Snorlax · 100% · for "+leaver), out)
		})
	}
}

func TestASwitchInMidTurnAndALockedPartner(t *testing.T) {
	w := commandtest.New(t)
	d := stagedDoubles(w,
		team(set("Snorlax", "Hyper Beam"), set("Jolteon", "U-turn"), set("Chansey", "Harden")),
		team(set("Skarmory", "Harden"), set("Steelix", "Harden")))
	d.taps(misty, "Harden", "Harden")
	expect.Says(t, d.taps(ash, "Hyper Beam", "Steelix", "U-turn", "Steelix"), "Jolteon is switching out", "the turn goes on")
	expect.Says(t, d.tap(ash, "Chansey"), "What will Chansey do?", "Snorlax: **Recharge**")
	expect.Says(t, d.tap(ash, "Harden"), "Waiting for your foe")
}

func TestOpenSheetsAndBringingFour(t *testing.T) {
	w := commandtest.New(t)
	d := begin(w, w.Ash, w.Misty, options{"rules": "vgc"})
	sheet := d.tap(ash, "Info")
	for _, s := range d.battle().Team(misty) {
		expect.Says(t, sheet, append([]string{s.Ability, s.Item, "Tera\u00a0" + s.Tera}, s.Moves...)...)
	}
	names := choices(d.tap(ash, "Back"))
	for i, prompt := range []string{"first lead", "second lead", "two more", "the last"} {
		expect.Says(t, d.panel(ash), "Bring 4 of your 6", prompt)
		d.tap(ash, names[5-i])
	}
	expect.Says(t, d.panel(ash), "You lead with **"+names[5]+"** and **"+names[4]+"**")
	d.taps(misty, choices(d.panel(misty))[:4]...)
	expect.Says(t, d.panel(ash), "What will "+names[5]+" do?")
}

func TestARevivedPartnerWhosePlaceIsEmptyComesStraightOut(t *testing.T) {
	d := stagedDoubles(commandtest.New(t),
		team(set("Pawmot", "Revival Blessing", "Harden"), weakling("Metapod")),
		team(set("Tauros", "Tackle", "Harden"), set("Steelix", "Harden")))
	d.taps(ash, "Harden", "Harden")
	d.taps(misty, "Tackle", "Metapod", "Harden")
	d.tap(ash, "Revival Blessing")
	d.taps(misty, "Harden", "Harden")
	expect.Says(t, d.panel(ash), "Pawmot can revive a teammate")
	expect.Hides(t, d.panel(ash), "bench")
	expect.Says(t, d.tap(ash, "Metapod"), "Turn 3")
	expect.Says(t, d.tap(ash, "Harden"), "What will Metapod do?")
}

func TestAStatusMoveIsNotMarkedWithAMultiplier(t *testing.T) {
	d := stagedDoubles(commandtest.New(t),
		team(set("Mew", "Thunder Wave"), set("Onix", "Harden")),
		team(set("Sandshrew", "Harden"), set("Kakuna", "Harden")))
	expect.Equal(t, "the move", choices(d.panel(ash))[0], "Thunder Wave · no effect | ✓")
}
