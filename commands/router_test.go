package commands_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/logtest"
)

func TestStoreFaultIsMaskedAndLogged(t *testing.T) {
	w := newWorld(t)
	if err := w.store.Close(); err != nil {
		t.Fatal(err)
	}
	reply := w.ash.team("2 3 1")
	whispers(t, reply, "Sorry")
	hides(t, reply, "saved", "closed")
	if logged := w.log.Take(); !strings.Contains(logged, "route=team") || !strings.Contains(logged, "closed") || strings.Contains(logged, "2 3 1") {
		t.Errorf("the log should give the route and the cause but not the team: %s", logged)
	}
	says(t, w.ash.run("help", nil), "/team")
}

func slash(name, server string) *discordgo.Interaction {
	return &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, GuildID: server, User: &discordgo.User{ID: "1"},
		Data: discordgo.ApplicationCommandInteractionData{Name: name},
	}
}

func TestPanicIsMaskedAndLogged(t *testing.T) {
	var log logtest.Book
	storeless := commands.New(commands.Config{Logger: slog.New(slog.NewTextHandler(&log, nil)), Now: time.Now})
	reply := storeless.Handle(t.Context(), slash("profile", "2"))
	if logged := log.Take(); !reply.Private || !strings.HasPrefix(reply.Content, "Sorry") || !strings.Contains(logged, "panic") {
		t.Errorf("reply %+v, log %s", reply, logged)
	}
}

func TestWhatDiscordShouldNotHaveOffered(t *testing.T) {
	router := commands.New(commands.Config{})
	for want, interaction := range map[string]*discordgo.Interaction{"only in a server": slash("battle", ""), "/help": slash("catch", "2")} {
		if reply := router.Handle(t.Context(), interaction); !reply.Private || !strings.Contains(reply.Content, want) {
			t.Errorf("got %+v, want a private %q", reply, want)
		}
	}
}

func TestButtonsFromElsewhere(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"lineup": "1 0 0"})
	for id, want := range map[string]string{
		"old": "/help", "2/battle/accept/1": "/help", "1/battle/dance": "/help", "1/battle/accept": "is gone",
		"1/battle/accept/?": "is gone", "1/battle/log/zz/9": "no longer have", "1/history/page/5/zz": "are gone",
	} {
		whispers(t, w.misty.posted(w.misty.PressID(challenge, id)), want)
	}
}

func TestHelpInADirectMessage(t *testing.T) {
	w := newWorld(t)
	ash := w.ash.inDM()
	start := ash.run("help", nil)
	whispers(t, start, "**1.**", "/team 2 3 1", "**3.**")
	for _, definition := range w.router.Definitions() {
		if definition.Name != "help" {
			says(t, start, "`/"+definition.Name+"`")
			says(t, ash.run("help", options{"topic": definition.Name}), definition.Description, "**Try**\n`/"+definition.Name)
		}
	}
	rules := ash.choose(start, "rules")
	equal(t, "the message", rules.ID, start.ID)
	says(t, rules, "fatigue", "MissingNo")
}
