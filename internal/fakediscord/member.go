package fakediscord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Member is a user in a place. It is a plain value: copy it and set a field to act with another
// nickname or permission, or in another server or channel.
//
// Each action waits for the bot's first response. It fails if Discord's client would not offer the
// action, if the bot does not answer in time, or if an answer is refused.
type Member struct {
	ID, Name string
	// GlobalName and Nick are the optional display names, everywhere and in this server.
	GlobalName, Nick string
	Bot              bool

	// GuildID is empty in a DM.
	GuildID, ChannelID string
	// ParentChannel, when set, makes ChannelID a thread or forum post in that channel.
	ParentChannel string
	Permissions   int64
	// UserInstall says that the user has installed the application, and the place where they are has not.
	// With no GuildID, that place is a conversation with other users.
	UserInstall bool
	// Locale is the language of their Discord: British English by default.
	Locale discordgo.Locale

	server    *Server
	missed    bool
	impatient bool
	delay     time.Duration
}

var botUser = Member{ID: AppID, Name: "pokebot", Bot: true, GuildID: GuildID, ChannelID: ChannelID}

// Member returns an ordinary member of the server [GuildID]. One name always gives the same user.
func (s *Server) Member(name string) Member {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.userIDs[name] == "" {
		s.userIDs[name] = s.newID()
	}
	return Member{
		ID: s.userIDs[name], Name: name, GuildID: GuildID, ChannelID: ChannelID, server: s,
		Permissions: discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionUseSlashCommands,
	}
}

// Bot returns the bot's own user, to be named in an option.
func (s *Server) Bot() Member { return botUser }

// InDM returns the same user in a direct message with the bot.
func (m Member) InDM() Member { return m.In("", m.ID) }

// In returns the same user in another server or channel.
func (m Member) In(guildID, channelID string) Member {
	m.GuildID, m.ChannelID, m.ParentChannel = guildID, channelID, ""
	return m
}

// Missed returns the same member, acting while the bot is not listening. Each action returns at
// once, and its interaction is replayed when the bot next resumes.
func (m Member) Missed() Member {
	m.missed = true
	return m
}

// Impatient returns the same member, whose actions return without waiting for the bot's response.
func (m Member) Impatient() Member {
	m.impatient = true
	return m
}

// Delayed returns the same member, whose interactions look so old when they reach the bot.
func (m Member) Delayed(age time.Duration) Member {
	m.delay = age
	return m
}

// awaitLink waits for the connection that will carry the member's action. One that is missed or posted has none.
func (m Member) awaitLink() (*link, error) {
	if m.missed || m.server.postingTo.Load() != nil {
		return nil, nil
	}
	return m.server.gateway.await()
}

// channel describes where the member is. As on Discord, an ordinary channel has a parent too: its category.
func (m Member) channel() object {
	switch {
	case m.GuildID == "":
		return object{"id": m.ChannelID, "type": discordgo.ChannelTypeDM}
	case m.ParentChannel != "":
		return object{"id": m.ChannelID, "type": discordgo.ChannelTypeGuildPublicThread, "parent_id": m.ParentChannel}
	default:
		return object{"id": m.ChannelID, "type": discordgo.ChannelTypeGuildText, "parent_id": categoryID}
	}
}

// context is the kind of place where the member is, as in [Command.Contexts].
func (m Member) context() int {
	switch {
	case m.GuildID != "":
		return 0
	case m.UserInstall:
		return 2
	default:
		return 1
	}
}

// installs says whose installation lets the member act. In a DM with the bot, the server's id is "0".
func (m Member) installs() object {
	if m.UserInstall {
		return object{"1": m.ID}
	}
	return object{"0": cmp.Or(m.GuildID, "0")}
}

type wireUser struct {
	ID            string  `json:"id"`
	Name          string  `json:"username"`
	Discriminator string  `json:"discriminator"`
	GlobalName    *string `json:"global_name"`
	Bot           bool    `json:"bot"`
}

func (m Member) wire() wireUser {
	user := wireUser{ID: m.ID, Name: m.Name, Discriminator: "0", Bot: m.Bot}
	if m.GlobalName != "" {
		user.GlobalName = new(m.GlobalName)
	}
	return user
}

func (m Member) membership() object {
	roles, permissions := m.roles()
	member := object{
		"nick": nil, "roles": roles, "joined_at": "2024-01-01T00:00:00Z",
		"permissions": strconv.FormatInt(permissions, 10),
	}
	if m.Nick != "" {
		member["nick"] = m.Nick
	}
	return member
}

// Press presses the button with this label on this version of a message.
func (m Member) Press(message *Message, label string) (*Exchange, error) {
	if err := m.canSee(message); err != nil {
		return nil, err
	}
	for item := range items(message.Rows) {
		if item.Type != discordgo.ButtonComponent || item.caption() != label {
			continue
		}
		if item.Disabled || item.CustomID == "" {
			return nil, fmt.Errorf("the button %q is disabled or a link", label)
		}
		return m.PressID(message, item.CustomID)
	}
	return nil, fmt.Errorf("no button %q among %q on the message %q", label, message.Buttons(), message.Text())
}

