package battle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

func TestParseTeam(t *testing.T) {
	spellings := map[string][]string{
		"2 3 1": {
			"2 3 1", "2,3,1", "2, 3, 1", "2/3/1", "2;3;1", "2-3-1", "2 – 3 – 1", "2.3.1", "231", "2 3 1 0", "02 03 01",
			"２ ３ １", "２，３、１", " 2\u00a03\u3000 1\r\n", "\ufeff2\t3 \u200b1", "[2, 3, 1]", "“2 3 1”", "2️⃣ 3️⃣ 1️⃣",
			"2c 3b 1s", "2 Charmanders, 3 BULBASAUR and 1 Squirtle", "squirtle 1, 3x bulba, char: 2",
		},
		"2 3 0 1": {"2 3 0 1", "2301", "2 Charmander, 3 Bulbasaur, 1 MissingNo."},
		"0 0 0 1": {"0 0 0 1"},
	}
	for want, texts := range spellings {
		for _, text := range texts {
			if team, err := battle.ParseTeam(text); err != nil || team.String() != want {
				t.Errorf("ParseTeam(%q) = %v, %v; want %s", text, team, err, want)
			}
		}
	}
}

func TestParseTeamNamesTheCause(t *testing.T) {
	causes := map[string]string{
		"4 4 1":                         "that is 9; the limit is 6",
		"0 0 0":                         "empty",
		"1 1 1 2":                       "2 MissingNo; the limit is 1",
		"":                              "no numbers",
		"2 3":                           "not 2",
		"1 1 1 1 1":                     "not 5",
		"2 -1 3":                        "negative",
		"−1 2 3":                        "negative",
		"1.5 2 1":                       `"1.5" is not a whole number`,
		"½ 2 1":                         "not a whole number",
		"2 three 1":                     `"three" is not a number`,
		"2 3 1 squirtle":                "one count",
		"99999999999999999999 1 1":      "the limit is 6",
		"9223372036854775807 2 1":       "the limit is 6",
		strings.Repeat("1 ", 1_000_000): "over 200 characters",
	}
	for text, cause := range causes {
		if _, err := battle.ParseTeam(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("ParseTeam(%.30q): error %v, want %q", text, err, cause)
		}
	}
}

func TestEveryTeamReadsBack(t *testing.T) {
	teams := battle.ClassicTeams()
	if len(teams) != 83 {
		t.Fatalf("%d teams, want 83", len(teams))
	}
	for _, team := range append(teams, must(battle.ParseTeam("1 0 2 1"))) {
		var stored battle.Team
		if err := json.Unmarshal(must(json.Marshal(team)), &stored); err != nil || stored != team {
			t.Errorf("%v came back from JSON as %v, %v", team, stored, err)
		}
		if got := must(battle.ParseTeam(team.Describe())); got != team {
			t.Errorf("%q reads as %v", team.Describe(), got)
		}
	}
}

func TestParseModeAndOrder(t *testing.T) {
	for text, want := range map[string]battle.Mode{"SET": battle.Set, "\u00a01\u00a0": battle.Rotating, "２": battle.Optimised, "Optimized": battle.Optimised} {
		if got, err := battle.ParseMode(text); err != nil || got != want {
			t.Errorf("ParseMode(%q) = %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]battle.Order{"HP": battle.ByHP, "lvl": battle.ByLevel, "Defense": battle.ByDefence} {
		if got, err := battle.ParseOrder(text); err != nil || got != want {
			t.Errorf("ParseOrder(%q) = %v, %v", text, got, err)
		}
	}
	if _, err := battle.ParseMode("3"); err == nil || !strings.Contains(err.Error(), "set, rotating or optimised") {
		t.Errorf("ParseMode(3): error %v", err)
	}
}

func FuzzParseTeam(f *testing.F) {
	for _, text := range []string{"2 3 1", "2c 1 m", "２-3-1", "and", "1.1.1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		team, err := battle.ParseTeam(text)
		if err != nil {
			return
		}
		if again, err := battle.ParseTeam(team.String()); err != nil || again != team {
			t.Errorf("%q gave %v, which reads back as %v, %v", text, team, again, err)
		}
	})
}
