package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/logtest"
)

// turnGame stands in for the router. Its card and panels are all edited when a turn ends, which a
// move or a minute brings about.
type turnGame struct {
	t         *testing.T
	messenger commands.Messenger
	now, due  time.Time
	turn      int
	// addresses has the card under everyone, and each panel under its owner.
	addresses map[string]commands.Address
	// stale lists the viewers whose messages the next tick edits, in that order.
	stale []string
	// panelMoves are the buttons of a panel.
	panelMoves []string
	// acks says that a move is answered by an edit, and not by the reply.
	acks    bool
	sent    []string
	stopped bool
}

func newTurnGame(t *testing.T) *turnGame {
	return &turnGame{t: t, now: time.Unix(1_000_000, 0), addresses: map[string]commands.Address{}, panelMoves: []string{"Tackle", "Growl"}}
}

func (g *turnGame) view(viewer string) commands.Reply {
	reply := buttons("", "Open", "Call")
	reply.Content = fmt.Sprintf("card %d ends <t:%d:R>", g.turn, g.due.Unix())
	if viewer != everyone {
		reply = buttons("", g.panelMoves...)
		reply.Content, reply.Private = fmt.Sprintf("%s's panel %d", viewer, g.turn), true
	}
	return reply
}

func (g *turnGame) nextTurn() {
	g.turn++
	g.due = g.now.Add(time.Minute)
	g.stale = []string{"misty", "ash", everyone}
}

func (g *turnGame) handle(_ context.Context, i commands.Interaction) commands.Reply {
	g.sent = append(g.sent, describe(i))
	viewer, kind := everyone, commands.ReplyMessage
	if i.Message == nil {
		g.nextTurn()
	} else if pressed := i.MessageComponentData().CustomID; pressed == "Open" {
		viewer = i.Member.User.Username
	} else {
		g.nextTurn()
		kind = commands.ReplyUpdate
		if i.Message.Flags&discordgo.MessageFlagsEphemeral != 0 {
			viewer = i.Member.User.Username
		}
	}
	learn := func([]commands.Receipt) { g.addresses[viewer] = commands.Address{Token: i.Token} }
	if kind == commands.ReplyUpdate && g.acks {
		return commands.Reply{Kind: commands.ReplyAck, OnSent: learn}
	}
	reply := g.view(viewer)
	reply.OnSent = learn
	reply.Kind = kind
	return reply
}

func (g *turnGame) tick(ctx context.Context) (err error) {
	if g.turn > 0 && !g.now.Before(g.due) {
		g.nextTurn()
	}
	for _, viewer := range g.stale {
		if to, ok := g.addresses[viewer]; ok {
			err = errors.Join(err, g.messenger.Edit(ctx, to, g.view(viewer)))
		}
	}
	g.stale = nil
	return err
}

func (g *turnGame) config(in io.Reader, out io.Writer) Config {
	return Config{
		Commands: definitions, Handle: g.handle, In: in, Out: out, Err: out, Tick: g.tick,
		Now:     func() time.Time { return g.now },
		Advance: func(d time.Duration) { g.now = g.now.Add(d) },
		Start: func(m commands.Messenger) func() {
			g.messenger = m
			return func() { g.stopped = true }
		},
	}
}

// play runs a script, and compares what follows its last comment line, without blank lines.
func (g *turnGame) play(script string, want ...string) {
	g.t.Helper()
	var out strings.Builder
	if err := Run(g.t.Context(), g.config(strings.NewReader(script), &out)); err != nil || !g.stopped {
		g.t.Fatalf("Run = %v, and stopped = %t", err, g.stopped)
	}
	parts := strings.Split(out.String(), "> #\n")
	got := strings.FieldsFunc(parts[len(parts)-1], func(r rune) bool { return r == '\n' })
	if diff := cmp.Diff(want, got); diff != "" {
		g.t.Errorf("transcript (-want +got):\n%s", diff)
	}
}

func (g *turnGame) checkLastSent(want ...string) {
	g.t.Helper()
	if got := g.sent[len(g.sent)-len(want):]; !slices.Equal(got, want) {
		g.t.Errorf("sent %q, want it to end with %q", g.sent, want)
	}
}

func TestThePanelIsDrawnLastAndOnce(t *testing.T) {
	for _, acks := range []bool{false, true} {
		g := newTurnGame(t)
		g.acks = acks
		g.play("/battle\n1\n2\n#\n1",
			"ash> 1",
			"pokebot (edited)", "card 3 ends in 60 seconds", "[·] Open  [·] Call",
			"pokebot (edited, only ash sees this)", "ash's panel 3", "[1] Tackle  [2] Growl")
		g.checkLastSent("ash Open", "ash Growl", "ash Tackle")
	}
}

func TestNumbersStayOnACardThatIsBeingPlayed(t *testing.T) {
	g := newTurnGame(t)
	g.play("/battle\n1\n:press Call\n:wait 1m\n#\n2",
		"ash> 2",
		"pokebot (edited, only ash sees this)", "ash's panel 4", "[·] Tackle  [·] Growl",
		"pokebot (edited)", "card 4 ends in 60 seconds", "[1] Open  [2] Call")
	g.checkLastSent("ash Call", "ash Call")
}

