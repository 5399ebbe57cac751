package bot

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// maxFirstUpload is the most bytes of files that go with a first response. More may not arrive in time.
const maxFirstUpload = 64_000

// stage is how far the answer to an interaction has got.
type stage uint8

const (
	unanswered stage = iota
	// thinking shows a private placeholder, and holding leaves the acted-on message as it is.
	thinking
	holding
	// thinkingAloud shows a public placeholder, for a reply that is known to be public. If that reply
	// is lost, only the bot's notice of the loss can take its place.
	thinkingAloud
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
	// closedBy is the refusal after which no request is any use, or nil.
	closedBy error
	// privateText is the content of the original response, if that is private. Only then may a notice join it.
	privateText *string

	// onSent is the handler's reply's, until it has been called. The receipts are those of the reply and its follow-ups.
	onSent   func([]commands.Receipt)
	receipts []commands.Receipt
}

// reply sends the handler's reply, and keeps the receipts.
func (s *sender) reply(ctx context.Context, reply commands.Reply) error {
	s.onSent = reply.OnSent
	s.receipts = make([]commands.Receipt, 1+len(reply.FollowUps))
	return s.sendAll(ctx, reply, s.receipts)
}

// watched reports whether the handler waits for the receipts.
func (s *sender) watched() bool { return s.onSent != nil }

// handOverReceipts does so once. Discord's HTTP request is answered first.
func (s *sender) handOverReceipts() {
	if s.posted != nil {
		s.posted.close()
	}
	if !s.watched() {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			s.report("panic while reading receipts", cause, "stack", string(debug.Stack()))
		}
	}()
	onSent := s.onSent
	s.onSent = nil
	onSent(s.receipts)
}

// sendAll sends a reply and then its follow-ups, and fills in a receipt for each. It stops at a
// message that did not arrive, and goes on past one that may have.
func (s *sender) sendAll(ctx context.Context, reply commands.Reply, receipts []commands.Receipt) (err error) {
	receipts[0], err = s.send(ctx, reply)
	for i, followUp := range reply.FollowUps {
		if err != nil && (s.stage != answered || !mayHaveLanded(err)) {
			break
		}
		nested := make([]commands.Receipt, 1+len(followUp.FollowUps))
		if next := s.sendAll(ctx, followUp, nested); next != nil {
			err = next
		}
		receipts[1+i] = nested[0]
	}
	return err
}

// tell says one thing in private. Autocomplete has nowhere to show it.
func (s *sender) tell(ctx context.Context, text string) error {
	reply := commands.Reply{Private: true, Content: text}
	if s.interaction.Type == discordgo.InteractionApplicationCommandAutocomplete {
		if s.stage == answered {
			return nil
		}
		reply = commands.Reply{Kind: commands.ReplyChoices}
	}
	_, err := s.send(ctx, reply)
	return err
}

// deferReply buys time. It shows nothing in public, since the reply may turn out to be private.
func (s *sender) deferReply(ctx context.Context) error {
	deferral, next := response{Type: discordgo.InteractionResponseDeferredMessageUpdate}, holding
	if s.interaction.Message == nil {
		deferral.Type, next = discordgo.InteractionResponseDeferredChannelMessageWithSource, thinking
		deferral.Data = map[string]any{"flags": discordgo.MessageFlagsEphemeral}
	}
	_, err := s.respond(ctx, deferral, nil)
	if err == nil {
		s.stage = next
	} else if mayHaveLanded(err) {
		s.unconfirmed = next
	}
	return err
}

// deferUpload buys time for a reply's files. Unlike deferReply, it knows who is to see them.
func (s *sender) deferUpload(ctx context.Context, reply commands.Reply) (err error) {
	deferral, next := response{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}, thinkingAloud
	switch {
	case reply.Kind == commands.ReplyUpdate:
		deferral.Type, next = discordgo.InteractionResponseDeferredMessageUpdate, holding
	case reply.Private:
		deferral.Data, next = map[string]any{"flags": discordgo.MessageFlagsEphemeral}, thinking
	case len(reply.Ping) > 0 && !blank(reply.Content): // An edit notifies nobody, so the words go first.
		if deferral, err = encode(commands.Reply{Content: reply.Content, Ping: reply.Ping}); err != nil {
			return err
		}
	}
	_, err = s.respond(ctx, deferral, nil)
	if answeredAlready(err) && s.unconfirmed != unanswered {
		next, err = s.unconfirmed, nil
	}
	if err == nil {
		s.stage = next
	}
	return err
}

