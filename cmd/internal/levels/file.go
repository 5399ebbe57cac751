package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// The columns of a file of rentals.
const (
	speciesColumn = iota
	levelColumn
	dealtColumn
	startColumn
	abilityColumn
	itemColumn
	movesColumn
	teraColumn
	untrainedColumn
	columnCount
)

// sheet is a file of rentals. It keeps every line, so that comments and order survive a rewrite.
type sheet struct {
	lines      []string
	candidates []*candidate
	lineOf     map[*candidate]int
}

func tuneFile(path string, f format, games int, seed uint64) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	l := newLeague(f, seed, tuningStream)
	s, err := l.readSheet(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := l.tune(s.candidates, games); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(s.String()), 0o644)
}

// readSheet finds the candidates. The file must hold the sets that are built in, since those are what is dealt.
func (l *league) readSheet(text string) (*sheet, error) {
	s := &sheet{lines: strings.Split(text, "\n"), lineOf: map[*candidate]int{}}
	seen := map[*entrant]bool{}
	for i, line := range s.lines {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		columns := splitTrimmed(line, "|")
		if len(columns) != columnCount {
			return nil, fmt.Errorf("line %d has %d columns, and needs %d", i+1, len(columns), columnCount)
		}
		e := l.byID[idOf(live.Set{
			Species: columns[speciesColumn],
			Ability: columns[abilityColumn],
			Item:    columns[itemColumn],
			Moves:   splitTrimmed(columns[movesColumn], ","),
			Tera:    columns[teraColumn],
		})]
		if e == nil || seen[e] {
			return nil, fmt.Errorf("line %d repeats a set, or has one that %s does not", i+1, l.file)
		}
		seen[e] = true
		start, err := strconv.Atoi(columns[startColumn])
		if err != nil || start < 1 || start > maxLevel {
			return nil, fmt.Errorf("line %d has the starting level %q, and needs 1 to %d", i+1, columns[startColumn], maxLevel)
		}
		if e.Dealt || e.Weak {
			c := &candidate{entrant: e, start: start}
			s.candidates = append(s.candidates, c)
			s.lineOf[c] = i
		}
	}
	for _, e := range l.entrants {
		if e.Dealt && !seen[e] {
			return nil, fmt.Errorf("it lacks a set of %s that %s has", e.Species, l.file)
		}
	}
	return s, nil
}

// String returns the file with the candidates' present levels.
func (s *sheet) String() string {
	for c, i := range s.lineOf {
		columns := splitTrimmed(s.lines[i], "|")
		columns[levelColumn] = strconv.Itoa(c.Level)
		columns[dealtColumn] = "dealt"
		if c.Weak {
			columns[dealtColumn] = "weak"
		}
		s.lines[i] = strings.TrimSpace(strings.Join(columns, " | "))
	}
	return strings.Join(s.lines, "\n")
}

func splitTrimmed(text, separator string) []string {
	parts := strings.Split(text, separator)
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}
