package bot

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot/internal/gateway"
	"github.com/pokebot/pokebot/commands"
)

const (
	maxAttempts = 4
	maxWait     = 10 * time.Second
)

// answerInline sends the first response as the answer to Discord's own HTTP request.
func (s *sender) answerInline(payload response, files []commands.File) error {
	contentType, body, err := requestBody(payload, files)
	if err == nil {
		s.posted.settle(httpAnswer{status: http.StatusOK, contentType: contentType, body: body})
	}
	return err
}

// respond sends the first response by the callback.
func (s *sender) respond(ctx context.Context, payload response, files []commands.File) error {
	err := s.call(ctx, http.MethodPost, discordgo.EndpointInteractionResponse(s.interaction.ID, s.interaction.Token), payload, files)
	if err != nil {
		return err
	}
	if s.overdue {
		s.bot.api.clock.confirmInTime(s.interaction.ID)
	}
	if s.posted != nil {
		s.posted.settle(httpAnswer{status: http.StatusAccepted})
	}
	return nil
}

func (s *sender) originalEndpoint() string {
	return discordgo.EndpointInteractionResponseActions(s.interaction.AppID, s.interaction.Token)
}

func (s *sender) followUpEndpoint() string {
	return discordgo.EndpointFollowupMessage(s.interaction.AppID, s.interaction.Token)
}

// call makes a request, and repeats it a few times while the fault is Discord's or the network's.
func (s *sender) call(ctx context.Context, method, endpoint string, payload any, files []commands.File) error {
	contentType, body, err := requestBody(payload, files)
	if err != nil {
		return fmt.Errorf("%w: %w", errUnsendable, err)
	}
	uncertain := false
	for attempt := 1; ; attempt++ {
		bucket := s.session.Ratelimiter.LockBucket(endpoint)
		_, err := s.session.RequestWithLockedBucket(method, endpoint, contentType, body, bucket, 0, discordgo.WithContext(ctx))
		if uncertain && answeredAlready(err) && s.unconfirmed == unanswered { // An earlier attempt got through after all.
			return nil
		}
		uncertain = uncertain || mayHaveLanded(err)
		again, wait := transient(err)
		if _, code := statusAndCode(err); code == discordgo.ErrCodeUnknownWebhook {
			// For a moment after the first response, Discord may not know the token yet.
			again, wait = true, 125*time.Millisecond<<attempt
		}
		if endpoint == s.followUpEndpoint() && mayHaveLanded(err) {
			again = false // Unlike a response or an edit, it would then be there twice.
		}
		if !again || attempt == maxAttempts || wait > maxWait {
			return err
		}
		s.bot.observe("retried")
		s.session = s.bot.api.session() // The old one would add its own wait, which has no bound.
		gateway.Sleep(ctx, max(wait, 50*time.Millisecond<<attempt))
	}
}
