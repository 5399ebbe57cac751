package moderate_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func ban(w *commandtest.World, m member) *message {
	return manager(w).Run("moderate ban", options{"member": m})
}

func TestABanHoldsInOneServerUntilItIsLifted(t *testing.T) {
	w := commandtest.New(t)
	result := w.Ash.Beat(w.Misty)
	open := w.Brock.Run("battle", options{"lineup": "1 0 0"})
	form := w.Ash.Form(open, "Pick a team")
	expect.Whispers(t, ban(w, w.Ash), "**ash** is banned")
	w.Restart()

	expect.Whispers(t, w.Ash.Run("battle", nil), "You are banned")
	expect.Whispers(t, w.Ash.Posted(w.Ash.Submit(form, fakediscord.Fields{"lineup": "0 1 0"})), "You are banned")
	expect.Whispers(t, w.Misty.Fill(result, "Rematch", fakediscord.Fields{"lineup": "1 0 0"}), "**ash** is banned")
	for command, given := range map[string]options{"battle": {"format": "live"}, "poker play": {}} {
		given["opponent"] = w.Ash
		refusal := w.Misty.Run(command, given)
		expect.Whispers(t, refusal, "**ash** is banned")
		expect.Announces(t, w.Misty.Press(refusal, "Challenge anyone"), "anyone who dares")
	}
	expect.Says(t, w.Ash.LookUp("pikachu"), "Pikachu #25")
	expect.Says(t, w.Ash.Run("profile", nil), "1W 0L")
	expect.Announces(t, w.Ash.In("77").Beat(w.Misty.In("77")), "ash wins")

	expect.Whispers(t, manager(w).In("77").Run("moderate unban", options{"member": w.Ash}), "not banned here")
	expect.Whispers(t, manager(w).Run("moderate unban", options{"member": w.Ash}), "can play here again")
	expect.Announces(t, w.Ash.Beat(w.Misty), "ash wins")
}

func TestABanEmptiesLobbiesAndLetsGamesFinish(t *testing.T) {
	w := commandtest.New(t)
	running := liveBattle(w)
	joined := signUps(w, "classic")
	hosted := w.Misty.Run("poker table", nil)
	made := w.Misty.Run("poker play", nil)
	received := w.Brock.Run("poker play", options{"opponent": w.Misty})
	elsewhere := w.Misty.In("77").Run("poker play", nil)

	expect.Whispers(t, ban(w, w.Misty), "out of 4 games", "may finish 1 game")
	expect.Says(t, w.Current(joined), "2 of 128", "ash, brock")
	expect.Says(t, w.Current(hosted), "A manager cancelled it")
	expect.Says(t, w.Current(made), "A manager withdrew **misty**'s challenge")
	expect.Says(t, w.Current(received), "A manager withdrew **brock**'s challenge")
	expect.Says(t, w.Current(elsewhere), "anyone who dares")

	forfeit(w.Misty, running)
	expect.Says(t, w.Current(running), "ash wins", "1016 (+16)")
}

func TestErasureLeavesABanAndNoName(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Beat(w.Misty)
	ban(w, w.Ash)
	question := w.Ash.Run("privacy delete", nil)
	expect.Says(t, question, "banned you", "your id alone stays")
	w.Ash.Press(question, "Erase my data")

	expect.Whispers(t, w.Ash.Run("battle", nil), "You are banned")
	export, _ := w.Ash.Export()
	expect.Equal(t, "bans", export.BannedIn, []string{w.Ash.GuildID})
	expect.Equal(t, "battles", len(export.Battles), 0)
	_, err := w.Store.Scrub()
	expect.Equal(t, "error", err, nil)
	file, err := os.ReadFile(w.Path)
	expect.Equal(t, "error", err, nil)
	expect.Equal(t, "the name is in the file", bytes.Contains(file, []byte(`"ash"`)), false)
}

func TestTheListOfBans(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, manager(w).Run("moderate bans", nil), "Nobody is banned")
	var last member
	for n := range 26 {
		last = w.Member(fmt.Sprint("pest", n))
		ban(w, last)
	}
	list := manager(w).Run("moderate bans", nil)
	expect.Whispers(t, list, "games: 26", "Page 1 of 2")
	expect.Equal(t, "pinged", len(list.Pinged), 0)
	expect.Whispers(t, manager(w).Press(list, "Next ▶"), "<@"+last.ID+">")
	expect.Whispers(t, manager(w).In("77").Run("moderate bans", nil), "Nobody is banned")
}

func TestBansThatMakeNoSense(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, ban(w, manager(w)), "can't ban yourself")
	expect.Whispers(t, manager(w).Run("moderate ban", options{"member": w.Discord.Bot()}), "is a bot")
	expect.Whispers(t, ban(w, w.Ash.Nicknamed("**@everyone")), `\*\*@`+"\u200beveryone")
	expect.Whispers(t, ban(w, w.Ash), "banned already")
}
