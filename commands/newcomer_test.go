package commands_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// following returns an exchange's first follow-up.
func (m member) following(exchange *fakediscord.Exchange) *message {
	m.t.Helper()
	followUps, err := exchange.FollowUps(1)
	if err != nil {
		m.t.Fatal(err)
	}
	return followUps[0]
}

func prefilled(form *fakediscord.Form) string { return form.Rows[0].Components[0].Value }

func TestAFirstBattleNeedsNoTeam(t *testing.T) {
	w := newWorld(t)
	w.misty.Nick = strings.Repeat("ミ/", 16)
	offer := w.ash.run("battle", options{"opponent": w.misty, "mode": "optimised", "fatigue": false})
	whispers(t, offer, "no team yet")
	equal(t, "buttons", offer.Buttons(), []string{"Use a ready team", "Pick a team"})

	pick, challenge := w.ash.followUp(offer, "Use a ready team")
	whispers(t, pick, "is now your saved team")
	announces(t, challenge, "challenges **"+w.misty.Nick, "Classic format", "Optimised mode", "No fatigue")
	equal(t, "pinged", challenge.Pinged, []string{w.misty.ID})
	announces(t, w.ash.run("battle", nil), "Battle challenge")

	practice := w.brock.fill(w.brock.run("battle", options{"opponent": w.discord.Bot(), "format": "open"}), "Pick a team", fields{"lineup": "gengar"})
	whispers(t, practice, "**Gengar** is now your saved team", "practice")
	says(t, w.brock.run("profile", nil), "Gengar")
}

func TestRandomFitsTheForm(t *testing.T) {
	w := newWorld(t)
	for format, lineup := range map[string]string{"classic": "1 0 0", "open": "mew"} {
		challenge := w.ash.run("battle", options{"lineup": lineup})
		announces(t, w.misty.fill(challenge, "Pick a team", fields{"lineup": " Random"}), "misty wins")
		whispers(t, w.ash.fill(w.ash.run("gym", options{"format": format}), "Pick a team", fields{"lineup": "random"}), "Round 1")
		says(t, w.brock.run("battle", options{"format": format, "lineup": "random"}), strings.ToUpper(format[:1])+format[1:]+" format")
	}
}

func TestARefusedFormKeepsItsText(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"lineup": "1 0 0"})
	result := w.ash.beat(w.misty)
	for label, card := range map[string]*message{
		"Pick a team": challenge, "Rematch": result, "Try a team": w.misty.run("daily", nil),
		"Join": w.ash.run("tournament", nil), "Challenge": w.misty.run("gym", nil),
	} {
		refused := w.misty.fill(card, label, fields{"lineup": "9 9 " + label})
		w.restart()
		equal(t, label+" again", prefilled(w.misty.form(card, label)), "9 9 "+label)
		equal(t, label+" from the refusal", prefilled(w.misty.form(refused, "Edit my team")), "9 9 "+label)
	}

	refused := w.misty.fill(challenge, "Accept", fields{"lineup": "0 9 0"})
	equal(t, "another member's form", prefilled(w.brock.form(challenge, "Accept")), "")
	w.misty.fill(refused, "Edit my team", fields{"lineup": "0 1 0"})
	says(t, w.misty.run("profile", nil), "0W 2L 0D")

	refused = w.brock.team("pikachu, zzzzqq")
	equal(t, "a refused /team", prefilled(w.brock.form(refused, "Edit my team")), "pikachu, zzzzqq")
	says(t, w.brock.fill(refused, "Edit my team", fields{"lineup": "2 3 1"}), "Team saved")
	equal(t, "the form once it is mended", prefilled(w.brock.form(refused, "Edit my team")), "")

	w.brock.team("secret words")
	if _, text := w.brock.export(); !strings.Contains(text, "secret words") {
		t.Errorf("the export lacks the draft:\n%s", text)
	}
	w.erase(w.brock)
}

func TestStartersByNameAreNotSilentlyAnOpenTeam(t *testing.T) {
	w := newWorld(t)
	saved := w.ash.team("charmander, bulbasaur, squirtle")
	spent := fmt.Sprintf("only **%d of 100 points**", cost(1)+cost(4)+cost(7))
	whispers(t, saved, spent, "/team 2 2 2")
	whispers(t, w.ash.following(w.ash.must(w.ash.Command("battle", nil))), spent)

	says(t, w.ash.press(saved, "Save classic 2 2 2"), "Team saved: 2 2 2")
	says(t, w.ash.run("battle", nil), "Classic format")
	equal(t, "buttons of another cheap team", len(w.ash.team("charmander, pidgey").Buttons()), 0)
	says(t, w.ash.press(saved, "Save classic 2 2 2"), "has changed since")
	hides(t, w.ash.team("random"), "spends only")
}

func TestATeamThatAResultHasShown(t *testing.T) {
	w := newWorld(t)
	w.ash.team("1 0 0")
	w.misty.team("0 0 1")
	w.ash.run("battle", options{"opponent": w.discord.Bot()}) // Practice shows it to nobody.
	fresh := w.ash.must(w.ash.Command("battle", nil))
	announces(t, w.misty.press(fresh.Message, "Accept"), "misty wins")

	again := w.ash.must(w.ash.Command("battle", nil))
	announces(t, again.Message, "Battle challenge")
	hides(t, again.Message, "shown")
	warning := w.ash.following(again)
	whispers(t, warning, "A result has shown this team")
	whispers(t, w.misty.posted(w.misty.PressID(again.Message, warning.Rows[0].Components[0].CustomID)), "Only **ash**")
	whispers(t, w.ash.fill(warning, "Change my pick", fields{"lineup": "0 1 0"}), "1 Bulbasaur")

	// Misty's team has been shown too, and Accept still fights at once.
	announces(t, w.misty.press(again.Message, "Accept"), "ash wins", "1 Bulbasaur")
	whispers(t, w.ash.press(warning, "Change my pick"), "already accepted")
	w.restart()
	followUps, _ := fresh.FollowUps(0)
	equal(t, "warnings before any result", len(followUps), 0)
}

