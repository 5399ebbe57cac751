package battle_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func openTeam(tb testing.TB, text string) battle.Team {
	tb.Helper()
	team, _, err := battle.ReadTeam(text)
	if err != nil {
		tb.Fatal(err)
	}
	return team
}

func TestReadsNames(t *testing.T) {
	for text, want := range map[string]string{
		"pikachu, charizard, gengar":          "Pikachu, Charizard, Gengar []",
		"pikachu mr mime gengar":              "Pikachu, Mr. Mime, Gengar []",
		"Mime Jr. tapu koko Type: Null ho oh": "Mime Jr., Tapu Koko, Type: Null, Ho-Oh []",
		"porygon porygon 2 porygon z":         "Porygon, Porygon2, Porygon-Z []",
		"ＰＩＫＡＣＨＵ，Glumanda、ゼニガメ\r\n":           "Pikachu, Charmander, Squirtle []",
		"mew #25 and nidoran female,":         "Mew, Pikachu, Nidoran♀ []",
		"pikchu mr mim mew":                   "Pikachu, Mr. Mime, Mew [{pikchu Pikachu} {mr mim Mr. Mime}]",
		"Pikachu (6), Gengar (15) · 79 left":  "Pikachu, Gengar []",
		"charmander, squirtle":                "Charmander, Squirtle []",
		"2 charmander, 1 squirtle":            "2 0 1 []",
		"pikachu pikachu":                     "Pikachu is there twice",
		"pikachu zzzzqq":                      `"zzzzqq" is not a Pokémon`,
		"nidoran mew":                         "could be Nidoran♀ or Nidoran♂",
		"alolan vulpix":                       "forms cannot battle; type Vulpix",
		"#1 #2 #3 #4 #5 #6 #7":                "that is 7; the limit is 6",
		"3 pikachu":                           "name any others once each",
		"25, 6, 94":                           "like #25",
		"MissingNo":                           "2 2 1 1",
		"7 charmander":                        "that is 7; the limit is 6",
	} {
		team, corrections, err := battle.ReadTeam(text)
		if got := fmt.Sprint(team, " ", corrections); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %s, %v; want %s", text, got, err, want)
		}
	}
	_, err := battle.ParseTeam("mewtwo, rayquaza, kyogre")
	if want := fmt.Sprint("(Mewtwo ", battle.Species(150).Cost(), ", Rayquaza "); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("over the budget: %v", err)
	}
}

func TestOpenDamageByHand(t *testing.T) {
	_, log, err := battle.Record(battle.Setup{Entries: [2]battle.Entry{{Team: openTeam(t, "blastoise")}, {Team: openTeam(t, "charizard")}}})
	if err != nil {
		t.Fatal(err)
	}
	// 1.6 × 45 dps × 171 attack / 173 defence × 2 for the type × 1.2 for its own is 170.8. Fatigue is 188/16 and 186/16.
	events := log.Rounds[0].Events
	if got := fmt.Sprint(events[1].Move, events[1].Damage, events[1].Effect, events[2].Damage, events[3].Damage); got != "Hydro Cannon170 200 11 11" {
		t.Errorf("got %s", got)
	}
}

func TestOpenBattlesEndAndAreFair(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for n := range 3000 {
		setup := battle.Setup{Mode: battle.Mode(n % 3), NoFatigue: n%5 == 0}
		for side := range setup.Entries {
			team := battle.Pool{Size: 1 + dice.IntN(6)}.Random(dice)
			var again battle.Team
			text, _ := team.MarshalText()
			if err := again.UnmarshalText(text); err != nil || again != team || team.CheckBudget() != nil || n%20 == 0 && openTeam(t, team.String()) != team {
				t.Fatalf("%s is not a legal team that reads back from %s: %v", team, text, err)
			}
			setup.Entries[side] = battle.Entry{Team: team, Order: battle.Order(dice.IntN(5))}
		}
		one, log, err := battle.Record(setup)
		slices.Reverse(setup.Entries[:])
		two, _ := battle.Play(setup)
		if err != nil || one.Rounds != two.Rounds || (one.Verdict+two.Verdict)%3 != 0 || log.TurningPoint() >= one.Rounds {
			t.Fatalf("%v: %v and swapped %v (%v)", setup, one.Verdict, two.Verdict, err)
		}
	}
	if _, err := battle.Play(battle.Setup{Entries: [2]battle.Entry{{Team: openTeam(t, "mew")}, {Team: openTeam(t, "1 0 0")}}}); err == nil {
		t.Error("an open team fought a classic one")
	}
}

