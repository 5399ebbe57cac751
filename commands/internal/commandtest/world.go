// Package commandtest lets a test act as members do: through the real discordgo and the fake
// Discord, on a real file, with a clock that only the test moves.
package commandtest

import (
	"context"
	"encoding/binary"
	"errors"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/fakediscord/openapi"
	"github.com/pokebot/pokebot/internal/logtest"
	"github.com/pokebot/pokebot/internal/reference"
	"github.com/pokebot/pokebot/store"
)

// World is a server with the bot in it. At the end of a test, nothing may have been refused by the
// fake, cut to fit, logged as a fault, or sent in a shape that Discord's description does not allow.
type World struct {
	T       *testing.T
	Discord *fakediscord.Server
	Path    string
	Store   *store.Store
	Router  *commands.Router
	Log     logtest.Book
	// ExpectedRejections is how many requests the fake may refuse, as it does an edit to a deleted message.
	ExpectedRejections int

	Ash, Misty, Brock Member

	cfg            Config
	stop           func()
	elapsed, seeds atomic.Int64
	// handled has a channel for each interaction's id, which is closed once the router has answered it.
	handled sync.Map
}

// deferAfter is long, since on a busy machine a deferral would be taken for the answer.
const deferAfter = time.Minute

// pace is short, since a test presses as fast as the machine can, and a fast machine would be told to slow down.
const pace = time.Nanosecond

// Config varies a world. Its zero value is the bot on the gateway, as released but for the pictures of running games.
type Config struct {
	// NewRouter is [commands.New] by default.
	NewRouter func(commands.Config) *commands.Router
	// Pictures has scenes and tables drawn, as POKEBOT_SCREENS does. Otherwise they are blank, and of the same size.
	Pictures bool
	// OverHTTP delivers interactions as signed requests.
	OverHTTP bool
	// WrapMessenger, if set, stands between the games and the bot, and so can lose their edits.
	WrapMessenger func(commands.Messenger) commands.Messenger
}

// New starts a world, and makes the test parallel.
func New(t *testing.T) *World { return Config{}.New(t) }

// New starts a world with this configuration, and makes the test parallel.
func (cfg Config) New(t *testing.T) *World {
	t.Parallel()
	if cfg.NewRouter == nil {
		cfg.NewRouter = commands.New
	}
	w := &World{
		T: t, Path: filepath.Join(t.TempDir(), "pokebot.db"), cfg: cfg,
		Discord: fakediscord.New(fakediscord.Config{Record: true, Deadline: time.Minute}),
	}
	w.Ash, w.Misty, w.Brock = w.Member("ash"), w.Member("misty"), w.Member("brock")
	w.start()
	t.Cleanup(w.finish)
	return w
}

func (w *World) finish() {
	w.stop()
	for _, leak := range w.Discord.TakeLeaks() {
		w.T.Error(leak)
	}
	w.Discord.Close()
	if logged := w.Log.Take(); logged != "" {
		w.T.Errorf("unexpected log:\n%s", logged)
	}
	if rejected := w.Discord.Rejected(); len(rejected) != w.ExpectedRejections {
		w.T.Errorf("the fake refused %d requests, want %d: %v", len(rejected), w.ExpectedRejections, rejected)
	}
	// A skip here would hide the test's own result. TestRepliesFitDiscordsDescription reports it.
	if reference.Available() {
		openapi.Check(w.T, w.Discord.Accepted())
	}
}

// Now is the time by the bot's clock.
func (w *World) Now() time.Time {
	return time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
}

// Wait lets time pass, and returns once the bot has acted on what fell due and sent its edits.
func (w *World) Wait(d time.Duration) {
	w.T.Helper()
	w.Settle()
	w.moveClocks(d)
	w.Settle()
}

// HandleUnsent passes an interaction straight to the router, and tells it that the reply was never sent.
func (w *World) HandleUnsent(ctx context.Context, interaction *discordgo.Interaction) commands.Reply {
	reply := w.Router.Handle(ctx, commands.Interaction{Interaction: interaction})
	if reply.OnSent != nil {
		reply.OnSent(make([]commands.Receipt, 1+len(reply.FollowUps)))
	}
	return reply
}

