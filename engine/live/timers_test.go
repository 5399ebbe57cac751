package live

import (
	"slices"
	"testing"
)

func TestTimers(t *testing.T) {
	// Mew is faster than Blissey, and Shuckle is slower. Each uses its first move once and then its last.
	fast := func(move string) Set { return knowing("Mew", move, "Splash") }
	slow := func(move string) Set { return knowing("Shuckle", move, "Splash") }
	idle := knowing("Blissey", "Splash")
	tests := []struct {
		name        string
		first, foe  Set
		waits       int // turns of Splash before the move
		event       string
		turnsToWait int // counting the turn of the move as 1
	}{
		{"weather", fast("Rain Dance"), idle, 0, "Ended rain", 5},
		{"weather from a lead", fast("Harden").withAbility("Drought"), idle, 0, "Ended sun", 5},
		{"terrain", fast("Harden").withAbility("Misty Surge"), idle, 0, "Ended Misty Terrain", 5},
		{"a screen", fast("Reflect"), idle, 0, "Mew Ended Reflect", 5},
		{"Light Clay", fast("Light Screen").withItem("Light Clay"), idle, 0, "Mew Ended Light Screen", 8},
		{"Wish", fast("Wish"), idle, 0, "Mew Ended Wish", 2},
		{"Yawn", fast("Yawn"), idle, 0, "Blissey Began sleep by Yawn", 2},
		{"Taunt before the foe moves", fast("Taunt"), knowing("Blissey", "Tackle"), 0, "Blissey Ended Taunt", 3},
		{"Taunt after it", slow("Taunt"), knowing("Blissey", "Tackle"), 0, "Blissey Ended Taunt", 4},
		{"Encore before the foe moves", fast("Encore"), idle, 1, "Blissey Ended Encore", 3},
		{"Encore after it", slow("Encore"), idle, 0, "Blissey Ended Encore", 4},
		{"the longest sleep", fast("Spore"), idle, 0, "Blissey Ended sleep", 4},
		{"Early Bird", fast("Spore"), idle.withAbility("Early Bird"), 0, "Blissey Ended sleep", 2},
		{"Rest", slow("Rest"), knowing("Blissey", "Tackle"), 0, "Shuckle Ended sleep", 4},
		{"the longest confusion", fast("Supersonic"), idle, 0, "Blissey Ended confusion", 5},
		{"Damp Rock", fast("Rain Dance").withItem("Damp Rock"), idle, 0, "Ended rain", 8},
		{"Terrain Extender", fast("Misty Terrain").withItem("Terrain Extender"), idle, 0, "Ended Misty Terrain", 8},
		{"Trick Room", fast("Trick Room"), idle, 0, "Ended Trick Room", 5},
		{"Magic Room", fast("Magic Room"), idle, 0, "Ended Magic Room", 5},
		{"Tailwind", fast("Tailwind"), idle, 0, "Mew Ended Tailwind", 4},
		{"Safeguard", fast("Safeguard"), idle, 0, "Mew Ended Safeguard", 5},
		{"Magnet Rise", fast("Magnet Rise"), idle, 0, "Mew Ended Magnet Rise", 5},
		{"Psychic Noise", fast("Psychic Noise"), idle, 0, "Blissey Ended Heal Block", 2},
		{"Future Sight", fast("Future Sight"), idle, 0, "Blissey Damaged by Future Sight", 3},
		{"Perish Song", fast("Perish Song"), idle, 0, "Blissey Fainted", 4},
		{"Slow Start", fast("Harden").withAbility("Slow Start"), idle, 0, "Mew WoreOff by Slow Start", 5},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			sc := oneOnOne(t, test.first, test.foe)
			for range test.waits {
				sc.play("Splash", test.foe.Moves[0])
			}
			move := test.first.Moves[0]
			for turn := 1; turn <= test.turnsToWait; turn++ {
				if got := happened(sc.play(move, test.foe.Moves[0]), test.event); got != (turn == test.turnsToWait) {
					t.Fatalf("on turn %d, %q is %v", turn, test.event, got)
				}
				move = "Splash"
			}
		})
	}
}

func TestDisableLastsThreeMoreTurns(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Tackle", "Splash"), knowing("Blissey", "Splash").withAbility("Cursed Body"))
	sc.dice.script[drawAbility] = []int{0}
	sc.play("Tackle", "Splash")
	turns := 0
	for ; turns < 10 && !slices.Contains(sc.Choices(0), UseMove(0)); turns++ {
		sc.play("Splash", "Splash")
	}
	if turns != 3 {
		t.Errorf("Tackle could not be chosen for %d turns", turns)
	}
}

