//go:build unix

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func todaysBackup() string {
	return "backups/pokebot-" + time.Now().UTC().Format(time.DateOnly) + ".db"
}

// await waits until the bot has written a file.
func (h *host) await(name string) {
	h.t.Helper()
	for end := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		info, err := os.Stat(filepath.Join(h.folder, name))
		if err == nil && info.Size() > 0 {
			return
		}
		if time.Now().After(end) {
			h.t.Fatalf("%s did not come: %v", name, err)
		}
	}
}

func (h *host) remove(name string) {
	h.t.Helper()
	must(h.t, os.Remove(filepath.Join(h.folder, name)))
}

func TestALostDatabaseIsNotQuietlyReplaced(t *testing.T) {
	h := newHost(t)
	ash := h.discord.Member("ash")
	bot := h.start("POKEBOT_BACKUPS=0")
	h.says("saved")(ash.Command("team", fakediscord.Options{"lineup": "2 2 1"}))
	h.stop(bot)
	h.run(false, "exists already", "init")
	h.run(true, "Backed up", "backup", "backups/pokebot-2020-01-01.db")
	h.write("backups/pokebot-2020-01-02.db", []byte("damaged"))
	h.remove("pokebot.db")

	for _, want := range []string{"pokebot-2020-01-01.db", "`pokebot restore`", "`pokebot init`"} {
		h.run(false, want, "serve")
		h.run(false, want, "check")
	}
	expectFiles(t, h.folder, ".env", "backups")
	h.run(true, "Restored", "restore", "backups/pokebot-2020-01-01.db")
	bot = h.start()
	h.says("2 2 1")(ash.Command("profile", nil))
	h.stop(bot)

	h.remove("pokebot.db")
	h.run(true, "Created an empty database", "init")
	h.stop(h.start())
}

func TestSettingsThatKeptTheirQuotesAreRefused(t *testing.T) {
	h := newHost(t)
	var names []string
	_, err := parseSettings(func(name string) string { names = append(names, name); return "" })
	must(t, err)
	for i, name := range names {
		cmd := h.command("serve")
		cmd.Env = append(cmd.Env, name+"="+[]string{`'secret'`, `"secret"`, `“secret”`, `secret'`}[i%4])
		out, err := cmd.CombinedOutput()
		if err == nil || !strings.Contains(string(out), "quotes have become part of the value of "+name) || strings.Contains(string(out), "secret") {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
	expectFiles(t, h.folder, ".env")

	// An earlier pokebot took the quotes, so taking them off must not leave its data behind.
	h.run(true, "Created", "init")
	must(t, os.Rename(filepath.Join(h.folder, "pokebot.db"), filepath.Join(h.folder, "'pokebot.db'")))
	h.run(false, "'pokebot.db'. To bring it back", "serve")
}

func TestCheckFailsWhenAnotherProgramHasThePort(t *testing.T) {
	h := newHost(t)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") }))
	defer other.Close()
	bot := h.start()
	h.write(".env", append(h.read(".env"), "POKEBOT_HTTP_ADDR="+other.Listener.Addr().String()...))
	h.run(false, "set POKEBOT_HTTP_ADDR to a free address", "check")
	h.stop(bot)
	h.run(false, "set POKEBOT_HTTP_ADDR to a free address", "check")
}

func TestARestoreStopsGamesAndKeepsErasures(t *testing.T) {
	const backup = "backups/pokebot-2020-01-01.db"
	for name, restore := range map[string]func(*host){
		"by restore": func(h *host) {
			h.run(true, "end unrated: 1\nMembers who have erased their data since, and stay erased: 1", "restore", backup)
		},
		"by hand": func(h *host) { h.write("pokebot.db", h.read(backup)) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			ash, misty, brock := h.discord.Member("ash"), h.discord.Member("misty"), h.discord.Member("brock")
			bot := h.start()
			h.says("saved")(brock.Command("team", fakediscord.Options{"lineup": "2 2 1"}))
			challenge := h.says("challenges")(ash.Command("poker play", fakediscord.Options{"opponent": misty}))
			table := h.says("is thinking")(misty.Press(challenge, "Accept"))
			h.says("stood")(ash.Press(h.says("Your hand")(ash.Press(table, "My hand")), "Stand"))
			h.run(true, "Backed up", "backup", backup)
			h.says("")(misty.Press(h.says("Your hand")(misty.Press(table, "My hand")), "Stand"))
			h.says("erased")(brock.Press(h.says("Erase")(brock.Command("privacy delete", nil)), "Erase my data"))
			h.stop(bot)

			h.remove("pokebot.db")
			restore(h)
			bot = h.start()
			if _, err := table.Await(func(card *fakediscord.Message) bool { return strings.Contains(card.Text(), "backup") }); err != nil {
				t.Errorf("the card does not say why the game ended: %v\n%s", err, table.Latest().Text())
			}
			for _, member := range []fakediscord.Member{ash, brock} {
				if text := h.says("")(member.Command("profile", nil)).Text(); strings.Contains(text, "2 2 1") || strings.Contains(text, "5 cards") {
					t.Errorf("an erased team or an old result is in:\n%s", text)
				}
			}
			h.stop(bot)
		})
	}
}
