package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

var _ commands.Messenger = (*Bot)(nil)

// Edit replaces a message, whole, and pings nobody. The reply's Kind, Private, Ping and FollowUps are ignored.
// The error wraps [commands.ErrUnreachable] if that way to the message is closed for good.
func (b *Bot) Edit(ctx context.Context, to commands.Address, reply commands.Reply) error {
	if to.Token == "" && (to.Channel == "" || to.Message == "") {
		return fmt.Errorf("%w: its address needs a token, or a channel and an id", commands.ErrUnreachable)
	}
	reply.Kind = commands.ReplyUpdate
	reply.Ping = nil
	_, err := b.deliver(ctx, http.MethodPatch, to, reply)
	return b.messengerError(ctx, err, to.Token)
}

// Post sends a new message, and returns its id. The reply's Kind and FollowUps are ignored. The error
// wraps [commands.ErrUnreachable] if the token is dead, or the bot may not write in the channel. After
// another error the message may have been posted all the same, so only a post with a nonce is safe to repeat.
func (b *Bot) Post(ctx context.Context, to commands.Address, reply commands.Reply) (message string, err error) {
	if to.Token == "" && (to.Channel == "" || reply.Private) {
		return "", fmt.Errorf("%w: its address needs a token or, if it is public, a channel", commands.ErrUnreachable)
	}
	if utf8.RuneCountInString(to.Nonce) > maxNonce {
		return "", fmt.Errorf("%w: its nonce has more than %d characters", errUnsendable, maxNonce)
	}
	reply.Kind = commands.ReplyMessage
	answer, err := b.deliver(ctx, http.MethodPost, to, reply)
	return messageID(answer), b.messengerError(ctx, err, to.Token)
}

// deliver sends a message that no interaction is waiting for, and returns Discord's answer.
func (b *Bot) deliver(ctx context.Context, method string, to commands.Address, reply commands.Reply) ([]byte, error) {
	reply, changed := enforceLimits(reply)
	if len(changed) > 0 {
		b.logger.Warn("cut a message to fit Discord's limits", "parts", changed)
	}
	encoded, err := encode(reply)
	if err != nil {
		return nil, err
	}
	payload := encoded.Data.(message)
	if method == http.MethodPost && to.Token == "" && to.Nonce != "" { // A follow-up takes none.
		payload.Nonce, payload.EnforceNonce = to.Nonce, true
	}
	repeatable := method == http.MethodPatch || payload.EnforceNonce
	contentType, body, err := requestBody(payload, reply.Files)
	if err != nil {
		return nil, err
	}
	endpoint, err := b.endpoint(ctx, method, to)
	if err != nil {
		return nil, err
	}

	leave, err := b.throttle.enter(ctx, to)
	if err != nil {
		return nil, err
	}
	defer leave()
	for attempt := 1; ; attempt++ {
		if err := b.throttle.wait(ctx, to); err != nil {
			return nil, err
		}
		answer, rest, err := b.api.request(ctx, b.sessionFor(to), method, endpoint, contentType, body)
		b.throttle.pause(throttleKey(to), rest)
		again, wait := retryWait(err, attempt)
		if !again || ctx.Err() != nil {
			return answer, err
		}
		b.throttle.pauseAfter(err, to, wait)
		if !repeatable && mayHaveLanded(err) || attempt == maxAttempts || wait > maxWait {
			return nil, err
		}
		b.observe("retried")
	}
}

func (b *Bot) sessionFor(to commands.Address) *discordgo.Session {
	if to.Token == "" {
		return b.api.botSession()
	}
	return b.api.session()
}

func (b *Bot) endpoint(ctx context.Context, method string, to commands.Address) (string, error) {
	if to.Token == "" && method == http.MethodPost {
		return discordgo.EndpointChannelMessages(to.Channel), nil
	}
	if to.Token == "" {
		return discordgo.EndpointChannelMessage(to.Channel, to.Message), nil
	}
	appID, err := b.applicationID(ctx)
	if err != nil {
		return "", err
	}
	if method == http.MethodPost {
		return discordgo.EndpointFollowupMessage(appID, to.Token), nil
	}
	return discordgo.EndpointWebhookMessage(appID, to.Token, cmp.Or(to.Message, "@original")), nil
}

// applicationID asks Discord only if Run has not yet.
func (b *Bot) applicationID(ctx context.Context) (string, error) {
	if id := b.appID.Load(); id != nil {
		return *id, nil
	}
	app, err := b.api.application(ctx)
	if err == nil {
		b.appID.Store(&app.ID)
	}
	return app.ID, err
}

// messengerError keeps only the words of an error, since its values hold the request and so the tokens.
func (b *Bot) messengerError(ctx context.Context, err error, token string) error {
	switch {
	case err == nil:
		return nil
	case unreachable(err):
		return fmt.Errorf("%w: %s", commands.ErrUnreachable, b.scrub(err, token))
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		return errors.New(b.scrub(withoutURL(err), token))
	}
}

// scrub words a cause without the bot's token or an interaction's, which may be empty.
func (b *Bot) scrub(cause any, token string) string {
	text := b.api.scrub(fmt.Sprint(cause))
	if token == "" {
		return text
	}
	return strings.ReplaceAll(text, token, "[interaction token]")
}
