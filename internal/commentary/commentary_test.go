package commentary_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

// The test that words every event of the reference traces is engine/live/commentary_test.go.

var update = flag.Bool("update", false, "rewrite the golden logs")

func set(species, ability, item string, moves ...string) live.Set {
	return live.Set{Species: species, Level: 80, Ability: ability, Item: item, Moves: moves}
}

var (
	offense = []live.Set{
		set("Gyarados", "Intimidate", "Sitrus Berry", "Waterfall", "Dragon Dance", "Taunt"),
		set("Cloyster", "Skill Link", "White Herb", "Shell Smash", "Icicle Spear"),
		set("Landorus (Therian)", "Intimidate", "Choice Scarf", "Earthquake", "U-turn"),
	}
	defense = []live.Set{
		set("Garchomp", "Rough Skin", "Life Orb", "Outrage", "Stealth Rock", "Stone Edge"),
		set("Rotom (Wash)", "Levitate", "Leftovers", "Volt Switch", "Will-O-Wisp", "Hydro Pump"),
		set("Tyranitar", "Sand Stream", "Focus Sash", "Knock Off", "Thunder Wave"),
	}
)

// play returns the events of a battle in which both sides choose at random, and mostly choose moves.
func play(tb testing.TB, rules live.Rules, teams [2][]live.Set, seed uint64) []live.Event {
	tb.Helper()
	b, err := rules.New(teams, seed)
	if err != nil {
		tb.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		if _, over := b.Winner(); over {
			return b.Events()
		}
		var choices [2]live.Choice
		for side := range live.Nobody {
			if legal := b.Choices(side); len(legal) > 0 {
				choices[side] = legal[min(random.IntN(len(legal)), random.IntN(len(legal)))]
			}
		}
		if _, err := b.Step(choices); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestGoldenLogs(t *testing.T) {
	for name, c := range map[string]struct {
		rules live.Rules
		teams [2][]live.Set
	}{
		"battle":  {live.Singles, [2][]live.Set{offense, defense}},
		"mirror":  {live.Singles, [2][]live.Set{defense, defense}},
		"doubles": {live.Rules{Doubles: true}, [2][]live.Set{offense, defense}},
	} {
		t.Run(name, func(t *testing.T) {
			pages := commentary.Pages(commentary.Turns(c.rules, play(t, c.rules, c.teams, 1)))
			got := strings.Join(pages, "\n\n---\n\n") + "\n"
			path := filepath.Join("testdata", name+".golden")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("the log differs (-want +got); -update rewrites it:\n%s", diff)
			}
		})
	}
}

func TestLastTurnIsTheLastOfTurnsAfterEveryEvent(t *testing.T) {
	if got := commentary.LastTurn(live.Singles, nil); got != (commentary.Turn{}) {
		t.Errorf("with no events, the last turn is %+v", got)
	}
	for seed := range uint64(20) {
		events := play(t, live.Singles, [2][]live.Set{live.Deal(3, seed), live.Deal(3, seed+100)}, seed)
		for count := 1; count <= len(events); count++ {
			turns := commentary.Turns(live.Singles, events[:count])
			if got, want := commentary.LastTurn(live.Singles, events[:count]), turns[len(turns)-1]; got != want || got.Text == "" {
				t.Fatalf("seed %d, after %d events: got %+v, want %+v", seed, count, got, want)
			}
		}
	}
}

func TestTheEndIsToldOnlyWhenTheTurnsRunOut(t *testing.T) {
	const maxTurns = 200
	lastTurn := func(turns int) string {
		return commentary.LastTurn(live.Singles, []live.Event{
			{Kind: live.TurnBegan, Side: live.Nobody, Amount: maxTurns},
			{Kind: live.Fainted, Side: 1, Pokemon: "Blissey"},
			{Kind: live.BattleEnded, Side: 0, Amount: turns},
		}).Text
	}
	const faint = "🟦 Blissey faints and is out"
	if got := lastTurn(0); got != faint {
		t.Errorf("a knockout reads %q", got)
	}
	if got := lastTurn(maxTurns); !strings.HasPrefix(got, faint+"\n▫️ All 200 turns are played: the side with more") {
		t.Errorf("the last turn allowed reads %q", got)
	}
}

func TestPagesHoldEveryTurnWholeAndInOrder(t *testing.T) {
	if pages := commentary.Pages(nil); len(pages) != 0 {
		t.Errorf("no turns give the pages %q", pages)
	}
	turns := commentary.Turns(live.Singles, play(t, live.Singles, [2][]live.Set{live.Deal(6, 1), live.Deal(6, 2)}, 1))
	pages := commentary.Pages(turns)
	if len(pages) < 2 {
		t.Fatalf("%d turns fill only %d page", len(turns), len(pages))
	}
	var got []commentary.Turn
	for _, page := range pages {
		for block := range strings.SplitSeq(page, "\n\n") {
			_, text, _ := strings.Cut(block, "**\n")
			got = append(got, commentary.Turn{Number: len(got), Text: text})
		}
	}
	if !slices.Equal(got, turns) {
		t.Errorf("the pages differ from the turns (-turns +pages):\n%s", cmp.Diff(turns, got))
	}
}

func TestAnOverlongTurnIsClippedOnItsOwnPage(t *testing.T) {
	pages := commentary.Pages([]commentary.Turn{
		{Number: 1, Text: "short"},
		{Number: 2, Text: strings.Repeat("long ", 1000)},
		{Number: 3, Text: "short"},
	})
	if len(pages) != 3 || utf8.RuneCountInString(pages[1]) > 4096 {
		t.Errorf("got the pages %q", pages)
	}
}

// BenchmarkLastTurn has the whole log as its baseline.
func BenchmarkLastTurn(b *testing.B) {
	events := play(b, live.Singles, [2][]live.Set{offense, defense}, 1)
	b.Run("LastTurn", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			commentary.LastTurn(live.Singles, events)
		}
	})
	b.Run("Turns", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			commentary.Turns(live.Singles, events)
		}
	})
}
