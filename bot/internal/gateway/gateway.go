// Package gateway keeps the bot's shards connected to Discord's gateway.
//
// It stands in for discordgo's Session.Open, which in v0.28.1 deadlocks if asked to reconnect while
// opening, waits for ever on a silent server, hides close codes, and answers an invalid session by
// identifying at once, until Discord resets the token. A bot with no intents needs little of the
// protocol, and that little is less code than the ways round those.
package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// APIVersion is the version of Discord's API that the bot speaks, on the gateway and over REST.
const APIVersion = "10"

// Timing holds the waits, so that tests can shorten them.
type Timing struct {
	// Connect bounds each silence on the way from dialling to being online, and Ready the whole way.
	Connect, Ready time.Duration
	// The wait after a failure doubles from FirstRetry to LastRetry. It starts afresh after a connection that was Stable.
	FirstRetry, LastRetry, Stable time.Duration
	// Identify is the least time between two identifies in one of Discord's buckets.
	Identify time.Duration
}

// RealTiming suits Discord.
var RealTiming = Timing{
	Connect: 15 * time.Second, Ready: 2 * time.Minute,
	FirstRetry: 500 * time.Millisecond, LastRetry: time.Minute, Stable: 30 * time.Second,
	Identify: 5200 * time.Millisecond,
}

// Backoff is the wait after so many failures in a row.
func (t Timing) Backoff(failures int) time.Duration {
	longest := min(t.FirstRetry<<min(failures, 20), t.LastRetry)
	return longest/2 + rand.N(longest/2)
}

// Sleep returns false if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// Gateway is all the shards. Every exported field but TLS is required.
type Gateway struct {
	Token  string
	Timing Timing
	TLS    *tls.Config
	// Advise asks Discord for the address, the number of shards and the identifies that are left.
	Advise func(context.Context) (*discordgo.GatewayBotResponse, error)
	// Handshake is given the headers with which the gateway accepted a connection.
	Handshake func(http.Header)
	// Receive takes an interaction's JSON, and must not block.
	Receive func([]byte)
	// Connected is called whenever the last shard comes online, and Waiting before a shard waits to try again.
	Connected func()
	Waiting   func(shard int, cause error, wait time.Duration)

	url           string
	count         int
	identifies    identifies
	online, total atomic.Int64
}

// Online reports whether every shard is connected.
func (g *Gateway) Online() bool { return g.total.Load() > 0 && g.online.Load() == g.total.Load() }

// Run serves until ctx ends, or Discord says that trying again is no use.
func (g *Gateway) Run(ctx context.Context) error {
	advice, err := g.Advise(ctx)
	if err != nil {
		return err
	}
	g.url, g.count = advice.URL, max(advice.Shards, 1)
	g.total.Store(int64(g.count))
	g.identifies.start(advice.SessionStartLimit)

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var shards sync.WaitGroup
	for number := range g.count {
		shards.Go(func() { fail((&shard{Gateway: g, number: number}).run(ctx)) })
	}
	shards.Wait()
	return context.Cause(ctx)
}

type shard struct {
	*Gateway
	number  int
	session session
}

// TokenCure says how to get a token that works.
const TokenCure = "choose Reset Token on the Bot page at https://discord.com/developers/applications and put the result in DISCORD_TOKEN"

// fatalCloses are the close codes after which Discord forbids reconnecting, with their cures.
var fatalCloses = map[int]string{
	4004: "the bot token was refused: " + TokenCure,
	4010: "the shard is invalid: start pokebot again, so that it asks how many to open",
	4011: "the bot needs more shards: start pokebot again, so that it asks how many to open",
	4012: "this version of the API is retired: upgrade pokebot",
	4013: "the intents are invalid, though pokebot asks for none: upgrade pokebot, and check DISCORD_API_URL",
	4014: "the intents are not allowed, though pokebot asks for none: upgrade pokebot, and check DISCORD_API_URL",
}

// sessionCloses end the session as well: it is invalid, out of sequence, or timed out.
var sessionCloses = []int{4003, 4007, 4009}

func (s *shard) run(ctx context.Context) error {
	for failures := 0; ; failures++ {
		lasted, err := s.attempt(ctx)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			if cure, fatal := fatalCloses[closed.Code]; fatal {
				return fmt.Errorf("the gateway closed with code %d, as %s", closed.Code, cure)
			}
			if slices.Contains(sessionCloses, closed.Code) {
				s.session = session{}
			}
		}
		if lasted >= s.Timing.Stable {
			failures = 0
		}
		s.session.noteEnd(lasted >= s.Timing.Stable)
		wait := s.Timing.Backoff(failures)
		if errors.Is(err, errReconnect) { // Discord's own request is no sign of a bad link.
			wait = s.Timing.Backoff(failures / 4)
		}
		if s.Waiting(s.number, err, wait); !Sleep(ctx, wait) {
			return context.Cause(ctx)
		}
	}
}

func (s *shard) attempt(ctx context.Context) (time.Duration, error) {
	if s.session.id != "" {
		return s.connect(ctx, nil)
	}
	turn, err := s.awaitTurn(ctx)
	if err != nil {
		return 0, err
	}
	defer turn.giveBack()
	s.session = session{}
	return s.connect(ctx, turn)
}
