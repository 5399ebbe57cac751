package bot

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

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
	// posted is the HTTP request that brought the interaction. It is nil on the gateway.
	posted *postedInteraction
	// overdue is set if Discord may have stopped waiting already.
	overdue bool

	stage stage
	// unconfirmed is the stage that a deferral has led to, if it got through though its request failed.
	unconfirmed stage
	// privateText is the content of the original response, if that is private. Only then may a notice join it.
	privateText *string
}

// sendAll sends a reply and then its follow-ups. It stops at a message that did not arrive, and
// goes on past one that may have.
func (s *sender) sendAll(ctx context.Context, reply commands.Reply) error {
	err := s.send(ctx, reply)
	for _, followUp := range reply.FollowUps {
		if err != nil && (s.stage != answered || !mayHaveLanded(err)) {
			break
		}
		if next := s.sendAll(ctx, followUp); next != nil {
			err = next
		}
	}
	return err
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
	} else if mayHaveLanded(err) {
		s.unconfirmed = next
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

	switch {
	// A follow-up could overtake an inline response, and only the callback says whether one is too late.
	case s.stage == unanswered && s.posted != nil && alone && !s.overdue && s.unconfirmed == unanswered:
		err = s.answerInline(encoded, reply.Files)
	case s.stage == unanswered:
		err = s.respond(ctx, encoded, reply.Files)
		if answeredAlready(err) && s.unconfirmed != unanswered {
			s.stage = s.unconfirmed
			return s.send(ctx, reply)
		}
	case s.stage == thinking && reply.Private, reply.Kind == commands.ReplyUpdate:
		edit := encoded.Data.(message)
		edit.Flags = 0 // An edit cannot say who sees the message.
		err = s.call(ctx, http.MethodPatch, s.originalEndpoint(), edit, reply.Files)
	case s.stage == thinking:
		// The first follow-up would take the placeholder's place, and so be private, unless that is filled first.
		if err = s.tell(ctx, "Done."); err == nil {
			err = s.call(ctx, http.MethodPost, followUp, encoded.Data, reply.Files)
		}
	default:
		err = s.call(ctx, http.MethodPost, followUp, encoded.Data, reply.Files)
	}
	if err != nil {
		return err
	}
	if s.isPrivateOriginal(reply) {
		s.privateText = &reply.Content
	}
	s.stage = answered
	return nil
}

// isPrivateOriginal reports whether a reply sent at this stage is the original response, and is seen by the member alone.
func (s *sender) isPrivateOriginal(reply commands.Reply) bool {
	if reply.Kind == commands.ReplyUpdate {
		return s.interaction.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}
	return reply.Kind == commands.ReplyMessage && reply.Private && (s.stage == unanswered || s.stage == thinking)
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
