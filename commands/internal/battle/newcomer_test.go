package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func prefilled(form *fakediscord.Form) string { return form.Inputs[0].Value }

func TestAFirstBattleNeedsNoTeam(t *testing.T) {
	w := commandtest.New(t)
	w.Misty.Nick = strings.Repeat("ミ/", 16)
	offer := w.Ash.Run("battle", options{"opponent": w.Misty, "mode": "optimised", "fatigue": false})
	expect.Whispers(t, offer, "no team yet")
	expect.Equal(t, "buttons", offer.Buttons(), []string{"Use a ready team", "Pick a team"})

	pick, challenge := w.Ash.FollowUp(offer, "Use a ready team")
	expect.Whispers(t, pick, "is now your saved team")
	expect.Announces(t, challenge, "challenges **"+w.Misty.Nick, "Classic format", "Optimised mode", "No fatigue")
	expect.Equal(t, "pinged", challenge.Pinged, []string{w.Misty.ID})
	expect.Announces(t, w.Ash.Run("battle", nil), "Battle challenge")

	practice := w.Brock.Fill(w.Brock.Run("battle", options{"opponent": w.Discord.Bot(), "format": "open"}), "Pick a team", fields{"lineup": "gengar"})
	expect.Whispers(t, practice, "is now your saved team", "Gengar", "practice")
	expect.Says(t, w.Brock.Run("profile", nil), "Gengar")
}

func TestAcceptWithNoTeamOffersAReadyOne(t *testing.T) {
	w := commandtest.New(t)
	for _, lineup := range []string{"1 0 0", "magikarp"} {
		form := w.Misty.Form(w.Ash.Run("battle", options{"lineup": lineup}), "Accept")
		expect.Equal(t, "the title", form.Title, "Send this ready team, or change it")
		expect.Announces(t, w.Misty.Posted(w.Misty.Submit(form, fields{"lineup": prefilled(form)})), "misty wins")
	}
}

func TestRandomFitsTheForm(t *testing.T) {
	w := commandtest.New(t)
	for format, lineup := range map[string]string{"classic": "1 0 0", "open": "mew"} {
		challenge := w.Ash.Run("battle", options{"lineup": lineup})
		expect.Announces(t, w.Misty.Fill(challenge, "Pick a team", fields{"lineup": " Random"}), "misty wins")
		expect.Whispers(t, w.Ash.Fill(w.Ash.Run("gym", options{"format": format}), "Pick a team", fields{"lineup": "random"}), "Round 1")
		expect.Says(t, w.Brock.Run("battle", options{"format": format, "lineup": "random"}), strings.ToUpper(format[:1])+format[1:]+" format")
	}
}

func TestARefusedFormKeepsItsText(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"lineup": "1 0 0"})
	result := w.Ash.Beat(w.Misty)
	for label, card := range map[string]*fakediscord.Message{
		"Pick a team": challenge, "Rematch": result, "Try a team": w.Misty.Run("daily", nil),
		"Join": w.Ash.Run("tournament", nil), "Challenge": w.Misty.Run("gym", nil),
	} {
		refused := w.Misty.Fill(card, label, fields{"lineup": "9 9 " + label})
		w.Restart()
		expect.Equal(t, label+" again", prefilled(w.Misty.Form(card, label)), "9 9 "+label)
		expect.Equal(t, label+" from the refusal", prefilled(w.Misty.Form(refused, "Edit my team")), "9 9 "+label)
	}

	refused := w.Misty.Fill(challenge, "Accept", fields{"lineup": "0 9 0"})
	expect.Equal(t, "another member's form", prefilled(w.Brock.Form(challenge, "Pick a team")), "")
	w.Misty.Fill(refused, "Edit my team", fields{"lineup": "0 1 0"})
	expect.Says(t, w.Misty.Run("profile", nil), "0W 2L 0D")

	refused = w.Brock.Team("pikachu, zzzzqq")
	expect.Equal(t, "a refused /team", prefilled(w.Brock.Form(refused, "Edit my team")), "pikachu, zzzzqq")
	expect.Says(t, w.Brock.Fill(refused, "Edit my team", fields{"lineup": "2 3 1"}), "Team saved")
	expect.Equal(t, "the form once it is mended", prefilled(w.Brock.Form(refused, "Edit my team")), "")

	w.Brock.Team("secret words")
	if _, text := w.Brock.Export(); !strings.Contains(text, "secret words") {
		t.Errorf("the export lacks the draft:\n%s", text)
	}
	w.Erase(w.Brock)
}

