package bot

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
)

const (
	maxInteractionSize = 1 << 20
	// maxSignatureAge bounds how long a captured request could be replayed.
	maxSignatureAge = 5 * time.Minute

	// Anyone can send a body, and its signature cannot be checked until it has all been read. Few may
	// be large at once, so that those cannot use up the memory, nor crowd out the usual small ones.
	maxReads      = 1024
	maxLargeReads = 16
	smallBodySize = 32 << 10
)

// httpAnswer is an answer to Discord's HTTP request.
type httpAnswer struct {
	status      int
	contentType string
	body        []byte
}

var (
	pong           = &httpAnswer{status: http.StatusOK, contentType: "application/json", body: []byte(`{"type":1}`)}
	badSignature   = httpError(http.StatusUnauthorized, "the signature is wrong or out of date")
	badBodySize    = httpError(http.StatusRequestEntityTooLarge, "the body is cut short, or over 1 MiB")
	notInteraction = httpError(http.StatusBadRequest, "the body is not an interaction")
	tooManyReads   = httpError(http.StatusServiceUnavailable, "too many requests are being read")
)

func httpError(status int, text string) *httpAnswer {
	return &httpAnswer{status: status, contentType: "text/plain; charset=utf-8", body: []byte(text + "\n")}
}

func (a httpAnswer) write(w http.ResponseWriter) {
	if a.contentType != "" {
		w.Header().Set("Content-Type", a.contentType)
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(a.body)))
	w.WriteHeader(a.status)
	_, _ = w.Write(a.body) // It fails only when Discord has given up.
}

// postedInteraction links an interaction to the HTTP request that brought it.
type postedInteraction struct {
	// stale is set if the signature seems too old. It is then served only if Discord takes a callback for it.
	stale  bool
	writer http.ResponseWriter
	once   sync.Once
	// written is closed when the request may end.
	written chan struct{}
}

// settle answers the request, and returns when that is written. Only the first answer counts.
func (p *postedInteraction) settle(answer httpAnswer) {
	p.once.Do(func() {
		defer close(p.written)
		answer.write(p.writer)
		_ = http.NewResponseController(p.writer).Flush() // Otherwise it goes when the request ends.
	})
}

// close answers the request if no response has.
func (p *postedInteraction) close() {
	if p.stale {
		p.settle(*badSignature)
	} else {
		p.settle(httpAnswer{status: http.StatusAccepted})
	}
}

// ServeHTTP takes the interactions that Discord posts, if they are signed with [Config.PublicKey].
// It returns at the first response. Follow-ups go on in the background, and [Bot.Run] waits for them.
func (b *Bot) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get(echoHeader) == b.reception.secret {
		b.reception.hear(true)
		w.WriteHeader(http.StatusNoContent)
		return
	}
	body, signedAt, problem := b.readSigned(w, r)
	if problem != nil {
		w.Header().Set("Connection", "close") // Or the server would wait for the rest of the body first.
		problem.write(w)
		return
	}
	b.reception.hear(false)
	stale := b.api.clock.since(signedAt) > maxSignatureAge

	var head struct{ Type discordgo.InteractionType }
	switch err := json.Unmarshal(body, &head); {
	case err != nil:
		notInteraction.write(w)
	case head.Type == discordgo.InteractionPing && stale:
		badSignature.write(w)
	case head.Type == discordgo.InteractionPing:
		pong.write(w)
	default:
		ctx := context.WithoutCancel(r.Context())
		posted := &postedInteraction{stale: stale, writer: w, written: make(chan struct{})}
		b.inFlight.start(func() {
			defer posted.close()
			b.answer(ctx, body, b.backlog.enter(time.Now()), posted)
		})
		<-posted.written
	}
}

// readSigned returns a request's body and when Discord signed it, or else the answer that turns it away.
func (b *Bot) readSigned(w http.ResponseWriter, r *http.Request) (body []byte, signedAt time.Time, problem *httpAnswer) {
	timestamp := r.Header.Get("X-Signature-Timestamp")
	seconds, timestampErr := strconv.ParseInt(timestamp, 10, 64)
	signature, signatureErr := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if b.publicKey == nil || timestampErr != nil || signatureErr != nil || len(signature) != ed25519.SignatureSize {
		return nil, time.Time{}, badSignature
	}
	if r.ContentLength > maxInteractionSize {
		return nil, time.Time{}, badBodySize
	}

	message := bytes.NewBufferString(timestamp)
	if problem := b.reads.read(message, w, r); problem != nil {
		return nil, time.Time{}, problem
	}
	if !ed25519.Verify(b.publicKey, message.Bytes(), signature) {
		return nil, time.Time{}, badSignature
	}
	return message.Bytes()[len(timestamp):], time.Unix(seconds, 0), nil
}

// bodyReads bounds the bodies that are being read.
type bodyReads struct{ all, large *semaphore.Weighted }

func newBodyReads() bodyReads {
	return bodyReads{all: semaphore.NewWeighted(maxReads), large: semaphore.NewWeighted(maxLargeReads)}
}

// read appends a request's body to into, or returns the answer that turns the request away.
func (reads bodyReads) read(into *bytes.Buffer, w http.ResponseWriter, r *http.Request) *httpAnswer {
	if !reads.all.TryAcquire(1) {
		return tooManyReads
	}
	defer reads.all.Release(1)

	// A body that takes longer than Discord would wait is not Discord's. A writer that has no deadlines does without.
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(responseWindow))
	body := http.MaxBytesReader(w, r.Body, maxInteractionSize)
	size, err := into.ReadFrom(io.LimitReader(body, smallBodySize))
	if err == nil && size == smallBodySize {
		if !reads.large.TryAcquire(1) {
			return tooManyReads
		}
		defer reads.large.Release(1)
		_, err = into.ReadFrom(body)
	}
	if err != nil {
		return badBodySize
	}
	_ = control.SetReadDeadline(time.Time{})
	return nil
}
