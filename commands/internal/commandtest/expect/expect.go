// Package expect holds the assertions that tests make about what members see.
package expect

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

var commandMention = regexp.MustCompile(`<(/[a-z ]+):\d+>`)

// Says checks that a message has each part. It reads a mention of a command as the command in backticks.
func Says(t *testing.T, m *fakediscord.Message, parts ...string) {
	t.Helper()
	text := commandMention.ReplaceAllString(m.Text(), "`$1`")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("missing %q in:\n%s", part, m.Text())
		}
	}
}

// Hides checks that a message has none of the parts.
func Hides(t *testing.T, m *fakediscord.Message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(m.Text(), part) {
			t.Errorf("found %q in:\n%s", part, m.Text())
		}
	}
}

// Whispers is Says for a message that must be private.
func Whispers(t *testing.T, m *fakediscord.Message, parts ...string) {
	t.Helper()
	if !m.Private {
		t.Errorf("this is public:\n%s", m.Text())
	}
	Says(t, m, parts...)
}

// Announces is Says for a message that must be public.
func Announces(t *testing.T, m *fakediscord.Message, parts ...string) {
	t.Helper()
	if m.Private {
		t.Errorf("this is private:\n%s", m.Text())
	}
	Says(t, m, parts...)
}

// LineWith finds the first line of a message that has some text.
func LineWith(t *testing.T, m *fakediscord.Message, text string) string {
	t.Helper()
	for line := range strings.Lines(m.Text()) {
		if strings.Contains(line, text) {
			return strings.TrimSpace(line)
		}
	}
	t.Fatalf("missing %q in:\n%s", text, m.Text())
	return ""
}

// Equal checks that two values are the same, and shows how they differ.
func Equal[T any](t *testing.T, name string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(battle.Team{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
}
