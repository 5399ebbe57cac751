package commands_test

import (
	"strings"
	"testing"
)

func TestTeamIsSavedPrivately(t *testing.T) {
	w := newWorld(t)
	for _, typed := range []string{"2 3 1", "2,3,1", "2/3/1", "２　３　１", " 2\u00a03  1 ", "2 Charmander, 3 Bulbasaur, 1 Squirtle"} {
		reply := w.ash.team(typed)
		whispers(t, reply, "2 Charmander, 3 Bulbasaur, 1 Squirtle", "HP 9 · Attack 5 · Defence 5 · Speed 7")
		if got := reply.Embeds[0].Thumbnail.URL; !strings.HasSuffix(got, "/official-artwork/4.png") {
			t.Errorf("artwork = %s, want Charmander's", got)
		}
	}
	whispers(t, w.ash.team("2 3 0 1"), "1 MissingNo")
	whispers(t, w.ash.team("0 0 0 1"), "1 MissingNo")
}

func TestBadTeamLeavesTheOldOne(t *testing.T) {
	w := newWorld(t)
	w.ash.run("team", options{"lineup": "2 3 1", "order": "speed"})
	for typed, want := range map[string]string{
		"4 4 1": "that is 9; the limit is 6", "0 0 0": "empty", "2 3": "3 numbers", "1 1 1 2": "the limit is 1", "\u00a0": "blank",
	} {
		whispers(t, w.ash.team(typed), want, "has not changed")
	}
	whispers(t, w.ash.run("profile", nil), "2 Charmander, 3 Bulbasaur, 1 Squirtle, by speed")
}

func TestTeamBelongsToTheUser(t *testing.T) {
	w := newWorld(t)
	w.ash.inDM().team("1 2 3")
	says(t, w.ash.in("777").run("profile", nil), "1 Charmander, 2 Bulbasaur, 3 Squirtle")
	says(t, w.misty.run("profile", nil), "None yet")
}

func TestLineupSuggestions(t *testing.T) {
	w := newWorld(t)
	for _, command := range []string{"team", "battle"} {
		equal(t, "whole", w.ash.suggestions(command, "lineup", "2,3,1"), []string{"2 Charmander, 3 Bulbasaur, 1 Squirtle = 2 3 1"})
	}
	equal(t, "two counts", w.ash.suggestions("team", "lineup", "2 1"), []string{"2 Charmander, 1 Bulbasaur, 3 Squirtle = 2 1 3"})
	equal(t, "one count", w.ash.suggestions("team", "lineup", "5"), []string{"5 Charmander, 1 Bulbasaur = 5 1 0", "5 Charmander, 1 Squirtle = 5 0 1"})
	equal(t, "too many", w.ash.suggestions("team", "lineup", "4 4 1"),
		[]string{"Too many Pokémon: that is 9; the limit is 6. Pick fewer, like 2 3 1. = 4 4 1"})
	if got := w.ash.suggestions("team", "lineup", ""); len(got) < 3 {
		t.Errorf("with nothing typed: %q", got)
	}
	equal(t, "choices for a long text", len(w.ash.suggestions("team", "lineup", strings.Repeat("z", 200))), 1)
}