func TestBadPoisonGrowsToFifteenSixteenths(t *testing.T) {
	sc := newScene(t, []Set{knowing("Mew", "Toxic", "Splash")}, []Set{knowing("Blissey", "Splash"), knowing("Ditto", "Splash")})
	victim := sc.out(1)
	sixteenth := victim.maxHP() / 16
	for turn, move := 1, "Toxic"; turn <= 18; turn, move = turn+1, "Splash" {
		// No move heals enough to live through this.
		victim.hp = victim.maxHP()
		sc.play(move, "Splash")
		if got, want := victim.maxHP()-victim.hp, min(15, turn)*sixteenth; got != want {
			t.Errorf("on turn %d it lost %d HP, want %d", turn, got, want)
		}
	}

	victim.hp = victim.maxHP()
	sc.play("Splash", "Ditto")
	sc.play("Splash", "Blissey")
	if got := victim.maxHP() - victim.hp; got != sixteenth {
		t.Errorf("after a switch it lost %d HP, want %d", got, sixteenth)
	}
}

func TestWishHealsWhoeverIsOutByHalfOfTheWishersHP(t *testing.T) {
	sc := newScene(t, []Set{knowing("Mew", "Wish"), knowing("Blissey", "Splash")}, []Set{knowing("Ditto", "Splash")})
	half := sc.out(0).maxHP() / 2
	sc.sim.member(0, 1).hp = 1
	sc.play("Wish", "Splash")
	sc.play("Blissey", "Splash")
	if got := sc.out(0).hp; got != 1+half {
		t.Errorf("Blissey has %d HP, want %d", got, 1+half)
	}
}

func TestTheTurnCap(t *testing.T) {
	pair := func(first, second string) []Set {
		return []Set{knowing(first, "Substitute"), knowing(second, "Splash")}
	}
	// After an opening turn, each side switches back and forth between its first two.
	second := pair("Gengar", "Dusknoir")
	tests := []struct {
		name    string
		first   []Set
		opening [2]string
		want    Side
	}{
		{"level", pair("Mew", "Ditto"), [2]string{"Ditto", "Dusknoir"}, Nobody},
		{"side 0 has more HP", pair("Mew", "Ditto"), [2]string{"Ditto", "Substitute"}, 0},
		{"side 1 has more HP", pair("Mew", "Ditto"), [2]string{"Substitute", "Dusknoir"}, 1},
		{"the share of HP counts, not the amount", pair("Mew", "Blissey"), [2]string{"Substitute", "Substitute"}, 0},
		{"more standing beats more HP", append(pair("Mew", "Ditto"), knowing("Abra", "Splash")), [2]string{"Substitute", "Dusknoir"}, 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			sc := newScene(t, test.first, second)
			events := sc.play(test.opening[0], test.opening[1])
			steps := 1
			for ; !isOver(sc.Battle) && steps <= defaultMaxTurns; steps++ {
				events = mustStep(t, sc.Battle, [2]Choice{SwitchTo(1 - int(sc.out(0).slot)), SwitchTo(1 - int(sc.out(1).slot))})
			}
			if winner, _ := sc.Winner(); winner != test.want || steps != defaultMaxTurns || sc.Turn() != defaultMaxTurns {
				t.Errorf("side %d won after %d steps, on turn %d; want side %d", winner, steps, sc.Turn(), test.want)
			}
			if last := events[len(events)-1]; last.Kind != BattleEnded || last.Side != test.want || last.Amount != defaultMaxTurns {
				t.Errorf("the last event is %+v", last)
			}
		})
	}
}

func TestCallingForRainAgainDoesNotMakeItLast(t *testing.T) {
	sc := oneOnOne(t, knowing("Mew", "Rain Dance"), knowing("Blissey", "Splash"))
	for turn := 1; turn <= 5; turn++ {
		if ended := happened(sc.play("Rain Dance", "Splash"), "Ended rain"); ended != (turn == 5) {
			t.Errorf("on turn %d the rain ended: %t", turn, ended)
		}
	}
}

func TestTheTurnsOfABindingMove(t *testing.T) {
	tests := []struct {
		item       string
		draw, want int
	}{
		{"", 0, 4},
		{"", 1, 5},
		{"Grip Claw", 0, 7},
	}
	for _, test := range tests {
		sc := oneOnOne(t, knowing("Magikarp", "Wrap", "Splash").withItem(test.item), knowing("Blissey", "Splash"))
		sc.dice.script[drawBinding] = []int{test.draw}
		turns := 0
		for sc.play("Wrap", "Splash"); sc.out(1).has(Bound); sc.play("Splash", "Splash") {
			turns++
		}
		if turns != test.want {
			t.Errorf("%+v: it was bound at the end of %d turns", test, turns)
		}
	}
}
