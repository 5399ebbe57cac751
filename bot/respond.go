package bot

import (
	"context"
	"net/http/httptrace"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

const apology = "Sorry, something went wrong on my side. Please try again in a moment."

// answer takes an interaction through the handler to its reply. posted is nil if it came by the gateway.
func (b *Bot) answer(ctx context.Context, payload []byte, queued *ticket, posted *postedInteraction) {
	defer queued.leave()
	in, ok := decode(payload)
	if !ok {
		b.logger.Warn("ignored an interaction that could not be decoded")
		return
	}
	timeLeft := b.deferAfter - b.api.clock.observeInteraction(in.ID)
	s := &sender{bot: b, session: b.api.session(), interaction: in.Interaction, posted: posted}
	s.overdue = timeLeft <= 0 || posted != nil && posted.stale
	defer s.handOverReceipts()
	defer func() {
		if cause := recover(); cause != nil {
			s.report("panic while answering", cause, "stack", string(debug.Stack()))
			s.apologise(ctx)
		}
	}()

	if in.Message != nil && !queued.taken() {
		b.backlog.insist(queued)
	}
	decision, leave := b.limiter.admit(in.ID, in.user().ID, !queued.taken(), time.Now())
	defer leave()
	if decision != admitted {
		queued.leave()
	}
	var err error
	switch {
	case decision == ignored:
		b.observe("ignored")
	case decision == tooFast:
		b.observe("slowed")
		err = s.tell(ctx, "Slow down a little, then try again.")
	case decision == tooBusy:
		b.observe("busy")
		s.missPress()
		err = s.tell(ctx, "I am very busy just now, so nothing has changed. Try again in a few seconds.")
	case in.unreadable != nil:
		b.logger.Warn("an interaction could not be decoded", "interaction", in.ID, "error", s.scrub(in.unreadable))
		s.missPress()
		err = s.tell(ctx, "I could not read that, so nothing has changed. Please run the command again.")
	default:
		err = b.handle(ctx, s, in.forHandler(b.commandIDs()), queued, timeLeft)
	}
	if err != nil {
		b.afterFailure(ctx, s, err)
	}
}

// handle runs the handler and sends its reply, deferring once timeLeft has passed.
func (b *Bot) handle(ctx context.Context, s *sender, in commands.Interaction, queued *ticket, timeLeft time.Duration) error {
	var reply commands.Reply
	switch {
	case s.interaction.Type == discordgo.InteractionApplicationCommandAutocomplete: // It cannot be deferred.
		reply = b.cfg.Handle(ctx, in)
	case s.overdue:
		// Nothing may happen that the member cannot be told of. Only Discord knows for sure whether it
		// is too late, so the handler runs only if Discord takes a deferral.
		if err := s.deferReply(ctx); err != nil {
			if !answeredAlready(err) {
				s.missPress()
			}
			return err
		}
		b.observe("deferred")
		reply = b.cfg.Handle(ctx, in)
	default:
		reply = b.handleInTime(ctx, s, in, timeLeft)
	}
	// The wait for a connection is the bot's own queue too.
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { queued.leave() }}
	return s.reply(httptrace.WithClientTrace(ctx, trace), reply)
}

// handleInTime defers the interaction if the handler is slow, and calls the handler off if that comes too late.
func (b *Bot) handleInTime(ctx context.Context, s *sender, in commands.Interaction, timeLeft time.Duration) commands.Reply {
	wanted, callOff := context.WithCancelCause(ctx) // Its parent never ends, so nothing leaks if it does not either.
	deferred := make(chan struct{})
	timer := time.AfterFunc(timeLeft, func() {
		defer close(deferred)
		b.observe("deferred")
		err := s.deferReply(ctx)
		if final(err) {
			callOff(commands.ErrTooLate)
			s.missPress()
		}
		if err != nil {
			s.report("could not defer a reply", err)
		}
	})
	defer func() {
		if !timer.Stop() {
			<-deferred
		}
	}()
	return b.cfg.Handle(wanted, in)
}

// afterFailure logs a reply that failed, and tells the member if there is still a way to.
func (b *Bot) afterFailure(ctx context.Context, s *sender, err error) {
	if answeredAlready(err) { // Which is how a redelivery ends.
		return
	}
	if s.overdue && s.stage == unanswered && expired(err) {
		b.observe("expired")
		b.logger.Warn("dropped an interaction that came too late to be answered", "interaction", s.interaction.ID)
		return
	}
	b.observe("failed")
	s.report("could not send a reply", err)
	switch {
	case malformed(err):
		s.apologise(ctx)
	case s.stage != unanswered && !final(err):
		if err := s.warnOfLoss(ctx, err); err != nil {
			s.report("could not tell the member of a lost message", err)
		}
	}
}

// missPress keeps the games' clocks from counting against a member whose press was not handled.
func (s *sender) missPress() {
	if s.interaction.Message != nil {
		s.bot.reception.miss(incoming{Interaction: s.interaction}.user().ID)
	}
}

func (s *sender) scrub(cause any) string { return s.bot.scrub(cause, s.interaction.Token) }

func (s *sender) report(message string, cause any, details ...any) {
	s.bot.logger.Error(message, append([]any{"interaction", s.interaction.ID, "error", s.scrub(cause)}, details...)...)
}

func (s *sender) apologise(ctx context.Context) {
	if err := s.tell(ctx, apology); err != nil {
		s.report("could not send an apology", err)
	}
}
