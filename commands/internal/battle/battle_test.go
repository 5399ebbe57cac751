package battle_test

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestBattleFromChallengeToRecordsAcrossRestarts(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 2 1")
	w.Misty.Team("0 2 1")

	challenge := w.Ash.Run("battle", options{"opponent": w.Misty})
	expect.Announces(t, challenge, "**ash** challenges **misty**", "Set mode")
	expect.Hides(t, challenge, "Charmander", "2 2 1")
	expect.Equal(t, "pinged", challenge.Pinged, []string{w.Misty.ID})
	expect.Equal(t, "buttons", challenge.Buttons(), []string{"Accept", "Pick a team", "Decline", "Play the bot", "Withdraw"})

	w.Ash.Team("0 0 1") // Too late: the pick was fixed by the challenge.
	w.Restart()

	result := w.Misty.Press(challenge, "Accept")
	expect.Equal(t, "the message", result.ID, challenge.ID)
	expect.Announces(t, result, "ash wins", "2 Charmander, 2 Bulbasaur, 1 Squirtle", "2 Bulbasaur, 1 Squirtle", "5 rounds",
		"Round 1: 🔴 Charmander beats Bulbasaur", "Round 5: 🔴 Bulbasaur beats Squirtle")
	if got := result.Files[0].Description; !strings.Contains(got, "Bulbasaur (8 HP), Bulbasaur (9 HP), Squirtle (8 HP)") {
		t.Errorf("the picture is described as %q", got)
	}
	expect.Whispers(t, w.Brock.Press(result, "Log"),
		"🔴 Bulbasaur 1 (8 HP)\n🔴 Bulbasaur 2 (9 HP)\n🔴 Squirtle (8 HP)",
		"🔴 Charmander 1 hits for 14\n-# Super effective", "🟦 Bulbasaur 1 faints", "🔴 Charmander 1 grows to level 2", "██████ 7/7")
	expect.Equal(t, "pinged", len(result.Pinged), 0)
	expect.Equal(t, "buttons", result.Buttons(), []string{"Rematch", "Log", "Try a live battle"})
	expect.Equal(t, "the picture", result.Embeds[0].Image.URL, "attachment://"+result.Files[0].Name)
	if _, err := png.Decode(bytes.NewReader(result.Files[0].Data)); err != nil {
		t.Error(err)
	}

	w.Restart()
	expect.Says(t, w.Ash.Run("profile", nil), "1W 0L 0D")
	expect.Says(t, w.Misty.Run("profile", nil), "0W 1L 0D")
}

func TestModesAndOrders(t *testing.T) {
	w := commandtest.New(t)
	rotating := w.Ash.Run("battle", options{"opponent": w.Misty, "mode": "rotating", "lineup": "2 2 1"})
	log := w.Misty.Press(w.Misty.Fill(rotating, "Pick a team", fields{"lineup": "0 2 1"}), "Log")
	expect.Says(t, log, "Rotating mode · 4 rounds", "Fatigue costs each 1 HP")

	optimised := w.Ash.Run("battle", options{"opponent": w.Misty, "mode": "optimised", "lineup": "2 2 1", "order": "hp"})
	expect.Hides(t, optimised, "by hp")
	result := w.Misty.Fill(optimised, "Pick a team", fields{"lineup": "0 2 1", "order": " LVL "})
	expect.Says(t, result, "Optimised mode · 8 rounds", "by hp", "by level")
	expect.Says(t, w.Misty.Press(result, "Log"), "Bulbasaur 1 (5 HP)\n🔴 Bulbasaur 2 (6 HP)\n🔴 Squirtle (2 HP)")
}

func TestPickIsForOneBattle(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("0 6 0")
	w.Misty.Team("0 0 6")
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	expect.Whispers(t, w.Misty.Fill(challenge, "Pick a team", fields{"lineup": "4 4 1"}), "the limit is 6", "still open")
	expect.Whispers(t, w.Misty.Fill(challenge, "Pick a team", fields{"lineup": "\u00a0"}), "blank", "still open")
	expect.Announces(t, w.Misty.Fill(challenge, "Pick a team", fields{"lineup": "0 1 0"}), "ash wins", "1 round")
	expect.Says(t, w.Ash.Run("profile", nil), "6 Bulbasaur")
	expect.Says(t, w.Misty.Run("profile", nil), "6 Squirtle")
}

func TestWithoutATeam(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.Run("battle", options{"opponent": w.Misty}), "/team 2 3 1")
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	expect.Announces(t, w.Misty.Fill(challenge, "Accept", fields{"lineup": "1 0 0"}), "Draw")
	expect.Says(t, w.Misty.Run("profile", nil), "0W 0L 1D", "None yet")
}

