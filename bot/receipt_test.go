package bot_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// link starts a bot that a fake's members can reach.
type link func(*testing.T, *fakediscord.Server, bot.Config, ...func(*bot.Bot)) *running

// bothWays runs a test on the gateway and over HTTP.
func bothWays(t *testing.T, test func(*testing.T, link)) {
	t.Helper()
	t.Run("gateway", func(t *testing.T) {
		t.Parallel()
		test(t, func(t *testing.T, _ *fakediscord.Server, cfg bot.Config, adjust ...func(*bot.Bot)) *running {
			return start(t, cfg, adjust...)
		})
	})
	t.Run("HTTP", func(t *testing.T) {
		t.Parallel()
		test(t, listen)
	})
}

func listen(t *testing.T, discord *fakediscord.Server, cfg bot.Config, adjust ...func(*bot.Bot)) *running {
	t.Helper()
	cfg.PublicKey = fakediscord.PublicKey
	b := start(t, cfg, adjust...)
	b.log.next(t, "no interactions will arrive yet")
	endpoint := httptest.NewServer(b)
	t.Cleanup(endpoint.Close)
	discord.PostTo(endpoint.URL)
	return b
}

func deferAtOnce(b *bot.Bot) { b.DeferAfter(0) }

func neverDefer(b *bot.Bot) { b.DeferAfter(patience) }

// receiptLog gets the receipts of every reply.
type receiptLog chan []commands.Receipt

func (l receiptLog) watch(handle handler) handler {
	return func(ctx context.Context, i commands.Interaction) commands.Reply {
		reply := handle(ctx, i)
		reply.OnSent = func(receipts []commands.Receipt) { l <- receipts }
		return reply
	}
}

func (l receiptLog) next(t *testing.T) []commands.Receipt {
	t.Helper()
	select {
	case receipts := <-l:
		return receipts
	case <-time.After(patience):
		t.Fatal("the watcher was not called")
		return nil
	}
}

func original(message *fakediscord.Message) commands.Receipt {
	return commands.Receipt{Sent: true, Message: message.ID, Original: true, Private: message.Private}
}

func posted(t *testing.T, exchange *fakediscord.Exchange, position int) commands.Receipt {
	t.Helper()
	followUps, err := exchange.FollowUps(position + 1)
	if err != nil {
		t.Fatal(err)
	}
	return commands.Receipt{Sent: true, Message: followUps[position].ID}
}

var watchedReplies = script{
	"card":   {Content: "card"},
	"panel":  {Content: "panel", Private: true},
	"update": {Kind: commands.ReplyUpdate, Content: "updated"},
	"ack":    {Kind: commands.ReplyAck, Content: "ignored"},
	"ack and more": {Kind: commands.ReplyAck, FollowUps: []commands.Reply{
		{Content: "one", FollowUps: []commands.Reply{{Content: "nested"}}},
		{Content: "two"},
	}},
	"empty update":  {Kind: commands.ReplyUpdate, FollowUps: []commands.Reply{{Content: "never"}}},
	"bad follow-up": {Content: "card", FollowUps: []commands.Reply{{}, {Content: "never"}}},
}

func TestReceipts(t *testing.T) {
	t.Parallel()
	for name, pace := range map[string]func(*bot.Bot){"prompt": neverDefer, "deferred": deferAtOnce} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bothWays(t, func(t *testing.T, connect link) {
				discord, log := newDiscord(t), make(receiptLog, 10)
				b := connect(t, discord, config(discord, log.watch(watchedReplies.handle)), pace)
				ash := discord.Member("ash")

				exchange := must(t)(ash.Command("say", what("card")))
				want := original(exchange.Message)
				if name == "deferred" {
					want = posted(t, exchange, 0)
				}
				equal(t, "a public reply", log.next(t), []commands.Receipt{want})
				card := discord.Message(want.Message)

				exchange = must(t)(ash.Command("say", what("panel")))
				equal(t, "a private reply", log.next(t), []commands.Receipt{original(exchange.Message)})
				must(t)(ash.PressID(card, "update"))
				equal(t, "an update", log.next(t), []commands.Receipt{original(card)})
				must(t)(ash.PressID(card, "ack"))
				equal(t, "an acknowledgement", log.next(t), []commands.Receipt{original(card)})
				exchange = must(t)(ash.PressID(card, "ack and more"))
				equal(t, "follow-ups", log.next(t), []commands.Receipt{original(card), posted(t, exchange, 0), posted(t, exchange, 2)})

				b.stop(t)
				equal(t, "further calls", len(log), 0)
				equal(t, "versions", versions(card), []string{"card", "updated"})
				conforms(t, discord)
			})
		})
	}
}

