package live

import "testing"

func TestBaselines(t *testing.T) {
	set := func(species string, moves ...string) Set { return Set{Species: species, Level: 80, Moves: moves} }
	idle := func(species ...string) (team []Set) {
		for _, name := range species {
			team = append(team, set(name, "Splash"))
		}
		return team
	}
	tests := []struct {
		name       string
		difficulty Difficulty
		own, foes  []Set
		want       Choice
	}{
		{
			"easy ignores immunity", Easy,
			[]Set{set("Garchomp", "Dragon Claw", "Earthquake")},
			idle("Pidgeot"),
			UseMove(1),
		},
		{
			"easy keeps the first of equals", Easy,
			[]Set{set("Starmie", "Recover", "Ice Beam", "Surf")},
			idle("Arcanine"),
			UseMove(1),
		},
		{
			"normal minds types", Normal,
			[]Set{set("Garchomp", "Earthquake", "Dragon Claw")},
			idle("Pidgeot"),
			UseMove(1),
		},
		{
			"normal flees a double weakness", Normal,
			append([]Set{set("Scizor", "U-turn")}, idle("Venusaur", "Blastoise")...),
			idle("Arcanine"),
			SwitchTo(2),
		},
		{
			"normal stays if nobody does better", Normal,
			append([]Set{set("Scizor", "U-turn")}, idle("Venusaur")...),
			idle("Arcanine"),
			UseMove(0),
		},
		{
			"normal lays hazards against three", Normal,
			[]Set{set("Garchomp", "Earthquake", "Spikes")},
			idle("Arcanine", "Mew", "Ditto"),
			UseMove(1),
		},
		{
			"normal lays none against two", Normal,
			[]Set{set("Garchomp", "Spikes", "Earthquake")},
			idle("Arcanine", "Mew"),
			UseMove(1),
		},
		{
			"normal boosts when ahead", Normal,
			[]Set{set("Garchomp", "Earthquake", "Swords Dance")},
			idle("Arcanine"),
			UseMove(1),
		},
		{
			"normal attacks when behind", Normal,
			[]Set{set("Garchomp", "Swords Dance", "Earthquake")},
			idle("Weavile"),
			UseMove(1),
		},
		{
			"normal counts 3.17 hits for two to five", Normal,
			[]Set{set("Breloom", "Seed Bomb", "Bullet Seed", "Leaf Blade")},
			idle("Mew"),
			UseMove(2),
		},
		{
			"normal counts every hit", Normal,
			[]Set{set("Mew", "Energy Ball", "Rock Slide", "Bullet Seed")},
			idle("Blissey"),
			UseMove(2),
		},
		{
			"normal discounts a move that can miss", Normal,
			[]Set{set("Starmie", "Hydro Pump", "Surf")},
			idle("Mew"),
			UseMove(1),
		},
		{
			"normal aims at the lower defense", Normal,
			[]Set{set("Mew", "Earthquake", "Earth Power")},
			idle("Cloyster"),
			UseMove(1),
		},
		{
			"normal takes Grass Knot to have no power", Normal,
			[]Set{set("Mew", "Grass Knot", "Quick Attack")},
			idle("Golem"),
			UseMove(1),
		},
		{
			"normal takes Curse to have no boosts", Normal,
			[]Set{set("Garchomp", "Curse", "Earthquake")},
			idle("Arcanine"),
			UseMove(1),
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			b, err := New([2][]Set{test.own, test.foes}, 1)
			if err != nil {
				t.Fatal(err)
			}
			if got := (Player{Difficulty: test.difficulty}).Choose(b, 0, 1); got != test.want {
				t.Errorf("chose %v, want %v", got, test.want)
			}
		})
	}
}

// Each case changes one thing in a position where the heuristic baseline would boost.
func TestNormalMindsTheStateOfTheBattle(t *testing.T) {
	tests := []struct {
		name   string
		change func(own *side)
		want   string
	}{
		{"nothing", func(*side) {}, "Swords Dance"},
		{"a lost HP", func(own *side) { own.active.hp-- }, "Earthquake"},
		{"no room to boost", func(own *side) { own.active.stages[Attack] = maxStage }, "Earthquake"},
		{"Defense at -2", func(own *side) { own.active.stages[Defense] = -2 }, "Swords Dance"},
		{"Defense at -3", func(own *side) { own.active.stages[Defense] = -3 }, "Blastoise"},
		{"its better attack at -3", func(own *side) { own.active.stages[Attack] = -3 }, "Blastoise"},
		{"its worse attack at -3", func(own *side) { own.active.stages[SpAttack] = -3 }, "Swords Dance"},
		{"a hazard", func(own *side) { own.conditions[Spikes] = 1 }, "Rapid Spin"},
		{"its own screen", func(own *side) { own.conditions[Reflect] = 3 }, "Rapid Spin"},
		{"a hazard and no bench", func(own *side) { own.conditions[Spikes], own.standing = 1, 1 }, "Swords Dance"},
		{"a switch owed", func(own *side) { own.mustSwitch = true }, "Blastoise"},
		{
			// Earth Power is a tenth weaker and comes from 196 against 296, so it needs more than half again.
			"+1, which doubles", func(own *side) { own.active.hp, own.active.stages[SpAttack] = 300, 1 }, "Earth Power",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			sc := newScene(t, []Set{
				knowing("Garchomp", "Earthquake", "Swords Dance", "Rapid Spin", "Earth Power"),
				knowing("Venusaur", "Splash"),
				knowing("Blastoise", "Splash"),
			}, []Set{knowing("Arcanine", "Splash")})
			test.change(&sc.sim.sides[0])
			if got := (Player{Difficulty: Normal}).Choose(sc.Battle, 0, 1); got != sc.choice(0, test.want) {
				t.Errorf("chose %v, want %s", got, test.want)
			}
		})
	}
}

func TestEasyReplacesAtRandom(t *testing.T) {
	sc := newScene(t, Deal(3, 1), Deal(3, 2))
	sc.sim.sides[0].mustSwitch = true
	const tries = 2000
	firsts := 0
	for seed := range uint64(tries) {
		firsts += count(Player{Difficulty: Easy}.Choose(sc.Battle, 0, seed) == SwitchTo(1))
	}
	wantShare(t, firsts, tries, 0.5)
}
