package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/reference"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func entry(team string, order battle.Order) battle.Entry {
	return battle.Entry{Team: must(battle.ParseTeam(team)), Order: order}
}

func setup(first, second string, mode battle.Mode) battle.Setup {
	return battle.Setup{Mode: mode, Entries: [2]battle.Entry{entry(first, battle.ByHP), entry(second, battle.ByHP)}}
}

func record(tb interface{ Fatal(...any) }, s battle.Setup) (battle.Result, battle.Log) {
	result, log, err := battle.Record(s)
	if err != nil {
		tb.Fatal(err)
	}
	return result, log
}

// outline writes each round as "C1-2 B1-14x": who fought, the damage each took from attacks, and x for a faint.
func outline(log battle.Log) []string {
	var lines []string
	for _, round := range log.Rounds {
		var parts [2]string
		for side, slot := range round.Slots {
			parts[side] = log.Teams[side][slot].Label
		}
		for _, event := range round.Events {
			switch event.Kind {
			case battle.Hit:
				parts[event.Side] += fmt.Sprint(-event.Damage)
			case battle.Faint:
				parts[event.Side] += "x"
			default:
			}
		}
		lines = append(lines, parts[0]+" "+parts[1])
	}
	return lines
}

func brief(lineup battle.Lineup) string {
	var parts []string
	for _, f := range lineup {
		parts = append(parts, fmt.Sprintf("%.1s %d/%d", f.Name, f.HP, f.Level))
	}
	return strings.Join(parts, ", ")
}

func TestWorkedExamples(t *testing.T) {
	optimised := setup("2 2 1", "0 2 1", battle.Optimised)
	optimised.Entries[battle.Second].Order = battle.ByLevel

	tests := map[string]struct {
		setup     battle.Setup
		rounds    []string
		verdict   battle.Verdict
		survivors string
	}{
		"one against one": {
			setup("0 1 0", "1 0 0", battle.Set),
			[]string{"B1-14x C1"},
			battle.SecondWins, "C 7/2",
		},
		"set": {
			setup("2 2 1", "0 2 1", battle.Set),
			[]string{"C1 B1-14x", "C1 B2-16x", "C1-8x S1-2", "C2-10x S1-1", "B1-1 S1-5x"},
			battle.FirstWins, "B 8/2, B 9/1, S 8/1",
		},
		"rotating": {
			setup("2 2 1", "0 2 1", battle.Rotating),
			[]string{"C1 B1-14x", "C2 B2-14x", "B1-1 S1-5", "B2-1 S1-5x"},
			battle.FirstWins, "S 8/1, C 7/2, C 7/2, B 7/1, B 8/2",
		},
		"optimised": {
			optimised,
			[]string{"B1-2 B1-2", "B2-2 B1-2", "S1-5 B1-1", "C1 B1-14x", "C1 B2-16x", "C1-8x S1-2", "C2-10x S1-1", "B1-1 S1-5x"},
			battle.FirstWins, "B 6/1, B 5/2, S 2/1",
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			result, log := record(t, tt.setup)
			if diff := cmp.Diff(tt.rounds, outline(log)); diff != "" {
				t.Errorf("rounds (-want +got):\n%s", diff)
			}
			if got := brief(result.Survivors()); result.Verdict != tt.verdict || got != tt.survivors {
				t.Errorf("verdict %d with %s, want %d with %s", result.Verdict, got, tt.verdict, tt.survivors)
			}
		})
	}
}

func TestReferenceResults(t *testing.T) {
	rows := reference.CSV(t, "battle/results.csv.gz")[1:]
	if len(rows) != 41334 {
		t.Fatalf("read %d rows, want 41334", len(rows))
	}
	for _, row := range rows {
		s := setup(strings.Join(row[3:6], " "), strings.Join(row[6:9], " "), must(battle.ParseMode(row[0])))
		if s.Mode == battle.Optimised {
			s.Entries[0].Order, s.Entries[1].Order = must(battle.ParseOrder(row[1])), must(battle.ParseOrder(row[2]))
		}
		result := must(battle.Play(s))
		if fmt.Sprint(result.Verdict) != row[9] || result.Survivors().String() != row[10] {
			t.Fatalf("%q: got winner %d with %s", row, result.Verdict, result.Survivors())
		}
	}
}

func TestFatigue(t *testing.T) {
	mirror := setup("0 1 0", "0 1 0", battle.Set)
	if result := must(battle.Play(mirror)); result.Rounds != 3 || result.Verdict != battle.Draw {
		t.Errorf("losing 2+1 of 9 HP a round gave %+v, want a draw in 3", result)
	}
	mirror.NoFatigue = true
	if result := must(battle.Play(mirror)); result.Rounds != 5 || len(result.Survivors()) != 0 {
		t.Errorf("losing 2 of 9 HP a round gave %+v, want a draw in 5", result)
	}
}

func TestImpossibleSetupsAreRefused(t *testing.T) {
	badOrder := setup("1 0 0", "1 0 0", battle.Set)
	badOrder.Entries[1].Order = 9
	for name, s := range map[string]battle.Setup{"empty": {}, "mode": setup("1 0 0", "1 0 0", 3), "order": badOrder} {
		if _, err := battle.Play(s); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}

func TestPlayDoesNotAllocate(t *testing.T) {
	s := setup("2 2 1 1", "1 2 2 1", battle.Optimised)
	if n := testing.AllocsPerRun(100, func() { must(battle.Play(s)) }); n != 0 {
		t.Errorf("Play allocates %v times", n)
	}
}

// BenchmarkClassic plays every pairing of full teams in turn. Record is the baseline for Play.
func BenchmarkClassic(b *testing.B) {
	var full []battle.Entry
	for i, team := range battle.ClassicTeams() {
		if len(team.Members()) == battle.MaxTeamSize {
			full = append(full, battle.Entry{Team: team, Order: battle.Order(i % 5)})
		}
	}
	benchmarkPairings(b, full)
}

func benchmarkPairings(b *testing.B, entries []battle.Entry) {
	for _, mode := range []battle.Mode{battle.Set, battle.Rotating, battle.Optimised} {
		pairing := func(i int) battle.Setup {
			return battle.Setup{Mode: mode, Entries: [2]battle.Entry{entries[i%len(entries)], entries[i/len(entries)%len(entries)]}}
		}
		b.Run(mode.String()+"/Play", func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				must(battle.Play(pairing(i)))
			}
		})
		b.Run(mode.String()+"/Record", func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				record(b, pairing(i))
			}
		})
	}
}
