package fakediscord

import (
	"slices"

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
	s.accept(r)
	s.publish(message)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channelPosts = append(s.channelPosts, message)
	return message.wire(), nil
}

func (e *Exchange) getOriginal(*request) (any, error) {
	if e.Message != nil {
		if latest := e.Message.Latest(); latest != nil {
			return latest.wire(), nil
		}
	}
	return nil, errUnknownMessage
}

func (e *Exchange) editOriginal(r *request) (any, error) { return e.server.serveEdit(e.Message, r) }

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
