package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	codeInvalidWebhookToken = 50027
	codeThreadLocked        = 160005

	// defaultRetryAfter is for a 429 that names no wait. Too many of those get the address banned.
	defaultRetryAfter = time.Second
	maxRetryAfter     = 24 * time.Hour
)

var errUnsendable = errors.New("the reply cannot be sent")

// unavailableError is a 429 or a 5xx. The transport makes it, because discordgo loses the status
// of a 502, and both the status and the Retry-After of a 429 that is not JSON.
type unavailableError struct {
	status     int
	retryAfter time.Duration
	// global says that the limit is on all that is sent as the bot.
	global bool
	body   []byte
}

func newUnavailableError(response *http.Response) *unavailableError {
	body, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10)) // The status says enough if this fails.
	e := &unavailableError{status: response.StatusCode, retryAfter: retryAfter(response.Header, body), body: body}
	e.global = response.Header.Get("X-RateLimit-Global") == "true"
	if e.retryAfter <= 0 && e.status == http.StatusTooManyRequests {
		e.retryAfter = defaultRetryAfter
	}
	return e
}

func (e *unavailableError) Error() string {
	if e.status == http.StatusTooManyRequests {
		return fmt.Sprintf("Rate limit exceeded (HTTP 429), retry after %v", e.retryAfter)
	}
	return fmt.Sprintf("HTTP %d, %s", e.status, e.body)
}

// retryAfter prefers the wait in the body, since the header's is rounded up.
func retryAfter(header http.Header, body []byte) time.Duration {
	var limit struct {
		Seconds float64 `json:"retry_after"`
	}
	if json.Unmarshal(body, &limit) == nil && limit.Seconds > 0 {
		return fromSeconds(limit.Seconds)
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil && seconds > 0 {
		return fromSeconds(seconds)
	}
	until, untilErr := http.ParseTime(header.Get("Retry-After"))
	now, nowErr := http.ParseTime(header.Get("Date"))
	if untilErr != nil || nowErr != nil {
		return 0
	}
	return min(until.Sub(now), maxRetryAfter)
}

func fromSeconds(seconds float64) time.Duration {
	return time.Duration(min(seconds, maxRetryAfter.Seconds()) * float64(time.Second))
}

// statusAndCode returns the HTTP status and Discord's error code of a failed request, or zeros if it had no answer.
func statusAndCode(err error) (status, code int) {
	if unavailable, ok := errors.AsType[*unavailableError](err); ok {
		return unavailable.status, 0
	}
	rejected, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return 0, 0
	}
	var refusal struct {
		Code int `json:"code"`
	}
	_ = json.Unmarshal(rejected.ResponseBody, &refusal) // A proxy's refusal has no code.
	return rejected.Response.StatusCode, refusal.Code
}

// withoutURL strips the address that the HTTP client puts in front of an error.
func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

// transient reports whether the same request may yet succeed, and how long Discord asks to wait first.
func transient(err error) (again bool, wait time.Duration) {
	if unavailable, ok := errors.AsType[*unavailableError](err); ok {
		return true, unavailable.retryAfter
	}
	status, _ := statusAndCode(err)
	return err != nil && status == 0, 0
}

// retryWait reports whether a request to send a message is worth another attempt, and how long to wait first.
func retryWait(err error, attempt int) (again bool, wait time.Duration) {
	if _, code := statusAndCode(err); code == discordgo.ErrCodeUnknownWebhook { // Now and then Discord does not know a good token.
		return true, 125 * time.Millisecond << attempt
	}
	again, wait = transient(err)
	return again, max(wait, 50*time.Millisecond<<attempt)
}

// unconfirmedError is the last failure of a request, one of whose attempts may have landed.
type unconfirmedError struct{ error }

func (e unconfirmedError) Unwrap() error { return e.error }

// mayHaveLanded reports whether a request failed in a way that leaves open whether Discord acted on it.
func mayHaveLanded(err error) bool {
	if _, unconfirmed := errors.AsType[unconfirmedError](err); unconfirmed {
		return true
	}
	if err == nil || errors.Is(err, errUnsendable) {
		return false
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok && (failure.Op == "dial" || failure.Op == "proxyconnect") {
		return false
	}
	status, _ := statusAndCode(err)
	return status == 0 || status >= http.StatusInternalServerError
}

// malformed reports whether the reply itself was at fault, so that another may still get through.
func malformed(err error) bool {
	status, _ := statusAndCode(err)
	return errors.Is(err, errUnsendable) ||
		status == http.StatusRequestEntityTooLarge ||
		status == http.StatusBadRequest && !answeredAlready(err) && !final(err)
}

func answeredAlready(err error) bool {
	_, code := statusAndCode(err)
	return code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}

// expired reports whether it is too late to say anything in answer to the interaction.
func expired(err error) bool {
	_, code := statusAndCode(err)
	return code == discordgo.ErrCodeUnknownInteraction || code == codeInvalidWebhookToken
}

// final reports whether nothing more can be said in answer to the interaction.
func final(err error) bool {
	_, code := statusAndCode(err)
	return expired(err) || code == codeThreadLocked
}

// unreachable reports whether a way to a message is closed for good.
func unreachable(err error) bool {
	switch status, code := statusAndCode(err); code {
	case discordgo.ErrCodeUnknownMessage,
		discordgo.ErrCodeUnknownChannel,
		codeInvalidWebhookToken,
		discordgo.ErrCodePerformedOperationOnArchivedThread:
		return true
	default:
		// Discord itself gives a code with each refusal, such as a missing permission or a locked thread.
		return status == http.StatusForbidden && code != 0
	}
}
