package bot

import (
	"crypto/tls"
	"crypto/x509"
	"time"

	"github.com/pokebot/pokebot/bot/internal/gateway"
)

const (
	// IdentifyInterval is Discord's five seconds, for a bot in a hurry, and ConnectTimeout the silence that it bears.
	IdentifyInterval = 200 * time.Millisecond
	ConnectTimeout   = 2 * time.Second

	MaxReads      = maxReads
	MaxLargeReads = maxLargeReads
	SmallBodySize = smallBodySize
)

var EnforceLimits = enforceLimits

// Hurry shortens the gateway's waits.
func (b *Bot) Hurry() {
	b.gateway.Timing = gateway.Timing{
		Connect: ConnectTimeout, Ready: 3 * ConnectTimeout,
		FirstRetry: 10 * time.Millisecond, LastRetry: time.Second, Stable: time.Minute,
		Identify: IdentifyInterval,
	}
}

// DeferAfter sets the age at which an interaction is deferred.
func (b *Bot) DeferAfter(age time.Duration) { b.deferAfter = age }

// EchoEvery sets how often a quiet bot calls its own endpoint.
func (b *Bot) EchoEvery(interval time.Duration) { b.reception.every = interval }

// Trust makes the bot accept these certificates.
func (b *Bot) Trust(roots *x509.CertPool) {
	b.api.transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	b.gateway.TLS = &tls.Config{RootCAs: roots}
}

const MaxBacklog = maxBacklog
