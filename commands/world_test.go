package commands_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/fakediscord/openapi"
	"github.com/pokebot/pokebot/internal/logtest"
	"github.com/pokebot/pokebot/store"
)

// These tests act as members do, through the real discordgo and the fake Discord, on a real file.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type (
	options = fakediscord.Options
	fields  = fakediscord.Fields
	message = fakediscord.Message
)

// world is a server with the bot in it. At the end of a test, nothing may have been refused by the
// fake, cut to fit, logged as a fault, or sent in a shape that Discord's description does not allow.
type world struct {
	t       *testing.T
	discord *fakediscord.Server
	path    string
	store   *store.Store
	router  *commands.Router
	stop    func()

	elapsed, seeds atomic.Int64
	log            logtest.Book

	expectedRejections int

	ash, misty, brock member
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{
		t: t, path: filepath.Join(t.TempDir(), "pokebot.db"),
		discord: fakediscord.New(fakediscord.Config{Record: true, Deadline: time.Minute}),
	}
	w.ash, w.misty, w.brock = w.member("ash"), w.member("misty"), w.member("brock")
	w.start()
	t.Cleanup(func() {
		w.stop()
		w.discord.Close()
		if logged := w.log.Take(); logged != "" {
			t.Errorf("unexpected log:\n%s", logged)
		}
		for _, rejection := range w.discord.Rejected()[w.expectedRejections:] {
			t.Error(rejection)
		}
		if os.Getenv("POKEBOT_REFERENCE_DATA") != "" {
			openapi.Check(t, w.discord.Accepted())
		}
	})
	return w
}

func (w *world) now() time.Time {
	return time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
}

func (w *world) wait(d time.Duration) { w.elapsed.Add(int64(d)) }

func (w *world) seed() (seed [32]byte) {
	binary.AppendVarint(seed[:0], w.seeds.Add(1))
	return seed
}

func (w *world) start() {
	var err error
	if w.store, err = store.Open(w.path); err != nil {
		w.t.Fatal(err)
	}
	logger := slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	w.router = commands.New(commands.Config{Store: w.store, Logger: logger, Now: w.now, Seed: w.seed})

	ctx, cancel := context.WithCancel(context.Background())
	ready, done := make(chan struct{}), make(chan error, 1)
	cfg := bot.Config{
		Token: fakediscord.Token, APIURL: w.discord.URL, Commands: w.router.Definitions(), Handle: w.router.Handle,
		Logger: logger, Ready: func(string) { close(ready) },
	}
	b, err := bot.New(cfg)
	if err != nil {
		w.t.Fatal(err)
	}
	go func() { done <- b.Run(ctx) }()
	select {
	case <-ready:
	case err := <-done:
		w.t.Fatal(err)
	}
	w.stop = func() {
		cancel()
		if err := errors.Join(<-done, w.store.Close()); err != nil {
			w.t.Error(err)
		}
	}
}

// restart leaves nothing of the bot but its file.
func (w *world) restart() {
	w.stop()
	w.discord.Disconnect()
	w.start()
}

// member is a fakediscord.Member whose actions fail the test if they get no answer.
type member struct {
	fakediscord.Member
	t *testing.T
}

func (w *world) member(name string) member { return member{w.discord.Member(name), w.t} }

func (m member) in(server string) member { return member{m.In(server, server+"1"), m.t} }

func (m member) inDM() member { return member{m.InDM(), m.t} }

func (m member) must(exchange *fakediscord.Exchange, err error) *fakediscord.Exchange {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
	return exchange
}

func (m member) posted(exchange *fakediscord.Exchange, err error) *message {
	m.t.Helper()
	if m.must(exchange, err).Message == nil {
		m.t.Fatalf("got a response of type %d, want a message", exchange.Type)
	}
	return exchange.Message
}

// run returns the response or, where that only confirms a secret pick, the challenge that follows it.
func (m member) run(command string, given options) *message {
	m.t.Helper()
	for name, value := range given {
		if other, ok := value.(member); ok {
			given[name] = other.Member
		}
	}
	exchange, err := m.Command(command, given)
	if response := m.posted(exchange, err); !strings.Contains(response.Text(), "Your secret pick") {
		return response
	}
	challenge, err := exchange.FollowUps(1)
	if err != nil {
		m.t.Fatal(err)
	}
	return challenge[0]
}

func (m member) press(on *message, label string) *message {
	m.t.Helper()
	return m.posted(m.Press(on, label))
}

func (m member) choose(on *message, entries ...string) *message {
	m.t.Helper()
	return m.posted(m.Choose(on, entries...))
}

func (m member) form(on *message, label string) *fakediscord.Form {
	m.t.Helper()
	exchange := m.must(m.Press(on, label))
	if exchange.Form == nil {
		m.t.Fatalf("%s opened no form:\n%s", label, exchange.Message.Text())
	}
	return exchange.Form
}

// fill presses a button and submits the form that it opens.
func (m member) fill(on *message, label string, typed fields) *message {
	m.t.Helper()
	return m.posted(m.Submit(m.form(on, label), typed))
}

// suggestions gives autocomplete's choices as "name = value".
func (m member) suggestions(command, option, typed string) []string {
	m.t.Helper()
	var list []string
	for _, choice := range m.must(m.Autocomplete(command, option, options{option: typed})).Choices {
		list = append(list, fmt.Sprint(choice.Name, " = ", choice.Value))
	}
	return list
}

func (m member) team(lineup string) *message {
	m.t.Helper()
	return m.run("team", options{"lineup": lineup})
}

// beat has m win a rated battle in one round.
func (m member) beat(loser member) *message {
	m.t.Helper()
	return loser.fill(m.run("battle", options{"opponent": loser, "lineup": "1 0 0"}), "Pick a team", fields{"lineup": "0 1 0"})
}

var commandMention = regexp.MustCompile(`<(/[a-z ]+):\d+>`)

// says reads a mention of a command as the command in backticks.
func says(t *testing.T, m *message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(commandMention.ReplaceAllString(m.Text(), "`$1`"), part) {
			t.Errorf("missing %q in:\n%s", part, m.Text())
		}
	}
}

func hides(t *testing.T, m *message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(m.Text(), part) {
			t.Errorf("found %q in:\n%s", part, m.Text())
		}
	}
}

// whispers is says for a message that must be private.
func whispers(t *testing.T, m *message, parts ...string) {
	t.Helper()
	if !m.Private {
		t.Errorf("this is public:\n%s", m.Text())
	}
	says(t, m, parts...)
}

// announces is says for a message that must be public.
func announces(t *testing.T, m *message, parts ...string) {
	t.Helper()
	if m.Private {
		t.Errorf("this is private:\n%s", m.Text())
	}
	says(t, m, parts...)
}

func equal[T any](t *testing.T, name string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(battle.Team{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
}
