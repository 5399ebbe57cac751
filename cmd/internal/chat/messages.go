package chat

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// maxMessages bounds the memory of a long chat. Older messages' buttons are forgotten.
const maxMessages = 500

// everyone is the owner of a public message.
const everyone = ""

// novelty says why a message waits to be drawn.
type novelty uint8

const (
	seen novelty = iota
	// unseenReply answers what the member has just typed.
	unseenReply
	// unseenChange came with no click.
	unseenChange
)

// message is something the bot has posted.
type message struct {
	*discordgo.Message
	// owner is the only member who sees a private message, or everyone.
	owner    string
	files    []commands.File
	controls []control
	edited   bool
	unseen   novelty
}

// receive takes in a reply and its follow-ups, and gives a receipt for each.
func (s *session) receive(reply commands.Reply, source *message) ([]commands.Receipt, error) {
	id, err := s.receiveOne(reply, source)
	receipts := []commands.Receipt{{Sent: err == nil, Message: id, Original: true, Private: s.isPrivate(id)}}
	for _, followUp := range reply.FollowUps {
		id, failure := s.receiveOne(followUp, nil)
		receipts = append(receipts, commands.Receipt{Sent: failure == nil, Message: id, Private: s.isPrivate(id)})
		err = errors.Join(err, failure)
	}
	return receipts, err
}

func (s *session) isPrivate(id string) bool {
	m := s.messageWithID(id)
	return m != nil && m.owner != everyone
}

// receiveOne returns the id of the message that a reply stands for. A form has none.
func (s *session) receiveOne(reply commands.Reply, source *message) (id string, err error) {
	rows, err := decodedRows(reply.Rows)
	if err != nil {
		return "", fmt.Errorf("the bot sent a reply that Discord would refuse: %w", err)
	}
	switch {
	case reply.Kind == commands.ReplyMessage:
		return s.post(reply, rows), nil
	case reply.Kind == commands.ReplyUpdate && source != nil:
		m := s.newMessage(source.ID, source.owner, reply, rows)
		m.inherit(source)
		m.edited = true
		s.keep(m)
		s.focus[s.member] = source.ID
		return source.ID, nil
	case reply.Kind == commands.ReplyAck && source != nil:
		s.focus[s.member] = source.ID
		return source.ID, nil
	case reply.Kind == commands.ReplyForm:
		return "", s.openForm(reply, rows, source)
	}
	return "", errors.New("the bot sent a kind of reply that Discord would refuse here")
}

// post adds a reply as a new message. Its buttons take the numbers for all who can see it.
func (s *session) post(reply commands.Reply, rows []discordgo.MessageComponent) (id string) {
	owner := everyone
	if reply.Private {
		owner = s.member
	}
	m := s.newMessage(s.ids.next(), owner, reply, rows)
	s.keep(m)
	if hasButtons(m) {
		if owner == everyone {
			clear(s.focus)
		}
		s.focus[owner] = m.ID
	}
	return m.ID
}

func (s *session) newMessage(id, owner string, reply commands.Reply, rows []discordgo.MessageComponent) *message {
	m := &message{owner: owner, files: reply.Files, controls: controlsOf(rows), unseen: unseenReply}
	m.Message = &discordgo.Message{
		ID: id, GuildID: serverID, ChannelID: idOf(channelName), Author: userNamed(botName),
		Timestamp: s.Now(), Content: reply.Content, Embeds: reply.Embeds, Components: rows,
	}
	for _, file := range reply.Files {
		m.Attachments = append(m.Attachments, &discordgo.MessageAttachment{
			ID: s.ids.next(), Filename: file.Name, ContentType: file.ContentType, Size: len(file.Data),
		})
	}
	if owner != everyone {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return m
}

// inherit copies what an edit cannot change: who sees a message, and when it was posted.
func (m *message) inherit(old *message) {
	m.owner, m.Flags, m.Timestamp = old.owner, old.Flags, old.Timestamp
}

// keep makes a message the newest, in place of any with its id.
func (s *session) keep(m *message) {
	s.messages = slices.DeleteFunc(s.messages, func(old *message) bool { return old.ID == m.ID })
	if len(s.messages) == maxMessages {
		s.messages = slices.Delete(s.messages, 0, 1)
	}
	s.messages = append(s.messages, m)
}

// messageWithID returns nil if there is no such message, or it is forgotten.
func (s *session) messageWithID(id string) *message {
	if i := slices.IndexFunc(s.messages, func(m *message) bool { return m.ID == id }); i >= 0 {
		return s.messages[i]
	}
	return nil
}

// decodedRows passes rows through JSON, as Discord does, so every component is a pointer.
func decodedRows(rows []discordgo.ActionsRow) ([]discordgo.MessageComponent, error) {
	decoded := make([]discordgo.MessageComponent, len(rows))
	for i, row := range rows {
		data, err := row.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if decoded[i], err = discordgo.MessageComponentFromJSON(data); err != nil {
			return nil, err
		}
	}
	return decoded, nil
}

// components yields what decoded rows hold, each with the index of its row.
func components(rows []discordgo.MessageComponent) iter.Seq2[int, discordgo.MessageComponent] {
	return func(yield func(int, discordgo.MessageComponent) bool) {
		for i, row := range rows {
			for _, component := range row.(*discordgo.ActionsRow).Components {
				if !yield(i, component) {
					return
				}
			}
		}
	}
}

// visible lists the messages that the current member can see, newest first.
func (s *session) visible() []*message {
	var found []*message
	for _, m := range slices.Backward(s.messages) {
		if m.owner == everyone || m.owner == s.member {
			found = append(found, m)
		}
	}
	return found
}

// newest is the newest visible message that passes a test, or nil.
func (s *session) newest(test func(*message) bool) *message {
	visible := s.visible()
	if i := slices.IndexFunc(visible, test); i >= 0 {
		return visible[i]
	}
	return nil
}
