package bot

import (
	"cmp"
	"context"
	"errors"
	"io"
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
	userAgent      = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

	// maxConnections are all kept for reuse. Otherwise a burst of replies is a burst of handshakes, and an
	// overloaded bot spends its time on dialling. It matters only without HTTP/2, as through a proxy.
	maxConnections = 128

	// Over TLS all requests share one HTTP/2 connection, and only a ping shows that it has died in silence.
	pingAfter   = 4 * time.Second
	pingTimeout = 4 * time.Second
)

// api is the way to Discord's REST API: one pool of connections that every session shares.
type api struct {
	token     string // without its "Bot " prefix
	origin    *url.URL
	transport *http.Transport
	client    *http.Client
	clock     clock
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
		MaxConnsPerHost:     maxConnections,
		MaxIdleConnsPerHost: maxConnections,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout, WriteByteTimeout: pingAfter + pingTimeout},
	}}
	a.client = &http.Client{Transport: a}
	return a, nil
}

// RoundTrip sends a request, with a time limit that lasts until its answer has been read. The client's own
// limit would cost a goroutine for each request.
func (a *api) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(request.Context(), requestTimeout)
	request = request.WithContext(ctx)
	request.URL = a.redirect(*request.URL)
	request.Host = ""
	response, err := a.transport.RoundTrip(request)
	if err != nil {
		cancel()
		return nil, err
	}
	response.Body = timedBody{response.Body, cancel}
	a.clock.observeREST(response.Header)
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError {
		defer response.Body.Close()
		return nil, newUnavailableError(response)
	}
	return response, nil
}

// timedBody stops its request's timer when it is closed.
type timedBody struct {
	io.ReadCloser
	cancel context.CancelFunc
}

func (b timedBody) Close() error {
	defer b.cancel()
	return b.ReadCloser.Close()
}

// redirect points at the configured origin and at our version of the API, as discordgo has its own of both built in.
func (a *api) redirect(address url.URL) *url.URL {
	address.Scheme = a.origin.Scheme
	address.Host = a.origin.Host
	if route, ok := strings.CutPrefix(address.Path, "/api/v"+discordgo.APIVersion+"/"); ok {
		address.Path = "/api/v" + gateway.APIVersion + "/" + route
	}
	return &address
}

// session returns a session that does not sign its requests, which is all that replies need.
// Each interaction takes its own: a shared one queues all edits behind one lock, and keeps a
// rate-limit bucket for every interaction for ever. It never retries, since discordgo's retries
// are unbounded and ignore the context.
func (a *api) session() *discordgo.Session {
	return &discordgo.Session{
		Client:      a.client,
		Ratelimiter: discordgo.NewRatelimiter(),
		UserAgent:   userAgent,
		LogLevel:    discordgo.LogError - 1, // Its log would bypass ours, and can quote tokens.
	}
}

// botSession returns a session that acts as the bot.
func (a *api) botSession() *discordgo.Session {
	session := a.session()
	session.Token = "Bot " + a.token
	return session
}

// request makes one attempt. It returns the body of the answer, and how long its X-RateLimit headers
// ask for a rest before the next request of the kind.
func (a *api) request(ctx context.Context, session *discordgo.Session, method, endpoint, contentType string, body []byte) (answer []byte, rest time.Duration, err error) {
	bucket := session.Ratelimiter.LockBucket(endpoint)
	answer, err = session.RequestWithLockedBucket(method, endpoint, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	rest = session.Ratelimiter.GetWaitTime(bucket, 1)
	if failure, ok := errors.AsType[*url.Error](err); ok { // It names the address that discordgo asked for.
		if asked, err := url.Parse(failure.URL); err == nil {
			failure.URL = a.redirect(*asked).String()
		}
	}
	if err != nil {
		return nil, rest, err
	}
	return answer, rest, nil
}

// scrub removes the bot's token from text.
func (a *api) scrub(text string) string { return strings.ReplaceAll(text, a.token, "[bot token]") }
