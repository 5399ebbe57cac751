package bot_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/permission"
)

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func versions(message *fakediscord.Message) (texts []string) {
	for _, version := range message.Versions() {
		texts = append(texts, version.Text())
	}
	return texts
}

func saying(text string) commands.Reply { return commands.Reply{Content: text} }

func inChannel(message *fakediscord.Message) commands.Address {
	return commands.Address{Channel: message.ChannelID, Message: message.ID}
}

// failFirst counts requests, fails the first and lets the rest reach the fake.
func failFirst(discord *fakediscord.Server, calls *atomic.Int32, fail http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) == 1 {
			fail(w, r)
			return
		}
		proxyTo(discord).ServeHTTP(w, r)
	}
}

func TestAnEditReplacesTheWholeMessageByEachWay(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		first := picture("first.png")
		first.Rows = row(discordgo.Button{Label: "Go", CustomID: "go"})
		discord := newDiscord(t)
		b := connect(t, discord, config(discord, script{"first": first}.handle), neverDefer)
		ash := discord.Member("ash")
		exchange := must(t)(ash.Command("say", what("first")))
		followUp, err := b.Post(t.Context(), commands.Address{Token: exchange.Token}, first)
		succeeds(t, err)
		other := must(t)(ash.Command("say", what("first"))).Message

		for id, to := range map[string]commands.Address{
			exchange.Message.ID: {Token: exchange.Token},
			followUp:            {Token: exchange.Token, Message: followUp},
			other.ID:            inChannel(other),
		} {
			succeeds(t, b.Edit(t.Context(), to, picture("second.png")))
			equal(t, "files", files(discord.Message(id)), picture("second.png").Files)

			long := "<@1> @everyone " + strings.Repeat("x", 2000)
			succeeds(t, b.Edit(t.Context(), to, commands.Reply{Kind: commands.ReplyForm, Private: true, Content: long, Ping: []string{"1"}}))
			b.log.next(t, "cut a message", "content")
			last := discord.Message(id)
			equal(t, "text", last.Text(), long[:1999]+"…")
			equal(t, "rows, files and pings", len(last.Rows)+len(last.Files)+len(last.Pinged), 0)
		}
		conforms(t, discord)
	})
}

func TestPostKeepsPrivacyAndPings(t *testing.T) {
	t.Parallel()
	discord, _ := serve(t, echo)
	token := must(t)(discord.Member("ash").Command("say", what("hello"))).Token
	notRunning, err := bot.New(config(discord, echo))
	succeeds(t, err)

	id, err := notRunning.Post(t.Context(), commands.Address{Token: token}, commands.Reply{Content: "<@1> <@2>", Ping: []string{"2"}, Private: true})
	succeeds(t, err)
	equal(t, "pinged", discord.Message(id).Pinged, []string{"2"})
	equal(t, "private", discord.Message(id).Private, true)
	conforms(t, discord)
}

func TestWaysToAMessageClose(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord := newDiscord(t)
		b := connect(t, discord, config(discord, watchedReplies.handle), neverDefer)
		ash := discord.Member("ash")
		card, panel := must(t)(ash.Command("say", what("card"))), must(t)(ash.Command("say", what("panel")))
		closed := func(name string, to commands.Address) {
			t.Helper()
			equal(t, name, errors.Is(b.Edit(t.Context(), to, saying("x")), commands.ErrUnreachable), true)
		}

		closed("no address", commands.Address{Channel: fakediscord.ChannelID})
		closed("private, in the channel", inChannel(panel.Message))
		succeeds(t, ash.Dismiss(panel.Message))
		closed("dismissed", commands.Address{Token: panel.Token})
		discord.MoveClock(15 * time.Minute)
		closed("expired", commands.Address{Token: card.Token})
		succeeds(t, b.Edit(t.Context(), inChannel(card.Message), saying("later")))
		discord.SetPermissions(fakediscord.ChannelID, 0)
		closed("hidden", inChannel(card.Message))
		discord.SetPermissions(fakediscord.ChannelID, permission.Needed)
		succeeds(t, card.Message.Delete())
		closed("deleted", inChannel(card.Message))

		var codes []int
		for _, rejection := range discord.Rejected() {
			codes = append(codes, rejection.Code)
		}
		equal(t, "refusals", codes, []int{10008, 10008, 50027, 50001, 10008})
		equal(t, "versions", versions(card.Message), []string{"card", "later"})
	})
}