func TestAMemberIsPingedOnceInTenMinutes(t *testing.T) {
	w := newWorld(t)
	w.ash.team("1 0 0")
	var last *message
	pings := func(from member, command string) int {
		last = from.run(command, options{"opponent": w.misty})
		return len(last.Pinged)
	}
	equal(t, "the first challenge", pings(w.ash, "battle"), 1)
	for range 5 {
		w.ash.press(last, "Withdraw")
		equal(t, "another", pings(w.ash, "battle"), 0)
	}
	w.erase(w.ash)
	w.restart()
	equal(t, "after an erasure and a restart", pings(w.ash, "poker play"), 0)
	equal(t, "from someone else", pings(w.brock, "poker play"), 0)
	w.misty.press(last, "Decline")
	equal(t, "once they have answered", pings(w.ash, "poker play"), 1)
	w.wait(10*time.Minute - time.Second)
	equal(t, "just too soon", pings(w.ash, "poker play"), 0)
	w.wait(time.Second)
	equal(t, "after ten minutes", pings(w.ash, "poker play"), 1)
}

func TestThreadsFollowTheirChannel(t *testing.T) {
	w := newWorld(t)
	manager := w.brock.asManager()
	says(t, manager.run("settings", options{"allow": fakediscord.Channel{ID: "54", Type: discordgo.ChannelTypeGuildCategory}}), "is a category")
	manager.run("settings", options{"allow": fakediscord.Channel{ID: "55", Type: discordgo.ChannelTypeGuildForum}})
	post := member{w.ash.In(fakediscord.GuildID, "77"), t}
	post.ParentChannel = "55"
	announces(t, post.lookUp("mew"), "Mew #151")
	post.ParentChannel = "56"
	whispers(t, post.lookUp("mew"), "only in <#55>")
}

func TestLeaderboardOpensOnABoardWithPlayers(t *testing.T) {
	w := newWorld(t)
	w.misty.fill(w.ash.run("battle", options{"lineup": "mew"}), "Accept", fields{"lineup": "magikarp"})
	board := w.brock.run("leaderboard", nil)
	announces(t, board, "Open battles", "**1016** ash")
	classic := w.brock.press(board, "Classic")
	whispers(t, classic, "Classic battles", "Nobody is ranked")
	says(t, w.brock.press(classic, "Open"), "**1016** ash")
}

func TestDailyFooterSpeaksOfTeams(t *testing.T) {
	w := newWorld(t)
	footer := w.ash.run("daily", nil).Embeds[0].Footer.Text
	if !regexp.MustCompile(`about 1 in \d\d? of the teams that fit the rule can win$`).MatchString(footer) {
		t.Errorf("the footer is %q", footer)
	}
}

func TestCommandsCanBeTapped(t *testing.T) {
	w := newWorld(t)
	for path, m := range map[string]*message{"battle": w.ash.team("2 3 1"), "poker play": w.ash.run("leaderboard", nil), "team": w.ash.run("help", nil)} {
		if mention := "</" + path + ":" + w.discord.CommandID(strings.Fields(path)[0]) + ">"; !strings.Contains(m.Text(), mention) {
			t.Errorf("missing %s in:\n%s", mention, m.Text())
		}
	}
	w.ash.Nick = "`/team`"
	hides(t, w.ash.run("battle", nil), "</team")
}

func TestRefusalsLeadOn(t *testing.T) {
	w := newWorld(t)
	w.ash.team("1 0 0")
	w.brock.team("1 0 0")
	w.misty.run("privacy challenges", nil)
	battle, poker, tournament := w.ash.run("battle", nil), w.ash.run("poker play", nil), w.ash.run("tournament", nil)
	w.ash.press(battle, "Withdraw")
	w.ash.press(poker, "Withdraw")
	w.ash.press(tournament, "Cancel")
	for _, test := range []struct {
		refusal     *message
		press, want string
	}{
		{w.brock.run("battle", options{"opponent": w.brock, "mode": "rotating"}), "Challenge anyone", "Rotating mode"},
		{w.brock.run("poker play", options{"opponent": w.misty, "cards": 3}), "Challenge anyone", "3 cards"},
		{w.brock.press(battle, "Accept"), "New challenge", "Battle challenge"},
		{w.brock.press(poker, "Accept"), "New challenge", "Poker challenge"},
		{w.brock.press(tournament, "Join"), "Host a tournament", "sign-ups"},
		{w.brock.run("coach", nil), "Practise", "practice"},
		{w.brock.run("leaderboard", options{"season": 3}), "Season 1", "season 1"},
		{w.brock.posted(w.brock.PressID(battle, "1/battle/log/zz/1")), "My history", "brock's battles"},
		{w.brock.posted(w.brock.PressID(battle, "1/daily/ask/1")), "Today's puzzle", "Daily puzzle"},
		{w.brock.posted(w.brock.PressID(battle, "1/gym/fight/classic/5")), "Gyms", "Brock's gym"},
		{w.brock.posted(w.brock.PressID(battle, "old")), "Help", "Welcome"},
	} {
		whispers(t, test.refusal)
		exchange := w.brock.must(w.brock.Press(test.refusal, test.press))
		next := exchange.Message
		if strings.Contains(next.Text(), "Your secret pick") {
			next = w.brock.following(exchange)
		}
		says(t, next, test.want)
	}
}
