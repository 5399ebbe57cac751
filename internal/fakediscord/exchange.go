package fakediscord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Exchange is one interaction and the bot's answer. Its fields are those of the first response.
type Exchange struct {
	ID, Token string

	Type discordgo.InteractionResponseType
	// Message is the message that was posted or updated, as this response left it.
	Message *Message
	Form    *Form
	Choices []*discordgo.ApplicationCommandOptionChoice

	server   *Server
	member   Member
	kind     discordgo.InteractionType
	origin   *Message // the message that was acted on, if any, until the first response
	event    json.RawMessage
	began    time.Time
	answered chan struct{}

	mu                 sync.Mutex
	rejections         []error
	followUps          []*Message
	followUpRejections []error
	late               []*Message    // what was edited or posted after a deferral
	posted             chan struct{} // closed and replaced at each follow-up or edit, to wake all who wait
}

// Updated reports whether the answer replaced the message that was acted on.
func (e *Exchange) Updated() bool { return e.Type == discordgo.InteractionResponseUpdateMessage }

// Deferred reports whether the first response only bought time.
func (e *Exchange) Deferred() bool {
	return e.Type == discordgo.InteractionResponseDeferredChannelMessageWithSource ||
		e.Type == discordgo.InteractionResponseDeferredMessageUpdate
}

// AwaitLate waits for the first wanted message that follows a deferral, as an edit of the original or as a follow-up.
func (e *Exchange) AwaitLate(ctx context.Context, wanted func(*Message) bool) (*Message, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		e.mu.Lock()
		late, posted := e.late, e.posted
		e.mu.Unlock()
		if i := slices.IndexFunc(late, wanted); i >= 0 {
			return late[i], nil
		}
		select {
		case <-posted:
		case <-ctx.Done():
			return nil, errors.New("no reply followed the deferral")
		}
	}
}

// sent notes a message that the token has posted or edited. The caller holds the lock.
func (e *Exchange) sent(message *Message) {
	if e.Deferred() {
		e.late = append(e.late, message)
	}
	close(e.posted)
	e.posted = make(chan struct{})
}

// FollowUps waits until there are at least n follow-ups, and returns all so far. It fails if too
// few come, or if one had to be refused.
func (e *Exchange) FollowUps(n int) ([]*Message, error) {
	timeout := time.After(patience)
	for {
		e.mu.Lock()
		messages, refused, posted := slices.Clone(e.followUps), errors.Join(e.followUpRejections...), e.posted
		e.mu.Unlock()
		if len(messages) >= n {
			return messages, refused
		}
		select {
		case <-posted:
		case <-timeout:
			return messages, errors.Join(fmt.Errorf("%d follow-ups came, not %d", len(messages), n), refused)
		}
	}
}

// Redeliver sends the interaction again, as the gateway may after a resume.
func (e *Exchange) Redeliver() error { return e.server.Dispatch("INTERACTION_CREATE", e.event) }

// Payload is the interaction's JSON, for a test to deliver in its own way.
func (e *Exchange) Payload() ([]byte, error) { return slices.Clone(e.event), nil }

// Release makes the server forget the interaction, whose token then stops working. Its messages
// last for as long as the caller holds them. Only a long run needs to call it.
func (e *Exchange) Release() { e.server.exchanges.Delete(e.Token) }

// Wait waits for the first response, which only a [Member.Missed] action has not done already.
// It fails if there was no answer in time, or if one had to be refused on the way.
func (e *Exchange) Wait() error {
	select {
	case <-e.answered:
	case <-time.After(e.server.config.Deadline):
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.Type == 0 {
		return errors.Join(errors.New("the application did not respond"), errors.Join(e.rejections...))
	}
	return errors.Join(e.rejections...)
}

func (s *Server) exchange(token string) *Exchange {
	found, _ := s.exchanges.Load(token)
	e, _ := found.(*Exchange)
	return e
}

var errUnknownInteraction = refuse(http.StatusNotFound, 10062, "Unknown interaction")

func (s *Server) callback(r *request) (any, error) {
	e := s.exchange(r.PathValue("interaction_token"))
	if e == nil || e.ID != r.PathValue("interaction_id") {
		return nil, errUnknownInteraction
	}
	return e.takeResponse(r)
}

func (e *Exchange) takeResponse(r *request) (any, error) {
	s := e.server
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case e.Type != 0:
		return nil, refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case s.Now().Sub(e.began) > s.config.Deadline:
		return nil, errUnknownInteraction
	}
	if err := e.respond(r); err != nil {
		e.rejections = append(e.rejections, fmt.Errorf("a response was refused: %w", err))
		return nil, err
	}
	e.origin = nil // In a long run the old versions would be much of the heap.
	s.accept(r)
	close(e.answered)
	if !r.wantsResponse() {
		return nil, nil
	}
	return e.outcome(), nil
}

func (r *request) wantsResponse() bool { return r.URL.Query().Get("with_response") == "true" }

