package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// readTeams returns a file's teams of six that are legal under the rules, ready for battle, and its number of pastes.
func readTeams(path string, rules *ruleset.Ruleset) (teams [][]live.Set, pastes int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	var lines io.Reader = file
	if strings.HasSuffix(path, ".gz") {
		if lines, err = gzip.NewReader(file); err != nil {
			return nil, 0, fmt.Errorf("%s: %w", path, err)
		}
	}

	for decoder := json.NewDecoder(lines); decoder.More(); pastes++ {
		var line struct{ Text string }
		if err := decoder.Decode(&line); err != nil {
			return nil, 0, fmt.Errorf("%s: line %d: %w", path, pastes+1, err)
		}
		team, problems := paste.Read(line.Text, rules)
		if sets := team.Sets(); problems == nil && len(sets) == live.MaxTeam && rules.Check(sets) == nil {
			teams = append(teams, rules.Prepare(sets))
		}
	}
	if len(teams) < 2 {
		return nil, 0, fmt.Errorf("%s has %d teams of six that are legal in %s, and needs 2", path, len(teams), rules.Name)
	}
	return teams, pastes, nil
}

// drawTeams takes two of the series' teams. If it has none, they are dealt or lent.
func (s series) drawTeams(seeds *rand.Rand) [2][]live.Set {
	switch {
	case s.teams != nil:
		first := seeds.IntN(len(s.teams))
		second := (first + 1 + seeds.IntN(len(s.teams)-1)) % len(s.teams)
		return [2][]live.Set{s.teams[first], s.teams[second]}
	case s.rules.Dealt:
		return [2][]live.Set{s.rules.Rules.Deal(s.size, seeds.Uint64()), s.rules.Rules.Deal(s.size, seeds.Uint64())}
	}
	return [2][]live.Set{s.rules.Prepare(s.rules.Lend(seeds.Uint64())), s.rules.Prepare(s.rules.Lend(seeds.Uint64()))}
}
