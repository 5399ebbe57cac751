package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxInteractionSize = 1 << 20
	// maxSignatureAge bounds how long a captured request could be replayed, and allows for a wrong clock.
	maxSignatureAge = 5 * time.Minute
)

// ServeHTTP takes the interactions that Discord posts, if they are signed with [Config.PublicKey].
func (b *Bot) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteractionSize))
	if err != nil {
		http.Error(w, "the body is cut short, or over 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	if !b.signed(r.Header, body) {
		http.Error(w, "the signature is wrong or out of date", http.StatusUnauthorized)
		return
	}
	var head struct{ Type discordgo.InteractionType }
	if json.Unmarshal(body, &head) != nil {
		http.Error(w, "the body is not an interaction", http.StatusBadRequest)
		return
	}
	inline := func(contentType string, body []byte) {
		w.Header().Set("Content-Type", contentType)
		_, _ = w.Write(body) // It fails only when Discord has given up.
	}
	if head.Type == discordgo.InteractionPing {
		inline("application/json", []byte(`{"type":1}`))
		return
	}
	responded := false
	b.answer(context.WithoutCancel(r.Context()), body, func(contentType string, body []byte) {
		responded = true
		inline(contentType, body)
	})
	if !responded { // The response went by the callback instead.
		w.WriteHeader(http.StatusAccepted)
	}
}

func (b *Bot) signed(header http.Header, body []byte) bool {
	timestamp := header.Get("X-Signature-Timestamp")
	seconds, _ := strconv.ParseInt(timestamp, 10, 64)
	signature, err := hex.DecodeString(header.Get("X-Signature-Ed25519"))
	return err == nil && b.publicKey != nil && time.Since(time.Unix(seconds, 0)).Abs() <= maxSignatureAge &&
		ed25519.Verify(b.publicKey, append([]byte(timestamp), body...), signature)
}
