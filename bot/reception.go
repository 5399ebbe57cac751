package bot

import (
	"context"
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/pokebot/pokebot/bot/internal/gateway"
)

const (
	// echoHeader marks a request that the bot has sent to its own public address.
	echoHeader = "X-Pokebot-Echo"
	// echoEvery is about how much of a player's time an outage can take before it is noticed.
	echoEvery = 5 * time.Second
	// askAgainAfter is how often the bot asks Discord for its address, while it has none that works.
	askAgainAfter = time.Minute
)

// reception knows whether members' presses get through to the handler.
//
// Over HTTP a dead proxy sounds just like a quiet server, so when nothing has arrived the bot calls its own
// public address. Some networks cannot do that, so a failure means something only once a call has come back.
type reception struct {
	secret string
	every  time.Duration

	mu sync.Mutex
	// heard says that something has arrived since the last echo was due.
	heard bool
	// echoWorks says that an echo has come back, and cut that a later one did not.
	echoWorks, cut bool
	// missed has the users whose presses have been turned away.
	missed map[string]bool
}

func newReception() *reception {
	return &reception{secret: rand.Text(), every: echoEvery, missed: map[string]bool{}}
}

// Listening reports whether members' presses are getting through: the bot is online, and requests reach it.
func (b *Bot) Listening() bool {
	r := b.reception
	r.mu.Lock()
	defer r.mu.Unlock()
	return b.Online() && !r.cut
}

// TakeMissed lists the users who, since it was last called, have had a press turned away through no fault of theirs.
func (b *Bot) TakeMissed() []string {
	r := b.reception
	r.mu.Lock()
	defer r.mu.Unlock()
	defer clear(r.missed)
	return slices.Collect(maps.Keys(r.missed))
}

func (r *reception) miss(user string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.missed[user] = true
}

// hear notes that a request has come through, from Discord or as an echo.
func (r *reception) hear(isEcho bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.heard = true
	r.cut = false
	r.echoWorks = r.echoWorks || isEcho
}

// needsEcho starts a new interval, and reports whether the last one left any doubt.
func (r *reception) needsEcho() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	doubt := !r.heard || !r.echoWorks
	r.heard = false
	return doubt
}

// judgeEcho is called once an echo has had its chance. It reports whether nothing came, and whether that has just cut the line.
func (r *reception) judgeEcho() (silent, justCut bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	wasCut := r.cut
	silent = !r.heard
	r.cut = r.echoWorks && silent
	r.heard = false
	return silent, r.cut && !wasCut
}

// watchEndpoint sends echoes until ctx ends. The owner may enter or change the address while the bot runs.
func (b *Bot) watchEndpoint(ctx context.Context, address string) {
	for asked := time.Now(); ctx.Err() == nil; gateway.Sleep(ctx, b.reception.every) {
		if !b.reception.needsEcho() {
			continue
		}
		b.sendEcho(ctx, address)
		silent, justCut := b.reception.judgeEcho()
		if justCut && ctx.Err() == nil {
			b.logger.Warn("requests no longer reach the bot, so the games' clocks are paused", "address", address)
		}
		if silent && time.Since(asked) > askAgainAfter {
			asked = time.Now()
			if app, err := b.api.application(ctx); err == nil {
				address = app.EndpointURL
			}
		}
	}
}

// sendEcho ignores the answer, since all that counts is whether the request arrives.
func (b *Bot) sendEcho(ctx context.Context, address string) {
	ctx, cancel := context.WithTimeout(ctx, responseWindow)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, nil)
	if err != nil || address == "" {
		return
	}
	request.Header.Set(echoHeader, b.reception.secret)
	if response, err := b.api.transport.RoundTrip(request); err == nil {
		response.Body.Close()
	}
}
