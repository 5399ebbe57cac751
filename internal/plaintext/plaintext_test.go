package plaintext_test

import (
	"testing"

	"github.com/pokebot/pokebot/internal/plaintext"
)

func TestClip(t *testing.T) {
	for _, c := range []struct {
		text  string
		limit int
		want  string
	}{
		{"サトシ", 3, "サトシ"},
		{"サトシ", 2, "サ…"},
		{"サトシ", 1, "…"},
		{"サトシ", 0, ""},
		{"Zoe\u0308 K", 4, "Zo…"},
		{"a👩\u200d👩\u200d👧b", 5, "a…"},
		{"a👍🏽bc", 3, "a…"},
	} {
		if got := plaintext.Clip(c.text, c.limit); got != c.want {
			t.Errorf("Clip(%q, %d) = %q, want %q", c.text, c.limit, got, c.want)
		}
	}
}

func TestCleaning(t *testing.T) {
	for _, c := range [][2]string{
		{plaintext.StripControls(" a\tb\x1b[0m\u202e\u200b\n"), " a b[0m "},
		{plaintext.OneLine(" a\r\n\tb\u2028c\u00a0d\ufeff "), "a b c d"},
		{plaintext.OneLine("👩\u200d👧"), "👩\u200d👧"},
		{plaintext.Inked("\u3164A\u200dsh\u2800"), "Ash"},
		{plaintext.Isolate("Ash 2"), "Ash 2"},
		{plaintext.Isolate("علي"), "\u2068علي\u2069"},
		{plaintext.Isolate("2 דן"), "\u20682 דן\u2069"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestVisible(t *testing.T) {
	for _, name := range []string{"", " ", "\u3164", "\uffa0", "\u115f\u1160", "\u2800 \u2800", "\u200b\u200d", "\u00ad", "\ufe0f", "\u0301", "\U000e0041", "\u17b5"} {
		if plaintext.Visible(name) {
			t.Errorf("%+q is visible", name)
		}
	}
	for _, name := range []string{".", "김", "🔥", "\u3164a", "⠁"} {
		if !plaintext.Visible(name) {
			t.Errorf("%+q is invisible", name)
		}
	}
}

func TestDistance(t *testing.T) {
	for typed, want := range map[string]int{"battle": 0, "batle": 1, "battles": 1, "bottle": 1, "abttle": 1, "btatel": 2, "": 6} {
		if got := plaintext.Distance([]rune(typed), []rune("battle"), 6); got != want {
			t.Errorf("%q is %d from battle, want %d", typed, got, want)
		}
	}
}
