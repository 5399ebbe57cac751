package live

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPlayersChooseLegallyAndChangeNothing(t *testing.T) {
	t.Parallel()
	players := []Player{{Difficulty: Easy}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 20}, {Difficulty: Hard, Effort: 1, ReadsHints: true}}
	eachPosition(t, 36, func(b *Battle, who Side, random *rand.Rand) {
		before, dice, events := b.sim.state, *b.sim.dice.(*seededDice), len(b.sim.log.events)
		for _, p := range players {
			if choice := p.Choose(b, who, random.Uint64()); !slices.Contains(b.Choices(who), choice) {
				t.Errorf("%+v chose %v, out of %v", p, choice, b.Choices(who))
			}
		}
		if b.sim.state != before || *b.sim.dice.(*seededDice) != dice || len(b.sim.log.events) != events {
			t.Error("choosing changed the battle")
		}
	})
}

func TestNoPlayerRepeatsAMoveThatCannotWork(t *testing.T) {
	singles := oneOnOne(t, knowing("Garchomp", "Earthquake", "Splash"), knowing("Pidgeot", "Splash"))
	doubles := doublesScene(t,
		[]Set{knowing("Mew", "Body Slam", "Lick"), knowing("Ditto", "Splash")}, splashing("Gengar", "Snorlax"))
	easy := Player{Difficulty: Easy, ReadsHints: true}
	if got := easy.Choose(singles.Battle, 0, 1); got != UseMove(0) {
		t.Errorf("the easy player chose %v before it had tried Earthquake", got)
	}
	singles.play("Earthquake", "Splash")
	doubles.play("Body Slam foe0, Splash", "Splash, Splash")
	doubles.play("Lick foe1, Splash", "Splash, Splash")
	hopeless := []Choice{UseMove(0).Aimed(AtFoe(0)), UseMove(1).Aimed(AtFoe(1))}
	for _, p := range []Player{{Difficulty: Easy}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 5}} {
		p.ReadsHints = true
		for seed := range uint64(10) {
			if got := p.Choose(singles.Battle, 0, seed); got != UseMove(1) {
				t.Errorf("%+v chose %v in singles", p, got)
			}
			if got := p.Choose(doubles.Battle, 0, seed); slices.Contains(hopeless, got.At(0)) {
				t.Errorf("%+v chose %v in doubles", p, got)
			}
		}
	}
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

func TestEveryPlayerRevives(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Electrode", "Explosion"), knowing("Pawmot", "Revival Blessing"), knowing("Mew", "Splash")},
		splashing("Gengar"))
	sc.play("Explosion", "Splash")
	sc.play("Pawmot", "")
	sc.play("Revival Blessing", "Splash")
	for difficulty := Easy; difficulty <= Hard; difficulty++ {
		if got := (Player{Difficulty: difficulty}).Choose(sc.Battle, 0, 1); got != SwitchTo(0) {
			t.Errorf("difficulty %d chose %v", difficulty, got)
		}
	}
}

// splashing is a team that does nothing.
func splashing(species ...string) (team []Set) {
	for _, name := range species {
		team = append(team, knowing(name, "Splash"))
	}
	return team
}

// habit is a position, and what a player should choose in it.
type habit struct {
	name      string
	own, foes []Set
	// first is a turn to play beforehand, and ownHP and foeHP are percentages to bring the first of each side down to.
	first        [2]string
	ownHP, foeHP int
	want         string
}

func (h habit) scene(t *testing.T, rules Rules) *scene {
	t.Helper()
	sc := sceneUnder(t, rules, h.own, h.foes)
	if h.first[0] != "" {
		sc.play(h.first[0], h.first[1])
	}
	for who, percent := range []int{h.ownHP, h.foeHP} {
		if p := sc.out(Side(who)); percent > 0 {
			p.hp = p.maxHP() * percent / 100
		}
	}
	return sc
}

func wantHabits(t *testing.T, rules Rules, p Player, habits []habit) {
	t.Helper()
	for _, h := range habits {
		t.Run(h.name, func(t *testing.T) {
			sc := h.scene(t, rules)
			if got, want := p.Choose(sc.Battle, 0, 1), sc.choice(0, h.want); got != want {
				t.Errorf("chose %v, want %v (%s)", got, want, h.want)
			}
		})
	}
}

