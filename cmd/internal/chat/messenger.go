package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// messenger takes the changes that nobody clicked for. They come from the bot's goroutines, so it
// only queues them: the session alone draws.
type messenger struct {
	ids *snowflakes
	// arrived holds a signal while changes are queued.
	arrived chan struct{}

	mu sync.Mutex
	// tokens run from the oldest to the newest.
	tokens  []*token
	changes []change
}

var _ commands.Messenger = (*messenger)(nil)

var errNoSuchChannel = fmt.Errorf("%w: the chat has no such channel", commands.ErrUnreachable)

// token is what an interaction lets the bot do afterwards.
type token struct {
	secret, member string
	answered       bool
	// original is the id of the message that answered the interaction, if one did.
	original string
}

// change is the new content of a message.
type change struct {
	id    string
	reply commands.Reply
	rows  []discordgo.MessageComponent
	// adds says that the message is shown, to owner or to all, even if the chat has no record of it.
	adds  bool
	owner string
	// posted tells a new message from an edit.
	posted bool
	// role is set, in place of all that, for a role that the bot has given or taken.
	role *roleChange
}

func newMessenger(ids *snowflakes) *messenger {
	return &messenger{ids: ids, arrived: make(chan struct{}, 1)}
}

// Listening is always true, since the chat has no connection to lose.
func (*messenger) Listening() bool { return true }

// TakeMissed lists nobody, since the chat is never busy.
func (*messenger) TakeMissed() []string { return nil }

// Edit queues a message's new content. The channel outlives a run of the chat, as it would on
// Discord, so an edit through it brings back the card of a game that was left unfinished.
func (m *messenger) Edit(_ context.Context, to commands.Address, reply commands.Reply) error {
	rows, err := decodedRows(reply.Rows)
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	id, err := m.locate(to)
	if err != nil {
		return err
	}
	m.queue(change{id: id, reply: reply, rows: rows, adds: to.Token == ""})
	return nil
}

// Post queues a new message.
func (m *messenger) Post(_ context.Context, to commands.Address, reply commands.Reply) (string, error) {
	rows, err := decodedRows(reply.Rows)
	if err != nil {
		return "", err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	c := change{reply: reply, rows: rows, adds: true, posted: true}
	if to.Token != "" {
		t, err := m.token(to.Token)
		if err != nil {
			return "", err
		}
		if reply.Private {
			c.owner = t.member
		}
	} else if to.Channel != idOf(channelName) {
		return "", errNoSuchChannel
	}
	c.id = m.ids.next()
	m.queue(c)
	return c.id, nil
}

// locate finds the id of the message at an address. The lock is held.
func (m *messenger) locate(to commands.Address) (string, error) {
	id := to.Message
	if to.Token != "" {
		t, err := m.token(to.Token)
		if err != nil {
			return "", err
		}
		id = cmp.Or(id, t.original)
	} else if to.Channel != idOf(channelName) {
		return "", errNoSuchChannel
	}
	if id == "" {
		return "", fmt.Errorf("%w: there is no such message", commands.ErrUnreachable)
	}
	return id, nil
}

// token finds a token that is ready for use. The lock is held.
func (m *messenger) token(secret string) (*token, error) {
	i := slices.IndexFunc(m.tokens, func(t *token) bool { return t.secret == secret })
	if i < 0 {
		return nil, fmt.Errorf("%w: the token is unknown", commands.ErrUnreachable)
	}
	if !m.tokens[i].answered {
		return nil, errors.New("the interaction has not been answered yet")
	}
	return m.tokens[i], nil
}

// queue is called with the lock held.
func (m *messenger) queue(c change) {
	m.changes = append(m.changes, c)
	select {
	case m.arrived <- struct{}{}:
	default:
	}
}

// take empties the queue.
func (m *messenger) take() []change {
	m.mu.Lock()
	defer m.mu.Unlock()
	select {
	case <-m.arrived:
	default:
	}
	changes := m.changes
	m.changes = nil
	return changes
}

// issue makes the token of a member's interaction.
func (m *messenger) issue(member string) *token {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.tokens) == maxMessages {
		m.tokens = slices.Delete(m.tokens, 0, 1)
	}
	t := &token{secret: "chat-" + m.ids.next(), member: member}
	m.tokens = append(m.tokens, t)
	return t
}

// answer records which message answered a token's interaction.
func (m *messenger) answer(t *token, original string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t.answered, t.original = true, original
}
