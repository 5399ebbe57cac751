package live

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPlayersChooseLegallyAndChangeNothing(t *testing.T) {
	t.Parallel()
	eachPosition(t, 60, func(b *Battle, who Side, random *rand.Rand) {
		before, dice, events := b.sim.state, *b.sim.dice.(*seededDice), len(b.sim.log.events)
		for _, p := range []Player{{Difficulty: Easy}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 1}, {Difficulty: Hard, Effort: 50}} {
			if choice := p.Choose(b, who, random.Uint64()); !slices.Contains(b.Choices(who), choice) {
				t.Errorf("%+v chose %v, out of %v", p, choice, b.Choices(who))
			}
		}
		if b.sim.state != before || *b.sim.dice.(*seededDice) != dice || len(b.sim.log.events) != events {
			t.Error("choosing changed the battle")
		}
	})
}

func TestAPlayerThatIsNotAskedWaits(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Mew", "U-turn"), knowing("Ditto", "Transform")},
		[]Set{knowing("Snorlax", "Tackle", "Rest")})
	sc.play("U-turn", "Tackle")
	for _, who := range []Side{1, Nobody} {
		if got := (Player{Difficulty: Hard}).Choose(sc.Battle, who, 1); got != Wait {
			t.Errorf("side %d chose %v", who, got)
		}
	}
}

// In each of these positions the normal player goes wrong.
func TestHardFindsTactics(t *testing.T) {
	rented := func(species string) []Set { return []Set{rentalsNamed(t, species)[0].Set} }
	tests := []struct {
		name      string
		own, foes []Set
		// The leads are brought down to these percentages.
		ownHP, foeHP int
		want         string
	}{
		{
			name: "finishes a faster foe with priority",
			own:  []Set{knowing("Scizor", "Close Combat", "Bullet Punch")}, ownHP: 5,
			foes: rented("Jolteon"), foeHP: 5,
			want: "Bullet Punch",
		},
		{
			name: "takes the sure knockout",
			own:  []Set{knowing("Starmie", "Hydro Pump", "Scald")}, ownHP: 5,
			foes: rented("Golem"), foeHP: 5,
			want: "Scald",
		},
		{
			name: "expects an ability that it has not seen",
			own:  []Set{knowing("Garchomp", "Earthquake", "Dragon Claw")}, ownHP: 100,
			foes: rented("Weezing"), foeHP: 100,
			want: "Dragon Claw",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			sc := newScene(t, test.own, test.foes)
			sc.out(0).hp = sc.out(0).maxHP() * test.ownHP / 100
			sc.out(1).hp = sc.out(1).maxHP() * test.foeHP / 100
			want := sc.choice(0, test.want)
			for seed := range uint64(5) {
				if got := (Player{Difficulty: Hard, Effort: 1000}).Choose(sc.Battle, 0, seed); got != want {
					t.Errorf("with seed %d it chose %v, want %v", seed, got, want)
				}
			}
			if (Player{Difficulty: Normal}).Choose(sc.Battle, 0, 0) == want {
				t.Error("the normal player finds it too")
			}
		})
	}
}

// BenchmarkChoose times the hard player. One op is one choice, in positions from whole games of six against six.
func BenchmarkChoose(b *testing.B) {
	var positions []*Battle
	for seed := range uint64(20) {
		battle := mustBegin(b, [2][]Set{Deal(MaxTeam, 2*seed), Deal(MaxTeam, 2*seed+1)}, seed)
		for normal := (Player{Difficulty: Normal}); !isOver(battle); {
			if len(battle.Choices(0)) > 1 {
				positions = append(positions, storedAndLoaded(b, battle))
			}
			mustStep(b, battle, [2]Choice{normal.Choose(battle, 0, 0), normal.Choose(battle, 1, 0)})
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, effort := range []int{DefaultEffort / 100, DefaultEffort / 10, DefaultEffort} {
		b.Run(fmt.Sprint("effort=", effort), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Player{Difficulty: Hard, Effort: effort}.Choose(positions[random.IntN(len(positions))], 0, random.Uint64())
			}
		})
	}
}
