package bot_test

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// deadEnd is an endpoint's address that does not lead to the bot.
func deadEnd(t *testing.T) string {
	server := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(server.Close)
	return server.URL + "/interactions"
}

// overHTTP returns a fake whose application posts its interactions, the key that signs them, and the bot's settings.
func overHTTP(t *testing.T, handle handler) (*fakediscord.Server, ed25519.PrivateKey, bot.Config) {
	public, private, _ := ed25519.GenerateKey(nil)
	key := hex.EncodeToString(public)
	discord := discordWith(t, fakediscord.Config{PublicKey: key, InteractionsURL: deadEnd(t)})
	cfg := config(discord, handle)
	cfg.PublicKey = key
	return discord, private, cfg
}

func TestSignedHTTPInteractions(t *testing.T) {
	t.Parallel()
	_, other, _ := ed25519.GenerateKey(nil)
	discord, private, cfg := overHTTP(t, script{"text": {Content: "hello"}, "picture": picture("a.png")}.handle)
	b := start(t, cfg)

	for name, test := range map[string]struct {
		body   string
		key    ed25519.PrivateKey
		age    time.Duration
		status int
		want   string
	}{
		"ping":        {`{"type": 1}`, private, 0, http.StatusOK, `{"type":1}`},
		"a reply":     {press("text"), private, 0, http.StatusOK, `{"type":4,"data":{"content":"hello"`},
		"with a file": {press("picture"), private, 0, http.StatusOK, `filename="a.png"`},
		"another key": {press("text"), other, 0, http.StatusUnauthorized, "signature"},
		"stale":       {press("text"), private, time.Hour, http.StatusUnauthorized, "out of date"},
		"not JSON":    {"hello", private, 0, http.StatusBadRequest, "not an interaction"},
		"huge":        {strings.Repeat(" ", 2<<20), private, 0, http.StatusRequestEntityTooLarge, "1 MiB"},
	} {
		response := post(b, test.key, test.age, test.body)
		equal(t, name, response.Code, test.status)
		contains(t, response.Body.String(), test.want)
	}
	equal(t, "online", b.Online(), true)
	equal(t, "sign-ins", len(discord.SignIns()), 0)
	equal(t, "commands", len(discord.Commands("")), 2)
}

func TestOverHTTPTheRequestEndsAtTheResponseAndShutdownWaitsForFollowUps(t *testing.T) {
	t.Parallel()
	discord, key, cfg := overHTTP(t, script{"two": {Content: "one", FollowUps: []commands.Reply{{Content: "two"}}}}.handle)
	release := make(chan struct{})
	cfg.APIURL = intercept(t, discord, "/webhooks/", func(w http.ResponseWriter, r *http.Request) {
		<-release
		proxyTo(discord).ServeHTTP(w, r)
	})
	b := start(t, cfg)

	exchange := must(t)(discord.Member("ash").Missed().Command("say", what("two")))
	equal(t, "status", post(b, key, 0, payload(t, exchange)).Code, http.StatusAccepted)
	equal(t, "response", must(t)(exchange, exchange.Wait()).Message.Content, "one")
	time.AfterFunc(100*time.Millisecond, func() { close(release) })
	b.stop(t)
	equal(t, "follow-ups", followUpTexts(exchange), []string{"two"})
}

func TestOverHTTPTheRequestEndsAtADeferralAndTheHandlerHasItsEnvelope(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	discord, key, cfg := overHTTP(t, func(_ context.Context, known commands.Interaction) commands.Reply {
		<-release
		return commands.Reply{Private: true, Content: known.ParentChannel + " " + known.CommandIDs["say"]}
	})
	b := start(t, cfg)
	ash := discord.Member("ash").Missed()
	ash.ParentChannel = "70"

	exchange := must(t)(ash.Command("say", what("slow")))
	equal(t, "status", post(b, key, 0, payload(t, exchange)).Code, http.StatusAccepted)
	close(release)
	b.stop(t)
	equal(t, "reply", must(t)(exchange, exchange.Wait()).Message.Latest().Content, "70 "+discord.CommandID("say"))
}

