package commands_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestBattleFromChallengeToRecordsAcrossRestarts(t *testing.T) {
	w := newWorld(t)
	w.ash.team("2 2 1")
	w.misty.team("0 2 1")

	challenge := w.ash.run("battle", options{"opponent": w.misty})
	announces(t, challenge, "**ash** challenges **misty**", "Set mode")
	hides(t, challenge, "Charmander", "2 2 1")
	equal(t, "pinged", challenge.Pinged, []string{w.misty.ID})
	equal(t, "buttons", challenge.Buttons(), []string{"Accept", "Pick a team", "Decline", "Withdraw"})

	w.ash.team("0 0 1") // Too late: the pick was fixed by the challenge.
	w.restart()

	result := w.misty.press(challenge, "Accept")
	equal(t, "the message", result.ID, challenge.ID)
	announces(t, result, "ash wins", "2 Charmander, 2 Bulbasaur, 1 Squirtle", "2 Bulbasaur, 1 Squirtle", "5 rounds",
		"🔴 Bulbasaur 1 (8 HP)\n🔴 Bulbasaur 2 (9 HP)\n🔴 Squirtle (8 HP)",
		"🔴 Charmander 1 hits for 14\n-# Super effective", "🟦 Bulbasaur 1 faints", "🔴 Charmander 1 grows to level 2", "██████ 7/7")
	equal(t, "pinged", len(result.Pinged), 0)
	equal(t, "buttons", result.Buttons(), []string{"Rematch"})
	equal(t, "the picture", result.Embeds[0].Image.URL, "attachment://"+result.Files[0].Name)
	if _, err := png.Decode(bytes.NewReader(result.Files[0].Data)); err != nil {
		t.Error(err)
	}

	w.restart()
	says(t, w.ash.run("profile", nil), "1W 0L 0D")
	says(t, w.misty.run("profile", nil), "0W 1L 0D")
}

func TestModesAndOrders(t *testing.T) {
	w := newWorld(t)
	rotating := w.ash.run("battle", options{"opponent": w.misty, "mode": "rotating", "lineup": "2 2 1"})
	says(t, w.misty.fill(rotating, "Pick a team", fields{"lineup": "0 2 1"}), "Rotating mode · 4 rounds", "Fatigue costs each 1 HP")

	optimised := w.ash.run("battle", options{"opponent": w.misty, "mode": "optimised", "lineup": "2 2 1", "order": "hp"})
	hides(t, optimised, "by hp")
	result := w.misty.fill(optimised, "Pick a team", fields{"lineup": "0 2 1", "order": " LVL "})
	says(t, result, "Optimised mode · 8 rounds", "by hp", "by level", "Bulbasaur 1 (5 HP)\n🔴 Bulbasaur 2 (6 HP)\n🔴 Squirtle (2 HP)")
}

func TestPickIsForOneBattle(t *testing.T) {
	w := newWorld(t)
	w.ash.team("0 6 0")
	w.misty.team("0 0 6")
	challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"})
	whispers(t, w.misty.fill(challenge, "Pick a team", fields{"lineup": "4 4 1"}), "the limit is 6", "still open")
	whispers(t, w.misty.fill(challenge, "Pick a team", fields{"lineup": "\u00a0"}), "blank", "still open")
	announces(t, w.misty.fill(challenge, "Pick a team", fields{"lineup": "0 1 0"}), "ash wins", "1 round")
	says(t, w.ash.run("profile", nil), "6 Bulbasaur")
	says(t, w.misty.run("profile", nil), "6 Squirtle")
}

func TestWithoutATeam(t *testing.T) {
	w := newWorld(t)
	whispers(t, w.ash.run("battle", options{"opponent": w.misty}), "/team 2 3 1")
	challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"})
	announces(t, w.misty.fill(challenge, "Accept", fields{"lineup": "1 0 0"}), "Draw")
	says(t, w.misty.run("profile", nil), "0W 0L 1D", "None yet")
}

