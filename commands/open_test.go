package commands_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

func cost(number int) int { return battle.Species(number).Cost() }

func TestOpenTeam(t *testing.T) {
	w := newWorld(t)
	w.ash.team("2 3 1")
	whispers(t, w.ash.team("charzard gyarados mr mime"), "I took “charzard” to mean **Charizard**", fmt.Sprint(cost(6)+cost(130)+cost(122), " of 100 points"),
		"**Mr. Mime**", "Electric (2 members)", "Types it cannot hit hard")
	whispers(t, w.ash.team("mewtwo, lugia, ho-oh"), fmt.Sprint("(Mewtwo ", cost(150), ", Lugia ", cost(249)), "the budget is 100", "has not changed")
	w.restart()
	says(t, w.ash.run("profile", nil), "`2 3 1`", "Charizard, Gyarados, Mr. Mime")
	hides(t, w.misty.run("profile", options{"member": w.ash}), "Charizard")
	equal(t, "members of a random team", strings.Count(w.ash.team("Random").Text(), "Speed"), 6)

	says(t, w.ash.lookUp("mewtwo"), fmt.Sprintf("Costs **%d points**", cost(150)))
	says(t, w.ash.press(w.ash.run("pokelist", options{"sort": "cost"}), "Reverse"), "**1 point**", "By cost")
}

func TestOpenSuggestions(t *testing.T) {
	w := newWorld(t)
	pair := fmt.Sprintf("Pikachu (%d), Mr. Mime (%d) · %d left = Pikachu, Mr. Mime", cost(25), cost(122), 100-cost(25)-cost(122))
	for _, typed := range []string{"pikachu, mr m", "pikachu mr mi", "pikchu, Mr. Mime", "pikachu mr mime,"} {
		equal(t, typed, w.ash.suggestions("team", "lineup", typed)[0], pair)
	}
	for _, typed := range []string{"pikachu g", "mewtwo lugia rayq", "crabominable, fletchinder, corvisquire, brambleghast, squawkabilly, polt"} {
		name, value, _ := strings.Cut(w.ash.suggestions("team", "lineup", typed)[0], " = ")
		if team, _, err := battle.ReadTeam(name); err != nil || team.String() != value || len(team.Members()) != len(strings.Fields(typed)) {
			t.Errorf("%s: the suggestion %q does not read back as %q (%v)", typed, name, value, err)
		}
	}
}

func TestOpenBattle(t *testing.T) {
	w := newWorld(t)
	w.ash.team("blastoise")
	w.misty.team("2 3 1")
	whispers(t, w.misty.run("battle", options{"format": "open"}), "no team yet in the open format", "/team pikachu")
	whispers(t, w.misty.run("battle", options{"format": "open", "lineup": "1 1 1"}), "That team is classic")

	challenge := w.ash.run("battle", options{"opponent": w.misty})
	announces(t, challenge, "Open format")
	hides(t, challenge, "Blastoise")
	whispers(t, w.misty.fill(challenge, "Accept", fields{"lineup": "2 3 1"}), "this is the open format", "still open")
	result := w.misty.fill(challenge, "Accept", fields{"lineup": "charizard"})
	announces(t, result, "ash wins", "Blastoise hits for 170\n-# Hydro Cannon, super effective", "Open format")
	says(t, w.ash.run("profile", nil), "Classic battles\n**0W 0L 0D", "Open battles\n**1W 0L 0D")
	says(t, w.misty.fill(result, "Rematch", fields{"lineup": "mew"}), "Open format")

	w.restart()
	says(t, w.misty.choose(w.misty.run("history", nil), "1. Lost to ash"), "Hydro Cannon")
	for _, mode := range []string{"set", "rotating", "optimised"} {
		whispers(t, w.ash.run("battle", options{"opponent": w.discord.Bot(), "mode": mode, "lineup": "random"}), "Round 5")
	}
}

// The store is given what an earlier version, with other costs and rules, would have left.
func TestWhatOtherCostsAndRulesLeftBehind(t *testing.T) {
	w := newWorld(t)
	dear, _ := battle.OpenTeam(150, 249, 250)
	setup := battle.Setup{Entries: [2]battle.Entry{{Team: dear}, {Team: dear}}}
	result, log, _ := battle.Record(setup)
	log.Rounds[0].Events[0].Move, log.Rounds[0].Events[0].Damage = "Old Move", 999
	err := w.store.Update(func(tx *store.Tx) error {
		tx.PutUser(w.ash.ID, store.User{Open: store.Trainer{Entry: setup.Entries[0]}})
		tx.AddMatch(store.Match{
			Server: w.ash.GuildID, Occasion: store.Practice, Players: [2]store.Person{{ID: w.ash.ID}, {ID: "1", Name: "Blue"}}, Setup: setup, Rounds: result.Rounds,
		}, log)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	whispers(t, w.ash.run("battle", nil), "Costs have changed", fmt.Sprint("Mewtwo ", cost(150)), "still saved")
	says(t, w.ash.run("profile", nil), "Mewtwo, Lugia, Ho-Oh")
	says(t, w.ash.choose(w.ash.run("history", nil), "1. Drew with Blue"), "hits for 999\n-# Old Move")
}

var suggestedTeam = regexp.MustCompile("`/team (.*?)(?: order:(.*))?`")

func TestCoach(t *testing.T) {
	w := newWorld(t)
	whispers(t, w.ash.run("coach", nil), "no such battle")
	for _, lineup := range []string{"4 1 1", "garchomp, gengar, blissey, pikachu"} {
		advice := w.ash.inDM().run("coach", options{"lineup": lineup, "mode": "rotating"})
		whispers(t, advice, "It turns in round")
		for _, team := range suggestedTeam.FindAllStringSubmatch(advice.Text(), -1) {
			challenge := w.misty.run("battle", options{"lineup": lineup, "mode": "rotating"})
			says(t, w.ash.fill(challenge, "Pick a team", fields{"lineup": team[1]}), "ash wins")
		}
	}

	w.brock.beat(w.misty)
	w.brock.team("0 0 6")
	review := w.misty.run("coach", nil)
	whispers(t, review, "To beat **1 Charmander**", "Your battle with brock", "Your Bulbasaur faints")
	name, id, _ := strings.Cut(w.misty.suggestions("coach", "battle", "")[0], " = ")
	says(t, w.misty.run("coach", options{"battle": name}), "To beat **1 Charmander**")
	whispers(t, w.ash.run("coach", options{"battle": id}), "no such battle")
}
