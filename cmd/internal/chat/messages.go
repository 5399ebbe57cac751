package chat

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// maxMessages bounds the memory of a long chat. Older messages' buttons are forgotten.
const maxMessages = 500

// message is something the bot has posted.
type message struct {
	*discordgo.Message
	// owner is the only member who sees a private message, and "" for a public one.
	owner    string
	files    []commands.File
	controls []control
}

// receive shows a reply and then its follow-ups.
func (s *session) receive(reply commands.Reply, source *message) error {
	rows, err := decodedRows(reply.Rows)
	if err != nil {
		return fmt.Errorf("the bot sent a reply that Discord would refuse: %w", err)
	}
	switch {
	case reply.Kind == commands.ReplyMessage:
		s.post(reply, rows, nil)
	case reply.Kind == commands.ReplyUpdate && source != nil:
		s.post(reply, rows, source)
	case reply.Kind == commands.ReplyForm:
		err = s.openForm(reply, rows, source)
	default:
		err = errors.New("the bot sent a kind of reply that Discord would refuse here")
	}
	for _, followUp := range reply.FollowUps {
		err = errors.Join(err, s.receive(followUp, nil))
	}
	return err
}

// post draws a reply as the newest message. If it replaces one, it keeps its id and audience.
func (s *session) post(reply commands.Reply, rows []discordgo.MessageComponent, replaces *message) {
	m := &message{files: reply.Files, controls: controlsOf(rows), Message: &discordgo.Message{
		ID: s.newID(), GuildID: serverID, ChannelID: idOf(channelName), Author: userNamed(botName),
		Timestamp: time.Now(), Content: reply.Content, Embeds: reply.Embeds, Components: rows,
	}}
	for _, file := range reply.Files {
		m.Attachments = append(m.Attachments, &discordgo.MessageAttachment{
			ID: s.newID(), Filename: file.Name, ContentType: file.ContentType, Size: len(file.Data),
		})
	}
	if replaces != nil {
		m.ID, m.Timestamp, m.owner = replaces.ID, replaces.Timestamp, replaces.owner
		s.messages = slices.DeleteFunc(s.messages, func(old *message) bool { return old == replaces })
	} else if reply.Private {
		m.owner = s.member
	}
	if m.owner != "" {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if len(s.messages) == maxMessages {
		s.messages = slices.Delete(s.messages, 0, 1)
	}
	s.messages = append(s.messages, m)
	s.print(s.painter().message(m, replaces != nil))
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
	var seen []*message
	for _, m := range slices.Backward(s.messages) {
		if m.owner == "" || m.owner == s.member {
			seen = append(seen, m)
		}
	}
	return seen
}

// newest is the newest visible message that passes a test, or nil.
func (s *session) newest(test func(*message) bool) *message {
	seen := s.visible()
	if i := slices.IndexFunc(seen, test); i >= 0 {
		return seen[i]
	}
	return nil
}
