package fakediscord

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// editInChannel is the bot's own way to edit. Private messages are not in the channel.
func (s *Server) editInChannel(r *request) (any, error) {
	channelID := r.PathValue("channel_id")
	if err := s.checkWrite(channelID, r); err != nil {
		return nil, err
	}
	message := s.Message(r.PathValue("message_id"))
	if message == nil || message.Private || message.ChannelID != channelID {
		return nil, errUnknownMessage
	}
	r.dropsEmbeds = !s.botMay(channelID, discordgo.PermissionEmbedLinks)
	return s.serveEdit(message, r)
}

// postInChannel keeps the message for good, since no exchange refers to it. It is in the default server.
func (s *Server) postInChannel(r *request) (any, error) {
	channelID := r.PathValue("channel_id")
	if err := s.checkWrite(channelID, r); err != nil {
		return nil, err
	}
	message, err := s.revise(Message{GuildID: GuildID, ChannelID: channelID}, r.json, r.uploads)
	if err != nil {
		return nil, err
	}
	if len(message.Embeds) > 0 && !s.botMay(channelID, discordgo.PermissionEmbedLinks) {
		return nil, errMissingPermissions
	}
	var sent struct {
		Nonce   string `json:"nonce"`
		Enforce bool   `json:"enforce_nonce"`
	}
	var c checker
	err = json.Unmarshal(r.json, &sent)
	c.text("nonce", sent.Nonce, 0, 25)
	if err := errors.Join(err, c.err()); err != nil {
		return nil, err
	}
	s.accept(r)
	return s.publishOnce(channelPost{message, sent.Nonce, s.Now()}, sent.Enforce).wire(), nil
}

// nonceLife stands for the "few minutes" for which Discord remembers a nonce.
const nonceLife = 5 * time.Minute

type channelPost struct {
	message *Message
	nonce   string
	at      time.Time
}

// publishOnce returns the earlier message instead, if the nonce is enforced and was used lately.
func (s *Server) publishOnce(post channelPost, enforce bool) *Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	if enforce && post.nonce != "" {
		for _, earlier := range s.channelPosts {
			if earlier.nonce == post.nonce && post.at.Sub(earlier.at) < nonceLife {
				return earlier.message
			}
		}
	}
	s.publish(post.message)
	s.channelPosts = append(s.channelPosts, post)
	return post.message
}

func (e *Exchange) getOriginal(*request) (any, error) {
	if e.Message != nil {
		if latest := e.Message.Latest(); latest != nil {
			return latest.wire(), nil
		}
	}
	return nil, errUnknownMessage
}

func (e *Exchange) editOriginal(r *request) (any, error) {
	edited, err := e.server.edit(e.Message, r.json, r)
	if err != nil {
		return nil, err
	}
	e.sent(edited)
	return edited.wire(), nil
}

// editByID reaches only the messages of the token's own interaction.
func (e *Exchange) editByID(r *request) (any, error) {
	for _, message := range append(slices.Clone(e.followUps), e.Message) {
		if message != nil && message.ID == r.PathValue("message_id") {
			return e.server.serveEdit(message, r)
		}
	}
	return nil, errUnknownMessage
}

func (e *Exchange) deleteOriginal(*request) (any, error) {
	if e.Message == nil {
		return nil, errUnknownMessage
	}
	return nil, e.Message.history.remove()
}

func (s *Server) serveEdit(message *Message, r *request) (any, error) {
	edited, err := s.edit(message, r.json, r)
	if err != nil {
		return nil, err
	}
	return edited.wire(), nil
}
