package battle_test

import (
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestTeamIsSavedPrivately(t *testing.T) {
	w := commandtest.New(t)
	for _, typed := range []string{"2 3 1", "2,3,1", "2/3/1", "２　３　１", " 2\u00a03  1 ", "2 Charmander, 3 Bulbasaur, 1 Squirtle"} {
		reply := w.Ash.Team(typed)
		expect.Whispers(t, reply, "2 Charmander, 3 Bulbasaur, 1 Squirtle", "HP 9 · Attack 5 · Defence 5 · Speed 7")
		expect.Equal(t, "the picture", reply.Files[0].Description,
			"ash, Classic team: Charmander (7 HP), Charmander (7 HP), Bulbasaur (9 HP), Bulbasaur (9 HP), Bulbasaur (9 HP), Squirtle (8 HP).")
	}
	expect.Whispers(t, w.Ash.Team("2 3 0 1"), "1 MissingNo")
	expect.Whispers(t, w.Ash.Team("0 0 0 1"), "1 MissingNo")
}

func TestASavedTeamLeadsToABattle(t *testing.T) {
	w := commandtest.New(t)
	for lineup, format := range map[string]string{"2 3 1": "Classic format", "random": "Open format"} {
		saved := w.Ash.Team(lineup)
		expect.Whispers(t, w.Ash.Press(saved, "Play the bot"), "practice")
		_, card := w.Ash.FollowUp(saved, "Battle")
		expect.Announces(t, card, "challenges anyone", format)
	}
	expect.Equal(t, "buttons in a direct message", len(w.Ash.InDM().Team("2 3 1").Buttons()), 0)
}

func TestInAFloodTeamsAreSavedWithoutPictures(t *testing.T) {
	w := commandtest.New(t)
	for range 10 {
		expect.Equal(t, "pictures", len(w.Ash.Team("1 1 1").Files), 1)
	}
	saved := w.Ash.Team("2 3 1")
	expect.Equal(t, "pictures in the flood", len(saved.Files), 0)
	expect.Whispers(t, saved, "2 Charmander, 3 Bulbasaur, 1 Squirtle")
	w.Wait(time.Second)
	expect.Equal(t, "pictures after it", len(w.Ash.Team("2 3 1").Files), 1)
}

func TestBadTeamLeavesTheOldOne(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Run("team", options{"lineup": "2 3 1", "order": "speed"})
	for typed, want := range map[string]string{
		"4 4 1": "that is 9; the limit is 6", "0 0 0": "empty", "2 3": "3 numbers", "1 1 1 2": "the limit is 1", "\u00a0": "blank",
	} {
		expect.Whispers(t, w.Ash.Team(typed), want, "has not changed")
	}
	expect.Whispers(t, w.Ash.Run("profile", nil), "2 Charmander, 3 Bulbasaur, 1 Squirtle, by speed")
}

func TestTeamBelongsToTheUser(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.InDM().Team("1 2 3")
	expect.Says(t, w.Ash.In("777").Run("profile", nil), "1 Charmander, 2 Bulbasaur, 3 Squirtle")
	expect.Says(t, w.Misty.Run("profile", nil), "None yet")
}

func TestLineupSuggestions(t *testing.T) {
	w := commandtest.New(t)
	for _, command := range []string{"team", "battle"} {
		expect.Equal(t, "whole", w.Ash.Suggestions(command, "lineup", "2,3,1"), []string{"2 Charmander, 3 Bulbasaur, 1 Squirtle = 2 3 1"})
	}
	expect.Equal(t, "two counts", w.Ash.Suggestions("team", "lineup", "2 1"), []string{"2 Charmander, 1 Bulbasaur, 3 Squirtle = 2 1 3"})
	expect.Equal(t, "one count", w.Ash.Suggestions("team", "lineup", "5"), []string{"5 Charmander, 1 Bulbasaur = 5 1 0", "5 Charmander, 1 Squirtle = 5 0 1"})
	expect.Equal(t, "too many", w.Ash.Suggestions("team", "lineup", "4 4 1"),
		[]string{"Too many Pokémon: that is 9; the limit is 6. Pick fewer, like 2 3 1. = 4 4 1"})
	if got := w.Ash.Suggestions("team", "lineup", ""); len(got) < 3 {
		t.Errorf("with nothing typed: %q", got)
	}
	expect.Equal(t, "choices for a long text", len(w.Ash.Suggestions("team", "lineup", strings.Repeat("z", 200))), 1)
}

func TestMineIsNotTakenForAPokemon(t *testing.T) {
	w := commandtest.New(t)
	for command, given := range map[string]options{"team": {"lineup": "Mine"}, "battle": {"lineup": "Mine", "format": "open"}} {
		expect.Whispers(t, w.Ash.Run(command, given), "format:live lineup:mine", "leave `lineup` out")
	}
}
