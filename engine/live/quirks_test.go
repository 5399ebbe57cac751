package live

import (
	"slices"
	"testing"
)

// These are rulings of Showdown's that random battles hardly ever come to.

func TestThePlainlyFasterOfTwoBouncesAHazard(t *testing.T) {
	bearer := func(species string) Set { return knowing(species, "Splash").withAbility("Magic Bounce") }
	sc := doublesScene(t,
		[]Set{knowing("Mew", "Spikes"), knowing("Ditto", "Splash")},
		[]Set{bearer("Xatu").withItem("Choice Scarf"), bearer("Espeon")})
	events := sc.play("Spikes, Splash", "Splash, Splash")
	i := slices.IndexFunc(events, func(e Event) bool { return e.Kind == UsedMove && e.Cause.Ability == "Magic Bounce" })
	if i < 0 || events[i].Pokemon != "Espeon" {
		t.Errorf("Espeon should send it back: %q", briefs(events))
	}
}

func TestASubstituteLosesTheHalfPointsOfMetalBurst(t *testing.T) {
	// Each Night Shade does 59 and comes back as 88.5. Two of those are just enough for a substitute of 177.
	wall := knowing("Wailord", "Substitute", "Night Shade").withLevel(59)
	sc := oneOnOne(t, knowing("Shuckle", "Metal Burst", "Splash"), wall)
	sc.play("Splash", "Substitute")
	sc.out(1).condition(Substitute).amount = 177
	for _, stands := range []bool{true, false} {
		if events := sc.play("Metal Burst", "Night Shade"); sc.out(1).has(Substitute) != stands {
			t.Fatalf("the substitute stands: %t, after %q", !stands, briefs(events))
		}
	}
}

func TestPressureTakesNothingFromAMoveWithNoTarget(t *testing.T) {
	sc := doublesScene(t,
		[]Set{knowing("Slowbro", "Tera Blast"), knowing("Abra", "Splash").withLevel(5)},
		[]Set{knowing("Mewtwo", "Seismic Toss").withAbility("Pressure"), knowing("Ditto", "Splash")})
	sc.play("Tera Blast own1, Splash", "Seismic Toss foe1, Splash")
	if m := sc.out(0).moves[0]; m.pp != m.maxPP-1 {
		t.Errorf("Tera Blast has %d of %d PP", m.pp, m.maxPP)
	}
}
