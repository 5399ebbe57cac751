package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot/internal/gateway"
	"github.com/pokebot/pokebot/commands"
)

const (
	apology = "Sorry, something went wrong on my side. Please try again in a moment."

	maxAttempts = 4
	maxWait     = 10 * time.Second
)

var errUnsendable = errors.New("the reply cannot be sent")

// malformed reports whether the reply itself was at fault, so that another may still get through.
// After any other failure the interaction is dead or its state unknown.
func malformed(err error) bool {
	status, _ := statusAndCode(err)
	return errors.Is(err, errUnsendable) || status == http.StatusRequestEntityTooLarge || status == http.StatusBadRequest && !answeredAlready(err)
}

func answeredAlready(err error) bool {
	_, code := statusAndCode(err)
	return code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}

// stage is how far the answer to an interaction has got.
type stage uint8

const (
	unanswered stage = iota
	// thinking shows a private placeholder, and holding leaves the acted-on message as it is.
	thinking
	holding
	answered
)

// sender is the one way out for all that is said in answer to an interaction.
type sender struct {
	bot         *Bot
	session     *discordgo.Session
	interaction *discordgo.Interaction
	// inline, if set, takes a response as the answer to Discord's own HTTP request.
	inline func(contentType string, body []byte)
	stage  stage
}

// sendAll sends a reply and then its follow-ups, stopping at the first failure.
func (s *sender) sendAll(ctx context.Context, reply commands.Reply) error {
	if err := s.send(ctx, reply); err != nil {
		return err
	}
	for _, followUp := range reply.FollowUps {
		if err := s.sendAll(ctx, followUp); err != nil {
			return err
		}
	}
	return nil
}

// tell says one thing in private. Autocomplete has nowhere to show it.
func (s *sender) tell(ctx context.Context, text string) error {
	switch {
	case s.interaction.Type != discordgo.InteractionApplicationCommandAutocomplete:
		return s.send(ctx, commands.Reply{Private: true, Content: text})
	case s.stage == answered:
		return nil
	default:
		return s.send(ctx, commands.Reply{Kind: commands.ReplyChoices})
	}
}

// deferReply buys time. It shows nothing in public, since the reply may turn out to be private.
func (s *sender) deferReply(ctx context.Context) error {
	deferral, next := response{Type: discordgo.InteractionResponseDeferredMessageUpdate}, holding
	if s.interaction.Message == nil {
		deferral.Type, next = discordgo.InteractionResponseDeferredChannelMessageWithSource, thinking
		deferral.Data = map[string]any{"flags": discordgo.MessageFlagsEphemeral}
	}
	err := s.respond(ctx, deferral, nil)
	if err == nil {
		s.stage = next
	}
	return err
}

// send sends one reply, by whichever call the stage allows.
func (s *sender) send(ctx context.Context, reply commands.Reply) error {
	if reply.Kind == commands.ReplyForm && (s.stage == thinking || s.stage == holding) {
		return s.tell(ctx, "I was too slow to open that form. Please try again.")
	}
	if !s.allows(reply.Kind) {
		return fmt.Errorf("%w: kind %d does not suit this interaction of type %d", errUnsendable, reply.Kind, s.interaction.Type)
	}
	alone := len(reply.FollowUps) == 0
	reply, changed := enforceLimits(reply)
	if len(changed) > 0 {
		s.bot.logger.Warn("cut a reply to fit Discord's limits", "interaction", s.interaction.ID, "parts", changed)
	}
	encoded, err := encode(reply)
	if err != nil {
		return err
	}
	followUp := s.followUpEndpoint()
	original := discordgo.EndpointInteractionResponseActions(s.interaction.AppID, s.interaction.Token)

	switch {
	case s.stage == unanswered && s.inline != nil && alone: // A follow-up could overtake it.
		err = s.answerInline(encoded, reply.Files)
	case s.stage == unanswered:
		err = s.respond(ctx, encoded, reply.Files)
	case s.stage == thinking && reply.Private, reply.Kind == commands.ReplyUpdate:
		edit := encoded.Data.(message)
		edit.Flags = 0 // An edit cannot say who sees the message.
		err = s.call(ctx, http.MethodPatch, original, edit, reply.Files)
	case s.stage == thinking:
		// The first follow-up would take the placeholder's place, and so be private, unless that is filled first.
		if err = s.tell(ctx, "Done."); err == nil {
			err = s.call(ctx, http.MethodPost, followUp, encoded.Data, reply.Files)
		}
	default:
		err = s.call(ctx, http.MethodPost, followUp, encoded.Data, reply.Files)
	}
	if err == nil {
		s.stage = answered
	}
	return err
}

func (s *sender) allows(kind commands.ReplyKind) bool {
	switch {
	case s.interaction.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return kind == commands.ReplyChoices && s.stage == unanswered
	case kind == commands.ReplyUpdate:
		return s.interaction.Message != nil && s.stage != answered
	case kind == commands.ReplyForm:
		return s.interaction.Type != discordgo.InteractionModalSubmit && s.stage == unanswered
	default:
		return kind == commands.ReplyMessage
	}
}

func (s *sender) answerInline(payload response, files []commands.File) error {
	contentType, body, err := requestBody(payload, files)
	if err == nil {
		s.inline(contentType, body)
	}
	return err
}

func (s *sender) respond(ctx context.Context, payload response, files []commands.File) error {
	return s.call(ctx, http.MethodPost, discordgo.EndpointInteractionResponse(s.interaction.ID, s.interaction.Token), payload, files)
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
	for attempt := 1; ; attempt++ {
		bucket := s.session.Ratelimiter.LockBucket(endpoint)
		_, err := s.session.RequestWithLockedBucket(method, endpoint, contentType, body, bucket, 0, discordgo.WithContext(ctx))
		if attempt > 1 && answeredAlready(err) { // An earlier attempt got through after all.
			return nil
		}
		again, wait := transient(err)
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
