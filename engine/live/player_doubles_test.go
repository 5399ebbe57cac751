package live

import (
	"slices"
	"testing"
)

// normalsOpening returns the normal player's first moves with a built team, once each side has led with its first two.
func normalsOpening(t *testing.T, own, foes []Set) (left, right Choice) {
	t.Helper()
	sc := sceneUnder(t, builtDoubles, own, foes)
	mustStep(t, sc.Battle, [2]Choice{Bring(0, 1), Bring(0, 1)})
	choice := Player{Difficulty: Normal}.Choose(sc.Battle, 0, 1)
	return choice.At(0), choice.At(1)
}

func TestNormalDoesNotKnockOneFoeOutTwice(t *testing.T) {
	own := []Set{knowing("Starmie", "Scald"), knowing("Blastoise", "Scald")}
	if left, right := normalsOpening(t, own, splashing("Charmander", "Arcanine")); left.Target() == right.Target() {
		t.Errorf("it chose %v and %v", left, right)
	}
}

func TestNormalSetsTrickRoomOnce(t *testing.T) {
	own := []Set{knowing("Slowbro", "Trick Room", "Swift"), knowing("Bronzong", "Trick Room", "Swift")}
	if left, right := normalsOpening(t, own, splashing("Aerodactyl", "Crobat")); left == right {
		t.Errorf("both chose %v", left)
	}
}

func TestNormalFakesOutEachFoeOnce(t *testing.T) {
	own := []Set{knowing("Persian", "Fake Out"), knowing("Ambipom", "Fake Out")}
	if left, right := normalsOpening(t, own, splashing("Mew", "Registeel")); left.Target() == right.Target() {
		t.Errorf("it chose %v and %v", left, right)
	}
}

func TestNormalBringsAMegaAndLeadsWithFakeOut(t *testing.T) {
	own := []Set{
		knowing("Raticate", "Body Slam"), knowing("Furret", "Body Slam"), knowing("Sentret", "Body Slam"),
		knowing("Persian", "Body Slam", "Fake Out"), knowing("Beedrill", "Poison Jab").withItem("Beedrillite"),
	}
	rules := builtDoubles
	rules.Bring = 3
	foes := []Set{knowing("Tauros", "Body Slam"), knowing("Dodrio", "Body Slam"), knowing("Mew", "Swift")}
	sc := sceneUnder(t, rules, own, foes)
	got := Player{Difficulty: Normal}.Choose(sc.Battle, 0, 1).Brought()
	if !slices.Contains(got, 4) || !slices.Contains(got[:2], 3) {
		t.Errorf("it brought %v, want Beedrill, and Persian in front", got)
	}
}

func TestNormalDrawsAttacksFromAPartnerThatWouldFaint(t *testing.T) {
	own := []Set{knowing("Sylveon", "Swift", "Follow Me"), knowing("Goodra", "Dazzling Gleam")}
	foes := []Set{knowing("Garchomp", "Dragon Claw"), knowing("Haxorus", "Dragon Claw")}
	if left, _ := normalsOpening(t, own, foes); left != UseMove(1) {
		t.Errorf("it chose %v, want Follow Me", left)
	}
}
