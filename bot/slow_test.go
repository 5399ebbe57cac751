package bot_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestASlowReplyIsDeferredAndKeepsItsAudience(t *testing.T) {
	t.Parallel()
	form := commands.Reply{Kind: commands.ReplyForm, FormID: "f", FormTitle: "F", Rows: row(discordgo.TextInput{CustomID: "a", Label: "A"})}
	for name, test := range map[string]struct {
		pressed bool
		reply   commands.Reply
		// original is the first message in the end, and followUp the one after it. A lock marks a private one.
		original, followUp string
	}{
		"private":           {false, commands.Reply{Private: true, Content: "secret"}, "🔒secret", ""},
		"public":            {false, commands.Reply{Content: "news"}, "🔒Done.", "news"},
		"form":              {false, form, "🔒I was too slow to open that form. Please try again.", ""},
		"update":            {true, commands.Reply{Kind: commands.ReplyUpdate, Content: "changed"}, "changed", ""},
		"private on a card": {true, commands.Reply{Private: true, Content: "secret"}, "card", "🔒secret"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			release := make(chan struct{})
			discord, b := serve(t, func(_ context.Context, i commands.Interaction) commands.Reply {
				if cue(i) == "card" {
					return commands.Reply{Content: "card", Rows: row(discordgo.Button{Label: "Go", CustomID: "slow"})}
				}
				<-release
				return test.reply
			})
			ash := discord.Member("ash")
			var exchange *fakediscord.Exchange
			if test.pressed {
				exchange = must(t)(ash.Press(must(t)(ash.Command("say", what("card"))).Message, "Go"))
			} else {
				exchange = must(t)(ash.Command("say", what("slow")))
			}
			close(release)
			b.stop(t)

			shown := func(messages ...*fakediscord.Message) (text string) {
				for _, m := range messages {
					text += map[bool]string{true: "🔒"}[m.Private] + m.Content
				}
				return text
			}
			followUps, _ := exchange.FollowUps(0)
			equal(t, "original", shown(exchange.Message.Latest()), test.original)
			equal(t, "follow-up", shown(followUps...), test.followUp)
			conforms(t, discord)
		})
	}
}

func TestAResponseIsRetriedWithoutRunningTheHandlerAgain(t *testing.T) {
	t.Parallel()
	var calls atomic.Int64
	discord := newDiscord(t)
	cfg := config(discord, func(ctx context.Context, i commands.Interaction) commands.Reply {
		calls.Add(1)
		return echo(ctx, i)
	})
	cfg.APIURL = failing(t, discord, "/callback", answerWith(http.StatusServiceUnavailable, ""), answerWith(http.StatusTooManyRequests, `{"retry_after": 0.05}`))
	start(t, cfg)
	answers(t, discord)
	equal(t, "calls", calls.Load(), 1)
}

func TestOneMembersFloodSlowsOnlyThem(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, echo)
	cfg.Pace = time.Hour // The burst is then all that he has, however slow the machine.
	start(t, cfg)
	say := func() *fakediscord.Message {
		return must(t)(discord.Member("gary").Command("say", what("smell you later"))).Message
	}
	for range 100 {
		equal(t, "slowed within the burst", strings.Contains(say().Content, "Slow down"), false)
	}
	refusal := say()
	equal(t, "slowed in private", refusal.Private && strings.Contains(refusal.Content, "Slow down"), true)
	answers(t, discord)
}

func TestAHandlerIsCalledOffOnceDiscordHasStoppedWaiting(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	calledOff := make(chan error, 1)
	cfg := config(discord, func(ctx context.Context, _ commands.Interaction) commands.Reply {
		select {
		case <-ctx.Done():
		case <-time.After(10 * time.Second):
		}
		calledOff <- context.Cause(ctx)
		return commands.Reply{Content: "too late"}
	})
	cfg.APIURL = intercept(t, discord, "/callback", answerWith(http.StatusNotFound, `{"code":10062}`))
	start(t, cfg)
	if err := must(t)(discord.Member("ash").Missed().Command("say", what("slow"))).Redeliver(); err != nil {
		t.Fatal(err)
	}
	if cause := <-calledOff; !errors.Is(cause, commands.ErrTooLate) {
		t.Errorf("the handler's context ended with %v", cause)
	}
}

func TestAnOverloadedBotSaysSoAndRunsNoHandler(t *testing.T) {
	t.Parallel()
	const sent = 600
	release := make(chan struct{})
	var handled atomic.Int64
	discord := newDiscord(t)
	start(t, config(discord, func(context.Context, commands.Interaction) commands.Reply {
		handled.Add(1)
		<-release
		return commands.Reply{Content: "done"}
	}), func(b *bot.Bot) { b.DeferAfter(time.Hour) })

	answers := make(chan string, sent)
	for n := range sent {
		go func() {
			exchange, err := discord.Member(fmt.Sprint("trainer", n)).Command("say", what("slow"))
			if err != nil {
				answers <- err.Error()
				return
			}
			answers <- exchange.Message.Content
		}()
	}
	for range sent - bot.MaxBacklog {
		contains(t, <-answers, "very busy", "nothing has changed")
	}
	close(release)
	for range bot.MaxBacklog {
		equal(t, "answer", <-answers, "done")
	}
	equal(t, "handled", handled.Load(), bot.MaxBacklog)
}