func TestASignaturesAgeGoesByDiscordsClock(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{-time.Hour, time.Hour} {
		discord, key, cfg := overHTTP(t, echo)
		discord.MoveClock(skew)
		b := start(t, cfg)
		equal(t, "a ping", post(b, key, -skew, `{"type": 1}`).Code, http.StatusOK)
		equal(t, "an old ping", post(b, key, 10*time.Minute-skew, `{"type": 1}`).Code, http.StatusUnauthorized)
		exchange := must(t)(discord.Member("ash").Missed().Command("say", what("hello")))
		contains(t, post(b, key, -skew, payload(t, exchange)).Body.String(), `"content":"hello"`)
	}
}

// stalledBody gives some bytes, and then nothing until it is released.
type stalledBody struct {
	left    int
	stalled chan<- struct{}
	release <-chan struct{}
}

func (s *stalledBody) Read(buffer []byte) (int, error) {
	if n := min(s.left, len(buffer)); n > 0 {
		s.left -= n
		return n, nil
	}
	s.stalled <- struct{}{}
	<-s.release
	return 0, io.ErrUnexpectedEOF
}

func TestUnfinishedBodiesAreBounded(t *testing.T) {
	t.Parallel()
	_, key, cfg := overHTTP(t, echo)
	b := start(t, cfg)
	var requests sync.WaitGroup
	stalled, release := make(chan struct{}), make(chan struct{})
	// unfinished returns the status of a request that is turned away, or 0 if the bot waits for its body.
	unfinished := func(signature string, size int) int {
		request := httptest.NewRequest(http.MethodPost, "/interactions", &stalledBody{size, stalled, release})
		request.Header.Set("X-Signature-Timestamp", fmt.Sprint(time.Now().Unix()))
		request.Header.Set("X-Signature-Ed25519", signature)
		status := make(chan int, 1)
		requests.Go(func() {
			response := httptest.NewRecorder()
			b.ServeHTTP(response, request)
			status <- response.Code
		})
		select {
		case <-stalled:
			return 0
		case code := <-status:
			return code
		}
	}
	wellFormed := strings.Repeat("ab", ed25519.SignatureSize)

	equal(t, "with no signature", unfinished("", 0), http.StatusUnauthorized)
	equal(t, "with a short one", unfinished("abcd", 0), http.StatusUnauthorized)
	for range bot.MaxLargeReads {
		equal(t, "a large body", unfinished(wellFormed, 2*bot.SmallBodySize), 0)
	}
	equal(t, "one large body too many", unfinished(wellFormed, 2*bot.SmallBodySize), http.StatusServiceUnavailable)
	equal(t, "an interaction meanwhile", post(b, key, 0, press("hello")).Code, http.StatusOK)
	for range bot.MaxReads - bot.MaxLargeReads {
		equal(t, "a small body", unfinished(wellFormed, 1), 0)
	}
	equal(t, "one small body too many", unfinished(wellFormed, 1), http.StatusServiceUnavailable)

	close(release)
	requests.Wait()
	equal(t, "a large interaction afterwards", post(b, key, 0, press("hello")+strings.Repeat(" ", 2*bot.SmallBodySize)).Code, http.StatusOK)
}

func TestABodyThatNeverEndsIsGivenUp(t *testing.T) {
	t.Parallel()
	_, _, cfg := overHTTP(t, echo)
	server := httptest.NewServer(start(t, cfg))
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprintf(conn, "POST / HTTP/1.1\r\nHost: bot\r\nContent-Length: 99\r\nX-Signature-Timestamp: 1\r\nX-Signature-Ed25519: %0128d\r\n\r\n{", 0)
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	answer, _ := io.ReadAll(conn)
	contains(t, string(answer), "cut short")
}

func payload(t *testing.T, exchange *fakediscord.Exchange) string {
	t.Helper()
	data, err := exchange.Payload()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func press(id string) string {
	return `{"id": "1", "application_id": "3", "token": "the-token", "type": 3, "user": {"id": "2"}, "data": {"component_type": 2, "custom_id": "` + id + `"}}`
}

func post(b http.Handler, key ed25519.PrivateKey, age time.Duration, body string) *httptest.ResponseRecorder {
	timestamp := fmt.Sprint(time.Now().Add(-age).Unix())
	request, response := httptest.NewRequest(http.MethodPost, "/interactions", strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("X-Signature-Timestamp", timestamp)
	request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(key, []byte(timestamp+body))))
	b.ServeHTTP(response, request)
	return response
}
