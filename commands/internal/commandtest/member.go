package commandtest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// Member is a [fakediscord.Member] whose actions fail the test if they get no answer.
type Member struct {
	fakediscord.Member
	t *testing.T
}

// Member returns an ordinary member of the server. One name always gives the same user.
func (w *World) Member(name string) Member { return Member{w.Discord.Member(name), w.T} }

// In returns the same user in another server.
func (m Member) In(server string) Member { return Member{m.Member.In(server, server+"1"), m.t} }

// InChannel returns the same member in another channel.
func (m Member) InChannel(id string) Member { return Member{m.Member.In(m.GuildID, id), m.t} }

// InDM returns the same user in a direct message.
func (m Member) InDM() Member { return Member{m.Member.InDM(), m.t} }

// Nicknamed returns the same member under a nickname.
func (m Member) Nicknamed(nick string) Member {
	m.Nick = nick
	return m
}

// Slow returns the same member, whose interactions come so late that the bot defers them.
func (m Member) Slow() Member { return Member{m.Delayed(deferAfter + 2*time.Second), m.t} }

// Tag is what tells the member from a namesake.
func (m Member) Tag() string { return "#" + m.ID[len(m.ID)-4:] }

// AsManager returns the same member with Manage Server.
func (m Member) AsManager() Member {
	m.Permissions |= discordgo.PermissionManageServer
	return m
}

// Must fails the test unless an action was answered.
func (m Member) Must(exchange *fakediscord.Exchange, err error) *fakediscord.Exchange {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
	return exchange
}

// Posted returns the message that answered an action.
func (m Member) Posted(exchange *fakediscord.Exchange, err error) *fakediscord.Message {
	m.t.Helper()
	if m.Must(exchange, err).Message == nil {
		m.t.Fatalf("got a response of type %d, want a message", exchange.Type)
	}
	return exchange.Message
}

// Following returns an exchange's first follow-up.
func (m Member) Following(exchange *fakediscord.Exchange) *fakediscord.Message {
	m.t.Helper()
	followUps, err := exchange.FollowUps(1)
	if err != nil {
		m.t.Fatal(err)
	}
	return followUps[0]
}

// Run returns a command's response or, where that only confirms a secret pick, the challenge that follows it.
func (m Member) Run(command string, given fakediscord.Options) *fakediscord.Message {
	m.t.Helper()
	for name, value := range given {
		if other, ok := value.(Member); ok {
			given[name] = other.Member
		}
	}
	exchange, err := m.Command(command, given)
	response := m.Posted(exchange, err)
	if strings.Contains(response.Text(), "Your secret pick") {
		return m.Following(exchange)
	}
	return response
}

// Press presses a button on this version of a message, and returns the response.
func (m Member) Press(on *fakediscord.Message, label string) *fakediscord.Message {
	m.t.Helper()
	return m.Posted(m.Member.Press(on, label))
}

// FollowUp presses a button, and returns the response and the message that is posted after it.
func (m Member) FollowUp(on *fakediscord.Message, label string) (response, posted *fakediscord.Message) {
	m.t.Helper()
	exchange := m.Must(m.Member.Press(on, label))
	return exchange.Message, m.Following(exchange)
}

// Choose picks entries of a menu, and returns the response.
func (m Member) Choose(on *fakediscord.Message, entries ...string) *fakediscord.Message {
	m.t.Helper()
	return m.Posted(m.Member.Choose(on, entries...))
}

// Form presses a button, and returns the form that it opens.
func (m Member) Form(on *fakediscord.Message, label string) *fakediscord.Form {
	m.t.Helper()
	exchange := m.Must(m.Member.Press(on, label))
	if exchange.Form == nil {
		m.t.Fatalf("%s opened no form:\n%s", label, exchange.Message.Text())
	}
	return exchange.Form
}

// Fill presses a button and submits the form that it opens.
func (m Member) Fill(on *fakediscord.Message, label string, typed fakediscord.Fields) *fakediscord.Message {
	m.t.Helper()
	return m.Posted(m.Submit(m.Form(on, label), typed))
}

// Suggestions gives autocomplete's choices as "name = value".
func (m Member) Suggestions(command, option, typed string) []string {
	m.t.Helper()
	var list []string
	for _, choice := range m.Must(m.Autocomplete(command, option, fakediscord.Options{option: typed})).Choices {
		list = append(list, fmt.Sprint(choice.Name, " = ", choice.Value))
	}
	return list
}
