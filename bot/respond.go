package bot

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/envelope"
)

// answer takes an interaction through the handler to its reply, however it arrived.
func (b *Bot) answer(ctx context.Context, payload []byte, inline func(contentType string, body []byte)) {
	in, err := decode(payload)
	interaction := in.Interaction
	if err != nil || !complete(interaction) {
		b.logger.Warn("ignored an interaction that could not be decoded")
		return
	}
	ctx = envelope.NewContext(ctx, envelope.Envelope{ParentChannel: in.parentChannel, CommandIDs: b.commandIDs()})
	s := &sender{bot: b, session: b.api.session(), interaction: interaction, inline: inline}
	defer func() {
		if cause := recover(); cause != nil {
			s.report("panic while answering", cause, "stack", string(debug.Stack()))
			s.apologise(ctx)
		}
	}()

	admission, leave := b.limiter.admit(interaction.ID, userOf(interaction).ID, time.Now())
	defer leave()
	switch admission {
	case admitted:
		err = s.sendAll(ctx, b.handleInTime(ctx, s))
	case tooFast:
		b.observe("slowed")
		err = s.tell(ctx, "Slow down a little, then try again.")
	case tooBusy:
		b.observe("busy")
		err = s.tell(ctx, "I am very busy just now. Try again in a few seconds.")
	case ignored:
		b.observe("ignored")
	}
	if err != nil && !answeredAlready(err) { // Which is how a redelivery ends.
		b.observe("failed")
		if s.report("could not send a reply", err); malformed(err) {
			s.apologise(ctx)
		}
	}
}

// handleInTime defers the interaction if the handler is slow.
func (b *Bot) handleInTime(ctx context.Context, s *sender) commands.Reply {
	if s.interaction.Type != discordgo.InteractionApplicationCommandAutocomplete {
		deferred := make(chan struct{})
		timer := time.AfterFunc(b.deferAfter, func() {
			defer close(deferred)
			b.observe("deferred")
			if err := s.deferReply(ctx); err != nil {
				s.report("could not defer a reply", err)
			}
		})
		defer func() {
			if !timer.Stop() {
				<-deferred
			}
		}()
	}
	return b.cfg.Handle(ctx, s.interaction)
}

func (s *sender) report(message string, cause any, details ...any) {
	text := strings.ReplaceAll(s.bot.api.scrub(fmt.Sprint(cause)), s.interaction.Token, "[interaction token]")
	s.bot.logger.Error(message, append([]any{"interaction", s.interaction.ID, "error", text}, details...)...)
}

func (s *sender) apologise(ctx context.Context) {
	if err := s.tell(ctx, apology); err != nil {
		s.report("could not send an apology", err)
	}
}

// complete reports whether an interaction has all that answering it takes.
func complete(i *discordgo.Interaction) bool {
	return i.ID != "" && i.Token != "" && i.Data != nil && userOf(i) != nil
}

func userOf(i *discordgo.Interaction) *discordgo.User {
	if i.Member != nil && i.Member.User != nil {
		return i.Member.User
	}
	return i.User
}
