package bot_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestSignedHTTPInteractions(t *testing.T) {
	t.Parallel()
	public, private, _ := ed25519.GenerateKey(nil)
	_, other, _ := ed25519.GenerateKey(nil)
	discord := newDiscord(t)
	cfg := config(discord, script{"text": {Content: "hello"}, "picture": picture("a.png")}.handle)
	cfg.PublicKey = hex.EncodeToString(public)
	b := start(t, cfg)

	press := func(id string) string {
		return `{"id": "1", "token": "t", "type": 3, "user": {"id": "2"}, "data": {"component_type": 2, "custom_id": "` + id + `"}}`
	}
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
		timestamp := fmt.Sprint(time.Now().Add(-test.age).Unix())
		request, response := httptest.NewRequest(http.MethodPost, "/interactions", strings.NewReader(test.body)), httptest.NewRecorder()
		request.Header.Set("X-Signature-Timestamp", timestamp)
		request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(test.key, []byte(timestamp+test.body))))
		b.ServeHTTP(response, request)
		equal(t, name, response.Code, test.status)
		contains(t, response.Body.String(), test.want)
	}
	equal(t, "online", b.Online(), true)
	equal(t, "sign-ins", len(discord.SignIns()), 0)
	equal(t, "commands", len(discord.Commands("")), 2)
}