func TestStartersByNameAreNotSilentlyAnOpenTeam(t *testing.T) {
	w := commandtest.New(t)
	saved := w.Ash.Team("charmander, bulbasaur, squirtle")
	spent := fmt.Sprintf("only **%d of 100 points**", cost(1)+cost(4)+cost(7))
	expect.Whispers(t, saved, spent, "/team 2 2 2")
	expect.Whispers(t, w.Ash.Following(w.Ash.Must(w.Ash.Command("battle", nil))), spent)

	expect.Says(t, w.Ash.Press(saved, "Save classic 2 2 2"), "Team saved: 2 2 2")
	expect.Says(t, w.Ash.Run("battle", nil), "Classic format")
	expect.Equal(t, "buttons of another cheap team", w.Ash.Team("charmander, pidgey").Buttons(), []string{"Battle", "Play the bot", "Details"})
	expect.Says(t, w.Ash.Press(saved, "Save classic 2 2 2"), "has changed since")
	expect.Hides(t, w.Ash.Team("random"), "spends only")
}

func TestATeamThatAResultHasShown(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("1 0 0")
	w.Misty.Team("0 0 1")
	w.Ash.Run("battle", options{"opponent": w.Discord.Bot()}) // Practice shows it to nobody.
	fresh := w.Ash.Must(w.Ash.Command("battle", nil))
	expect.Announces(t, w.Misty.Press(fresh.Message, "Accept"), "misty wins")

	again := w.Ash.Must(w.Ash.Command("battle", nil))
	expect.Announces(t, again.Message, "Battle challenge")
	expect.Hides(t, again.Message, "shown")
	warning := w.Ash.Following(again)
	expect.Whispers(t, warning, "A result has shown this team")
	expect.Whispers(t, w.Misty.Posted(w.Misty.PressID(again.Message, warning.Rows[0].Components[0].CustomID)), "Only **ash**")
	expect.Whispers(t, w.Ash.Fill(warning, "Change my pick", fields{"lineup": "0 1 0"}), "1 Bulbasaur")

	// Misty's team has been shown too, and Accept still fights at once.
	expect.Announces(t, w.Misty.Press(again.Message, "Accept"), "ash wins", "1 Bulbasaur")
	expect.Whispers(t, w.Ash.Press(warning, "Change my pick"), "already accepted")
	w.Restart()
	followUps, _ := fresh.FollowUps(0)
	expect.Equal(t, "warnings before any result", len(followUps), 0)
}

func TestRefusalsLeadOn(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("1 0 0")
	w.Brock.Team("1 0 0")
	w.Misty.Run("privacy challenges", nil)
	battle, poker, tournament := w.Ash.Run("battle", nil), w.Ash.Run("poker play", nil), w.Ash.Run("tournament", nil)
	w.Ash.Press(battle, "Withdraw")
	w.Ash.Press(poker, "Withdraw")
	w.Ash.Press(tournament, "Cancel")
	for _, test := range []struct {
		refusal     *fakediscord.Message
		press, want string
	}{
		{w.Brock.Run("battle", options{"opponent": w.Brock, "mode": "rotating"}), "Challenge anyone", "Rotating mode"},
		{w.Brock.Run("poker play", options{"opponent": w.Misty, "cards": 3}), "Challenge anyone", "3 cards"},
		{w.Brock.Press(battle, "Accept"), "New challenge", "Battle challenge"},
		{w.Brock.Press(poker, "Accept"), "New challenge", "Poker challenge"},
		{w.Brock.Press(tournament, "Join"), "Host a tournament", "sign-ups"},
		{w.Brock.Run("coach", nil), "Practise", "practice"},
		{w.Brock.Run("leaderboard", options{"season": 3}), "Season 1", "season 1"},
		{w.Brock.Posted(w.Brock.PressID(battle, "1/battle/log/zz/1")), "My history", "brock's battles"},
		{w.Brock.Posted(w.Brock.PressID(battle, "1/daily/ask/1")), "Today's puzzle", "Daily puzzle"},
		{w.Brock.Posted(w.Brock.PressID(battle, "1/gym/fight/classic/5")), "Gyms", "Brock's gym"},
		{w.Brock.Posted(w.Brock.PressID(battle, "old")), "Help", "Welcome"},
	} {
		expect.Whispers(t, test.refusal)
		exchange := w.Brock.Must(w.Brock.Member.Press(test.refusal, test.press))
		next := exchange.Message
		if strings.Contains(next.Text(), "Your secret pick") {
			next = w.Brock.Following(exchange)
		}
		expect.Says(t, next, test.want)
	}
}