func TestUnratedBattles(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	practice := w.Ash.Run("battle", options{"opponent": w.Discord.Bot()})
	expect.Whispers(t, practice, "practice, unrated", "Round 1")
	expect.Whispers(t, w.Ash.Fill(practice, "Rematch", fields{"lineup": "0 0 2"}), "2 Squirtle", "practice")

	friendly := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "0 1 0", "fatigue": false})
	expect.Says(t, friendly, "unrated")
	result := w.Misty.Fill(friendly, "Accept", fields{"lineup": "0 1 0"})
	expect.Says(t, result, "no fatigue, unrated")
	expect.Hides(t, w.Misty.Press(result, "Log"), "Fatigue costs")
	expect.Says(t, w.Ash.Run("profile", nil), "0W 0L 0D")

	// Practice shows the saved team, so nobody else may reach it.
	expect.Says(t, w.Ash.Run("history", nil), "practice")
	expect.Hides(t, w.Misty.Run("history", options{"member": w.Ash}), "practice")
	button := practice.Rows[0].Components[slices.Index(practice.Buttons(), "Rematch")].CustomID
	expect.Whispers(t, w.Misty.Posted(w.Misty.PressID(result, strings.Replace(button, "rematch", "log", 1)+"/1")), "no longer have")
}

func TestPagingDisturbsNobody(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"lineup": "0 2 1"})
	result := w.Misty.Fill(challenge, "Accept", fields{"lineup": "0 2 1"})
	log := w.Brock.Press(result, "Log")
	expect.Whispers(t, log, "Round 5 ", "Page 1 of 2")

	// Results that an earlier release posted have this button themselves.
	second := w.Brock.Posted(w.Brock.PressID(result, log.Rows[0].Components[1].CustomID))
	expect.Whispers(t, second, "Round 6 ", "Page 2 of 2")
	expect.Equal(t, "the public card", result.Latest().Text(), result.Text())

	first := w.Brock.Press(second, "◀ Previous")
	expect.Equal(t, "the private message", first.ID, second.ID)
	expect.Equal(t, "the first page", first.Text(), log.Text())
	expect.Equal(t, "files after paging on", len(w.Brock.Press(first, "Next ▶").Files), 0)
}

func TestEveryPageOfALongBattleFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"lineup": "0 0 5 1", "mode": "rotating", "fatigue": false})
	page := w.Misty.Press(w.Misty.Fill(challenge, "Accept", fields{"lineup": "0 0 5 1"}), "Log")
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
		page = w.Misty.Press(page, "Next ▶")
	}
	expect.Says(t, page, fmt.Sprintf("%d rounds", rounds))
	if rounds < 15 || !strings.Contains(all, "MissingNo hits") {
		t.Errorf("%d rounds are too few to show paging and MissingNo", rounds)
	}
}

func TestRematch(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0", "mode": "rotating"})
	result := w.Misty.Fill(challenge, "Accept", fields{"lineup": "0 1 0"})
	expect.Whispers(t, w.Brock.Press(result, "Rematch"), "Only **ash** and **misty**")
	expect.Whispers(t, w.Misty.Fill(result, "Rematch", fields{"lineup": "9 9 9"}), "the limit is 6")

	again := w.Misty.Fill(result, "Rematch", fields{"lineup": "0 0 1"})
	expect.Announces(t, again, "**misty** challenges **ash**", "Rotating mode")
	expect.Equal(t, "pinged", again.Pinged, []string{w.Ash.ID})
	expect.Says(t, w.Ash.Fill(again, "Pick a team", fields{"lineup": "0 2 0"}), "1 Squirtle", "2 Bulbasaur")
	expect.Equal(t, "the first result", result.Latest().Text(), result.Text())
}

func TestNamesStayText(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Nick, w.Misty.GlobalName = "**@everyone** <@1>", "[a](https://b.example)"
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	expect.Equal(t, "pinged", challenge.Pinged, []string{w.Misty.ID})
	result := w.Misty.Fill(challenge, "Accept", fields{"lineup": "0 1 0"})
	for _, m := range []*fakediscord.Message{challenge, result, w.Brock.Press(challenge, "Accept"), w.Misty.Run("history", options{"member": w.Ash})} {
		expect.Hides(t, m, "@everyone", "<@1>", "[a](", "https://b")
	}
}

// Discord lets whoever sees a command's response read the command's options.
func TestATypedPickNeverGetsAPublicResponse(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	for _, given := range []options{{"lineup": "4 1 1"}, {"order": "speed", "mode": "optimised"}} {
		expect.Whispers(t, w.Ash.Posted(w.Ash.Command("battle", given)), "Your secret pick")
	}
	expect.Announces(t, w.Ash.Posted(w.Ash.Command("battle", nil)), "Battle challenge")
}

func TestRematchObeysTheSettings(t *testing.T) {
	w := commandtest.New(t)
	result := w.Ash.Beat(w.Misty)
	w.Brock.AsManager().Run("settings", options{"allow": fakediscord.Channel{ID: "42"}})
	expect.Whispers(t, w.Ash.Press(result, "Rematch"), "<#42>")
}

func TestInAFloodResultsComeWithoutPictures(t *testing.T) {
	w := commandtest.New(t)
	for n := range 20 {
		expect.Equal(t, "pictures", len(w.Member(fmt.Sprint("red", n)).Beat(w.Member(fmt.Sprint("blue", n))).Files), 1)
	}
	result := w.Ash.Beat(w.Misty)
	expect.Equal(t, "pictures in the flood", len(result.Files), 0)
	expect.Announces(t, result, "ash wins", "Round 1")
	w.Wait(time.Second)
	expect.Equal(t, "pictures after it", len(w.Ash.Beat(w.Misty).Files), 1)
}
