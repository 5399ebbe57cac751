package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Some of a battle is played, and then played again with what side 1 had not shown changed. Side 0 and a spectator
// must see no difference at any step.
func TestHiddenThingsChangeNothingThatOthersSee(t *testing.T) {
	t.Parallel()
	changed := 0
	eachWildBattle(t, 1000, func(b *Battle, random *rand.Rand) {
		for steps := random.IntN(12); steps > 0 && !isOver(b); steps-- {
			mustStep(t, b, anyChoices(random, b))
		}
		// Transform shows its user the foe's moves.
		if slices.ContainsFunc(b.Events(), func(e Event) bool { return e.Kind == Transformed }) {
			return
		}
		teams := b.replay.Teams
		disguised := [2][]Set{teams[0], disguise(b, random)}
		if !reflect.DeepEqual(teams, disguised) {
			changed++
		}

		original, other := mustBegin(t, teams, b.replay.Seed), mustBegin(t, disguised, b.replay.Seed)
		for _, choices := range b.replay.Choices {
			mustStep(t, original, choices)
			mustStep(t, other, choices)
			seen := func(b *Battle) []any { return []any{b.Events(), b.View(0), b.View(Nobody), b.Choices(0)} }
			if !reflect.DeepEqual(seen(original), seen(other)) {
				t.Errorf("on turn %d:\n%s", original.Turn(), cmp.Diff(seen(original), seen(other)))
				return
			}
		}
	})
	if changed == 0 {
		t.Error("nothing was disguised")
	}
}

// disguise returns side 1's team with others in place of the Pokémon that have not come out, and of the moves that have
// not been chosen.
func disguise(b *Battle, random *rand.Rand) []Set {
	team := b.Team(1)
	var chosen [MaxMoves]bool
	for _, choices := range b.replay.Choices {
		if choices[1] == Struggle {
			return team // Another move might have been usable.
		}
		if slot, ok := choices[1].Move(); ok {
			chosen[slot] = true
		}
	}
	for slot, known := range b.View(0).Sides[1].Team {
		stranger := wildSet(random, pokedex.Embedded().Number(1+random.IntN(1025)).Name)
		if known.Species == "" && !slices.ContainsFunc(team, func(set Set) bool { return set.Species == stranger.Species }) {
			team[slot] = stranger
		}
		for i, move := range stranger.Moves {
			if !chosen[i] && !slices.Contains(team[slot].Moves, move) {
				team[slot].Moves[i] = move
			}
		}
	}
	return team
}

func TestSecretsStaySecretUntilTheyAct(t *testing.T) {
	plain := knowing("Snorlax", "Reflect", "Tackle")
	seen := func(foe Set) []any {
		sc := oneOnOne(t, knowing("Mew", "Earthquake", "Surf", "Splash"), foe)
		sc.play("Splash", "Reflect")
		return []any{sc.Events(), sc.View(0), sc.View(Nobody)}
	}
	for _, foe := range []Set{
		plain.withAbility("Levitate"), plain.withAbility("Water Absorb"), plain.withAbility("Wonder Guard"),
		plain.withAbility("Sturdy"), plain.withAbility("Huge Power"), plain.withItem("Choice Band"),
		plain.withItem("Light Clay"), plain.withItem("Leftovers"), plain.withItem("Focus Sash"),
	} {
		if diff := cmp.Diff(seen(plain), seen(foe)); diff != "" {
			t.Errorf("%s %s shows:\n%s", foe.Ability, foe.Item, diff)
		}
	}

	// Neither does the length of a sleep or of a rampage show.
	after := func(kind draw, value int) []any {
		sc := oneOnOne(t, knowing("Shuckle", "Spore"), knowing("Snorlax", "Outrage"))
		sc.dice.script[kind] = []int{value}
		sc.play("Spore", "Outrage")
		return []any{sc.Events(), sc.View(0), sc.View(1)}
	}
	for _, kind := range []draw{drawSleep, drawRampage} {
		if diff := cmp.Diff(after(kind, 0), after(kind, 1)); diff != "" {
			t.Errorf("draw %d shows:\n%s", kind, diff)
		}
	}
}

func TestWhatEachSideKnowsOfAPokemon(t *testing.T) {
	sc := newScene(t,
		[]Set{
			knowing("Mew", "Surf", "Seismic Toss", "Thunderbolt", "Recover").withAbility("Synchronize").withItem("Leftovers"),
			knowing("Ditto", "Transform"),
		},
		[]Set{knowing("Golem", "Seismic Toss")},
	)
	sc.play("Seismic Toss", "Seismic Toss")

	public := PokemonView{
		Species: "Mew", Level: 100, Types: []pokedex.Type{psychic}, Percent: 79, Item: "Leftovers",
		Moves: []MoveView{{Name: "Seismic Toss", Type: fighting}},
	}
	for _, viewer := range []Side{1, Nobody} {
		if diff := cmp.Diff([]PokemonView{public, {Percent: 100}}, sc.View(viewer).Sides[0].Team); diff != "" {
			t.Errorf("side %d sees (-want +got):\n%s", viewer, diff)
		}
	}

	own := public
	own.Ability = "Synchronize"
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

func TestTheViewSaysWhyAMoveCannotBeChosen(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 500, func(b *Battle, random *rand.Rand) {
		for ; !isOver(b) && !t.Failed(); mustStep(t, b, anyChoices(random, b)) {
			if b.sim.owesSwitch() {
				continue
			}
			own := b.View(0).Sides[0]
			for slot, move := range own.Team[own.Active].Moves {
				// A rampage goes on with no PP.
				looksLegal := move.Forbidden == Cause{} && (move.PP > 0 || slices.Contains(own.Volatiles, Rampage))
				if legal := slices.Contains(b.Choices(0), UseMove(slot)); legal != looksLegal {
					t.Errorf("legal is %v for %+v", legal, move)
				}
			}
		}
	})
}

func TestLookingChangesNothing(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 200, func(b *Battle, random *rand.Rand) {
		for ; !isOver(b); mustStep(t, b, anyChoices(random, b)) {
			b.View(0)
			b.View(1)
		}
		if !sameBattle(b, storedAndLoaded(t, b)) {
			t.Error("the battle differs from one that nobody looked at")
		}
	})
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
