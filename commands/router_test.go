package commands_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/fakediscord/openapi"
	"github.com/pokebot/pokebot/internal/logtest"
	"github.com/pokebot/pokebot/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type options = fakediscord.Options

// The router is not started, since its clock would log the closed store too, at any moment.
func TestStoreFaultIsMaskedAndLogged(t *testing.T) {
	db, err := store.Open(filepath.Join(t.TempDir(), "pokebot.db"))
	if err != nil {
		t.Fatal(err)
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	var log logtest.Book
	router := commands.New(commands.Config{Store: db, Logger: slog.New(slog.NewTextHandler(&log, nil))})
	save := slash("team", "2")
	save.Data = discordgo.ApplicationCommandInteractionData{Name: "team", Options: []*discordgo.ApplicationCommandInteractionDataOption{
		{Name: "lineup", Type: discordgo.ApplicationCommandOptionString, Value: "2 3 1"},
	}}
	reply := router.Handle(t.Context(), save)
	tellsTooMuch := strings.Contains(reply.Content, "closed") || strings.Contains(reply.Content, "saved")
	if !reply.Private || !strings.HasPrefix(reply.Content, "Sorry") || tellsTooMuch {
		t.Errorf("want a private apology that hides the cause, got %+v", reply)
	}
	if logged := log.Take(); !strings.Contains(logged, "route=team") || !strings.Contains(logged, "closed") || strings.Contains(logged, "2 3 1") {
		t.Errorf("the log should give the route and the cause but not the team: %s", logged)
	}
	if reply := router.Handle(t.Context(), slash("help", "2")); len(reply.Embeds) == 0 {
		t.Errorf("/help needs no store, but gave %+v", reply)
	}
}

func slash(name, server string) commands.Interaction {
	return commands.Interaction{Interaction: &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, GuildID: server, User: &discordgo.User{ID: "1"},
		Data: discordgo.ApplicationCommandInteractionData{Name: name},
	}}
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
	for want, interaction := range map[string]commands.Interaction{"only in a server": slash("battle", ""), "/help": slash("catch", "2")} {
		if reply := router.Handle(t.Context(), interaction); !reply.Private || !strings.Contains(reply.Content, want) {
			t.Errorf("got %+v, want a private %q", reply, want)
		}
	}
}

func TestButtonsFromElsewhere(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"lineup": "1 0 0"})
	for id, want := range map[string]string{
		"old": "/help", "2/battle/accept/1": "/help", "1/battle/dance": "/help", "1/battle/accept": "/help",
		"1/battle/accept/?": "/help", "1/battle/accept/zz": "is gone", "1/battle/log/zz/9": "no longer have", "1/history/page/5/zz": "are gone",
	} {
		expect.Whispers(t, w.Misty.Posted(w.Misty.PressID(challenge, id)), want)
	}
}

func TestCommandsCanBeTapped(t *testing.T) {
	w := commandtest.New(t)
	for path, m := range map[string]*fakediscord.Message{"battle": w.Ash.Run("help", nil), "poker play": w.Ash.Run("leaderboard", nil), "team": w.Ash.Run("battle", nil)} {
		if mention := "</" + path + ":" + w.Discord.CommandID(strings.Fields(path)[0]) + ">"; !strings.Contains(m.Text(), mention) {
			t.Errorf("missing %s in:\n%s", mention, m.Text())
		}
	}
	w.Ash.Team("2 3 1")
	w.Ash.Nick = "`/team`"
	expect.Hides(t, w.Ash.Run("battle", nil), "</team")
}

// Every test that has a world checks its payloads too, where it can. This one reports the skip where it cannot.
func TestRepliesFitDiscordsDescription(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Beat(w.Misty)
	openapi.Check(t, w.Discord.Accepted())
}

// No id, on any kind of control, is a fault: it is answered or refused.
func FuzzRoutes(f *testing.F) {
	db, err := store.Open(filepath.Join(f.TempDir(), "pokebot.db"))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { db.Close() })
	var log logtest.Book
	router := commands.New(commands.Config{Store: db, Logger: slog.New(slog.NewTextHandler(&log, nil))})
	for _, id := range router.RouteIDs() {
		for _, arguments := range []string{"", "/1", "/-1/-1", "/open/999/hp", "/1/1/1/1"} {
			f.Add(id + arguments)
		}
	}
	presses := 0
	f.Fuzz(func(t *testing.T, id string) {
		presses++
		reply := router.Handle(t.Context(), commands.Interaction{Interaction: &discordgo.Interaction{
			ID: strconv.Itoa(presses), Type: discordgo.InteractionMessageComponent, GuildID: "2", User: &discordgo.User{ID: "1"},
			Data: discordgo.MessageComponentInteractionData{CustomID: id},
		}})
		if reply.OnSent != nil {
			reply.OnSent(make([]commands.Receipt, 1+len(reply.FollowUps)))
		}
		if logged := log.Take(); logged != "" {
			t.Errorf("%q: %s", id, logged)
		}
	})
}

func TestNothingChangesOnceItIsTooLateToAnswer(t *testing.T) {
	w := commandtest.New(t)
	ctx, callOff := context.WithCancelCause(t.Context())
	callOff(commands.ErrTooLate)
	reply := w.Router.Handle(ctx, commands.Interaction{Interaction: &discordgo.Interaction{
		ID: "1", Type: discordgo.InteractionApplicationCommand, GuildID: w.Ash.GuildID, User: &discordgo.User{ID: w.Ash.ID},
		Data: discordgo.ApplicationCommandInteractionData{
			Name: "team", Options: []*discordgo.ApplicationCommandInteractionDataOption{{Name: "lineup", Value: "0 0 6"}},
		},
	}})
	expect.Equal(t, "reply", reply.Content, "I was too slow, so nothing has changed. Please try again.")
	expect.Hides(t, w.Ash.Run("profile", nil), "Squirtle")
}