func TestUnratedBattles(t *testing.T) {
	w := newWorld(t)
	w.ash.team("2 3 1")
	practice := w.ash.run("battle", options{"opponent": w.discord.Bot()})
	whispers(t, practice, "practice, unrated", "Round 1")
	whispers(t, w.ash.fill(practice, "Rematch", fields{"lineup": "0 0 2"}), "2 Squirtle", "practice")

	friendly := w.ash.run("battle", options{"opponent": w.misty, "lineup": "0 1 0", "fatigue": false})
	says(t, friendly, "unrated")
	result := w.misty.fill(friendly, "Accept", fields{"lineup": "0 1 0"})
	says(t, result, "no fatigue, unrated")
	hides(t, result, "Fatigue costs")
	says(t, w.ash.run("profile", nil), "0W 0L 0D")

	// Practice shows the saved team, so nobody else may reach it.
	says(t, w.ash.run("history", nil), "practice")
	hides(t, w.misty.run("history", options{"member": w.ash}), "practice")
	button := practice.Rows[0].Components[len(practice.Rows[0].Components)-1].CustomID
	whispers(t, w.misty.posted(w.misty.PressID(result, strings.Replace(button, "rematch", "log", 1))), "no longer have")
}

func TestPagingDisturbsNobody(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"lineup": "0 2 1"})
	result := w.misty.fill(challenge, "Accept", fields{"lineup": "0 2 1"})
	says(t, result, "Round 5 ", "Page 1 of 2")

	second := w.brock.press(result, "Next ▶")
	whispers(t, second, "Round 6 ", "Page 2 of 2")
	equal(t, "the public card", result.Latest().Text(), result.Text())

	first := w.brock.press(second, "◀ Previous")
	equal(t, "the private message", first.ID, second.ID)
	equal(t, "the first page", first.Text(), result.Text())
	equal(t, "files after paging on", len(w.brock.press(first, "Next ▶").Files), 0)
}

func TestEveryPageOfALongBattleFitsAPhone(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"lineup": "0 0 5 1", "mode": "rotating", "fatigue": false})
	page := w.misty.fill(challenge, "Accept", fields{"lineup": "0 0 5 1"})
	rounds, all := 0, ""
	for {
		all += page.Text()
		for _, field := range page.Embeds[1].Fields {
			rounds++
			for line := range strings.SplitSeq(field.Name+"\n"+field.Value, "\n") {
				if utf8.RuneCountInString(line) > 44 {
					t.Errorf("too wide: %s", line)
				}
			}
		}
		if page.Rows[0].Components[1].Disabled {
			break
		}
		page = w.misty.press(page, "Next ▶")
	}
	says(t, page, fmt.Sprintf("%d rounds", rounds))
	if rounds < 15 || !strings.Contains(all, "MissingNo hits") {
		t.Errorf("%d rounds are too few to show paging and MissingNo", rounds)
	}
}

func TestRematch(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0", "mode": "rotating"})
	result := w.misty.fill(challenge, "Accept", fields{"lineup": "0 1 0"})
	whispers(t, w.brock.press(result, "Rematch"), "Only **ash** and **misty**")
	whispers(t, w.misty.fill(result, "Rematch", fields{"lineup": "9 9 9"}), "the limit is 6")

	again := w.misty.fill(result, "Rematch", fields{"lineup": "0 0 1"})
	announces(t, again, "**misty** challenges **ash**", "Rotating mode")
	equal(t, "pinged", again.Pinged, []string{w.ash.ID})
	says(t, w.ash.fill(again, "Pick a team", fields{"lineup": "0 2 0"}), "1 Squirtle", "2 Bulbasaur")
	equal(t, "the first result", result.Latest().Text(), result.Text())
}

func TestNamesStayText(t *testing.T) {
	w := newWorld(t)
	w.ash.Nick, w.misty.GlobalName = "**@everyone** <@1>", "[a](https://b.example)"
	challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"})
	equal(t, "pinged", challenge.Pinged, []string{w.misty.ID})
	result := w.misty.fill(challenge, "Accept", fields{"lineup": "0 1 0"})
	for _, m := range []*message{challenge, result, w.brock.press(challenge, "Accept"), w.misty.run("history", options{"member": w.ash})} {
		hides(t, m, "@everyone", "<@1>", "[a](", "https://b")
	}
}

// Discord lets whoever sees a command's response read the command's options.
func TestATypedPickNeverGetsAPublicResponse(t *testing.T) {
	w := newWorld(t)
	w.ash.team("2 3 1")
	for _, given := range []options{{"lineup": "4 1 1"}, {"order": "speed", "mode": "optimised"}} {
		whispers(t, w.ash.posted(w.ash.Command("battle", given)), "Your secret pick")
	}
	announces(t, w.ash.posted(w.ash.Command("battle", nil)), "Battle challenge")
}
