package paste_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/internal/reference"
)

type realTeam struct{ Format, Text string }

func realTeams(t *testing.T) (teams []realTeam) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(reference.Path(t, "teams"), "*.jsonl.gz"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no teams were found: %v", err)
	}
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		unpacked, err := gzip.NewReader(file)
		if err != nil {
			t.Fatal(err)
		}
		for decoder := json.NewDecoder(unpacked); decoder.More(); {
			var team realTeam
			if err := decoder.Decode(&team); err != nil {
				t.Fatal(err)
			}
			teams = append(teams, team)
		}
	}
	return teams
}

var moveLine = regexp.MustCompile(`(?m)^- *\S`)

// checkAgainstText counts the moves apart from the reader, and holds the unit of the spreads to the team's format.
func checkAgainstText(t *testing.T, source realTeam, team paste.Team) {
	t.Helper()
	moves := 0
	for _, member := range team.Members {
		moves += len(member.Moves)
		if member.EVs != nil && member.StatPoints != strings.Contains(source.Format, "champions") {
			t.Errorf("%s of %s has the wrong unit in %q", member.Species, source.Format, source.Text)
		}
	}
	if want := len(moveLine.FindAllString(source.Text, -1)); moves != want || !paste.Resembles(source.Text) {
		t.Errorf("%d of %d moves are read in %q", moves, want, source.Text)
	}
}

func TestReferenceTeams(t *testing.T) {
	lf := strings.NewReplacer("\r\n", "\n")
	shapes := []struct {
		name string
		of   func(string) string
		// mayRefuse is set where nothing shows that the last move has ended and notes have begun.
		mayRefuse bool
		same      int
	}{
		{name: "with CRLF", of: func(text string) string { return strings.ReplaceAll(lf.Replace(text), "\n", "\r\n") }},
		{name: "with spaces for line breaks", of: func(text string) string { return strings.ReplaceAll(lf.Replace(text), "\n", " ") }},
		{name: "with single spaces only", of: squeeze, mayRefuse: true},
	}
	teams := realTeams(t)
	for _, source := range teams {
		team := mustRead(t, source.Text, nil)
		checkAgainstText(t, source, team)
		checkRoundTrip(t, team)
		for i, shape := range shapes {
			got, problems := paste.Read(shape.of(source.Text), nil)
			switch {
			case problems == nil && reflect.DeepEqual(got.Members, team.Members):
				shapes[i].same++
			case problems != nil && shape.mayRefuse && problems[0].Line > 0:
				t.Logf("refused %s: %v", shape.name, problems)
			default:
				t.Errorf("%s, %q gives %v and\n%s", shape.name, source.Text, problems, got.Export())
			}
		}
	}
	for _, shape := range shapes {
		t.Logf("%d of %d teams are read the same %s", shape.same, len(teams), shape.name)
	}
}