func TestMessengerFailures(t *testing.T) {
	t.Parallel()
	const token = "a-secret-token"
	refusal := func(status, code int) http.HandlerFunc {
		return answerWith(status, fmt.Sprintf(`{"code":%d,"message":"%s %s"}`, code, token, fakediscord.Token))
	}
	for name, test := range map[string]struct {
		answer       http.HandlerFunc
		unreachable  bool
		edits, posts int32
	}{
		"unknown channel": {refusal(http.StatusNotFound, 10003), true, 1, 1},
		"unknown message": {refusal(http.StatusNotFound, 10008), true, 1, 1},
		"unknown token":   {refusal(http.StatusNotFound, 10015), false, 4, 4},
		"locked thread":   {refusal(http.StatusForbidden, 160005), true, 1, 1},
		"expired token":   {refusal(http.StatusUnauthorized, 50027), true, 1, 1},
		"no access":       {refusal(http.StatusForbidden, 50001), true, 1, 1},
		"no permission":   {refusal(http.StatusForbidden, 50013), true, 1, 1},
		"archived thread": {refusal(http.StatusBadRequest, 50083), true, 1, 1},
		"invalid":         {refusal(http.StatusBadRequest, 50035), false, 1, 1},
		"outage":          {refusal(http.StatusBadGateway, 0), false, 4, 1},
		"hung up":         {hangUp, false, 4, 1},
		"rate limited":    {answerWith(http.StatusTooManyRequests, `{"retry_after":0.01}`), false, 4, 4},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord := newDiscord(t)
			cfg := config(discord, echo)
			var calls atomic.Int32
			cfg.APIURL = intercept(t, discord, "/webhooks/", func(w http.ResponseWriter, r *http.Request) {
				calls.Add(1)
				test.answer(w, r)
			})
			b := start(t, cfg)

			editErr := b.Edit(t.Context(), commands.Address{Token: token}, saying("x"))
			equal(t, "attempts to edit", calls.Swap(0), test.edits)
			_, postErr := b.Post(t.Context(), commands.Address{Token: token}, saying("x"))
			equal(t, "attempts to post", calls.Load(), test.posts)
			for _, err := range []error{editErr, postErr} {
				equal(t, "failed", err != nil, true)
				equal(t, "unreachable", errors.Is(err, commands.ErrUnreachable), test.unreachable)
				if text := fmt.Sprint(err); strings.Contains(text, token) || strings.Contains(text, fakediscord.Token) {
					t.Errorf("the error has a token: %s", text)
				}
			}
		})
	}
}

func TestChannelEditsObeyRateLimits(t *testing.T) {
	t.Parallel()
	limited := func(t *testing.T, seconds string) (*running, *fakediscord.Server, *atomic.Int32) {
		discord, calls := newDiscord(t), new(atomic.Int32)
		cfg := config(discord, echo)
		tooMany := answerWith(http.StatusTooManyRequests, `{"retry_after":`+seconds+`}`)
		cfg.APIURL = intercept(t, discord, "/channels/", failFirst(discord, calls, tooMany))
		return start(t, cfg, neverDefer), discord, calls
	}
	card := func(t *testing.T, member fakediscord.Member) commands.Address {
		return inChannel(must(t)(member.Command("say", what("card"))).Message)
	}

	t.Run("a short wait is waited out", func(t *testing.T) {
		t.Parallel()
		b, discord, calls := limited(t, "0.3")
		to, began := card(t, discord.Member("ash")), time.Now()
		succeeds(t, b.Edit(t.Context(), to, saying("edited")))
		equal(t, "waited", time.Since(began) >= 300*time.Millisecond, true)
		equal(t, "requests", calls.Load(), 2)
	})
	t.Run("a long wait is remembered for that channel", func(t *testing.T) {
		t.Parallel()
		b, discord, calls := limited(t, "300")
		ash := discord.Member("ash")
		contains(t, fmt.Sprint(b.Edit(t.Context(), card(t, ash), saying("x"))), "429")
		contains(t, fmt.Sprint(b.Edit(t.Context(), card(t, ash), saying("x"))), "rate limited")
		equal(t, "requests", calls.Load(), 1)
		succeeds(t, b.Edit(t.Context(), card(t, ash.In(fakediscord.GuildID, "71")), saying("x")))
	})
	t.Run("a wait ends with its context", func(t *testing.T) {
		t.Parallel()
		b, discord, _ := limited(t, "9")
		to := card(t, discord.Member("ash"))
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		equal(t, "timed out", errors.Is(b.Edit(ctx, to, saying("x")), context.DeadlineExceeded), true)
	})
	t.Run("a burst is paced", func(t *testing.T) {
		t.Parallel()
		discord, b := serve(t, echo)
		to, began := card(t, discord.Member("ash")), time.Now()
		for range 31 {
			succeeds(t, b.Edit(t.Context(), to, saying("x")))
		}
		equal(t, "paced", time.Since(began) >= 500*time.Millisecond, true)
	})
}

