package live

import (
	"slices"
	"testing"
)

var (
	openDoubles  = Rules{Doubles: true, OpenSheets: true}
	builtDoubles = Rules{Doubles: true, OpenSheets: true, Preview: true}
)

// In each of these positions the normal player goes wrong.
func TestHardFindsTacticsInDoubles(t *testing.T) {
	for _, h := range []habit{
		{
			name: "raises Wide Guard against spread moves",
			own:  []Set{knowing("Mantine", "Gust", "Wide Guard"), knowing("Charizard", "Swift")},
			foes: []Set{knowing("Aerodactyl", "Rock Slide"), knowing("Lycanroc", "Rock Slide")},
			want: "Wide Guard, Swift",
		},
		{
			name: "protects itself from its partner's Earthquake",
			own:  []Set{knowing("Heatran", "Swift", "Protect"), knowing("Garchomp", "Earthquake", "Swift")},
			foes: []Set{knowing("Raichu", "Hyper Voice"), knowing("Salazzle", "Dragon Pulse")},
			want: "Protect, Earthquake",
		},
		{
			name: "draws away the attacks to which it is immune",
			own:  []Set{knowing("Sylveon", "Swift", "Follow Me"), knowing("Goodra", "Dazzling Gleam")},
			foes: []Set{knowing("Flygon", "Dragon Claw"), knowing("Noivern", "Dragon Claw")},
			want: "Follow Me, Dazzling Gleam",
		},
		{
			name: "switches to one that is immune",
			own:  []Set{knowing("Heatran", "Swift"), knowing("Pidgeot", "Swift"), knowing("Corviknight", "Swift")},
			foes: []Set{knowing("Garchomp", "High Horsepower"), knowing("Krookodile", "High Horsepower")},
			want: "Corviknight, Swift",
		},
	} {
		t.Run(h.name, func(t *testing.T) {
			sc := h.scene(t, openDoubles)
			want := sc.choice(0, h.want)
			for seed := range uint64(3) {
				if got := (Player{Difficulty: Hard, Effort: 2000}).Choose(sc.Battle, 0, seed); got != want {
					t.Errorf("with seed %d it chose %v, want %v", seed, got, want)
				}
			}
			if (Player{Difficulty: Normal}).Choose(sc.Battle, 0, 0) == want {
				t.Error("the normal player finds it too")
			}
		})
	}
}

func TestHardBringsWhatWinsWhenPlayedOut(t *testing.T) {
	absorbing := func(species string) Set { return knowing(species, "Body Slam").withAbility("Water Absorb") }
	own := []Set{
		knowing("Tauros", "Body Slam"), absorbing("Clodsire"), knowing("Kangaskhan", "Body Slam"), absorbing("Quagsire"),
	}
	rules := builtDoubles
	rules.Bring = 2
	sc := sceneUnder(t, rules, own, []Set{knowing("Kyogre", "Scald"), knowing("Palkia", "Scald")})
	for difficulty, want := range map[Difficulty][]int{Normal: {0, 2}, Hard: {1, 3}} {
		got := Player{Difficulty: difficulty, Effort: 1000}.Choose(sc.Battle, 0, 1).Brought()
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("difficulty %d brought %v, want %v", difficulty, got, want)
		}
	}
}

func TestEveryPairOfAPartyGetsToLead(t *testing.T) {
	var leads []slotSet
	for _, order := range withEachLead(Bring(0, 2, 3, 5)) {
		slots := order.Brought()
		leads = append(leads, 1<<slots[0]|1<<slots[1])
		if slices.Sort(slots); !slices.Equal(slots, []int{0, 2, 3, 5}) {
			t.Errorf("%v is another party", order)
		}
	}
	if slices.Sort(leads); len(slices.Compact(leads)) != 6 {
		t.Errorf("the leads are %b, want six pairs", leads)
	}
}
