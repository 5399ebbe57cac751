package pokedex

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/reference"
)

// The other rows of the file are about what a card says, and need only find something.
var searchRows = []string{
	"ability-taken-for-something-else",
	"nicknames-and-prefix-words",
	"chinese-names",
	"romaji-names",
	"italian-spanish-french-names",
	"form-english-names",
	"form-identifiers",
	"form-localized-names",
	"localized-moves-and-types",
	"z-and-max-moves",
}

// describedAnswer is like "the ability" or "the move Stone Axe (ko)".
var describedAnswer = regexp.MustCompile(`^the (\w+) ?([^(]*?)(?: \(.*\))?$`)

func isAnswer(got Entry, query, answer string) bool {
	if species, ok := strings.CutSuffix(answer, " (that form, or the species)"); ok {
		return got.Pokemon != nil && got.Pokemon.Species.Name == species
	}
	match := describedAnswer.FindStringSubmatch(answer)
	if match == nil {
		return got.Name() == answer
	}
	if match[2] != "" {
		query = match[2]
	}
	return got.Kind().String() == match[1] && strings.EqualFold(got.Name(), query)
}

func TestLookUpsThatOnceWentWrong(t *testing.T) {
	text, err := os.ReadFile(reference.Path(t, "cases/lookups.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		row := strings.Split(line, "\t")
		kind, query, answer := row[0], row[1], row[2]
		seen[kind] = true
		got := Embedded().Find(query, AnyKind)
		if !got.Found || slices.Contains(searchRows, kind) && !isAnswer(got.Entry, query, answer) {
			t.Errorf("%s: %q finds %q, want %s", kind, query, got.Query(), answer)
		}
		if got.Corrected && kind != "nicknames-and-prefix-words" {
			t.Errorf("%s: %q is taken for a misspelling", kind, query)
		}
	}
	for _, kind := range searchRows {
		if !seen[kind] {
			t.Errorf("there is no row of the kind %s", kind)
		}
	}
}