func TestTheMessengerIsOnlineWhileItServes(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, connect link) {
		discord := newDiscord(t)
		b := connect(t, discord, config(discord, echo), func(b *bot.Bot) { equal(t, "before Run", b.Online(), false) })
		equal(t, "serving", b.Online(), true)
		b.stop(t)
		equal(t, "stopped", b.Online(), false)
	})
}

func TestEditsKeepWithinTheRateLimitHeaders(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"/channels/", "/webhooks/"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			discord := newDiscord(t)
			var calls atomic.Int32
			cfg := config(discord, echo)
			cfg.APIURL = intercept(t, discord, way, func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("X-RateLimit-Remaining", fmt.Sprint(3-calls.Add(1)))
				w.Header().Set("X-RateLimit-Reset-After", "300.5")
				proxyTo(discord).ServeHTTP(w, r)
			})
			b := start(t, cfg, neverDefer)
			exchange := must(t)(discord.Member("ash").Command("say", what("card")))
			to := inChannel(exchange.Message)
			if way == "/webhooks/" {
				to = commands.Address{Token: exchange.Token}
			}
			var edits sync.WaitGroup
			var heldBack atomic.Int32
			for range 8 {
				edits.Go(func() {
					if err := b.Edit(t.Context(), to, saying("x")); err != nil {
						contains(t, err.Error(), "rate limited for another")
						heldBack.Add(1)
					}
				})
			}
			edits.Wait()
			equal(t, "requests, and edits held back", []int32{calls.Load(), heldBack.Load()}, []int32{3, 5})
		})
	}
}

func TestAGlobalRateLimitHoldsEveryChannelButNoToken(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, echo)
	cfg.APIURL = failing(t, discord, "/channels/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-RateLimit-Global", "true")
		answerWith(http.StatusTooManyRequests, `{"retry_after":300}`)(w, r)
	})
	b := start(t, cfg, neverDefer)
	card := must(t)(discord.Member("ash").Command("say", what("card")))
	contains(t, fmt.Sprint(b.Edit(t.Context(), commands.Address{Channel: "71", Message: "1"}, saying("x"))), "429")
	contains(t, fmt.Sprint(b.Edit(t.Context(), inChannel(card.Message), saying("x"))), "rate limited for another")
	succeeds(t, b.Edit(t.Context(), commands.Address{Token: card.Token}, saying("x")))
}

func TestAnEditOutlastsAPassing10015(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, echo)
	cfg.APIURL = failing(t, discord, "/webhooks/", answerWith(http.StatusNotFound, `{"code":10015,"message":7}`))
	b := start(t, cfg, neverDefer)
	card := must(t)(discord.Member("ash").Command("say", what("card")))
	succeeds(t, b.Edit(t.Context(), commands.Address{Token: card.Token}, saying("edited")))
	equal(t, "versions", versions(card.Message), []string{"card", "edited"})
}

func TestAPostWithANonceIsRetriedAndAppearsOnce(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, echo)
	cfg.APIURL = failing(t, discord, "/channels/", answerWith(http.StatusServiceUnavailable, ""), landing(discord, hangUp))
	b := start(t, cfg)
	post := func(nonce string) (string, error) {
		return b.Post(t.Context(), commands.Address{Channel: fakediscord.ChannelID, Nonce: nonce}, saying("champion"))
	}
	longest := strings.Repeat("n", 25)
	for range 2 {
		id, err := post(longest)
		succeeds(t, err)
		shown := discord.Member("ash").Messages()
		equal(t, "messages, and the id", []any{len(shown), id}, []any{1, shown[0].ID})
	}
	_, err := post("another")
	succeeds(t, err)
	_, err = post(longest + "n")
	contains(t, fmt.Sprint(err), "more than 25 characters")
	equal(t, "messages", len(discord.Member("ash").Messages()), 2)
	conforms(t, discord)
}
