package ruleset

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/live"
)

// verdict is what Showdown's validator said of a team. `npm run verdicts` writes them.
type verdict struct {
	Format, Spoilt string
	Sets           []live.Set
	Team           []string
	// Members is empty if the team is too large to be looked at.
	Members [][]string
	// Battled is there if the team is legal.
	Battled []live.Set
}

func TestSampleVerdicts(t *testing.T) { compareVerdicts(t, "testdata/verdicts.jsonl.gz") }

func TestRecordedVerdicts(t *testing.T) {
	path := os.Getenv("POKEBOT_VERDICTS")
	if path == "" {
		t.Skip("set POKEBOT_VERDICTS to a file from `npm run verdicts`")
	}
	compareVerdicts(t, path)
}

func compareVerdicts(t *testing.T, path string) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}

	counts := map[string]int{}
	for lines := json.NewDecoder(unzipped); lines.More(); {
		var v verdict
		if err := lines.Decode(&v); err != nil {
			t.Fatal(err)
		}
		r, known := Named(v.Format)
		if !known {
			t.Fatalf("no rules follow %q", v.Format)
		}
		group := "whole"
		if v.Spoilt != "" {
			group = "spoilt"
		}
		counts[fmt.Sprintf("%s, %s: %s", r.Name, group, v.compare(t, r))]++
	}
	if len(counts) == 0 {
		t.Fatalf("%s has no verdicts", path)
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%6d %s", counts[key], key)
	}
}

var (
	// origins matches what Showdown says of events, and of moves that cannot be had together.
	origins = regexp.MustCompile(`event|Pokemon GO|are incompatible|is incompatible with|egg move|chainbreeding|only available`)
	// lowOrigins matches why a set cannot be from the event, or from GO, that would explain its level.
	lowOrigins = regexp.MustCompile(`to be underleveled|incompatible with a Pokemon GO origin`)
)

func isUnchecked(complaints []string) bool {
	excusesLevel := slices.ContainsFunc(complaints, lowOrigins.MatchString)
	for _, text := range complaints {
		if !origins.MatchString(text) && (!excusesLevel || !strings.HasSuffix(text, "to be evolved.")) {
			return false
		}
	}
	return len(complaints) > 0
}

// compare holds the team as a whole, and each member, against the verdict. It returns the outcome to be counted.
func (v verdict) compare(t *testing.T, r *Ruleset) string {
	ours := map[int][]string{}
	for _, p := range r.Check(v.Sets) {
		ours[p.Member] = append(ours[p.Member], p.Text)
	}
	if (len(ours[WholeTeam]) > 0) != (len(v.Team) > 0) {
		t.Errorf("%s, %s: we say %q, and Showdown %q", r.Name, v.Spoilt, ours[WholeTeam], v.Team)
		return "disagree"
	}

	exception := ""
	for slot, theirs := range v.Members {
		switch {
		case (len(ours[slot]) > 0) == (len(theirs) > 0):
		case isUnchecked(theirs):
			t.Logf("%s: not checked: %q", r.Name, theirs)
			exception = "differ on an event or a pairing of moves"
		case r == Anything && len(theirs) == 0 && strings.Contains(ours[slot][0], "not in live battles"):
			exception = "differ on what the engine does not play"
		default:
			set, _ := json.Marshal(v.Sets[slot])
			t.Errorf("%s, %s: we say %q, and Showdown %q, of %s", r.Name, v.Spoilt, ours[slot], theirs, set)
			return "disagree"
		}
	}
	switch {
	case (len(ours) == 0) != (v.Battled != nil):
		return exception
	case v.Battled == nil:
		return "both refuse"
	}
	v.comparePrepared(t, r)
	return "both allow"
}

func (v verdict) comparePrepared(t *testing.T, r *Ruleset) {
	prepared := r.Prepare(v.Sets)
	mustBattle(t, r, prepared)
	for slot := range prepared {
		if prepared[slot].Nature == "" {
			prepared[slot].Nature = "Serious"
		}
		// Showdown also gives a Pokémon the gender of its event.
		if species, _ := live.SpeciesNamed(prepared[slot].Species); species.Gender == "" && prepared[slot].Gender == "" {
			prepared[slot].Gender = v.Battled[slot].Gender
		}
	}
	if diff := cmp.Diff(v.Battled, prepared); diff != "" {
		t.Errorf("%s, %s: the battled team differs (-Showdown +ours):\n%s", r.Name, v.Spoilt, diff)
	}
}
