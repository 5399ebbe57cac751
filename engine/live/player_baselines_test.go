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
			[]Set{set("Garchomp", "Dragon Claw", "Earthquake")}, idle("Pidgeot"), UseMove(1),
		},
		{
			"easy keeps the first of equals", Easy,
			[]Set{set("Starmie", "Recover", "Ice Beam", "Surf")}, idle("Arcanine"), UseMove(1),
		},
		{
			"normal minds types", Normal,
			[]Set{set("Garchomp", "Earthquake", "Dragon Claw")}, idle("Pidgeot"), UseMove(1),
		},
		{
			"normal flees a double weakness", Normal,
			append([]Set{set("Scizor", "U-turn")}, idle("Venusaur", "Blastoise")...), idle("Arcanine"), SwitchTo(2),
		},
		{
			"normal stays if nobody does better", Normal,
			append([]Set{set("Scizor", "U-turn")}, idle("Venusaur")...), idle("Arcanine"), UseMove(0),
		},
		{
			"normal lays hazards against three", Normal,
			[]Set{set("Garchomp", "Earthquake", "Spikes")}, idle("Arcanine", "Mew", "Ditto"), UseMove(1),
		},
		{
			"normal lays none against two", Normal,
			[]Set{set("Garchomp", "Spikes", "Earthquake")}, idle("Arcanine", "Mew"), UseMove(1),
		},
		{
			"normal boosts when ahead", Normal,
			[]Set{set("Garchomp", "Earthquake", "Swords Dance")}, idle("Arcanine"), UseMove(1),
		},
		{
			"normal attacks when behind", Normal,
			[]Set{set("Garchomp", "Swords Dance", "Earthquake")}, idle("Weavile"), UseMove(1),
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
