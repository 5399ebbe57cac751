// Package bot carries interactions from Discord to a handler, and its replies back.
//
// [Bot.Run] registers the slash commands, keeps the gateway open with no intents and no cache, and
// answers each interaction in a goroutine of its own. A handler only returns a [commands.Reply]. One
// sender defers a slow one, holds every reply within Discord's limits and lets it ping only the users
// it names. Neither the bot's token nor an interaction's appears in an error or a log line.
//
// A [Bot] is also the [commands.Messenger] that changes messages when nobody has clicked.
package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot/internal/gateway"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/permission"
)

// Config says what to serve and where. Token and Handle are required.
type Config struct {
	// Token is the bot's token, with or without a "Bot " prefix.
	Token string
	// GuildID, when set, registers the commands in that server alone.
	GuildID string
	// APIURL is the origin of every REST call: https://discord.com by default.
	APIURL string
	// PublicKey, when set, is the application's key in hexadecimal. No gateway is then opened, and
	// interactions come through [Bot.ServeHTTP].
	PublicKey string
	// Commands replace those registered before. One is offered in DMs unless its DMPermission is false.
	Commands []*discordgo.ApplicationCommand
	// UserInstall names the commands that go everywhere with a member who installs the application
	// for themselves. It has no effect with GuildID, or if the application does not allow that.
	UserInstall []string
	// Handle answers an interaction, which always has its data and a user, and has only the fields
	// that a [commands.Router] reads. It is called concurrently,
	// with a context that shutting down does not cancel. It ends early only if Discord has stopped
	// waiting, and then the handler should change nothing.
	Handle func(context.Context, commands.Interaction) commands.Reply
	// DeferAfter is how long after a member acts a slow reply is deferred. By default it is two of
	// Discord's three seconds, which leaves one for the two trips.
	DeferAfter time.Duration
	// Pace is how often one member may act once they have used up a burst of 100. By default it is 200 ms.
	Pace time.Duration
	// Logger is [slog.Default] by default.
	Logger *slog.Logger
	// Ready, when set, is called once the bot is online, with a link that adds it to a server.
	Ready func(inviteURL string)
	// Observe, when set, is told of each event that is worth counting, by a name that docs/operations.md lists.
	Observe func(event string)
}

// Bot is one application's link to Discord.
type Bot struct {
	cfg        Config
	api        *api
	logger     *slog.Logger
	publicKey  ed25519.PublicKey
	gateway    gateway.Gateway
	limiter    *limiter
	backlog    backlog
	throttle   *throttle
	deferAfter time.Duration
	takingHTTP atomic.Bool
	reads      bodyReads
	reception  *reception
	// running ends when Run is about to return, and with it the long waits of what is in flight.
	running  context.Context
	stop     context.CancelFunc
	inFlight taskGroup
	// registered maps command names to ids. Over HTTP an interaction can come before it is set.
	registered atomic.Pointer[map[string]string]
	appID      atomic.Pointer[string]
}