func uploadSize(files []commands.File) (size int) {
	for _, file := range files {
		size += len(file.Data)
	}
	return size
}

// send sends one reply, by whichever call the stage allows.
func (s *sender) send(ctx context.Context, reply commands.Reply) (commands.Receipt, error) {
	if reply.Kind == commands.ReplyForm && (s.stage == thinking || s.stage == holding) {
		return commands.Receipt{}, s.tell(ctx, "I was too slow to open that form. Please try again.")
	}
	if !s.allows(reply.Kind) {
		return commands.Receipt{}, fmt.Errorf("%w: kind %d does not suit this interaction of type %d", errUnsendable, reply.Kind, s.interaction.Type)
	}
	hasFollowUps := len(reply.FollowUps) > 0
	reply, changed := enforceLimits(reply)
	if len(changed) > 0 {
		s.bot.logger.Warn("cut a reply to fit Discord's limits", "interaction", s.interaction.ID, "parts", changed)
	}
	encoded, err := encode(reply)
	if err != nil {
		return commands.Receipt{}, err
	}
	if s.stage == unanswered && uploadSize(reply.Files) > maxFirstUpload {
		if err := s.deferUpload(ctx, reply); err != nil {
			return commands.Receipt{}, err
		}
	}

	receipt := commands.Receipt{Sent: true, Original: true, Private: reply.Private}
	switch {
	case !hasFollowUps && s.mayAnswerInline():
		err = s.answerInline(encoded, reply.Files)
	case s.stage == unanswered:
		receipt.Message, err = s.respond(ctx, encoded, reply.Files)
		if answeredAlready(err) && s.unconfirmed != unanswered {
			s.stage = s.unconfirmed
			return s.send(ctx, reply)
		}
	case reply.Kind == commands.ReplyAck: // The deferral has said as much.
	case s.stage == thinking && reply.Private, s.stage == thinkingAloud && !reply.Private, reply.Kind == commands.ReplyUpdate:
		edit := encoded.Data.(message)
		edit.Flags = 0 // An edit cannot say who sees the message.
		receipt.Message, err = s.editOriginal(ctx, edit, reply.Files)
	default:
		receipt.Original = false
		receipt.Message, err = s.sendNewMessage(ctx, encoded.Data, reply.Files)
	}
	if err != nil {
		return commands.Receipt{}, err
	}
	if reply.Kind == commands.ReplyUpdate || reply.Kind == commands.ReplyAck {
		receipt.Message = s.interaction.Message.ID
		receipt.Private = s.interaction.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}
	if s.isPrivateOriginal(reply) {
		s.privateText = &reply.Content
	}
	s.stage = answered
	return receipt, nil
}

// sendNewMessage sends a follow-up. A private placeholder is filled first, or the follow-up would take its place and be private.
func (s *sender) sendNewMessage(ctx context.Context, data any, files []commands.File) (id string, err error) {
	if s.stage == thinking {
		if err := s.tell(ctx, "Done."); err != nil {
			return "", err
		}
	}
	return s.followUp(ctx, data, files)
}

// mayAnswerInline reports whether a reply can go in the answer to Discord's HTTP request. Nothing confirms
// such a response, so a follow-up or an edit could overtake it, and its id and lateness stay unknown.
func (s *sender) mayAnswerInline() bool {
	isFirst := s.stage == unanswered && s.unconfirmed == unanswered
	return s.posted != nil && isFirst && !s.overdue && !s.watched()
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
	case kind == commands.ReplyUpdate, kind == commands.ReplyAck:
		return s.interaction.Message != nil && s.stage != answered
	case kind == commands.ReplyForm:
		return s.interaction.Type != discordgo.InteractionModalSubmit && s.stage == unanswered
	default:
		return kind == commands.ReplyMessage
	}
}
