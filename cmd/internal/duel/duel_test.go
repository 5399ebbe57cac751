package duel

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/battle"
)

var update = flag.Bool("update", false, "rewrite the golden transcripts")

// execute runs the command with flags that are split at spaces.
func execute(ctx context.Context, in io.Reader, out, errOut io.Writer, flags string) error {
	cmd := Command()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetArgs(append([]string{}, strings.Fields(flags)...))
	cmd.SetIn(in)
	cmd.SetOut(out)
	cmd.SetErr(errOut)
	return cmd.ExecuteContext(ctx)
}

// playJSON fails unless standard output is JSON alone.
func playJSON(t *testing.T, input, flags string) (b battleJSON, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	if err := execute(t.Context(), strings.NewReader(input), &out, &errOut, flags+" --json"); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(out.String()), &b); err != nil {
		t.Fatalf("%v in:\n%s", err, &out)
	}
	return b, errOut.String()
}

func TestTranscripts(t *testing.T) {
	for file, test := range map[string]struct{ input, flags string }{
		"set.txt":       {"2 2 1\n0 2 1\n", ""},
		"rotating.txt":  {"", "--team1 2,2,1 --team2 0,2,1 --mode rotating --name1 Ash --name2 Misty"},
		"optimised.txt": {"2 2 1\n0 2 1\n2\n\nlvl\n", "--name1 Ash --name2 Misty"},
		"retries.txt":   {"4 4 4\n\nlots\n1 0 0\nsideways\nset\n", "--team1 0,1,0"},
		"draw.txt":      {"", "--team1 1,0,0 --team2 1,0,0 --fatigue=false"},
		"missingno.txt": {"", "--team1 0,0,0,1 --team2 0,1,0 --seed 3"},
		"battle.json":   {"", "--team1 0,1,0 --team2 0,0,1 --mode optimised --order2 speed --json"},
	} {
		t.Run(file, func(t *testing.T) {
			var got strings.Builder
			if err := execute(t.Context(), strings.NewReader(test.input), &got, &got, test.flags); err != nil {
				t.Fatal(err)
			}
			path := filepath.Join("testdata", file)
			if *update {
				if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// The rounds here come from the rules' worked examples, so -update cannot hide a change to them.
func TestWorkedExamples(t *testing.T) {
	for _, test := range []struct{ flags, rounds, survivors string }{ // An x marks who faints.
		{"--mode set", "C1-B1x C1-B2x C1x-S1 C2x-S1 B1-S1x", "B8/2 B9/1 S8/1"},
		{"--mode rotating", "C1-B1x C2-B2x B1-S1 B2-S1x", "S8/1 C7/2 C7/2 B7/1 B8/2"},
		{"--mode optimised --order2 level", "B1-B1 B2-B1 S1-B1 C1-B1x C1-B2x C1x-S1 C2x-S1 B1-S1x", "B6/1 B5/2 S2/1"},
	} {
		b, _ := playJSON(t, "", "--team1 2,2,1 --team2 0,2,1 "+test.flags)
		var rounds []string
		for _, round := range b.Rounds {
			labels := []string{round.Fighters[0].Label, round.Fighters[1].Label}
			for _, event := range round.Events {
				if event.Type == "faint" {
					labels[event.Trainer-1] += "x"
				}
			}
			rounds = append(rounds, strings.Join(labels, "-"))
		}
		survivors := regexp.MustCompile(`(\w)\w+'s HP = (\d+) and level = (\d+),?`).ReplaceAllString(b.Survivors, "$1$2/$3")
		if got := strings.Join(rounds, " "); b.Winner != 1 || got != test.rounds || survivors != test.survivors {
			t.Errorf("%s: winner %d, rounds %s, survivors %s; want 1, %s, %s", test.flags, b.Winner, got, survivors, test.rounds, test.survivors)
		}
	}
}

func TestPipedInputPlaysAsFlagsDo(t *testing.T) {
	for name, test := range map[string]struct{ input, flags, same string }{
		"no last line end":   {"2 2 1\n0 2 1", "", ""},
		"CRLF and BOM":       {"\ufeff2 2 1\r\n0 2 1\r\nrotating\r\n", "", "--mode rotating"},
		"UTF-16":             {"\xff\xfe2\x002\x001\x00\n\x000\x002\x001\x00", "", ""},
		"long line":          {strings.Repeat(" ", 3*maxLineBytes) + "6 0 0\n2 2 1\n0 2 1\n", "", ""},
		"orders left out":    {"2 2 1\n0 2 1\n", "--mode 2", "--mode 2"},
		"one order given":    {"2 2 1\n0 2 1\nattack\n", "--mode 2 --order1 speed", "--mode 2 --order1 speed --order2 attack"},
		"only one prompted":  {"0 2 1\nDefense\n", "--mode 2 --team1 2,2,1", "--mode 2 --order2 defence"},
		"order asked afresh": {"2 2 1\n0 2 1\nluck\nlevel\n", "--mode 2", "--mode 2 --order1 level"},
	} {
		t.Run(name, func(t *testing.T) {
			got, stderr := playJSON(t, test.input, test.flags)
			want, _ := playJSON(t, "", "--team1 2,2,1 --team2 0,2,1 "+test.same)
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(fighterJSON{}, eventJSON{})); diff != "" {
				t.Errorf("(-flags +piped):\n%s", diff)
			}
			if !strings.Contains(stderr, teamPrompt) {
				t.Errorf("standard error lacks the prompt:\n%s", stderr)
			}
		})
	}
}

func TestBothTeamsGivenReadsNothing(t *testing.T) {
	var errOut strings.Builder
	err := execute(t.Context(), iotest.ErrReader(errors.New("read")), io.Discard, &errOut, "--team1 111 --team2 222 --mode optimised --json")
	if err != nil || errOut.Len() > 0 {
		t.Errorf("error %v, standard error %q; want neither", err, &errOut)
	}
}

func TestErrors(t *testing.T) {
	for _, test := range []struct{ input, flags, want string }{
		{"", "", `ended before Trainer 1 chose a team`},
		{"2 2 1\n9 9 9\n", "--name2 Misty", `ended before Misty chose a team; type one like 2 3 1, or pass --team2`},
		{"2 2 1\n0 2 1\nsideways\n", "", "ended without a valid answer"},
		{"", "--team2 4,4,4", "--team2: "},
		{"", "--team1=", "--team1: "},
		{"", "--mode 3", "--mode: "},
		{"", "--order2 luck", "--order2: "},
		{"", "--name1 " + strings.Repeat("é", maxNameLength+1), "--name1: that is over 40"},
		{"", "--team1 2 3 1", `put a team in quotes`},
	} {
		err := execute(t.Context(), strings.NewReader(test.input), io.Discard, io.Discard, test.flags)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q with input %q: error %v, want one with %q", test.flags, test.input, err, test.want)
		}
	}
}

func TestNamesakesAreToldApart(t *testing.T) {
	b, _ := playJSON(t, "", "--team1 100 --team2 010 --name1 Ash --name2 Ash")
	if want := [2]string{"Ash (1)", "Ash (2)"}; b.Names != want {
		t.Errorf("names = %q, want %q", b.Names, want)
	}
}

func TestUnusedOrderIsNoted(t *testing.T) {
	if _, stderr := playJSON(t, "", "--team1 111 --team2 222 --order1 speed"); !strings.Contains(stderr, "--mode optimised") {
		t.Errorf("standard error = %q, want a note on the mode", stderr)
	}
}

func TestCancellingStopsAWaitingPrompt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	in, w := io.Pipe()
	defer w.Close()
	if err := execute(ctx, in, io.Discard, io.Discard, ""); !errors.Is(err, errCancelled) {
		t.Errorf("error %v, want %v", err, errCancelled)
	}
}

func TestControlCharactersAreNeverPrinted(t *testing.T) {
	var out strings.Builder
	err := execute(t.Context(), strings.NewReader("\x1b[2J\a\n1 1 1\n\x1b\u009b\n\n"), &out, &out, "--team2 100 --name1 A\x1b\u202es\u009bh")
	if err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.ContainsAny(got, "\x1b\a\u202e\u009b") || !strings.Contains(got, "Winner: Ash\n") {
		t.Errorf("output = %q", got)
	}
}

func TestDrawnSeedReplays(t *testing.T) {
	const teams = "--team1 0,2,0,1 --team2 0,0,2,1"
	first, _ := playJSON(t, "", teams)
	again, _ := playJSON(t, "", teams+" --seed "+strconv.FormatUint(first.Seed, 10))
	if diff := cmp.Diff(first, again, cmp.AllowUnexported(fighterJSON{}, eventJSON{})); diff != "" {
		t.Errorf("(-first +again):\n%s", diff)
	}
	if other, _ := playJSON(t, "", teams); other.Seed == first.Seed {
		t.Errorf("two battles both drew seed %d", first.Seed)
	}
}

func TestEveryEventHasAType(t *testing.T) {
	seen := map[string]bool{}
	for seed := range 50 {
		b, _ := playJSON(t, "", fmt.Sprint("--team1 0,2,0,1 --team2 0,0,2,1 --seed ", seed))
		for _, round := range b.Rounds {
			for _, event := range round.Events {
				seen[event.Type] = true
			}
		}
	}
	want := map[string]bool{"hit": true, "fatigue": true, "faint": true, "level_up": true, "glitch_level": true, "glitch_hp": true, "glitch_both": true}
	if diff := cmp.Diff(want, seen); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSharedScreenIsWipedBetweenTrainers(t *testing.T) {
	var screen strings.Builder
	c := openConsole(strings.NewReader("2 x 1\n2 2 1\n0 2 1\n"), &screen, &screen)
	c.shared = true
	for _, name := range []string{"Ash", "Misty"} {
		if _, err := ask(t.Context(), c, name, "Team?", battle.ParseTeam); err != nil {
			t.Fatal(err)
		}
	}
	c.close()
	if want := clearScreen + "Misty\nTeam?\n> " + clearScreen + leaveAlternateScreen; !strings.HasSuffix(screen.String(), want) {
		t.Errorf("screen = %q, want it to end %q", &screen, want)
	}
}