// New checks a Config without contacting Discord. Its errors, like those of Bot's methods, name the cause and the cure.
func New(cfg Config) (*Bot, error) {
	if cfg.Handle == nil {
		return nil, errors.New("bot: Config.Handle is nil")
	}
	api, err := newAPI(cfg.Token, cfg.APIURL)
	if err != nil {
		return nil, err
	}
	if _, err := strconv.ParseUint(cmp.Or(cfg.GuildID, "0"), 10, 64); err != nil {
		return nil, errors.New("DISCORD_GUILD_ID must be a number: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	}
	b := &Bot{cfg: cfg, api: api, logger: cmp.Or(cfg.Logger, slog.Default()), deferAfter: cmp.Or(cfg.DeferAfter, 2*time.Second)}
	b.running, b.stop = context.WithCancel(context.Background())
	b.reads = newBodyReads()
	b.reception = newReception()
	b.limiter = newLimiter(cmp.Or(cfg.Pace, defaultPace))
	b.throttle = newThrottle()
	b.gateway.Token, b.gateway.Timing = "Bot "+api.token, gateway.RealTiming
	if cfg.PublicKey != "" {
		if b.publicKey, err = hex.DecodeString(cfg.PublicKey); err != nil || len(b.publicKey) != ed25519.PublicKeySize {
			return nil, errors.New("DISCORD_PUBLIC_KEY must be 64 hexadecimal digits: copy it from the application's General Information page")
		}
	}
	return b, nil
}

// Online reports whether every shard is connected or, over HTTP, whether the bot has been set up.
func (b *Bot) Online() bool { return b.takingHTTP.Load() || b.gateway.Online() }

// Check tries the token and the server once, and sees that Discord would send interactions where the bot
// listens. It changes nothing and opens no gateway. It returns the link that adds the bot to a server.
func (b *Bot) Check(ctx context.Context) (invite string, err error) {
	defer b.api.transport.CloseIdleConnections()
	app, err := b.api.application(ctx)
	if err != nil {
		return permission.InviteURL(app.ID), b.scrubbed(err)
	}
	err = app.checkDelivery(b.cfg.PublicKey)
	if b.cfg.GuildID != "" {
		endpoint := discordgo.EndpointApplicationGuildCommands(app.ID, b.cfg.GuildID)
		_, listErr := b.api.botSession().Request(http.MethodGet, endpoint, nil, discordgo.WithContext(ctx))
		if _, code := statusAndCode(listErr); code == discordgo.ErrCodeMissingAccess {
			err = errors.Join(err, notInServer(app.ID, b.cfg.GuildID))
		}
	}
	return permission.InviteURL(app.ID), b.scrubbed(err)
}

// Run serves until ctx ends, finishes the interactions in flight, and returns nil. It waits out an
// outage, and fails only if trying again is no use. Call it once.
func (b *Bot) Run(ctx context.Context) error {
	defer b.api.transport.CloseIdleConnections()
	defer b.inFlight.finish()
	defer b.stop()
	if err := b.serve(ctx); ctx.Err() == nil {
		return b.scrubbed(err)
	}
	return nil
}

func (b *Bot) scrubbed(err error) error {
	if err == nil || errors.Is(err, errTokenRefused) { // Scrubbing a placeholder such as "token" would garble the cure.
		return err
	}
	return errors.New(b.api.scrub(err.Error()))
}

func (b *Bot) serve(ctx context.Context) error {
	app, err := persist(ctx, b, func() (application, error) { return b.setUp(ctx) })
	if err != nil {
		return err
	}
	announce := sync.OnceFunc(func() {
		if b.cfg.Ready != nil {
			b.cfg.Ready(permission.InviteURL(app.ID))
		}
	})
	if b.publicKey != nil {
		b.takingHTTP.Store(true)
		defer b.takingHTTP.Store(false)
		announce()
		b.watchEndpoint(ctx, app.EndpointURL)
		return nil
	}

	g := &b.gateway
	g.Advise = func(ctx context.Context) (*discordgo.GatewayBotResponse, error) {
		return persist(ctx, b, func() (*discordgo.GatewayBotResponse, error) { return b.api.advice(ctx) })
	}
	g.Handshake = b.api.clock.observeGateway
	g.Receive = func(payload []byte) {
		queued := b.backlog.enter(time.Now())
		b.inFlight.start(func() { b.answer(context.WithoutCancel(ctx), payload, queued, nil) })
	}
	g.Connected = func() {
		b.logger.Info("connected to Discord")
		announce()
	}
	g.Waiting = func(shard int, cause error, wait time.Duration) {
		b.observe("disconnected")
		b.logger.Warn("not connected to Discord", "shard", shard, "cause", b.scrubbed(cause), "retry_in", wait.Round(time.Millisecond))
	}
	return g.Run(ctx)
}

// setUp registers the commands, unless interactions could never arrive.
func (b *Bot) setUp(ctx context.Context) (application, error) {
	app, err := b.api.application(ctx)
	if err != nil {
		return app, err
	}
	b.appID.Store(&app.ID)
	// Discord takes an endpoint's URL only from a bot that is already listening there.
	if err := app.checkDelivery(b.cfg.PublicKey); errors.Is(err, errNoEndpoint) {
		b.logger.Warn("no interactions will arrive yet", "cause", err)
	} else if err != nil {
		return app, err
	}
	ids, err := b.api.register(ctx, app, b.cfg)
	b.registered.Store(&ids)
	return app, err
}

// persist repeats a request for as long as Discord is down.
func persist[T any](ctx context.Context, b *Bot, try func() (T, error)) (T, error) {
	for failures := 0; ; failures++ {
		value, err := try()
		outage, ok := errors.AsType[outageError](err)
		if !ok || ctx.Err() != nil {
			return value, err
		}
		wait := max(outage.wait, b.gateway.Timing.Backoff(failures))
		b.logger.Warn("waiting for Discord", "cause", b.scrubbed(err), "retry_in", wait.Round(time.Millisecond))
		gateway.Sleep(ctx, wait)
	}
}

func (b *Bot) commandIDs() map[string]string {
	if ids := b.registered.Load(); ids != nil {
		return *ids
	}
	return nil
}

func (b *Bot) observe(event string) {
	if b.cfg.Observe != nil {
		b.cfg.Observe(event)
	}
}
