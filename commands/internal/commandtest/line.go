package commandtest

import (
	"context"
	"errors"
	"regexp"
	"sync/atomic"

	"github.com/pokebot/pokebot/commands"
)

// Timestamp matches a time as the bot writes it.
var Timestamp = regexp.MustCompile(`<t:\d+:\w>`)

var errLineDown = errors.New("the line is down")

// Line stands between the games and the bot, for a test to cut. The bot's own retries take real
// time, and this takes none. Its zero value is sound.
type Line struct {
	// Down fails every edit, post and change of role. Deaf says that presses are not getting through.
	Down, Deaf atomic.Bool
}

// Wrap is for [Config.WrapMessenger].
func (l *Line) Wrap(m commands.Messenger) commands.Messenger { return onLine{m, l} }

type onLine struct {
	commands.Messenger
	line *Line
}

func (m onLine) Listening() bool { return !m.line.Deaf.Load() && m.Messenger.Listening() }

func (m onLine) Edit(ctx context.Context, to commands.Address, reply commands.Reply) error {
	if m.line.Down.Load() {
		return errLineDown
	}
	return m.Messenger.Edit(ctx, to, reply)
}

func (m onLine) Post(ctx context.Context, to commands.Address, reply commands.Reply) (string, error) {
	if m.line.Down.Load() {
		return "", errLineDown
	}
	return m.Messenger.Post(ctx, to, reply)
}

func (m onLine) SetRole(ctx context.Context, server, user, role string, held bool) error {
	if m.line.Down.Load() {
		return errLineDown
	}
	return m.Messenger.SetRole(ctx, server, user, role, held)
}