func TestAnAcknowledgementLeavesTheMessage(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord := newDiscord(t)
		connect(t, discord, config(discord, watchedReplies.handle), neverDefer)
		ash := discord.Member("ash")
		card := must(t)(ash.Command("say", what("card"))).Message

		equal(t, "type", must(t)(ash.PressID(card, "ack")).Type, discordgo.InteractionResponseDeferredMessageUpdate)
		equal(t, "versions", versions(card), []string{"card"})
		contains(t, must(t)(ash.Command("say", what("ack"))).Message.Content, "Sorry") // There is no press to accept.
		conforms(t, discord)
	})
}

func TestWatchersHearOfFailures(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord, log := newDiscord(t), make(receiptLog, 10)
		b := connect(t, discord, config(discord, log.watch(watchedReplies.handle)), neverDefer)
		ash := discord.Member("ash")

		card := must(t)(ash.Command("say", what("bad follow-up"))).Message
		equal(t, "a bad follow-up", log.next(t), []commands.Receipt{original(card), {}, {}})

		press := must(t)(ash.PressID(card, "empty update"))
		equal(t, "a bad update", log.next(t), []commands.Receipt{{}, {}})
		contains(t, press.Message.Content, "Sorry")
		b.stop(t)
		equal(t, "further calls", len(log), 0)
	})
}

func TestWatchersHearWhenDiscordFails(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord, log := newDiscord(t), make(receiptLog, 10)
		cfg := config(discord, log.watch(script{"two": {Content: "one", FollowUps: []commands.Reply{{Content: "two"}}}}.handle))
		cfg.APIURL = intercept(t, discord, "/webhooks/", answerWith(http.StatusTooManyRequests, `{"retry_after":300}`))
		b := connect(t, discord, cfg, neverDefer)

		card := must(t)(discord.Member("ash").Command("say", what("two"))).Message
		equal(t, "receipts, before the wait is over", log.next(t), []commands.Receipt{original(card), {}})
		b.stop(t)
		equal(t, "further calls", len(log), 0)
	})
}

func TestAReceiptHasItsIDThoughTheCallbacksAnswerIsLost(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord, log := newDiscord(t), make(receiptLog, 10)
		cfg := config(discord, log.watch(echo))
		var calls atomic.Int32
		cfg.APIURL = intercept(t, discord, "/callback", failFirst(discord, &calls, landing(discord, hangUp)))
		connect(t, discord, cfg, neverDefer)

		card := must(t)(discord.Member("ash").Command("say", what("card"))).Message
		equal(t, "receipts", log.next(t), []commands.Receipt{original(card)})
	})
}

func TestAPanicOverReceiptsIsLogged(t *testing.T) {
	t.Parallel()
	discord, b := serve(t, script{"card": {Content: "card", OnSent: func([]commands.Receipt) { panic("oops") }}}.handle)
	must(t)(discord.Member("ash").Command("say", what("card")))
	b.log.next(t, "panic while reading receipts", "oops")
}

func TestAWatchersEditComesAfterTheResponse(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord := newDiscord(t)
		var messenger *bot.Bot
		seen, edited := make(chan struct{}), make(chan error, 1)
		connect(t, discord, config(discord, func(ctx context.Context, i commands.Interaction) commands.Reply {
			reply := echo(ctx, i)
			reply.OnSent = func([]commands.Receipt) {
				edited <- messenger.Edit(ctx, commands.Address{Token: i.Token}, commands.Reply{Content: "second"})
				<-seen // Over HTTP the member's action would never end if the answer waited for this.
			}
			return reply
		}), neverDefer, func(b *bot.Bot) { messenger = b })

		exchange, err := discord.Member("ash").Command("say", what("first"))
		close(seen)
		succeeds(t, err)
		succeeds(t, <-edited)
		equal(t, "versions", versions(exchange.Message), []string{"first", "second"})
		conforms(t, discord)
	})
}

func TestOverHTTPAnUnwatchedReplyNeedsNoCallback(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, script{"picture": picture("a.png")}.handle)
	cfg.APIURL = intercept(t, discord, "/callback", hangUp)
	listen(t, discord, cfg, neverDefer)
	equal(t, "files", files(must(t)(discord.Member("ash").Command("say", what("picture"))).Message), picture("a.png").Files)
	conforms(t, discord)
}
