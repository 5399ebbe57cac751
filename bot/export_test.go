package bot

import (
	"time"

	"github.com/pokebot/pokebot/bot/internal/gateway"
)

// IdentifyInterval is Discord's five seconds, for a bot in a hurry.
const IdentifyInterval = 200 * time.Millisecond

// Hurry shortens the waits.
func (b *Bot) Hurry() {
	b.gateway.Timing = gateway.Timing{
		Connect: 2 * time.Second, FirstRetry: 10 * time.Millisecond, LastRetry: time.Second, Stable: time.Minute, Identify: IdentifyInterval,
	}
	b.deferAfter = time.Second
}
