package bot_test

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/fakediscord/openapi"
)

// patience is long enough for a loaded machine. Only a failing test waits it out.
const patience = 30 * time.Second

// stopping holds the bots whose tests are over.
var stopping sync.WaitGroup

func TestMain(m *testing.M) {
	// These tests mostly wait, so more can run at once than there are processors. The command line overrides this.
	_ = flag.Set("test.parallel", "8")
	code := m.Run()
	stopping.Wait()
	if err := goleak.Find(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

type handler = func(context.Context, commands.Interaction) commands.Reply

// script has /say NAME, its autocomplete, and the button or form whose id is NAME answer with a set reply.
type script map[string]commands.Reply

func (s script) handle(_ context.Context, i commands.Interaction) commands.Reply { return s[cue(i)] }

func cue(i commands.Interaction) string {
	switch i.Type {
	case discordgo.InteractionMessageComponent:
		return i.MessageComponentData().CustomID
	case discordgo.InteractionModalSubmit:
		return i.ModalSubmitData().CustomID
	default:
		return i.ApplicationCommandData().Options[0].StringValue()
	}
}

func echo(_ context.Context, i commands.Interaction) commands.Reply {
	return commands.Reply{Content: cue(i)}
}

func what(text string) fakediscord.Options { return fakediscord.Options{"what": text} }

func newDiscord(t *testing.T) *fakediscord.Server {
	discord := fakediscord.New(fakediscord.Config{Record: true, Deadline: patience})
	t.Cleanup(discord.Close)
	return discord
}

func config(discord *fakediscord.Server, handle handler) bot.Config {
	return bot.Config{Token: fakediscord.Token, APIURL: discord.URL, Handle: handle, Commands: []*discordgo.ApplicationCommand{
		{Name: "say", Description: "Say something", Options: []*discordgo.ApplicationCommandOption{
			{Type: discordgo.ApplicationCommandOptionString, Name: "what", Description: "What to say", Required: true, Autocomplete: true},
		}},
		{
			Name: "settings", Description: "For servers alone",
			DMPermission: new(false), DefaultMemberPermissions: new(int64(discordgo.PermissionManageServer)),
		},
	}}
}

// running is a bot that is online.
type running struct {
	*bot.Bot
	invite string
	ready  chan string
	log    *logLines
	cancel context.CancelFunc
	done   chan struct{}
	err    error
}

func start(t *testing.T, cfg bot.Config, adjust ...func(*bot.Bot)) *running {
	t.Helper()
	r := launch(t, cfg, adjust...)
	select {
	case r.invite = <-r.ready:
	case <-r.done:
		t.Fatalf("Run ended before it was ready: %v", r.err)
	}
	return r
}

// launch is start without the wait.
func launch(t *testing.T, cfg bot.Config, adjust ...func(*bot.Bot)) *running {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	r := &running{log: &logLines{lines: make(chan string, 1000)}, cancel: cancel, done: make(chan struct{})}
	r.ready = make(chan string, 1)
	cfg.Logger = slog.New(slog.NewTextHandler(r.log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	cfg.Ready = func(invite string) { r.ready <- invite }
	if r.Bot, r.err = bot.New(cfg); r.err != nil {
		close(r.done)
		return r
	}
	r.Hurry()
	for _, change := range adjust {
		change(r.Bot)
	}
	stopping.Go(func() {
		defer close(r.done)
		r.err = r.Run(ctx)
	})
	return r
}

// serve starts a fake and a bot on it.
func serve(t *testing.T, handle handler) (*fakediscord.Server, *running) {
	t.Helper()
	discord := newDiscord(t)
	return discord, start(t, config(discord, handle))
}

func (r *running) stop(t *testing.T) {
	t.Helper()
	r.cancel()
	select {
	case <-r.done:
	case <-time.After(patience):
		t.Fatal("Run did not return")
	}
	if r.err != nil {
		t.Errorf("Run = %v, want nil", r.err)
	}
}

type logLines struct{ lines chan string }

func (l *logLines) Write(line []byte) (int, error) {
	l.lines <- string(line)
	return len(line), nil
}

// next waits for a line, which must have all these parts and no token.
func (l *logLines) next(t *testing.T, parts ...string) {
	t.Helper()
	select {
	case line := <-l.lines:
		contains(t, line, parts...)
		if strings.Contains(line, fakediscord.Token) || strings.Contains(line, "interaction-token-") {
			t.Errorf("a token was logged: %s", line)
		}
	case <-time.After(patience):
		t.Fatalf("nothing was logged, want %q", parts)
	}
}

// intercept returns the address of a proxy to the fake, which itself serves the paths that have part in them.
func intercept(t *testing.T, discord *fakediscord.Server, part string, instead http.HandlerFunc) string {
	t.Helper()
	proxy := proxyTo(discord)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, part) {
			instead(w, r)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func proxyTo(discord *fakediscord.Server) *httputil.ReverseProxy {
	target, _ := url.Parse(discord.URL) // The fake's address is sound.
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport = &http.Transport{DisableKeepAlives: true}
	return proxy
}

// landing lets a request reach the fake, and then fails it all the same.
func landing(discord *fakediscord.Server, fail http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		proxyTo(discord).ServeHTTP(httptest.NewRecorder(), r)
		fail(w, r)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func answerWith(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// must unwraps a member's action: must(t)(ash.Command(...)).
func must(t *testing.T) func(*fakediscord.Exchange, error) *fakediscord.Exchange {
	return func(exchange *fakediscord.Exchange, err error) *fakediscord.Exchange {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return exchange
	}
}

func equal[T any](t *testing.T, name string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}

// conforms checks that the fake refused nothing, and that Discord's API description allows what it took.
func conforms(t *testing.T, discord *fakediscord.Server) {
	t.Helper()
	equal(t, "rejected", discord.Rejected(), nil)
	t.Run("OpenAPI", func(t *testing.T) { openapi.Check(t, discord.Accepted()) })
}

func row(components ...discordgo.MessageComponent) []discordgo.ActionsRow {
	return []discordgo.ActionsRow{{Components: components}}
}
