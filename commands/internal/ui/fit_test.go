package ui_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

func TestNamesThatAreCutAlikeAreTagged(t *testing.T) {
	cast := ui.NewShortCast(6, store.Person{ID: "1111", Name: "Bartholomew"}, store.Person{ID: "2222", Name: "Bartholomea"}, store.Person{ID: "3", Name: "Ashley"})
	for i, want := range []string{"Barth… #1111", "Barth… #2222", "Ashley"} {
		if got := cast.Plain(i); got != want {
			t.Errorf("name %d is %q, want %q", i, got, want)
		}
	}
}

func TestTextLinesGoByTheWidthOfLetters(t *testing.T) {
	wide := strings.Repeat("a", 40)
	for text, want := range map[string]int{
		"": 0, "a\n\nb": 3, wide: 2, "-# " + wide: 1, strings.Repeat("i", 70): 1,
		"**" + strings.Repeat("a", 35) + "**": 1, strings.Repeat("龍", 32): 2, strings.Repeat("Pikachu ", 11): 3,
	} {
		if got := ui.TextLines(text); got != want {
			t.Errorf("%q takes %d lines, want %d", text, got, want)
		}
	}
}