func TestEasy(t *testing.T) {
	wantHabits(t, Singles, Player{Difficulty: Easy}, []habit{
		{name: "ignores immunity", own: []Set{knowing("Garchomp", "Dragon Claw", "Earthquake")}, foes: splashing("Pidgeot"), want: "Earthquake"},
		{name: "keeps the first of equals", own: []Set{knowing("Starmie", "Recover", "Ice Beam", "Surf")}, foes: splashing("Arcanine"), want: "Ice Beam"},
		{name: "never uses Tera", own: []Set{knowing("Starmie", "Surf").withTera("Water")}, foes: splashing("Arcanine"), want: "Surf"},
	})
}

func TestEasyReplacesAtRandom(t *testing.T) {
	sc := newScene(t, append([]Set{knowing("Mew", "U-turn")}, splashing("Ditto", "Eevee")...), splashing("Snorlax"))
	sc.play("U-turn", "Splash")
	firsts := 0
	for seed := range uint64(1000) {
		firsts += count(Player{Difficulty: Easy}.Choose(sc.Battle, 0, seed) == SwitchTo(1))
	}
	if firsts < 440 || firsts > 560 {
		t.Errorf("it sent the first of two in %d times out of 1,000", firsts)
	}
}

func TestNormalInSingles(t *testing.T) {
	team := func(lead Set, bench ...string) []Set { return append([]Set{lead}, splashing(bench...)...) }
	chomp := func(moves ...string) []Set { return team(knowing("Garchomp", moves...)) }
	wantHabits(t, Singles, Player{Difficulty: Normal}, []habit{
		{name: "minds types", own: chomp("Earthquake", "Dragon Claw"), foes: splashing("Pidgeot"), want: "Dragon Claw"},
		{name: "minds a species' only ability", own: chomp("Earthquake", "Dragon Claw"), foes: splashing("Rotom"), want: "Dragon Claw"},
		{
			name: "minds an ability that was shown", own: team(knowing("Starmie", "Surf", "Swift")),
			foes: team(knowing("Vaporeon", "Splash").withAbility("Water Absorb")), first: [2]string{"Surf", "Splash"}, want: "Swift",
		},
		{name: "works Grass Knot out", own: team(knowing("Mew", "Psychic", "Grass Knot")), foes: splashing("Golem"), want: "Grass Knot"},
		{name: "takes the sure knockout", own: team(knowing("Starmie", "Hydro Pump", "Surf")), foes: splashing("Mew"), foeHP: 5, want: "Surf"},
		{
			name: "finishes with priority", own: team(knowing("Scizor", "Close Combat", "Bullet Punch")),
			foes: splashing("Jolteon"), ownHP: 5, foeHP: 5, want: "Bullet Punch",
		},
		{name: "boosts when safe", own: chomp("Dragon Claw", "Swords Dance"), foes: splashing("Registeel"), want: "Swords Dance"},
		{name: "attacks when in danger", own: chomp("Swords Dance", "Dragon Claw"), foes: splashing("Weavile"), want: "Dragon Claw"},
		{name: "heals when low", own: team(knowing("Blissey", "Tackle", "Soft-Boiled")), foes: splashing("Starmie"), ownHP: 40, want: "Soft-Boiled"},
		{name: "does not heal a scratch", own: team(knowing("Starmie", "Recover", "Surf")), foes: splashing("Mew"), ownHP: 90, want: "Surf"},
		{name: "burns an attacker", own: team(knowing("Dusclops", "Night Shade", "Will-O-Wisp")), foes: splashing("Rhydon"), want: "Will-O-Wisp"},
		{name: "does not burn a Fire type", own: team(knowing("Dusclops", "Will-O-Wisp", "Night Shade")), foes: splashing("Arcanine"), want: "Night Shade"},
		{name: "opens with Fake Out", own: team(knowing("Persian", "Slash", "Fake Out")), foes: splashing("Mew"), want: "Fake Out"},
		{
			name: "uses Fake Out only once", own: team(knowing("Persian", "Fake Out", "Tackle")), foes: splashing("Mew"),
			first: [2]string{"Fake Out", "Splash"}, want: "Tackle",
		},
		{
			name: "lays hazards for a bench", own: chomp("Dragon Claw", "Stealth Rock"),
			foes: splashing("Registeel", "Mew", "Ditto", "Eevee"), want: "Stealth Rock",
		},
		{name: "lays none for nobody", own: chomp("Stealth Rock", "Dragon Claw"), foes: splashing("Registeel"), want: "Dragon Claw"},
		{
			name: "flees a double weakness", own: []Set{knowing("Scizor", "Bug Bite"), knowing("Venusaur", "Tackle"), knowing("Blastoise", "Surf")},
			foes: splashing("Arcanine"), first: [2]string{"Bug Bite", "Splash"}, want: "Blastoise",
		},
		{name: "Mega Evolves", own: team(knowing("Gengar", "Shadow Ball").withItem("Gengarite")), foes: splashing("Mew"), want: "Shadow Ball mega"},
		{
			name: "uses Tera to survive", own: team(knowing("Garchomp", "Dragon Claw").withTera("Steel"), "Ditto", "Eevee"),
			foes: splashing("Glaceon"), want: "Dragon Claw tera",
		},
		{
			name: "keeps Tera that gains little", own: team(knowing("Garchomp", "Earthquake").withTera("Ground"), "Ditto", "Eevee"),
			foes: splashing("Pikachu"), want: "Earthquake",
		},
	})
}