// PressID presses a button by its custom id, whether or not the message has one: a button left by
// another version of the bot, say.
func (m Member) PressID(message *Message, customID string) (*Exchange, error) {
	if err := m.canSee(message); err != nil {
		return nil, err
	}
	data := object{"custom_id": customID, "component_type": discordgo.ButtonComponent}
	return m.interact(discordgo.InteractionMessageComponent, data, message)
}

// Choose picks entries, each by its label or value, in the message's first menu that has them all.
func (m Member) Choose(message *Message, entries ...string) (*Exchange, error) {
	if err := m.canSee(message); err != nil {
		return nil, err
	}
	for menu := range items(message.Rows) {
		if menu.Type != discordgo.SelectMenuComponent || menu.Disabled {
			continue
		}
		values := []string{}
		for _, option := range menu.Options {
			if slices.Contains(entries, option.Label) || slices.Contains(entries, option.Value) {
				values = append(values, option.Value)
			}
		}
		if len(values) == len(entries) && len(values) >= menu.MinValues && len(values) <= max(menu.MaxValues, 1) {
			data := object{"custom_id": menu.CustomID, "component_type": menu.Type, "values": values}
			return m.interact(discordgo.InteractionMessageComponent, data, message)
		}
	}
	return nil, fmt.Errorf("no menu allows choosing %q on the message %q", entries, message.Text())
}

// Fields hold what is typed into a form, by each input's label or custom id.
type Fields map[string]string

// Submit sends a form. An input that is not named keeps the text it opened with.
func (m Member) Submit(form *Form, fields Fields) (*Exchange, error) {
	if form == nil {
		return nil, errors.New("there is no form to submit")
	}
	unused := maps.Clone(fields)
	var answers []object
	for _, input := range form.Inputs {
		for _, key := range []string{input.Label, input.CustomID} {
			if typed, ok := fields[key]; ok {
				input.Value = typed
				delete(unused, key)
			}
		}
		n := utf8.RuneCountInString(input.Value)
		if n == 0 && input.Required || n > 0 && n < input.MinLength || n > input.longest() {
			return nil, fmt.Errorf("the input %q does not take %d characters", input.Label, n)
		}
		answer := object{"type": input.Type, "custom_id": input.CustomID, "value": input.Value}
		if form.inRows {
			answers = append(answers, object{"type": discordgo.ActionsRowComponent, "components": []object{answer}})
		} else {
			answers = append(answers, object{"type": labelComponent, "component": answer})
		}
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("the form %q has no input %q", form.Title, slices.Sorted(maps.Keys(unused)))
	}
	return m.interact(discordgo.InteractionModalSubmit, object{"custom_id": form.CustomID, "components": answers}, form.origin)
}

func (m Member) canSee(message *Message) error {
	switch {
	case message == nil || message.Latest() == nil:
		return errors.New("there is no message to act on")
	case message.Private && message.viewerID != m.ID:
		return fmt.Errorf("%s cannot see another user's private message", m.Name)
	case message.GuildID != m.GuildID || message.ChannelID != m.ChannelID:
		return fmt.Errorf("%s is not in the message's channel", m.Name)
	}
	return nil
}

func (m Member) interact(kind discordgo.InteractionType, data object, origin *Message) (*Exchange, error) {
	s := m.server
	link, err := m.awaitLink()
	if err != nil {
		return nil, err
	}
	if m.ParentChannel != "" {
		s.changeChannel(m.ChannelID, func(c *channel) { c.parent = m.ParentChannel })
	}
	id := s.newInteractionID(m.delay)
	e := &Exchange{
		ID: id, Token: "interaction-token-" + id, server: s, member: m, kind: kind, origin: origin,
		began: s.Now(), answered: make(chan struct{}), posted: make(chan struct{}),
	}
	event := object{
		"id": e.ID, "token": e.Token, "application_id": AppID, "version": 1, "type": kind, "data": data,
		"channel_id": m.ChannelID, "channel": m.channel(), "locale": cmp.Or(m.Locale, discordgo.EnglishGB),
		"context": m.context(), "authorizing_integration_owners": m.installs(),
		"app_permissions": strconv.FormatInt(s.permissionsIn(m.ChannelID), 10),
	}
	if m.GuildID == "" {
		event["user"] = m.wire()
	} else {
		member := m.membership()
		member["user"] = m.wire()
		event["guild_id"], event["member"] = m.GuildID, member
	}
	if origin != nil {
		event["message"] = cmp.Or(origin.Latest(), origin).wire()
	}

	if e.event, err = json.Marshal(event); err != nil {
		return nil, err
	}
	s.exchanges.Store(e.Token, e)
	if m.missed {
		s.gateway.keepForResume(e.event)
		return e, nil
	}
	if link == nil {
		err = e.deliverByHTTP(*s.postingTo.Load())
	} else {
		err = link.send(opDispatch, "INTERACTION_CREATE", e.event)
	}
	if err != nil {
		e.Release()
		return nil, err
	}
	if m.impatient {
		return e, nil
	}
	return e, e.Wait()
}
