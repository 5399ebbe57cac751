package bot

import (
	"cmp"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot/internal/gateway"
)

const (
	defaultAPIURL  = "https://discord.com"
	requestTimeout = 15 * time.Second
	tokenCure      = gateway.TokenCure
)

// api is the way to Discord's REST API: one pool of connections that every session shares.
type api struct {
	token     string // without its "Bot " prefix
	origin    *url.URL
	transport *http.Transport
	client    *http.Client
}

func newAPI(token, address string) (*api, error) {
	token = strings.TrimSpace(strings.TrimPrefix(strings.TrimLeftFunc(token, unicode.IsSpace), "Bot "))
	if token == "" {
		return nil, errors.New("there is no bot token: " + tokenCure)
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the bot token has a space or a stray character in it: " + tokenCure)
	}
	origin, err := url.Parse(cmp.Or(address, defaultAPIURL))
	if err != nil || origin.Host == "" || origin.Scheme != "http" && origin.Scheme != "https" || strings.Trim(origin.Path, "/") != "" {
		return nil, errors.New("DISCORD_API_URL must be a scheme and a host with no path, such as " + defaultAPIURL)
	}

	a := &api{token: token, origin: origin, transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: 100, // With the default of two, a burst of replies is a burst of handshakes.
		IdleConnTimeout:     90 * time.Second,
	}}
	a.client = &http.Client{Transport: a, Timeout: requestTimeout}
	return a, nil
}

// RoundTrip sends a request to the configured origin, as discordgo has Discord's own built in.
func (a *api) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host, request.Host = a.origin.Scheme, a.origin.Host, ""
	return a.transport.RoundTrip(request)
}

// session returns a session that does not sign its requests, which is all that replies need.
// Each interaction takes its own: a shared one queues all edits behind one lock, and keeps a
// rate-limit bucket for every interaction for ever.
func (a *api) session() *discordgo.Session {
	session, _ := discordgo.New("") // It cannot fail.
	session.Client = a.client
	session.StateEnabled = false
	session.MaxRestRetries = 0
	session.ShouldRetryOnRateLimit = false    // Its retries are unbounded and ignore the context.
	session.LogLevel = discordgo.LogError - 1 // Its log would bypass ours, and can quote tokens.
	return session
}

// botSession returns a session that acts as the bot.
func (a *api) botSession() *discordgo.Session {
	session := a.session()
	session.Token = "Bot " + a.token
	return session
}

// scrub removes the bot's token from text.
func (a *api) scrub(text string) string { return strings.ReplaceAll(text, a.token, "[bot token]") }

// transient reports whether the same request may yet succeed, and how long Discord asks to wait first.
func transient(err error) (again bool, wait time.Duration) {
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return true, limited.RetryAfter
	}
	status, _ := statusAndCode(err)
	// discordgo gives no status for a 502, nor for a 429 that is not in JSON.
	return err != nil && (status == 0 || status >= http.StatusInternalServerError), 0
}

// mayHaveLanded reports whether a request failed in a way that leaves open whether Discord acted on it.
func mayHaveLanded(err error) bool {
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return false
	}
	_, broken := errors.AsType[*url.Error](err)
	status, _ := statusAndCode(err)
	return broken || status == http.StatusGatewayTimeout
}

// statusAndCode returns the HTTP status and Discord's error code of a refused request, or zeros.
func statusAndCode(err error) (status, code int) {
	refused, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return 0, 0
	}
	if refused.Message != nil {
		code = refused.Message.Code
	}
	return refused.Response.StatusCode, code
}
