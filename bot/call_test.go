package bot_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// cardThenNote is a private response, then a public card, then a private note.
var cardThenNote = script{"x": {Private: true, Content: "picked", FollowUps: []commands.Reply{
	{Content: "card"}, {Private: true, Content: "note"},
}}}

// followUpTexts gives the first sentence of each follow-up so far. A lock marks a private one.
func followUpTexts(exchange *fakediscord.Exchange) (texts []string) {
	messages, _ := exchange.FollowUps(0)
	for _, message := range messages {
		text, _, _ := strings.Cut(message.Content, ".")
		if message.Private {
			text = "🔒" + text
		}
		texts = append(texts, text)
	}
	return texts
}

func TestAFollowUpIsNeverPostedTwiceNorLostInSilence(t *testing.T) {
	t.Parallel()
	const unconfirmed, lost = "🔒Discord did not confirm my last message", "🔒Discord would not take my last message"
	type testCase struct {
		fail  http.HandlerFunc
		times int
		lands bool
		want  []string
	}
	unknown := answerWith(http.StatusNotFound, `{"code": 10015}`)
	limited := answerWith(http.StatusTooManyRequests, `{"retry_after": 0.01}`)
	tests := map[string]testCase{
		"a passing 10015": {unknown, 2, false, []string{"card", "🔒note"}},
		"a lasting 10015": {unknown, 4, false, []string{lost}},
		"a passing 429":   {limited, 2, false, []string{"card", "🔒note"}},
		"a lasting 429":   {limited, 4, false, []string{lost}},
		"cut off, landed": {hangUp, 1, true, []string{"card", "🔒note", unconfirmed}},
	}
	for _, status := range []int{500, 502, 503, 504} {
		tests[fmt.Sprint(status, ", landed")] = testCase{answerWith(status, ""), 1, true, []string{"card", "🔒note", unconfirmed}}
		tests[fmt.Sprint(status, ", lost")] = testCase{answerWith(status, ""), 1, false, []string{"🔒note", unconfirmed}}
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord := newDiscord(t)
			if test.lands {
				test.fail = landing(discord, test.fail)
			}
			cfg := config(discord, cardThenNote.handle)
			cfg.APIURL = failing(t, discord, "/webhooks/", slices.Repeat([]http.HandlerFunc{test.fail}, test.times)...)
			b := start(t, cfg)
			exchange := must(t)(discord.Member("ash").Command("say", what("x")))
			if _, err := exchange.FollowUps(len(test.want)); err != nil {
				t.Error(err)
			}
			b.stop(t)
			equal(t, "follow-ups", followUpTexts(exchange), test.want)
			conforms(t, discord)
		})
	}
}

func TestWhenNoFollowUpGetsThroughThePrivateResponseSaysSo(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, cardThenNote.handle)
	cfg.APIURL = intercept(t, discord, "/webhooks/", func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		proxyTo(discord).ServeHTTP(w, r)
	})
	b := start(t, cfg)
	exchange := must(t)(discord.Member("ash").Command("say", what("x")))
	b.stop(t)
	contains(t, exchange.Message.Latest().Content, "did not confirm", "picked")
	conforms(t, discord)
}

func TestAReplyFollowsADeferralThatLandedUnconfirmed(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	release := make(chan struct{})
	cfg := config(discord, func(context.Context, commands.Interaction) commands.Reply {
		<-release
		return commands.Reply{Private: true, Content: "result"}
	})
	down := answerWith(http.StatusBadGateway, "")
	cfg.APIURL = failing(t, discord, "/callback", landing(discord, down), down, down, down)
	b := start(t, cfg)
	exchange := must(t)(discord.Member("ash").Command("say", what("slow")))
	close(release)
	b.stop(t)
	equal(t, "reply", exchange.Message.Latest().Content, "result")
}

func TestRetryAfterIsObeyedWhateverTheBody(t *testing.T) {
	t.Parallel()
	const date = "Fri, 01 May 2026 12:00:00 GMT"
	for name, test := range map[string]struct {
		status           int
		retryAfter, body string
		wait             time.Duration
	}{
		"a page":         {http.StatusTooManyRequests, "2", "<html>error code: 1015</html>", 2 * time.Second},
		"other JSON":     {http.StatusTooManyRequests, "2", `{"message": "blocked"}`, 2 * time.Second},
		"a date":         {http.StatusTooManyRequests, "Fri, 01 May 2026 12:00:02 GMT", "", 2 * time.Second},
		"no wait named":  {http.StatusTooManyRequests, "", "slow down", time.Second},
		"a 503 with one": {http.StatusServiceUnavailable, "1", "", time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord := newDiscord(t)
			cfg := config(discord, echo)
			cfg.APIURL = failing(t, discord, "/callback", func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("Date", date)
				w.Header().Set("Retry-After", test.retryAfter)
				answerWith(test.status, test.body)(w, r)
			})
			start(t, cfg)
			began := time.Now()
			answers(t, discord)
			if waited := time.Since(began); waited < test.wait {
				t.Errorf("retried after %v, want at least %v", waited, test.wait)
			}
		})
	}
}

func TestALockedThreadIsNotAskedTwice(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		path   string
		status int
		timing func(*bot.Bot)
	}{
		"a response":               {"/callback", http.StatusForbidden, neverDefer},
		"a response, as a 400":     {"/callback", http.StatusBadRequest, neverDefer},
		"a deferral":               {"/callback", http.StatusForbidden, deferAtOnce},
		"a follow-up":              {"/webhooks/", http.StatusForbidden, neverDefer},
		"an edit after a deferral": {"/webhooks/", http.StatusForbidden, deferAtOnce},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord := newDiscord(t)
			cfg := config(discord, cardThenNote.handle)
			var calls atomic.Int32
			cfg.APIURL = intercept(t, discord, test.path, func(w http.ResponseWriter, r *http.Request) {
				calls.Add(1)
				answerWith(test.status, `{"code":160005}`)(w, r)
			})
			b := start(t, cfg, test.timing)
			succeeds(t, must(t)(discord.Member("ash").Missed().Command("say", what("x"))).Redeliver())
			b.log.next(t, "160005")
			b.stop(t)
			equal(t, "requests", calls.Load(), 1)
		})
	}
}

func TestAnErrorNamesTheAddressThatWasCalled(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	cfg := config(discord, cardThenNote.handle)
	cfg.APIURL = failing(t, discord, "/webhooks/", hangUp)
	b := start(t, cfg, neverDefer)
	must(t)(discord.Member("ash").Command("say", what("x")))
	b.log.next(t, cfg.APIURL+"/api/v10/webhooks/"+fakediscord.AppID+"/[interaction token]")
}
