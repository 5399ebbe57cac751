package live

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestWhatEachSideKnowsOfAPokemon(t *testing.T) {
	mew := knowing("Mew", "Surf", "Seismic Toss", "Thunderbolt", "Recover")
	sc := newScene(t,
		[]Set{mew.withAbility("Synchronize").withItem("Leftovers").withTera("Dark"), knowing("Ditto", "Transform")},
		[]Set{knowing("Golem", "Seismic Toss")},
	)
	sc.play("Seismic Toss", "Seismic Toss")

	public := PokemonView{
		Species: "Mew", Form: "Mew", Level: 100, Types: []pokedex.Type{psychic}, Percent: 79, Seen: true, Item: "Leftovers",
		Moves: []MoveView{{Name: "Seismic Toss", Type: fighting}},
	}
	for _, viewer := range []Side{1, Nobody} {
		if diff := cmp.Diff([]PokemonView{public, {Percent: 100}}, sc.View(viewer).Sides[0].Team); diff != "" {
			t.Errorf("side %d sees (-want +got):\n%s", viewer, diff)
		}
	}

	own := public
	own.Ability, own.Tera = "Synchronize", "Dark"
	own.HP = 362 - 100 + 362/16
	own.Stats = [...]int{362, 257, 257, 257, 257, 257}
	own.Moves = []MoveView{
		{Name: "Surf", Type: water, PP: 24, MaxPP: 24, Damaging: true},
		{Name: "Seismic Toss", Type: fighting, PP: 31, MaxPP: 32, Damaging: true},
		{Name: "Thunderbolt", Type: electric, PP: 24, MaxPP: 24, Damaging: true},
		{Name: "Recover", Type: normal, PP: 8, MaxPP: 8},
	}
	if diff := cmp.Diff(own, sc.View(0).Sides[0].Team[0]); diff != "" {
		t.Errorf("its own side sees (-want +got):\n%s", diff)
	}
}

func TestOpenSheetsShowAllButTheSpread(t *testing.T) {
	team := []Set{knowing("Zacian", "Iron Head").withAbility("Intrepid Sword").withItem("Rusted Sword").withTera("Dark")}
	want := PokemonView{
		Species: "Zacian", Form: speciesZacianCrowned.name(), Level: 100, Types: []pokedex.Type{fairy, steel}, Percent: 100,
		Ability: "Intrepid Sword", Item: "Rusted Sword", Tera: "Dark", Moves: []MoveView{{Name: "Behemoth Blade", Type: steel}},
	}
	sc := sceneUnder(t, Rules{Preview: true, OpenSheets: true}, team, team)
	if diff := cmp.Diff(want, sc.View(0).Sides[1].Team[0]); diff != "" {
		t.Errorf("the foe sees (-want +got):\n%s", diff)
	}
}

func TestArceusIsSeenWithTheTypeOfItsPlate(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Mew", "Splash")},
		[]Set{knowing("Arceus", "Splash").withAbility("Multitype").withItem("Flame Plate"), knowing("Ditto", "Splash")},
	)
	for _, next := range []string{"Splash", "Ditto"} {
		sc.play("Splash", next)
		for viewer := range Nobody + 1 {
			if seen := sc.View(viewer).Sides[1].Team[0]; seen.Form != "Arceus (Fire)" || !slices.Equal(seen.Types, []pokedex.Type{fire}) {
				t.Errorf("after %s side %d sees %+v", next, viewer, seen)
			}
		}
	}
}

func TestEveryoneSeesAPokemonChargeHideAndRecharge(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Dig", "Hyper Beam"), knowing("Shuckle", "Splash"))
	for _, turn := range []struct {
		move string
		want []Condition
	}{{"Dig", []Condition{Charging, Underground}}, {"Dig", nil}, {"Hyper Beam", []Condition{Recharging}}, {"Continue", nil}} {
		sc.play(turn.move, "Splash")
		if got := sc.View(Nobody).Sides[0].Active[0].Volatiles; !slices.Equal(got, turn.want) {
			t.Errorf("after %s it has %v, want %v", turn.move, got, turn.want)
		}
	}
}

func TestABerryThatIsChewedAgainIsNotHeld(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Super Fang"), knowing("Tauros", "Splash").withAbility("Cud Chew").withItem("Sitrus Berry"))
	sc.play("Super Fang", "Splash")
	sc.play("Super Fang", "Splash")
	sc.play("Super Fang", "Splash")
	if seen := sc.View(0).Sides[1].Team[0]; seen.Item != "" || seen.Ability != "Cud Chew" {
		t.Errorf("it is seen as %+v after %q", seen, briefs(sc.Events()))
	}
}

func TestTheViewSaysWhyAMoveIsNotOffered(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 200, func(b *Battle, random *rand.Rand) {
		for ; !isOver(b) && !t.Failed(); mustStep(t, b, anyChoices(random, b)) {
			own, offered := b.View(0).Sides[0], b.Offered(0)
			for position, active := range own.Active {
				member := own.Team[active.Slot]
				if b.sim.asking != askingMoves || member.HP == 0 || slices.Contains(active.Volatiles, Commanding) {
					continue
				}
				for slot, move := range member.Moves {
					// A rampage goes on with no PP.
					looksLegal := move.Forbidden == Cause{} && (move.PP > 0 || move.Name == active.Locked)
					isOffered := slices.ContainsFunc(offered, func(c Choice) bool { return c.At(position).Plain() == UseMove(slot) })
					if isOffered != looksLegal {
						t.Errorf("offered is %v for %+v", isOffered, move)
					}
				}
			}
		}
	})
}

func TestLookingChangesNothing(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 100, func(b *Battle, random *rand.Rand) {
		for ; !isOver(b); mustStep(t, b, anyChoices(random, b)) {
			for who := range Nobody {
				b.View(who)
				b.Offered(who)
			}
		}
		if !sameBattle(b, storedAndLoaded(t, b)) {
			t.Error("the battle differs from one that nobody looked at")
		}
	})
}
