package bot_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands"
)

func TestSignedHTTPInteractions(t *testing.T) {
	t.Parallel()
	public, private, _ := ed25519.GenerateKey(nil)
	_, other, _ := ed25519.GenerateKey(nil)
	discord := newDiscord(t)
	cfg := config(discord, script{"text": {Content: "hello"}, "picture": picture("a.png")}.handle)
	cfg.PublicKey = hex.EncodeToString(public)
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

func TestOverHTTPAResponseReachesDiscordBeforeItsFollowUps(t *testing.T) {
	t.Parallel()
	public, private, _ := ed25519.GenerateKey(nil)
	discord, calls := newDiscord(t), make(chan string, 10)
	cfg := config(discord, script{"two": {Content: "one", FollowUps: []commands.Reply{{Content: "two"}}}}.handle)
	cfg.PublicKey = hex.EncodeToString(public)
	cfg.APIURL = intercept(t, discord, "/the-token", func(_ http.ResponseWriter, r *http.Request) { calls <- path.Base(r.URL.Path) })
	response := post(start(t, cfg), private, 0, press("two"))
	equal(t, "status", response.Code, http.StatusAccepted)
	equal(t, "calls", []string{<-calls, <-calls}, []string{"callback", "the-token"})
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
