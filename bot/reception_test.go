package bot_test

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// frontProxy is the public address of a bot that takes interactions over HTTP.
type frontProxy struct {
	bot   atomic.Pointer[bot.Bot]
	down  atomic.Bool
	calls atomic.Int32
}

func (p *frontProxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer p.calls.Add(1)
	if p.down.Load() {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	p.bot.Load().ServeHTTP(w, r)
}

func (p *frontProxy) start(t *testing.T) *running {
	front := httptest.NewServer(p)
	t.Cleanup(front.Close)
	cfg := config(discordWith(t, fakediscord.Config{PublicKey: fakediscord.PublicKey, InteractionsURL: front.URL}), echo)
	cfg.PublicKey = fakediscord.PublicKey
	return start(t, cfg, func(b *bot.Bot) {
		b.EchoEvery(time.Millisecond)
		p.bot.Store(b)
	})
}

// awaitEchoes returns once the bot has judged an echo that it sent after the call.
func (p *frontProxy) awaitEchoes(t *testing.T) {
	t.Helper()
	enough := p.calls.Load() + 3
	for deadline := time.Now().Add(patience); p.calls.Load() < enough; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the bot sends no echoes")
		}
	}
}

func TestTheBotNoticesThatItsProxyIsDown(t *testing.T) {
	t.Parallel()
	var proxy frontProxy
	b := proxy.start(t)
	proxy.awaitEchoes(t)
	equal(t, "listening at first", b.Listening(), true)

	proxy.down.Store(true)
	proxy.awaitEchoes(t)
	equal(t, "listening with the proxy down", b.Listening(), false)
	equal(t, "online, so that a proxy that asks will come back", b.Online(), true)
	b.log.next(t, "requests no longer reach the bot")

	proxy.down.Store(false)
	proxy.awaitEchoes(t)
	equal(t, "listening again", b.Listening(), true)
}

func TestABotThatCannotCallItselfTakesSilenceForQuiet(t *testing.T) {
	t.Parallel()
	var proxy frontProxy
	proxy.down.Store(true)
	b := proxy.start(t)
	proxy.awaitEchoes(t)
	equal(t, "listening", b.Listening(), true)
}

func TestAPressThatIsDroppedIsReportedOnce(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	missed := make(chan []string, 1)
	var b *running
	cfg := config(discord, echo)
	cfg.Observe = func(event string) {
		if event == "expired" {
			missed <- b.TakeMissed()
		}
	}
	b = start(t, cfg)
	ash := discord.Member("ash")
	card := must(t)(ash.Command("say", what("card"))).Message
	discord.Intercept(func(fakediscord.Call) fakediscord.Mishap {
		return fakediscord.Mishap{Status: http.StatusNotFound, Code: 10062}
	})
	must(t)(ash.Delayed(time.Minute).Impatient().PressID(card, "move"))
	equal(t, "missed", <-missed, []string{ash.ID})
	equal(t, "missed since", len(b.TakeMissed()), 0)
	b.log.next(t, "came too late")
}
