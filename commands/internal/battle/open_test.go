package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

func cost(number int) int { return battle.Species(number).Cost() }

func TestOpenTeam(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	saved := w.Ash.Team("charzard gyarados mr mime")
	expect.Whispers(t, saved, "I took “charzard” to mean **Charizard**", fmt.Sprint(cost(6)+cost(130)+cost(122), " of 100 points"))
	expect.Whispers(t, w.Ash.Press(saved, "Details"), "**Mr. Mime**", "Electric (2 members)", "Types it cannot hit hard")
	expect.Whispers(t, w.Ash.Team("mewtwo, lugia, ho-oh"), fmt.Sprint("(Mewtwo ", cost(150), ", Lugia ", cost(249)), "the budget is 100", "has not changed")
	w.Restart()
	expect.Says(t, w.Ash.Run("profile", nil), "`2 3 1`", "Charizard, Gyarados, Mr. Mime")
	expect.Hides(t, w.Misty.Run("profile", options{"member": w.Ash}), "Charizard")
	expect.Equal(t, "members of a random team", strings.Count(w.Ash.Press(w.Ash.Team("Random"), "Details").Text(), "Speed"), 6)

	expect.Says(t, w.Ash.LookUp("mewtwo"), fmt.Sprintf("Costs %d points", cost(150)))
	expect.Says(t, w.Ash.Press(w.Ash.Run("pokelist", options{"sort": "cost"}), "Reverse"), "**1 point**", "By cost")
}

func TestOpenSuggestions(t *testing.T) {
	w := commandtest.New(t)
	pair := fmt.Sprintf("Pikachu (%d), Mr. Mime (%d) · %d left = Pikachu, Mr. Mime", cost(25), cost(122), 100-cost(25)-cost(122))
	for _, typed := range []string{"pikachu, mr m", "pikachu mr mi", "pikchu, Mr. Mime", "pikachu mr mime,"} {
		expect.Equal(t, typed, w.Ash.Suggestions("team", "lineup", typed)[0], pair)
	}
	for _, typed := range []string{"pikachu g", "mewtwo lugia rayq", "crabominable, fletchinder, corvisquire, brambleghast, squawkabilly, polt"} {
		name, value, _ := strings.Cut(w.Ash.Suggestions("team", "lineup", typed)[0], " = ")
		if team, _, err := battle.ReadTeam(name); err != nil || team.String() != value || len(team.Members()) != len(strings.Fields(typed)) {
			t.Errorf("%s: the suggestion %q does not read back as %q (%v)", typed, name, value, err)
		}
	}
}

func TestOpenBattle(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("blastoise")
	w.Misty.Team("2 3 1")
	expect.Whispers(t, w.Misty.Run("battle", options{"format": "open"}), "no team yet in the open format", "/team pikachu")
	expect.Whispers(t, w.Misty.Run("battle", options{"format": "open", "lineup": "1 1 1"}), "That team is classic")

	challenge := w.Ash.Run("battle", options{"opponent": w.Misty})
	expect.Announces(t, challenge, "Open format")
	expect.Hides(t, challenge, "Blastoise")
	expect.Whispers(t, w.Misty.Fill(challenge, "Accept", fields{"lineup": "2 3 1"}), "this is the open format", "still open")
	result := w.Misty.Fill(challenge, "Accept", fields{"lineup": "charizard"})
	expect.Announces(t, result, "ash wins", "Open format")
	expect.Says(t, w.Ash.Press(result, "Log"), "Blastoise hits for 170\n-# Hydro Cannon, super effective")
	profile := w.Ash.Run("profile", nil)
	expect.Says(t, profile, "Open battles\n**1W 0L 0D")
	expect.Hides(t, profile, "Classic battles")
	expect.Says(t, w.Misty.Fill(result, "Rematch", fields{"lineup": "mew"}), "Open format")

	w.Restart()
	expect.Says(t, w.Misty.Press(w.Misty.Choose(w.Misty.Run("history", nil), "1. Lost to ash"), "Log"), "Hydro Cannon")
	for _, mode := range []string{"set", "rotating", "optimised"} {
		practice := w.Ash.Run("battle", options{"opponent": w.Discord.Bot(), "mode": mode, "lineup": "random"})
		expect.Whispers(t, w.Ash.Press(practice, "Log"), "Round 5")
	}
}

