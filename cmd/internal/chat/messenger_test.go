package chat

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands"
)

// answered is a session whose one command has had a reply.
type answered struct {
	*session
	out      strings.Builder
	token    string
	receipts []commands.Receipt
}

func answerWith(t *testing.T, reply commands.Reply) *answered {
	t.Helper()
	a := &answered{}
	a.session = newSession(Config{Commands: definitions, Handle: func(_ context.Context, i commands.Interaction) commands.Reply {
		a.token = i.Token
		reply.OnSent = func(receipts []commands.Receipt) { a.receipts = append(a.receipts, receipts...) }
		return reply
	}})
	a.console = pipe{out: &a.out}
	_ = a.enter(t.Context(), "/battle") // The receipts tell of a refusal.
	a.drawn(t)
	return a
}

// drawn catches up, and returns what that drew.
func (a *answered) drawn(t *testing.T) string {
	t.Helper()
	a.out.Reset()
	if err := a.catchUp(t.Context()); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(a.out.String())
}

func TestAddresses(t *testing.T) {
	a := answerWith(t, commands.Reply{FollowUps: []commands.Reply{{Private: true}, {Kind: commands.ReplyAck}}})
	if r := a.receipts; len(r) != 3 || !r[0].Sent || !r[0].Original || !r[1].Sent || r[1].Original || r[2].Sent {
		t.Fatalf("receipts = %+v", r)
	}
	channel := idOf(channelName)
	for name, test := range map[string]struct {
		to     commands.Address
		header string
	}{
		"original":       {commands.Address{Token: a.token}, "pokebot (edited)"},
		"follow-up":      {commands.Address{Token: a.token, Message: a.receipts[1].Message}, "pokebot (edited, only ash sees this)"},
		"channel":        {commands.Address{Channel: channel, Message: a.receipts[0].Message}, "pokebot (edited)"},
		"an earlier run": {commands.Address{Channel: channel, Message: "1"}, "pokebot (edited)"},
	} {
		err := a.messenger.Edit(t.Context(), test.to, commands.Reply{Content: name})
		if got := a.drawn(t); err != nil || got != test.header+"\n"+name {
			t.Errorf("%s: drew %q, %v", name, got, err)
		}
	}
	if len(a.messages) != 3 {
		t.Errorf("there are %d messages, want the two replies and the earlier run's", len(a.messages))
	}
	for _, to := range []commands.Address{{Token: "old"}, {Channel: "2", Message: "1"}, {Channel: channel}} {
		if err := a.messenger.Edit(t.Context(), to, commands.Reply{}); !errors.Is(err, commands.ErrUnreachable) {
			t.Errorf("editing %+v: %v", to, err)
		}
	}
	err := a.messenger.Edit(t.Context(), commands.Address{Token: a.token, Message: "2"}, commands.Reply{Content: "secret"})
	if got := a.drawn(t); err != nil || got != "" {
		t.Errorf("a forgotten message, which may be private, drew %q, %v", got, err)
	}
}

func TestPost(t *testing.T) {
	a := answerWith(t, commands.Reply{})
	id, err := a.messenger.Post(t.Context(), commands.Address{Token: a.token}, commands.Reply{Content: "new", Private: true})
	if got := a.drawn(t); err != nil || got != "pokebot (only ash sees this)\nnew" || a.messageWithID(id) == nil {
		t.Errorf("message %s drew %q, %v", id, got, err)
	}
	if _, err := a.messenger.Post(t.Context(), commands.Address{Token: "old"}, commands.Reply{}); !errors.Is(err, commands.ErrUnreachable) {
		t.Errorf("with an unknown token: %v", err)
	}
}

func TestAReplyOvertakesAnEditMadeBeforeIt(t *testing.T) {
	a := answerWith(t, buttons("", "Go"))
	a.Handle = func(ctx context.Context, i commands.Interaction) commands.Reply {
		if err := a.messenger.Edit(ctx, commands.Address{Token: a.token}, commands.Reply{Content: "older"}); err != nil {
			t.Error(err)
		}
		if err := a.messenger.Edit(ctx, commands.Address{Token: i.Token}, commands.Reply{}); err == nil || errors.Is(err, commands.ErrUnreachable) {
			t.Errorf("an edit before the answer should be worth trying again: %v", err)
		}
		return commands.Reply{Kind: commands.ReplyUpdate, Content: "newer"}
	}
	err := a.enter(t.Context(), "1")
	if got := a.drawn(t); err != nil || got != "pokebot (edited)\nnewer" {
		t.Errorf("drew %q, %v", got, err)
	}
}

func TestACardTakesTheNumbersFromItsPing(t *testing.T) {
	for pingButton, want := range map[string]string{
		"Open":  "pokebot (edited)\n[1] Rematch",
		"Other": "pokebot (edited)\n[·] Rematch\n\nYou can press: [1] Other",
	} {
		card := buttons("", "Call", "Open")
		card.FollowUps = []commands.Reply{buttons("", pingButton)}
		a := answerWith(t, card)
		err := a.messenger.Edit(t.Context(), commands.Address{Token: a.token}, buttons("", "Rematch"))
		if got := a.drawn(t); err != nil || got != want {
			t.Errorf("drew %q, %v; want %q", got, err, want)
		}
	}
}
