// Package promises compares what the bot offers its users with a listing, so that nothing they rely on changes unnoticed.
package promises

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Check fails if a line of the listing is no longer offered, or something is offered that it lacks.
// With update it rewrites the listing instead, and the diff shows what was added or withdrawn.
func Check(t *testing.T, listing string, offered []string, update bool) {
	t.Helper()
	if update {
		lines := slices.Compact(slices.Sorted(slices.Values(offered)))
		if err := os.WriteFile(listing, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("%s promises %q, which is gone; if users gain by that, run the test with -update and give the upgrade step in the changelog", listing, line)
		}
	}
	for _, line := range offered {
		if !slices.Contains(promised, line) {
			t.Errorf("%s lacks %q; if users may rely on it, run the test with -update", listing, line)
		}
	}
}
