package battle_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

// longNames is an open team that takes as much room as any.
const longNames = "crabominable, fletchinder, corvisquire, brambleghast, squawkabilly, poltchageist"

func TestScreensFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	expect.FitsAPhone(t, "team-classic", w.Ash.Team("2 2 1 1"))
	expect.FitsAPhone(t, "team-starters", w.Ash.Team("charmander, bulbasaur, squirtle"))
	open := w.Ash.Team(longNames)
	expect.FitsAPhone(t, "team-open", open)
	expect.FitsAPhone(t, "team-stats", w.Ash.Press(open, "Details"))

	wide, wider := w.Ash.Nicknamed(strings.Repeat("ミ", 32)), w.Misty.Nicknamed(strings.Repeat("龍", 32))
	for name, test := range map[string]struct {
		host, guest commandtest.Member
		mode        string
		teams       [2]string
	}{
		"classic":      {w.Brock, w.Misty, "set", [2]string{"2 3 1", "0 2 4"}},
		"classic-long": {wide, wider, "optimised", [2]string{"2 2 1 1", "1 2 2 1"}},
		"open":         {w.Brock, w.Misty, "set", [2]string{longNames, "pikachu, charizard, gengar, lapras"}},
		"open-long":    {wide, wider, "optimised", [2]string{longNames, strings.Replace(longNames, "corvisquire", "magikarp", 1)}},
	} {
		challenge := test.host.Run("battle", options{"opponent": test.guest, "mode": test.mode, "lineup": test.teams[0]})
		expect.FitsAPhone(t, "challenge-"+name, challenge)
		expect.FitsAPhone(t, "result-"+name, test.guest.Fill(challenge, "Pick a team", fields{"lineup": test.teams[1]}))
		expect.FitsAPhone(t, "coach-"+name, test.guest.Run("coach", nil))
	}
	offer := w.Member("gary").Run("battle", options{"opponent": w.Discord.Bot(), "format": "open"})
	expect.FitsAPhone(t, "result-practice", w.Member("gary").Press(offer, "Use a ready team"))
}
