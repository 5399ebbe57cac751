package bot

import (
	"context"
	"encoding/json"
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

// respond sends the first response by the callback. For a reply that is watched it returns the id of a new message.
func (s *sender) respond(ctx context.Context, payload response, files []commands.File) (id string, err error) {
	endpoint := discordgo.EndpointInteractionResponse(s.interaction.ID, s.interaction.Token)
	wantsID := payload.Type == discordgo.InteractionResponseChannelMessageWithSource && s.watched()
	if wantsID {
		endpoint += "?with_response=true"
	}
	answer, err := s.call(ctx, http.MethodPost, endpoint, payload, files)
	if err != nil {
		return "", err
	}
	if s.overdue {
		s.bot.api.clock.confirmInTime(s.interaction.ID)
	}
	if s.posted != nil {
		s.posted.settle(httpAnswer{status: http.StatusAccepted})
	}
	if !wantsID {
		return "", nil
	}
	return s.originalID(ctx, answer), nil
}

// originalID reads a callback's answer. If that was lost on the way, it asks for the message.
func (s *sender) originalID(ctx context.Context, answer []byte) string {
	var callback struct {
		Interaction struct {
			MessageID string `json:"response_message_id"`
		} `json:"interaction"`
	}
	if json.Unmarshal(answer, &callback) == nil && callback.Interaction.MessageID != "" {
		return callback.Interaction.MessageID
	}
	original, _, err := s.bot.api.request(ctx, s.bot.api.session(), http.MethodGet, s.originalEndpoint(), "", nil)
	if err != nil {
		s.report("could not learn a message's id", err)
	}
	return messageID(original)
}

// messageID is empty unless Discord answered with a message.
func messageID(answer []byte) string {
	var message struct {
		ID string `json:"id"`
	}
	_ = json.Unmarshal(answer, &message)
	return message.ID
}

// editOriginal returns the id of the message that it edited.
func (s *sender) editOriginal(ctx context.Context, edit any, files []commands.File) (id string, err error) {
	answer, err := s.call(ctx, http.MethodPatch, s.originalEndpoint(), edit, files)
	return messageID(answer), err
}

// followUp returns the id of the message that it posted.
func (s *sender) followUp(ctx context.Context, message any, files []commands.File) (id string, err error) {
	answer, err := s.call(ctx, http.MethodPost, s.followUpEndpoint(), message, files)
	return messageID(answer), err
}

func (s *sender) originalEndpoint() string {
	return discordgo.EndpointInteractionResponseActions(s.interaction.AppID, s.interaction.Token)
}

func (s *sender) followUpEndpoint() string {
	return discordgo.EndpointFollowupMessage(s.interaction.AppID, s.interaction.Token)
}

// call makes a request, and repeats it a few times while the fault is Discord's or the network's.
func (s *sender) call(ctx context.Context, method, endpoint string, payload any, files []commands.File) ([]byte, error) {
	if s.closedBy != nil {
		return nil, s.closedBy
	}
	contentType, body, err := requestBody(payload, files)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnsendable, err)
	}
	uncertain := false
	for attempt := 1; ; attempt++ {
		answer, rest, err := s.bot.api.request(ctx, s.session, method, endpoint, contentType, body)
		if method == http.MethodPatch { // A game's next edit may use the same token.
			s.bot.throttle.pause(s.interaction.Token, rest)
		}
		if final(err) {
			s.closedBy = err
		}
		if uncertain && answeredAlready(err) && s.unconfirmed == unanswered { // An earlier attempt got through after all.
			return nil, nil
		}
		uncertain = uncertain || mayHaveLanded(err)
		again, wait := retryWait(err, attempt)
		if endpoint == s.followUpEndpoint() && mayHaveLanded(err) {
			again = false // Unlike a response or an edit, it would then be there twice.
		}
		if !again || attempt == maxAttempts || wait > maxWait {
			if uncertain && err != nil {
				err = unconfirmedError{err} // An earlier attempt may have got through, whatever the last one says.
			}
			return answer, err
		}
		s.bot.observe("retried")
		s.session = s.bot.api.session() // The old one would add its own wait, which has no bound.
		gateway.Sleep(ctx, wait)
	}
}
