package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
)

func lentPaste(rules *ruleset.Ruleset, seed uint64) string {
	var team paste.Team
	for _, set := range rules.Lend(seed) {
		team.Members = append(team.Members, paste.Member{Set: set})
	}
	return team.Export()
}

func writePastes(t *testing.T, pastes ...string) string {
	t.Helper()
	var lines []byte
	for _, text := range pastes {
		line, err := json.Marshal(map[string]string{"text": text})
		if err != nil {
			t.Fatal(err)
		}
		lines = append(append(lines, line...), '\n')
	}
	path := filepath.Join(t.TempDir(), "teams.jsonl")
	if err := os.WriteFile(path, lines, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyLegalPastesArePlayed(t *testing.T) {
	path := writePastes(t, lentPaste(ruleset.OU, 1), "not a team", lentPaste(ruleset.Champions, 1), lentPaste(ruleset.OU, 2))
	var out strings.Builder
	if err := run([]string{"-rules", "ou", "-teams", path, "-player", "normal", "-games", "4"}, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"2 of 4 pastes", "won 2, lost 2 and drew 0 of 4 games of ou"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("it printed\n%s\nwant %q in it", out.String(), want)
		}
	}
	if err := run([]string{"-rules", "champions", "-teams", path}, io.Discard); err == nil || !strings.Contains(err.Error(), "needs 2") {
		t.Errorf("a file with one legal team gave the error %v", err)
	}
}
