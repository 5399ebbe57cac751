package fakediscord_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestPostedInteractions(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{Record: true})
	key, err := hex.DecodeString(fakediscord.PublicKey)
	succeeds(t, err)
	answerWith := func(status int, answer string) (*fakediscord.Exchange, error) {
		endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			signature, _ := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
			if !ed25519.Verify(key, append([]byte(r.Header.Get("X-Signature-Timestamp")), body...), signature) {
				t.Error("the signature is wrong")
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			fmt.Fprint(w, answer)
		}))
		defer endpoint.Close()
		c.PostTo(endpoint.URL)
		return c.ash.Command("ping", nil)
	}

	exchange, err := answerWith(http.StatusOK, hello)
	succeeds(t, err)
	equal(t, "content", exchange.Message.Content, "hello")
	equal(t, "payload", string(c.Accepted()[1].Body), hello)
	fails(t, errorOf(answerWith(http.StatusOK, `{"type":4}`)), "message: is empty")
	equal(t, "rejections", len(c.Rejected()), 1)
	fails(t, errorOf(answerWith(http.StatusUnauthorized, "")), "401")
}