func TestAnotherMembersPanelWaitsForThem(t *testing.T) {
	g := newTurnGame(t)
	g.play("/battle\n1\n:as misty\n1\n:press Call\n#\n2\n:as ash\n:as misty\n:as ash",
		"misty> 2",
		"pokebot (edited, only misty sees this)", "misty's panel 3", "[·] Tackle  [·] Growl",
		"pokebot (edited)", "card 3 ends in 60 seconds", "[1] Open  [2] Call",
		"misty> :as ash", "You are now ash.",
		"pokebot (edited, only ash sees this)", "ash's panel 3", "[1] Tackle  [2] Growl",
		"ash> :as misty", "You are now misty. You can press: [1] Open  [2] Call",
		"misty> :as ash", "You are now ash. You can press: [1] Tackle  [2] Growl")
}

func TestAnEditDoesNotTakeTheNumbers(t *testing.T) {
	g := newTurnGame(t)
	var out strings.Builder
	cfg := g.config(strings.NewReader("/battle\n1\n:wait 60\n2"), &out)
	cfg.Advance = func(d time.Duration) {
		g.now = g.now.Add(d)
		delete(g.addresses, "ash") // Only the card is edited.
	}
	if err := Run(t.Context(), cfg); err != nil {
		t.Fatal(err)
	}
	if want := "[·] Open  [·] Call\n\nYou can press: [1] Tackle  [2] Growl\n\nash> 2"; !strings.Contains(out.String(), want) {
		t.Errorf("output lacks %q:\n%s", want, &out)
	}
	g.checkLastSent("ash Growl")
}

func TestAPanelThatGainsButtonsTakesTheNumbers(t *testing.T) {
	g := newTurnGame(t)
	g.panelMoves = nil
	cfg := g.config(strings.NewReader("/battle\n1\n:wait 60\n1"), io.Discard)
	cfg.Advance = func(d time.Duration) { g.now, g.panelMoves = g.now.Add(d), []string{"Switch"} }
	if err := Run(t.Context(), cfg); err != nil {
		t.Fatal(err)
	}
	g.checkLastSent("ash Open", "ash Switch")
}

func TestWaitPassesEveryDeadline(t *testing.T) {
	newTurnGame(t).play("/battle\n#\n:wait 59s\n:wait 91s\n:wait soon",
		"ash> :wait 59s", "The clock moves on by 59s.",
		"ash> :wait 91s", "The clock moves on by 1m31s.",
		"pokebot (edited)", "card 3 ends in 30 seconds", "[1] Open  [2] Call",
		"ash> :wait soon", "error: type a time from 1s to 168h after :wait, such as :wait 90s or :wait 10m")
}

func TestWaitTimes(t *testing.T) {
	for _, typed := range []string{"90", "90s", "90 S", "1m30s", "1m 30s", "1.5 minutes", "1 min 30 secs", "0.025 hours"} {
		if got, err := parseWait(typed); got != 90*time.Second {
			t.Errorf("%q = %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "0", "-5s", "1 30", "1,5m", "5ms", "169h", "2 days", "99999999999999999999h"} {
		if got, err := parseWait(typed); err == nil {
			t.Errorf("%q = %v, want an error", typed, got)
		}
	}
}

func TestClockAddsUpWhatIsSkipped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var clock Clock
		clock.Advance(time.Minute)
		clock.Advance(time.Second)
		if got := time.Until(clock.Now()); got != 61*time.Second {
			t.Errorf("the clock is %v ahead", got)
		}
	})
}

func TestAnEditAtThePromptIsDrawnAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newTurnGame(t)
		var out logtest.Book
		in, typing := io.Pipe()
		defer typing.Close()
		go func() {
			if err := Run(t.Context(), g.config(in, &out)); err != nil {
				t.Error(err)
			}
		}()
		fmt.Fprint(typing, "/battle\n1\n:press Gro")
		synctest.Wait()
		out.Take()

		// The panel arrives first, and the card is still on its way.
		g.nextTurn()
		if err := g.messenger.Edit(t.Context(), g.addresses["ash"], g.view("ash")); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		if got := regexp.MustCompile(`(card|panel) \d`).FindAllString(out.Take(), -1); !slices.Equal(got, []string{"card 2", "panel 2"}) {
			t.Errorf("drew %q", got)
		}
		fmt.Fprint(typing, "wl\n")
		synctest.Wait()
		g.checkLastSent("ash Growl")
	})
}

func TestTheKeyboardPutsBackWhatIsTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out logtest.Book
		var k *keyboard
		in, typing := io.Pipe()
		wake := make(chan struct{})
		k = newKeyboard(waitingReader{ctx: t.Context(), r: in, wake: wake, onWake: func() { fmt.Fprintln(k, "Time is up.") }}, &out, nil)
		k.editor.SetPrompt("ash> ")
		go func() {
			fmt.Fprint(typing, "/te")
			synctest.Wait()
			wake <- struct{}{}
			fmt.Fprint(typing, "am\r")
		}()
		if line, err := k.editor.ReadLine(); line != "/team" {
			t.Errorf("read %q, %v", line, err)
		}
		if got, want := out.String(), "ash> /te\x1b[8D\x1b[KTime is up.\r\nash> /team\r\n"; got != want {
			t.Errorf("wrote %q, want %q", got, want)
		}
	})
}
