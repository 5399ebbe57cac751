package fakediscord

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net/http"
	"strconv"
)

const callbackRoute = "/interactions/{interaction_id}/{interaction_token}/callback"

// signingKey is no secret: it is the same for every fake.
var signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// PublicKey verifies the interactions that are posted after [Server.PostTo]. It is in hexadecimal.
var PublicKey = hex.EncodeToString(signingKey.Public().(ed25519.PublicKey))

// PostTo makes members' actions go to this URL as signed HTTP requests, in place of the gateway.
// The bot must have [PublicKey], and be ready before anyone acts.
func (s *Server) PostTo(url string) { s.postingTo.Store(&url) }

// deliverByHTTP posts an interaction, and takes the response if the answer has one.
func (e *Exchange) deliverByHTTP(url string) error {
	s := e.server
	body, err := e.Payload()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), s.config.Deadline)
	defer cancel()
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	timestamp := strconv.FormatInt(s.Now().Unix(), 10)
	post.Header.Set("Content-Type", "application/json")
	post.Header.Set("X-Signature-Timestamp", timestamp)
	post.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(signingKey, append([]byte(timestamp), body...))))
	answer, err := s.poster.RoundTrip(post)
	if err != nil {
		return fmt.Errorf("the application did not respond: %w", err)
	}
	defer answer.Body.Close()

	switch answer.StatusCode {
	case http.StatusAccepted: // The response goes by the callback.
		return nil
	case http.StatusOK:
		return e.takeInline(answer)
	default:
		return fmt.Errorf("the application's endpoint answered %s", answer.Status)
	}
}

// takeInline treats the body of an answer as it would that of a callback.
func (e *Exchange) takeInline(answer *http.Response) error {
	r := &request{Request: answer.Request.Clone(context.Background()), route: callbackRoute}
	r.Header, r.Body = answer.Header, answer.Body
	r.URL.RawQuery = ""
	err := e.server.readBody(r)
	if err == nil {
		_, err = e.takeResponse(r)
	}
	if err != nil {
		return e.server.rejectRequest(r, err)
	}
	return nil
}