func TestNormalInDoubles(t *testing.T) {
	quake := knowing("Garchomp", "Earthquake", "Stomping Tantrum")
	wantHabits(t, Rules{Doubles: true}, Player{Difficulty: Normal}, []habit{
		{
			name: "spreads beside a partner that is immune", own: []Set{quake, knowing("Pidgeot", "Roost")},
			foes: splashing("Arcanine", "Raichu"), want: "Earthquake, Roost",
		},
		{
			name: "spares its partner", own: []Set{quake, knowing("Heatran", "Rest")},
			foes: splashing("Pidgeot", "Arcanine"), want: "Stomping Tantrum foe1, Rest",
		},
		{
			name: "protects one that would faint", own: []Set{knowing("Snorlax", "Tackle", "Protect"), knowing("Mew", "Swift")},
			foes: splashing("Machamp", "Lucario"), ownHP: 20, want: "Protect, Swift",
		},
		{
			name: "does not protect twice", own: []Set{knowing("Snorlax", "Protect", "Swift"), knowing("Mew", "Swift")},
			foes: splashing("Machamp", "Lucario"), first: [2]string{"Protect, Swift", "Splash, Splash"}, ownHP: 20, want: "Swift, Swift",
		},
		{
			name: "fakes out the one that it can", own: []Set{knowing("Persian", "Slash", "Fake Out"), knowing("Mew", "Swift")},
			foes: splashing("Gengar", "Snorlax"), want: "Fake Out foe1, Swift",
		},
		{
			name: "sets Tailwind when slower", own: []Set{knowing("Mandibuzz", "Air Slash", "Tailwind"), knowing("Lapras", "Hyper Voice")},
			foes: splashing("Starmie", "Alakazam"), want: "Tailwind, Hyper Voice",
		},
		{
			name: "helps a stronger partner", own: []Set{knowing("Blissey", "Tackle", "Helping Hand"), knowing("Sylveon", "Dazzling Gleam")},
			foes: splashing("Machamp", "Umbreon"), want: "Helping Hand own1, Dazzling Gleam",
		},
	})
}

func TestNormalBringsWhatFaresBest(t *testing.T) {
	own := []Set{knowing("Venusaur", "Giga Drain"), knowing("Scizor", "Bug Bite"), knowing("Blastoise", "Surf")}
	sc := sceneUnder(t, Rules{Preview: true, Bring: 1}, own, splashing("Arcanine", "Ninetales"))
	if got := (Player{Difficulty: Normal}).Choose(sc.Battle, 0, 1); got != Bring(2) {
		t.Errorf("it chose %v, want Blastoise", got)
	}
}
