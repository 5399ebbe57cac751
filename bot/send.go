package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

const apology = "Sorry, something went wrong on my side. Please try again in a moment."

var errUnsendable = errors.New("the reply cannot be sent")

// malformed reports whether the reply itself was at fault, so that another may still get through.
// After any other failure the interaction is dead or its state unknown.
func malformed(err error) bool {
	status, code := refusal(err)
	return errors.Is(err, errUnsendable) || status == http.StatusRequestEntityTooLarge ||
		status == http.StatusBadRequest && code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}

// sender is the one way out for all that is said in answer to an interaction.
type sender struct {
	session     *discordgo.Session
	interaction *discordgo.Interaction
	logger      *slog.Logger
	responded   bool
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

func (s *sender) apologise(ctx context.Context) error {
	switch {
	case s.interaction.Type != discordgo.InteractionApplicationCommandAutocomplete:
		return s.send(ctx, commands.Reply{Private: true, Content: apology})
	case s.responded:
		return nil
	default: // Autocomplete has nowhere to show a message.
		return s.send(ctx, commands.Reply{Kind: commands.ReplyChoices})
	}
}

// send sends one reply: as the response if there has been none, and otherwise as a follow-up.
func (s *sender) send(ctx context.Context, reply commands.Reply) error {
	if !s.allows(reply.Kind) {
		return fmt.Errorf("%w: kind %d does not suit this interaction of type %d", errUnsendable, reply.Kind, s.interaction.Type)
	}
	reply, changed := fit(reply)
	if len(changed) > 0 {
		s.logger.Warn("cut a reply to fit Discord's limits", "interaction", s.interaction.ID, "parts", changed)
	}
	response, err := encode(reply)
	if err != nil {
		return err
	}
	if s.responded {
		return s.post(ctx, discordgo.EndpointFollowupMessage(s.interaction.AppID, s.interaction.Token), response.Data, reply.Files)
	}
	err = s.post(ctx, discordgo.EndpointInteractionResponse(s.interaction.ID, s.interaction.Token), response, reply.Files)
	s.responded = err == nil
	return err
}

func (s *sender) allows(kind commands.ReplyKind) bool {
	switch {
	case s.interaction.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return kind == commands.ReplyChoices && !s.responded
	case kind == commands.ReplyUpdate:
		return s.interaction.Message != nil && !s.responded
	case kind == commands.ReplyForm:
		return s.interaction.Type != discordgo.InteractionModalSubmit && !s.responded
	default:
		return kind == commands.ReplyMessage
	}
}

func (s *sender) post(ctx context.Context, endpoint string, payload any, files []commands.File) error {
	contentType, body, err := requestBody(payload, files)
	if err != nil {
		return fmt.Errorf("%w: %w", errUnsendable, err)
	}
	bucket := s.session.Ratelimiter.LockBucket(endpoint)
	_, err = s.session.RequestWithLockedBucket(http.MethodPost, endpoint, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	return err
}

func requestBody(payload any, files []commands.File) (contentType string, body []byte, err error) {
	if len(files) == 0 {
		body, err = discordgo.Marshal(payload)
		return "application/json", body, err
	}
	uploads := make([]*discordgo.File, len(files))
	for i, file := range files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return discordgo.MultipartBodyWithJSON(payload, uploads)
}

// response stands in for discordgo's type, which drops empty choices and cannot describe a file.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data"`
}

// message names every part, even an empty one, so that an update leaves nothing of what it replaces.
type message struct {
	Content         string                           `json:"content"`
	Embeds          []*discordgo.MessageEmbed        `json:"embeds"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []attachment                     `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
}

type attachment struct {
	ID          string `json:"id"` // the file's position in the upload
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type form struct {
	CustomID   string                 `json:"custom_id"`
	Title      string                 `json:"title"`
	Components []discordgo.ActionsRow `json:"components"`
}

type suggestions struct {
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// encode gives a fitted reply the shape that Discord expects.
func encode(reply commands.Reply) (response, error) {
	if reply.Kind == commands.ReplyChoices {
		return response{discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{orEmpty(reply.Choices)}}, nil
	}
	if reply.Kind == commands.ReplyForm {
		if !usableID(reply.FormID) || len(reply.Rows) == 0 {
			return response{}, fmt.Errorf("%w: a form needs an input, and an id of 1 to %d characters", errUnsendable, maxID)
		}
		return response{discordgo.InteractionResponseModal, form{reply.FormID, reply.FormTitle, reply.Rows}}, nil
	}

	if blank(reply.Content) && len(reply.Embeds)+len(reply.Rows)+len(reply.Files) == 0 {
		return response{}, fmt.Errorf("%w: it is empty", errUnsendable)
	}
	m := message{
		Content:         reply.Content,
		Embeds:          orEmpty(reply.Embeds),
		Components:      orEmpty(reply.Rows),
		Attachments:     make([]attachment, len(reply.Files)),
		AllowedMentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: reply.Ping},
	}
	for i, file := range reply.Files {
		m.Attachments[i] = attachment{ID: strconv.Itoa(i), Filename: file.Name, Description: file.Description}
	}
	if reply.Kind == commands.ReplyUpdate {
		return response{discordgo.InteractionResponseUpdateMessage, m}, nil
	}
	if reply.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return response{discordgo.InteractionResponseChannelMessageWithSource, m}, nil
}

// orEmpty makes a nil list encode as [] and not null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
