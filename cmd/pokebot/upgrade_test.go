//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestServeUpgradesAFileThatAPowerCutLeft(t *testing.T) {
	h := newHost(t)
	old, err := os.ReadFile("../../store/testdata/format1.bolt")
	if err != nil {
		t.Fatal(err)
	}
	const pageSize, root, commit = 4096, 32, 64 // in the fixture's two header pages
	olderHeader := 0
	if old[commit] > old[pageSize+commit] {
		olderHeader = pageSize
	}
	old[olderHeader+root] ^= 1
	h.write("pokebot.db", old)
	h.run(true, "a header page is damaged", "check")

	bot := h.start("POKEBOT_BACKUP_DIR=elsewhere")
	h.stop(bot)
	for _, want := range []string{"a header page is damaged", "upgrading the database"} {
		if !strings.Contains(bot.log.String(), want) {
			t.Errorf("missing %q in:\n%s", want, &bot.log)
		}
	}
	copies, _ := filepath.Glob(filepath.Join(h.folder, "elsewhere", "pokebot-*.format1.db"))
	if len(copies) != 1 {
		t.Fatalf("copies of the old file: %q", copies)
	}
	h.run(true, "Restored", "restore", copies[0])
}

func TestGamesBegunInTheFirstReleaseFinishWithTheirOldButtons(t *testing.T) {
	const variable = "POKEBOT_FIRST_RELEASE"
	if os.Getenv(variable) == "" {
		t.Skipf("%s is unset, so there is no binary of the first release to upgrade from", variable)
	}
	h := newHostWith(t, fakediscord.Config{Deadline: time.Minute, NullLists: true})
	h.binary = os.Getenv(variable)
	bot := h.start()
	ash, misty, brock := h.discord.Member("ash"), h.discord.Member("misty"), h.discord.Member("brock")
	for member, lineup := range map[*fakediscord.Member]string{&ash: "1 0 0", &misty: "0 1 0", &brock: "0 0 1"} {
		h.says("saved")(member.Command("team", fakediscord.Options{"lineup": lineup}))
	}
	challenge := h.says("challenges")(ash.Command("battle", fakediscord.Options{"opponent": misty}))
	pokerChallenge := h.says("challenges")(ash.Command("poker play", fakediscord.Options{"opponent": misty}))
	table := h.says("is thinking")(misty.Press(pokerChallenge, "Accept"))
	h.says("stood")(ash.Press(h.says("Your hand")(ash.Press(table, "My hand")), "Stand"))
	hand := h.says("Your hand")(misty.Press(table, "My hand"))
	hand = h.says("Your hand")(misty.Press(hand, hand.Buttons()[0]))
	signUps := h.says("sign-ups")(ash.Command("tournament", nil))
	h.says("1 of 32")(ash.Press(signUps, "Join"))
	h.says("2 of 32")(misty.Press(signUps, "Join"))
	h.stop(bot)
	h.discord.Disconnect()

	h.binary = ""
	bot = h.start()
	h.says("ash wins")(misty.Press(challenge, "Accept"))
	h.says("is thinking")(brock.Press(table, "Showdown"))
	h.says("drew 1 card")(misty.Press(hand, "Swap 1 card"))
	if _, err := table.Await(func(card *fakediscord.Message) bool { return strings.Contains(card.Text(), "drew 1 card") }); err != nil {
		t.Errorf("the old table did not become the showdown: %v", err)
	}
	h.says("3 of 32")(brock.Press(signUps, "Join"))
	h.says("Semi-final")(ash.Press(signUps, "Start"))
	// Its two rounds take longer than one wait lasts.
	for deadline := time.Now().Add(time.Minute); !strings.Contains(signUps.Latest().Text(), "wins the tournament"); {
		if _, err := signUps.Latest().Next(); err != nil && time.Now().After(deadline) {
			t.Fatalf("the old sign-ups found no champion: %v", err)
		}
	}
	h.says("5 cards")(ash.Command("profile", nil))
	h.stop(bot)
	if log := bot.log.String(); strings.Contains(log, "ERROR") || !strings.Contains(log, "upgrading the database") {
		t.Errorf("the log:\n%s", log)
	}
}
