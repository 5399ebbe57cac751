package store

import (
	"slices"
	"time"
)

// redrawWindow is ample for the last edits of a room that has ended.
const redrawWindow = 15 * time.Minute

// Messages says where a room is shown. Every address in it was given by Discord, and none is assumed.
type Messages struct {
	// Channel is where the game was begun. BotCanPost says that the bot itself may post and edit there.
	Channel    string `json:"channel,omitempty"`
	BotCanPost bool   `json:"bot_can_post,omitempty"`

	Card   CardAddress    `json:"card,omitzero"`
	Panels []PanelAddress `json:"panels,omitempty"`
	// Spare can post in Channel, though it edits none of the room's messages.
	Spare Token `json:"spare,omitzero"`

	// NoCard says that the room is shown on its panels alone, though anyone may look at it.
	NoCard bool `json:"no_card,omitempty"`
	// CardOwed says that the card is out of date, and that there was no way to edit it or post another.
	CardOwed bool `json:"card_owed,omitempty"`
	// NewCards counts the times that the card could not be edited, and was posted afresh.
	NewCards int `json:"new_cards,omitempty"`
	// RedrawUntil is set for a while after the room has ended.
	RedrawUntil time.Time `json:"redraw_until,omitzero"`
}

// CardAddress leads to a message that the whole channel sees.
type CardAddress struct {
	ID    string `json:"id,omitempty"`
	Token Token  `json:"token,omitzero"`
}

// PanelAddress leads to a message that only its viewer sees.
type PanelAddress struct {
	Viewer  string `json:"viewer"`
	Channel string `json:"channel"`
	ID      string `json:"id,omitempty"`
	Token   Token  `json:"token"`
}

// Token is an interaction's, with which the bot can edit its messages and post more. The zero value is none.
type Token struct {
	Secret  string    `json:"secret"`
	Expires time.Time `json:"expires"`
	// Original says that the message is the interaction's own response, and not a follow-up.
	Original bool `json:"original,omitempty"`
}

// LastsUntil reports whether the token can still be used at a time.
func (t Token) LastsUntil(when time.Time) bool { return t.Secret != "" && when.Before(t.Expires) }

// Panel finds a viewer's.
func (m *Messages) Panel(viewer string) (PanelAddress, bool) {
	for _, panel := range m.Panels {
		if panel.Viewer == viewer {
			return panel, true
		}
	}
	return PanelAddress{}, false
}

// SetPanel puts a panel in place of its viewer's last.
func (m *Messages) SetPanel(panel PanelAddress) {
	m.dropPanel(panel.Viewer)
	m.Panels = append(m.Panels, panel)
}

func (m *Messages) dropPanel(viewer string) {
	m.Panels = slices.DeleteFunc(slices.Clone(m.Panels), func(p PanelAddress) bool { return p.Viewer == viewer })
}

// Freshest finds the token that can post in the room's channel for longest.
func (m *Messages) Freshest() Token {
	tokens := []Token{m.Card.Token, m.Spare}
	for _, panel := range m.Panels {
		if panel.Channel == m.Channel {
			tokens = append(tokens, panel.Token)
		}
	}
	return slices.MaxFunc(tokens, func(a, b Token) int { return a.Expires.Compare(b.Expires) })
}

// Borrow takes another room's way to post, if that is in the same channel and lasts longer.
func (m *Messages) Borrow(other Messages) {
	if token := other.Freshest(); other.Channel == m.Channel && token.Expires.After(m.Freshest().Expires) {
		m.Spare = token
	}
}

// Beside is where a room that this one opens starts out: in the same channel, with a way to post its card.
func (m *Messages) Beside() Messages {
	return Messages{Channel: m.Channel, BotCanPost: m.BotCanPost, Spare: m.Freshest()}
}

// DropTokens forgets the tokens that are of no more use. A panel goes with its token, since nothing else reaches it.
func (m *Messages) DropTokens(useless func(Token) bool) {
	if useless(m.Card.Token) {
		m.Card.Token = Token{}
	}
	if useless(m.Spare) {
		m.Spare = Token{}
	}
	m.Panels = slices.DeleteFunc(slices.Clone(m.Panels), func(p PanelAddress) bool { return useless(p.Token) })
}

// RedrawAtNextStart has the messages of a room that has ended drawn again if the bot starts soon, in case an edit is lost.
func (m *Messages) RedrawAtNextStart(now time.Time) { m.RedrawUntil = now.Add(redrawWindow) }

// dropExpired forgets what has run out by now.
func (m *Messages) dropExpired(now time.Time) {
	m.DropTokens(func(t Token) bool { return !t.LastsUntil(now) })
	if !now.Before(m.RedrawUntil) {
		m.RedrawUntil = time.Time{}
	}
}

// expiries lists the times at which dropExpired will have something to do.
func (m *Messages) expiries() []time.Time {
	times := []time.Time{m.RedrawUntil, m.Card.Token.Expires, m.Spare.Expires}
	for _, panel := range m.Panels {
		times = append(times, panel.Token.Expires)
	}
	return slices.DeleteFunc(times, time.Time.IsZero)
}
