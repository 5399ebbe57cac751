package live

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// In each of these positions the normal player goes wrong.
func TestHardFindsTactics(t *testing.T) {
	rented := func(species string) []Set {
		Gen9.load()
		return []Set{singlesRentals().bySpecies[byName.species[species]][0].Set}
	}
	for _, h := range []habit{
		{
			name: "expects an ability that it has not seen",
			own:  []Set{knowing("Garchomp", "Earthquake", "Crunch")}, foes: rented("Bronzong"),
			want: "Crunch",
		},
		{
			name: "expects priority that it has not seen",
			own:  []Set{knowing("Weavile", "Knock Off", "Ice Shard")}, foes: rented("Scizor"), ownHP: 20, foeHP: 4,
			want: "Ice Shard",
		},
		{
			name: "waits for poison to finish a faster foe",
			own:  []Set{knowing("Blissey", "Toxic", "Seismic Toss", "Endure")}, foes: splashing("Mewtwo"),
			first: [2]string{"Toxic", "Splash"}, ownHP: 1, foeHP: 5,
			want: "Endure",
		},
	} {
		t.Run(h.name, func(t *testing.T) {
			sc := h.scene(t, Singles)
			want := sc.choice(0, h.want)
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

func TestHardPlaysPreviewOutInSingles(t *testing.T) {
	own := []Set{knowing("Tauros", "Body Slam"), knowing("Quagsire", "Body Slam").withAbility("Water Absorb")}
	rules := Rules{Preview: true, Bring: 1, OpenSheets: true}
	sc := sceneUnder(t, rules, own, []Set{knowing("Kyogre", "Scald"), knowing("Palkia", "Scald")})
	for difficulty, want := range map[Difficulty]Choice{Normal: Bring(0), Hard: Bring(1)} {
		if got := (Player{Difficulty: difficulty, Effort: 100, Scout: wildScout}).Choose(sc.Battle, 0, 1); got != want {
			t.Errorf("difficulty %d chose %v, want %v", difficulty, got, want)
		}
	}
}

func TestAShownMoveNarrowsTheSets(t *testing.T) {
	tested := 0
	for _, sets := range singlesRentals().bySpecies {
		if len(sets) != 2 || sets[0].Level != sets[1].Level || sets[0].Ability == "Imposter" {
			continue
		}
		own := slices.IndexFunc(sets[0].Moves, func(name string) bool { return !slices.Contains(sets[1].Moves, name) })
		if own < 0 {
			continue
		}
		sc := oneOnOne(t, knowing("Blissey", "Splash"), sets[0].Set)
		sc.play("Splash", sets[0].Moves[own])
		likely := Player{}.newGuesser(newSeat(sc.Battle, 0), newDice(1)).likely[0]
		if len(likely) != 1 || likely[0].moves != guessFrom(&sets[0].ready).moves {
			t.Errorf("%s used %s, and %d sets are still likely", sets[0].Species, sets[0].Moves[own], len(likely))
		}
		tested++
	}
	if tested == 0 {
		t.Error("no species has two sets at one level")
	}
}

// BenchmarkChoose times the players. One op is one choice, in positions from games of six a side.
func BenchmarkChoose(b *testing.B) {
	for _, rules := range []Rules{Singles, {Doubles: true}} {
		positions := dealtPositions(b, rules)
		players := []Player{{Difficulty: Normal}, {Difficulty: Hard, Effort: DefaultEffort / 10}, {Difficulty: Hard, Effort: DefaultEffort}}
		for _, p := range players {
			b.Run(fmt.Sprintf("doubles=%v/difficulty=%d/effort=%d", rules.Doubles, p.Difficulty, p.Effort), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 1))
				b.ReportAllocs()
				for b.Loop() {
					p.Choose(anyOf(random, positions), 0, random.Uint64())
				}
			})
		}
	}
}