// outcome describes the first response, to a callback that asks for it.
func (e *Exchange) outcome() object {
	interaction := object{"id": e.ID, "type": e.kind}
	resource := object{"type": e.Type}
	if e.Message != nil {
		interaction["response_message_id"] = e.Message.ID
		interaction["response_message_ephemeral"] = e.Message.Private
	}
	if e.Type == discordgo.InteractionResponseChannelMessageWithSource || e.Updated() {
		resource["message"] = e.Message.wire()
	}
	return object{"interaction": interaction, "resource": resource}
}

func (e *Exchange) allows(response discordgo.InteractionResponseType) bool {
	completing := e.kind == discordgo.InteractionApplicationCommandAutocomplete
	switch response {
	case discordgo.InteractionResponseChannelMessageWithSource, discordgo.InteractionResponseDeferredChannelMessageWithSource:
		return !completing
	case discordgo.InteractionResponseUpdateMessage, discordgo.InteractionResponseDeferredMessageUpdate:
		return e.origin != nil
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		return completing
	case discordgo.InteractionResponseModal:
		return !completing && e.kind != discordgo.InteractionModalSubmit
	default:
		return false
	}
}

// maxFirstUpload is the size of files beyond which a first response has been reported to fail.
const maxFirstUpload = 150_000

func (e *Exchange) respond(r *request) error {
	size := 0
	for _, upload := range r.uploads {
		size += len(upload.Data)
	}
	if size > maxFirstUpload {
		return fmt.Errorf("files: %d bytes are too many for a first response; defer it", size)
	}
	skimming := e.server.skimming.Load() && !r.wantsResponse()
	if skimming && bytes.HasPrefix(r.json, []byte(`{"type":4,`)) && bytes.Contains(r.json, []byte(`"embeds":[{`)) {
		e.Type, e.Message = discordgo.InteractionResponseChannelMessageWithSource, &Message{Embeds: []*discordgo.MessageEmbed{{}}}
		return nil
	}
	var response callback
	err := json.Unmarshal(r.json, &response)
	if err != nil {
		return err
	}
	if !e.allows(response.Type) {
		return fmt.Errorf("type: %d cannot answer this interaction of type %d", response.Type, e.kind)
	}
	var (
		message *Message
		form    *Form
		choices []*discordgo.ApplicationCommandOptionChoice
	)
	switch response.Type {
	case discordgo.InteractionResponseChannelMessageWithSource:
		message, err = e.post(response.data(), r.uploads)
	case discordgo.InteractionResponseDeferredChannelMessageWithSource:
		message, err = e.postPlaceholder(response.data())
	case discordgo.InteractionResponseDeferredMessageUpdate:
		message = e.origin
	case discordgo.InteractionResponseUpdateMessage:
		message, err = e.server.edit(e.origin, response.data(), r)
	case discordgo.InteractionResponseModal:
		if form, err = parseForm(response.data(), e.server.config.FormRows); err == nil {
			form.origin = e.origin
		}
	default:
		choices, err = parseChoices(response.data())
	}
	if err == nil {
		e.Type, e.Message, e.Form, e.Choices = response.Type, message, form, choices
	}
	return err
}

func (e *Exchange) draft() Message {
	return Message{GuildID: e.member.GuildID, ChannelID: e.member.ChannelID, viewerID: e.member.ID}
}

func (e *Exchange) post(data []byte, uploads []File) (*Message, error) {
	message, err := e.server.revise(e.draft(), data, uploads)
	if err == nil {
		e.server.publish(message)
	}
	return message, err
}

// postPlaceholder posts the empty "thinking" message of a deferral, which settles its privacy.
func (e *Exchange) postPlaceholder(data []byte) (*Message, error) {
	var deferral messageData
	if err := json.Unmarshal(data, &deferral); err != nil {
		return nil, err
	}
	message := e.draft()
	message.ID, message.Private = e.server.newID(), deferral.Flags&discordgo.MessageFlagsEphemeral != 0
	e.server.publish(&message)
	return &message, nil
}

// webhook serves the calls that an interaction's token allows once it has been answered.
func (s *Server) webhook(serve func(*Exchange, *request) (any, error)) endpoint {
	return func(r *request) (any, error) {
		unknown := refuse(http.StatusNotFound, 10015, "Unknown Webhook")
		e := s.exchange(r.PathValue("webhook_token"))
		if e == nil || r.PathValue("webhook_id") != AppID {
			return nil, unknown
		}
		e.mu.Lock()
		defer e.mu.Unlock()
		switch {
		case e.Type == 0 || e.kind == discordgo.InteractionApplicationCommandAutocomplete:
			return nil, unknown
		case s.Now().Sub(e.began) > s.config.TokenLife:
			return nil, refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		case r.Method != http.MethodGet && s.channel(e.member.ChannelID).locked:
			return nil, errThreadLocked
		}
		return serve(e, r)
	}
}

func (e *Exchange) followUp(r *request) (any, error) {
	message, err := e.post(r.json, r.uploads)
	if err != nil {
		e.followUpRejections = append(e.followUpRejections, fmt.Errorf("a follow-up was refused: %w", err))
		return nil, err
	}
	e.server.accept(r)
	e.followUps = append(e.followUps, message)
	e.sent(message)
	return message.wire(), nil
}
