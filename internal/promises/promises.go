// Package promises holds a release to what earlier ones offered, by listings that may only grow.
package promises

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Check fails if a line of the listing is no longer offered, or something is offered that it lacks.
// With update it adds what is new. It never removes a line.
func Check(t *testing.T, listing string, offered []string, update bool) {
	t.Helper()
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("%s promises what is no longer there: %s", listing, line)
		}
	}
	for _, line := range offered {
		if !update && !slices.Contains(promised, line) {
			t.Errorf("this would be promised for good; if it should be, run the test with -update: %s", line)
		}
	}
	if update {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, offered...))))
		if err := os.WriteFile(listing, []byte(strings.Join(all, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
