package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
)

func calc(args ...string) (string, error) {
	var out bytes.Buffer
	root := rootCommand()
	root.SetOut(&out)
	root.SetArgs(append([]string{"calc"}, args...))
	err := root.Execute()
	return out.String(), err
}

func TestCalcTakesALineThatStartsWithAMinus(t *testing.T) {
	const line = "-1 252+ Atk Garchomp Rock Slide vs. 4 HP / 0 Def Charizard"
	for _, args := range [][]string{{line, "--rules", "vgc", "--json"}, append([]string{"--json", "--rules=VGC"}, strings.Fields(line)...)} {
		out, err := calc(args...)
		var got struct {
			Rolls [16]int
			HP    int
			Text  string
		}
		if err != nil || json.Unmarshal([]byte(out), &got) != nil {
			t.Fatalf("%q: %s, %v", args, out, err)
		}
		if got.Rolls[0] != 112 || got.Rolls[15] != 136 || got.HP != 154 || !strings.Contains(got.Text, "Guaranteed 2HKO") {
			t.Errorf("%q: got %+v", args, got)
		}
	}
}

func TestCalcSaysWhatIsWrong(t *testing.T) {
	for want, args := range map[string][]string{
		"pokebot calc --help": {"mew", "--jsn"},
		"champions-doubles":   {"mew surf vs mew", "--rules", "uu"},
		`"blorp"`:             {"mew surf vs mew blorp"},
	} {
		if _, err := calc(args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
	if out, err := calc("--help"); err != nil || !strings.Contains(out, "--rules") {
		t.Errorf("the help is %q, %v", out, err)
	}
}