func TestGaps(t *testing.T) {
	shared, unhurt := openTeam(t, "magikarp, gyarados, pidgey").Gaps()
	if got := fmt.Sprintf("%v", shared); got != "[{Electric 3} {Rock 2}]" || !slices.Contains(unhurt, pokedex.Normal) || slices.Contains(unhurt, pokedex.Fire) {
		t.Errorf("shared %s, unhurt %v", got, unhurt)
	}
}

func TestGoodTeamsBeatRandomOnes(t *testing.T) {
	dice, wins := rand.New(rand.NewPCG(3, 4)), 0
	for range 10 {
		team := battle.GoodTeam(dice)
		if len(team.Members()) != 6 || team.CheckBudget() != nil {
			t.Fatalf("%s is not a full, legal team", team)
		}
		for range 100 {
			if result, _ := battle.Play(battle.Setup{Entries: [2]battle.Entry{{Team: team}, {Team: battle.Pool{}.Random(dice)}}}); result.Verdict == battle.FirstWins {
				wins++
			}
		}
	}
	if t.Log(wins, "wins in 1000"); wins < 600 {
		t.Error("too few")
	}
}

func TestCountersWin(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	for n, team := range append(battle.ClassicTeams(), openTeam(t, "2 2 1 1"), battle.GoodTeam(dice), battle.GoodTeam(dice), openTeam(t, "magikarp")) {
		setup := battle.Setup{Mode: battle.Mode(n % 3), Entries: [2]battle.Entry{battle.Second: {Team: team}}}
		counters := battle.Counters(t.Context(), setup, 3, dice)
		if len(counters) == 0 {
			t.Errorf("nothing beats %s", team)
		}
		for _, c := range counters {
			result, err := battle.Play(c.Setup)
			if err != nil || result.Verdict != battle.FirstWins || c.Setup.Entries[0].Team.CheckBudget() != nil || c.Setup.Entries[1].Team != team {
				t.Errorf("%v is no counter: %v", c, err)
			}
		}
	}
	over, cancel := context.WithCancel(t.Context())
	cancel()
	if got := battle.Counters(over, battle.Setup{Entries: [2]battle.Entry{1: {Team: openTeam(t, "mew")}}}, 3, dice); len(got) > 0 {
		t.Errorf("it searched with no time left: %v", got)
	}
}

func TestTurningPoint(t *testing.T) {
	// Bulbasaur falls first, and then Squirtle takes the lead for good.
	_, log, _ := battle.Record(battle.Setup{Entries: [2]battle.Entry{{Team: openTeam(t, "0 1 1")}, {Team: openTeam(t, "2 0 0")}}})
	if got := log.TurningPoint(); log.Teams[0][log.Rounds[got].Slots[0]].Species != battle.Squirtle {
		t.Errorf("round %d of %d", got+1, len(log.Rounds))
	}
}

func BenchmarkOpen(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 2))
	setups := make([]battle.Setup, 1024)
	for i := range setups {
		setups[i] = battle.Setup{Mode: battle.Mode(i % 3), Entries: [2]battle.Entry{{Team: battle.Pool{}.Random(dice)}, {Team: battle.Pool{}.Random(dice)}}}
	}
	for name, run := range map[string]func(battle.Setup){
		"play":                   func(s battle.Setup) { _, _ = battle.Play(s) },
		"baseline: with its log": func(s battle.Setup) { _, _, _ = battle.Record(s) },
		"coach":                  func(s battle.Setup) { battle.Counters(b.Context(), s, 3, dice) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				run(setups[i%len(setups)])
			}
		})
	}
}
