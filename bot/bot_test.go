package bot_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestConnectsWithNoIntentsAndOffersAnInvite(t *testing.T) {
	t.Parallel()
	discord, b := serve(t, echo)
	equal(t, "intents", discord.Intents(), []discordgo.Intent{discordgo.IntentsNone})
	equal(t, "invite", b.invite,
		"https://discord.com/oauth2/authorize?client_id="+fakediscord.AppID+"&permissions=274877959168&scope=bot+applications.commands")
}

func TestRegistersCommands(t *testing.T) {
	t.Parallel()
	describe := func(registered []fakediscord.Command) (lines []string) {
		for _, c := range registered {
			lines = append(lines, fmt.Sprint(c.Name, " ", c.Contexts, c.IntegrationTypes, c.DMPermission))
		}
		return lines
	}
	for name, test := range map[string]struct {
		guildID         string
		global, inGuild []string
	}{
		"globally":    {global: []string{"say [0 1] [0] <nil>", "settings [0] [0] <nil>"}},
		"in a server": {guildID: fakediscord.GuildID, inGuild: []string{"say [] [] <nil>", "settings [] [] <nil>"}},
	} {
		t.Run(name, func(t *testing.T) {
			discord := newDiscord(t)
			cfg := config(discord, echo)
			cfg.GuildID = test.guildID
			start(t, cfg)
			equal(t, "global commands", describe(discord.Commands("")), test.global)
			equal(t, "the server's commands", describe(discord.Commands(fakediscord.GuildID)), test.inGuild)
			equal(t, "the caller's definition", cfg.Commands[1].DMPermission, new(false))
			conforms(t, discord)
		})
	}
}

func TestTakesSettingsAsPeoplePasteThem(t *testing.T) {
	t.Parallel()
	for _, form := range []string{"Bot %s", " %s\r\n", "\tBot  %s "} {
		discord := newDiscord(t)
		cfg := config(discord, echo)
		cfg.Token, cfg.APIURL = fmt.Sprintf(form, fakediscord.Token), discord.URL+"/"
		start(t, cfg)
		equal(t, "reply", must(t)(discord.Member("ash").Command("say", what("hi"))).Message.Content, "hi")
	}
}

func TestStartErrorsNameTheCauseAndTheCure(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	via := func(part string, instead http.HandlerFunc) func(*bot.Config) {
		return func(c *bot.Config) { c.APIURL = intercept(t, discord, part, instead) }
	}
	for name, test := range map[string]struct {
		spoil       func(*bot.Config)
		cause, cure string
	}{
		"no handler":          {func(c *bot.Config) { c.Handle = nil }, "nil", "Config.Handle"},
		"no token":            {func(c *bot.Config) { c.Token = "Bot " }, "no bot token", "DISCORD_TOKEN"},
		"stray character":     {func(c *bot.Config) { c.Token += "\u200b" }, "stray character", "Reset Token"},
		"wrong token":         {func(c *bot.Config) { c.Token += ".old" }, "token was refused", "Reset Token"},
		"placeholder token":   {func(c *bot.Config) { c.Token = "token" }, "the bot token was refused", "DISCORD_TOKEN"},
		"address with a path": {func(c *bot.Config) { c.APIURL += "/api" }, "no path", "DISCORD_API_URL"},
		"address, no scheme":  {func(c *bot.Config) { c.APIURL = strings.TrimPrefix(c.APIURL, "http://") }, "a scheme", "DISCORD_API_URL"},
		"server by name":      {func(c *bot.Config) { c.GuildID = "Pallet Town" }, "must be a number", "Copy Server ID"},
		"not in the server":   {func(c *bot.Config) { c.GuildID = "42" }, "not in the server 42", "oauth2/authorize?client_id=" + fakediscord.AppID},
		"bad definition":      {func(c *bot.Config) { c.Commands[0].Name = "Say" }, "definitions were refused", "lower-case"},
		"short key":           {func(c *bot.Config) { c.PublicKey = "abcd" }, "64 hexadecimal", "General Information"},
		"not Discord":         {via("/", answerWith(http.StatusOK, "<html>")), "does not answer as Discord", "DISCORD_API_URL"},
	} {
		t.Run(name, func(t *testing.T) {
			cfg := config(discord, echo)
			test.spoil(&cfg)
			b := launch(t, cfg)
			select {
			case <-b.ready:
				t.Fatal("the bot started")
			case <-b.done:
			}
			err := b.err
			contains(t, err.Error(), test.cause, test.cure)
			if strings.Contains(err.Error(), fakediscord.Token) {
				t.Errorf("the error has the token in it: %v", err)
			}
		})
	}
}

func TestShutdownFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	entered, release := make(chan struct{}), make(chan struct{})
	discord, b := serve(t, func(ctx context.Context, _ commands.Interaction) commands.Reply {
		close(entered)
		<-release
		return commands.Reply{Content: fmt.Sprint("context error: ", ctx.Err()), FollowUps: []commands.Reply{{Content: "bye"}}}
	})
	go func() {
		defer close(release)
		<-entered
		b.cancel()
		select {
		case <-b.done:
			t.Error("Run returned with an interaction in flight")
		case <-time.After(200 * time.Millisecond):
		}
	}()

	exchange := must(t)(discord.Member("ash").Command("say", what("slow")))
	b.stop(t)
	equal(t, "reply", exchange.Message.Content, "context error: <nil>")
	followUps, _ := exchange.FollowUps(0)
	equal(t, "follow-ups sent before Run returned", len(followUps), 1)
}

func TestButtonsOutliveARestart(t *testing.T) {
	t.Parallel()
	discord, first := serve(t, script{"offer": {Rows: row(discordgo.Button{Label: "Accept", CustomID: "accepted"})}}.handle)
	ash := discord.Member("ash")
	offer := must(t)(ash.Command("say", what("offer")))
	first.stop(t)
	equal(t, "lines logged by a clean run", len(first.log.lines), 0)
	equal(t, "commands left registered", len(discord.Commands("")), 2)

	start(t, config(discord, echo))
	equal(t, "reply", must(t)(ash.Press(offer.Message, "Accept")).Message.Content, "accepted")
	equal(t, "identifies", len(discord.Intents()), 2)
}

func TestAnswersConcurrently(t *testing.T) {
	t.Parallel()
	const crowd = 20
	var arrived, members sync.WaitGroup
	arrived.Add(crowd)
	discord, _ := serve(t, func(ctx context.Context, i commands.Interaction) commands.Reply {
		arrived.Done()
		arrived.Wait() // Nobody is answered until everybody is being handled.
		return echo(ctx, i)
	})
	for n := range crowd {
		members.Go(func() {
			name := fmt.Sprint("trainer", n)
			exchange, err := discord.Member(name).Command("say", what(name))
			if err != nil {
				t.Error(err)
				return
			}
			equal(t, "reply", exchange.Message.Content, name)
		})
	}
	members.Wait()
}