// Settle returns once every reply and every edit has been sent.
func (w *World) Settle() {
	w.T.Helper()
	if err := w.Router.Tick(context.Background()); err != nil {
		w.T.Fatal(err)
	}
}

func (w *World) moveClocks(d time.Duration) {
	w.elapsed.Add(int64(d))
	w.Discord.MoveClock(d)
}

// Restart leaves nothing of the bot but its file.
func (w *World) Restart() { w.RestartAfter(0) }

// RestartAfter is Restart with the bot down for a while.
func (w *World) RestartAfter(downtime time.Duration) {
	w.stop()
	w.Discord.Disconnect()
	w.moveClocks(downtime)
	w.start()
}

func (w *World) seed() (seed [32]byte) {
	binary.AppendVarint(seed[:0], w.seeds.Add(1))
	return seed
}

func (w *World) start() {
	var err error
	w.Store, err = store.Open(w.Path)
	if err != nil {
		w.T.Fatal(err)
	}
	logger := slog.New(slog.NewTextHandler(&w.Log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	sketch := !w.cfg.Pictures && os.Getenv("POKEBOT_SCREENS") == ""
	w.Router = w.cfg.NewRouter(commands.Config{Store: w.Store, Logger: logger, Now: w.Now, Seed: w.seed, SketchPictures: sketch})
	disconnect := w.connect(logger)
	w.stop = func() {
		if err := errors.Join(disconnect(), w.Store.Close()); err != nil {
			w.T.Error(err)
		}
	}
	w.Settle()
}

func (w *World) handle(router *commands.Router) func(context.Context, commands.Interaction) commands.Reply {
	return func(ctx context.Context, i commands.Interaction) commands.Reply {
		defer w.signal(i.ID).fire()
		return router.Handle(ctx, i)
	}
}

type signal struct {
	fired chan struct{}
	fire  func()
}

func (w *World) signal(interaction string) signal {
	fired := make(chan struct{})
	s, _ := w.handled.LoadOrStore(interaction, signal{fired, sync.OnceFunc(func() { close(fired) })})
	return s.(signal)
}

// Handled is closed once the router has answered an interaction, whatever then becomes of the reply.
func (w *World) Handled(exchange *fakediscord.Exchange) <-chan struct{} {
	return w.signal(exchange.ID).fired
}

// PressUnanswered presses a button whose response is not expected to arrive, and waits until the bot has done what it can.
func (w *World) PressUnanswered(m Member, on *fakediscord.Message, label string) {
	w.T.Helper()
	<-w.Handled(m.Must(m.Impatient().Press(on, label)))
	w.Settle()
}

// connect runs a bot for the router, until disconnect is called.
func (w *World) connect(logger *slog.Logger) (disconnect func() error) {
	ready := make(chan struct{})
	cfg := bot.Config{
		Token: fakediscord.Token, APIURL: w.Discord.URL, Commands: w.Router.Definitions(), Handle: w.handle(w.Router),
		UserInstall: w.Router.UserInstall(),
		DeferAfter:  deferAfter,
		Pace:        pace,
		Logger:      logger, Ready: func(string) { close(ready) },
	}
	if w.cfg.OverHTTP {
		cfg.PublicKey = fakediscord.PublicKey
	}
	b, err := bot.New(cfg)
	if err != nil {
		w.T.Fatal(err)
	}
	var messenger commands.Messenger = b
	if w.cfg.WrapMessenger != nil {
		messenger = w.cfg.WrapMessenger(b)
	}
	stopGames := w.Router.Start(messenger)

	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- b.Run(ctx) }()
	select {
	case <-ready:
	case err := <-done:
		w.T.Fatal(err)
	}
	endpoint := httptest.NewServer(b)
	if w.cfg.OverHTTP {
		w.Discord.PostTo(endpoint.URL)
		w.Log.Take() // The bot has warned that the application names no endpoint.
	}
	return func() error {
		endpoint.Close()
		cancel()
		err := <-done
		stopGames()
		return err
	}
}
