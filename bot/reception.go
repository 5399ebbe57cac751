package bot

import (
	"context"
	"crypto/rand"
	"net/http"
	"sync"
	"time"

	"github.com/pokebot/pokebot/bot/internal/gateway"
)

const (
	// echoHeader marks a request that the bot has sent to its own public address.
	echoHeader = "X-Pokebot-Echo"
	// echoEvery is about how much of a player's time an outage can take before it is noticed.
	echoEvery = 5 * time.Second
	// missMemory is long enough for the games' clock to see that a press was missed.
	missMemory = time.Second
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
	missedAt       time.Time
}

func newReception() *reception { return &reception{secret: rand.Text(), every: echoEvery} }

// Listening reports whether members' presses are getting through: the bot is online, requests reach it,
// and it has not just had to turn a press away.
func (b *Bot) Listening() bool {
	r := b.reception
	r.mu.Lock()
	defer r.mu.Unlock()
	return b.Online() && !r.cut && time.Since(r.missedAt) > missMemory
}

// miss notes that a press has changed nothing, through no fault of the member's.
func (r *reception) miss() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.missedAt = time.Now()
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

// judgeEcho is called once an echo has had its chance, and reports whether the line has just been cut.
func (r *reception) judgeEcho() (justCut bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	wasCut := r.cut
	r.cut = r.echoWorks && !r.heard
	r.heard = false
	return r.cut && !wasCut
}

// watchEndpoint sends echoes until ctx ends. The address may be entered in Discord only after the bot has started.
func (b *Bot) watchEndpoint(ctx context.Context, address string) {
	const askAgainAfter = time.Minute
	for address == "" && gateway.Sleep(ctx, askAgainAfter) {
		app, _ := b.api.application(ctx)
		address = app.EndpointURL
	}
	for ctx.Err() == nil {
		if b.reception.needsEcho() {
			b.sendEcho(ctx, address)
			if b.reception.judgeEcho() && ctx.Err() == nil {
				b.logger.Warn("requests no longer reach the bot, so the games' clocks are paused", "address", address)
			}
		}
		gateway.Sleep(ctx, b.reception.every)
	}
}

// sendEcho ignores the answer, since all that counts is whether the request arrives.
func (b *Bot) sendEcho(ctx context.Context, address string) {
	ctx, cancel := context.WithTimeout(ctx, responseWindow)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, nil)
	if err != nil {
		return
	}
	request.Header.Set(echoHeader, b.reception.secret)
	if response, err := b.api.transport.RoundTrip(request); err == nil {
		response.Body.Close()
	}
}
