package fakediscord

import (
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

var (
	snowflake = regexp.MustCompile(`^[0-9]{1,20}$`)
	mention   = regexp.MustCompile(`<@[!&]?([0-9]+)>|@everyone|@here`)
)

// Message is one version of a message. It never changes, so pressing a button on an old version is
// a stale click; [Message.Latest] gives what the channel shows now.
type Message struct {
	ID        string
	GuildID   string
	ChannelID string
	// Private messages are seen only by the user whose action they answer.
	Private bool

	Content string
	Embeds  []*discordgo.MessageEmbed
	Rows    []Component
	Files   []File
	// Pinged lists whom this version's content may notify: user ids, "&" + role ids, "@everyone" and "@here".
	Pinged []string

	viewerID      string
	embedsRemoved bool
	history       *history
}

// File is a message's attachment.
type File struct {
	ID          string
	Name        string
	ContentType string
	Description string
	Data        []byte
}

// Text joins the content and all the words of the embeds, a part a line.
func (m *Message) Text() string {
	parts := []string{m.Content}
	for _, embed := range m.Embeds {
		if embed.Author != nil {
			parts = append(parts, embed.Author.Name)
		}
		parts = append(parts, embed.Title, embed.Description)
		for _, field := range embed.Fields {
			parts = append(parts, field.Name, field.Value)
		}
		if embed.Footer != nil {
			parts = append(parts, embed.Footer.Text)
		}
	}
	return strings.Join(slices.DeleteFunc(parts, blank), "\n")
}

// Buttons lists the buttons' labels in reading order. A button without a label goes by its emoji.
func (m *Message) Buttons() []string {
	var labels []string
	for item := range items(m.Rows) {
		if item.Type == discordgo.ButtonComponent {
			labels = append(labels, item.caption())
		}
	}
	return labels
}

func (c Component) caption() string {
	if c.Label == "" && c.Emoji != nil {
		return c.Emoji.Name
	}
	return c.Label
}

// items yields what stands in the rows, in reading order.
func items(rows []Component) iter.Seq[Component] {
	return func(yield func(Component) bool) {
		for _, row := range rows {
			for _, item := range row.Components {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// object is a JSON object on its way out.
type object = map[string]any

// wireMessage is a message on its way out. A struct is much quicker to encode than an object.
type wireMessage struct {
	ID          string                    `json:"id"`
	ChannelID   string                    `json:"channel_id"`
	Author      wireUser                  `json:"author"`
	Flags       discordgo.MessageFlags    `json:"flags"`
	Content     string                    `json:"content"`
	Embeds      []*discordgo.MessageEmbed `json:"embeds"`
	Components  []Component               `json:"components"`
	Attachments []object                  `json:"attachments"`
}

func (m *Message) wire() *wireMessage {
	wire := &wireMessage{
		ID: m.ID, ChannelID: m.ChannelID, Author: botUser.wire(),
		Content: m.Content, Embeds: m.Embeds, Components: m.Rows, Attachments: make([]object, len(m.Files)),
	}
	for i, file := range m.Files {
		wire.Attachments[i] = object{"id": file.ID, "filename": file.Name, "content_type": file.ContentType, "size": len(file.Data)}
	}
	if m.Private {
		wire.Flags = discordgo.MessageFlagsEphemeral
	}
	if m.embedsRemoved {
		wire.Flags |= discordgo.MessageFlagsSuppressEmbeds
	}
	return wire
}

// messageData is a message, or a change to one, as a bot sends it.
type messageData struct {
	Content         string                            `json:"content"`
	Embeds          []*discordgo.MessageEmbed         `json:"embeds"`
	Components      []Component                       `json:"components"`
	Attachments     []attachmentData                  `json:"attachments"`
	AllowedMentions *discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags            `json:"flags"`
}

type attachmentData struct {
	ID          json.Number `json:"id"`
	Description string      `json:"description"`
}

// revise returns the version that follows old. What data leaves out is kept.
func (s *Server) revise(old Message, data []byte, uploads []File) (*Message, error) {
	var change messageData
	if err := json.Unmarshal(data, &change); err != nil {
		return nil, fmt.Errorf("message: %w", err)
	}
	if old.ID == "" {
		old.ID = s.newID()
		old.Private = change.Flags&discordgo.MessageFlagsEphemeral != 0
	} else if err := change.inherit(&old, data); err != nil {
		return nil, err
	}

	var c checker
	files := c.attach(old.Files, uploads, change.Attachments)
	names := make([]string, len(files))
	for i := range files {
		names[i] = files[i].Name
	}
	c.message(&change, names)
	if err := c.err(); err != nil {
		return nil, err
	}

	next := old
	next.Content, next.Embeds, next.Rows, next.Files = change.Content, change.Embeds, change.Components, files
	next.Pinged = pinged(change.Content, change.AllowedMentions)
	s.noteLeak(&next)
	return &next, nil
}

// inherit fills in the parts that data, the JSON of d, does not name.
func (d *messageData) inherit(old *Message, data []byte) error {
	if d.Embeds != nil && d.Components != nil && old.Content == "" {
		return nil // There is nothing to keep, so a load test need not pay for a second reading.
	}
	var named struct{ Content, Embeds, Components json.RawMessage }
	if err := json.Unmarshal(data, &named); err != nil {
		return fmt.Errorf("message: %w", err)
	}
	if named.Content == nil {
		d.Content = old.Content
	}
	if named.Embeds == nil {
		d.Embeds = old.Embeds
	}
	if named.Components == nil {
		d.Components = old.Rows
	}
	return nil
}

// attach adds uploads to the files there are, unless listed says which to have: an upload by its
// position, an earlier file by its id.
func (c *checker) attach(existing, uploads []File, listed []attachmentData) []File {
	for i, upload := range uploads {
		c.between(at("files", i)+".size", len(upload.Data), 0, 10<<20)
	}
	if listed == nil {
		return slices.Concat(existing, uploads)
	}
	var files []File
	for i, entry := range listed {
		id := entry.ID.String()
		if n, err := strconv.Atoi(id); err == nil && n >= 0 && n < len(uploads) {
			file := uploads[n]
			file.Description = entry.Description
			files = append(files, file)
		} else if n := slices.IndexFunc(existing, func(f File) bool { return f.ID == id }); n >= 0 {
			files = append(files, existing[n])
		} else {
			c.fault(at("attachments", i)+".id", "no file has the id %q", id)
		}
	}
	return files
}

func pinged(content string, allowed *discordgo.MessageAllowedMentions) []string {
	if allowed == nil {
		allowed = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{discordgo.AllowedMentionTypeUsers}}
	}
	var targets []string
	for _, match := range mention.FindAllStringSubmatch(content, -1) {
		target, kind, listed := match[1], discordgo.AllowedMentionTypeUsers, allowed.Users
		switch {
		case match[1] == "":
			target, kind, listed = match[0], discordgo.AllowedMentionTypeEveryone, nil
		case strings.HasPrefix(match[0], "<@&"):
			target, kind, listed = "&"+match[1], discordgo.AllowedMentionTypeRoles, allowed.Roles
		}
		if (slices.Contains(allowed.Parse, kind) || slices.Contains(listed, match[1])) && !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return targets
}