// The store is given what an earlier version, with other costs and rules, would have left.
func TestWhatOtherCostsAndRulesLeftBehind(t *testing.T) {
	w := commandtest.New(t)
	dear, _ := battle.OpenTeam(150, 249, 250)
	setup := battle.Setup{Entries: [2]battle.Entry{{Team: dear}, {Team: dear}}}
	result, log, _ := battle.Record(setup)
	log.Rounds[0].Events[0].Move, log.Rounds[0].Events[0].Damage = "Old Move", 999
	err := w.Store.Update(func(tx *store.Tx) error {
		tx.PutUser(w.Ash.ID, store.User{Open: store.Trainer{Entry: setup.Entries[0]}})
		tx.AddBattle(store.Battle{
			Server: w.Ash.GuildID, Occasion: store.Practice, Players: [2]store.Person{{ID: w.Ash.ID}, {ID: "1", Name: "Blue"}}, Setup: setup, Rounds: result.Rounds,
		}, log)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	expect.Whispers(t, w.Ash.Run("battle", nil), "Costs have changed", fmt.Sprint("Mewtwo ", cost(150)), "still saved")
	expect.Says(t, w.Ash.Run("profile", nil), "Mewtwo, Lugia, Ho-Oh")
	expect.Says(t, w.Ash.Press(w.Ash.Choose(w.Ash.Run("history", nil), "1. Drew with Blue"), "Log"), "hits for 999\n-# Old Move")
}

func TestCoach(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.Run("coach", nil), "no such battle", "not live ones")
	for _, lineup := range []string{"4 1 1", "garchomp, gengar, blissey, pikachu"} {
		advice := w.Ash.InDM().Run("coach", options{"lineup": lineup, "mode": "rotating"})
		expect.Whispers(t, advice, "not live ones or poker")
		expect.Says(t, advice, "`/team ") // The search has a time limit, so a slow machine may find fewer than three.
		for i, team := range commandtest.SuggestedTeam.FindAllStringSubmatch(advice.Text(), -1) {
			expect.Whispers(t, w.Ash.InDM().Press(advice, fmt.Sprint("Explain ", i+1)), "It turns in round")
			challenge := w.Misty.Run("battle", options{"lineup": lineup, "mode": "rotating"})
			expect.Says(t, w.Ash.Fill(challenge, "Pick a team", fields{"lineup": team[1]}), "ash wins")
		}
	}

	w.Brock.Beat(w.Misty)
	w.Brock.Team("0 0 6")
	review := w.Misty.Run("coach", nil)
	expect.Whispers(t, review, "To beat **1 Charmander**", "Your battle with brock", "Your Bulbasaur faints")
	name, id, _ := strings.Cut(w.Misty.Suggestions("coach", "battle", "")[0], " = ")
	expect.Says(t, w.Misty.Run("coach", options{"battle": name}), "To beat **1 Charmander**")
	expect.Whispers(t, w.Ash.Run("coach", options{"battle": id}), "no such battle")
}

func TestExplainRefusesABattleThatCannotBe(t *testing.T) {
	w := commandtest.New(t)
	advice := w.Ash.Run("coach", options{"lineup": "4 1 1"})
	for _, id := range []string{"1 0 0/#6/0/0/0/false", "1 0 0/1 0 0/9/0/2/false", "1 0 0/1 0 0/0/0/9/false", "#/1 0 0/0/0/0/false", "//0/0/0/false"} {
		expect.Equal(t, id, w.Ash.Posted(w.Ash.PressID(advice, "1/coach/why/"+id)).Buttons(), []string{"Help"})
	}
}
