// Package chat plays Discord's part in a terminal. It turns typed lines into the interactions
// that Discord would send and draws the replies as text.
//
// It knows only the command definitions and the shape of a reply, so a new command needs no
// work here.
package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// Config connects a chat to the bot and to the person typing.
type Config struct {
	Commands []*discordgo.ApplicationCommand
	Handle   func(context.Context, commands.Interaction) commands.Reply
	// In is read with line editing when it and Out are terminals. Otherwise each line is
	// echoed to Out after its prompt, so that Out reads as a transcript.
	In io.Reader
	// Out shows the chat, and Err the mistakes in what was typed.
	Out, Err io.Writer

	// The rest are optional.

	// Start is [commands.Router.Start]. The chat calls it first, and stop before it returns.
	Start func(commands.Messenger) (stop func())
	// Tick is [commands.Router.Tick]. The chat calls it before it draws, so a script's output has one order.
	Tick func(context.Context) error
	// Now is the bot's clock, and [time.Now] by default.
	Now func() time.Time
	// Advance moves that clock forward, for :wait. A [Clock] supplies both.
	Advance func(time.Duration)
}

const firstHint = "**Your first battle:** type `/team 2 3 1`, then `/battle @pokebot`.\n" +
	"To play both sides: `/battle @misty`, `:as misty`, `:press Accept`.\n" +
	"`/help` explains the game, `:help` this chat, and `:quit` leaves."

// Run chats until the input ends, the member leaves or ctx is cancelled, and then returns nil.
// It fails only if In cannot be read or Out written. A read of In that is waiting when ctx is
// cancelled is abandoned.
func Run(ctx context.Context, cfg Config) error {
	s := newSession(cfg)
	input := waitingReader{ctx: ctx, r: cfg.In, wake: s.messenger.arrived, onWake: func() { s.interrupt(ctx) }}
	s.console = openConsole(cfg, input, func(typed string) []candidate { return s.complete(ctx, typed) })
	s.say(firstHint)
	if cfg.Start != nil {
		stop := cfg.Start(s.messenger)
		defer stop()
	}
	s.complain(s.catchUp(ctx))
	for !s.left && s.writeErr == nil && ctx.Err() == nil {
		line, err := s.console.readLine(s.prompt())
		switch {
		case errors.Is(err, io.EOF), ctx.Err() != nil:
			s.left = true
		case errors.Is(err, errLongLine):
			s.complain(err)
		case err != nil:
			return fmt.Errorf("reading the chat: %w", err)
		default:
			mistake := s.enter(ctx, strings.TrimSpace(normalise(line)))
			s.complain(s.catchUp(ctx))
			s.complain(mistake)
		}
	}
	return s.writeErr
}

// session is the state of one chat.
type session struct {
	Config
	console   console
	names     *directory
	ids       *snowflakes
	messenger *messenger
	// member is the name of whoever is typing.
	member string
	// messages run from the oldest to the one drawn last.
	messages []*message
	// focus has, for each member, the id of the message that numbers reach. See numberedMessage.
	focus map[string]string
	// roles has the ids of a user's roles, once those have changed. roleChanges have yet to be drawn.
	roles       map[string][]string
	roleChanges []roleChange
	// form is the form being filled in, if any.
	form     *form
	left     bool
	writeErr error
}

func newSession(cfg Config) *session {
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	ids := &snowflakes{}
	return &session{
		Config:    cfg,
		names:     newDirectory(),
		roles:     map[string][]string{},
		ids:       ids,
		messenger: newMessenger(ids),
		member:    firstMember,
		focus:     map[string]string{},
	}
}

func (s *session) prompt() string {
	if s.form != nil && len(s.form.lines) > 0 {
		return "> "
	}
	if s.form != nil {
		return plaintext.StripControls(s.form.current().Label) + "> "
	}
	return s.member + "> "
}

// enter acts on one line. Its error is a mistake for the member to put right.
func (s *session) enter(ctx context.Context, line string) error {
	switch {
	case strings.HasPrefix(line, "/"):
		data, err := parseCommand(s.Commands, s.names, line)
		if err != nil {
			return err
		}
		return s.send(ctx, data, nil)
	case strings.HasPrefix(line, ":"):
		return s.direct(ctx, line)
	case s.form != nil && !strings.HasPrefix(line, "# "): // "#25" is an answer, not a comment.
		return s.answer(ctx, line)
	case line == "" || line[0] == '#':
		return nil
	case isNumbers(line):
		return s.press(ctx, line)
	}
	return s.strayText(line)
}

// strayText guesses what a line that is no command was meant to be.
func (s *session) strayText(line string) error {
	first := strings.ToLower(strings.Fields(line)[0])
	if find(topLevel(s.Commands), first) != nil {
		return fmt.Errorf("commands start with a slash: type /%s", clip(line))
	}
	if findDirective(":"+first) != nil {
		return fmt.Errorf("that one starts with a colon: type :%s", clip(line))
	}
	if _, matches := s.controlsLabelled(line); len(matches) == 1 {
		return fmt.Errorf("to press that button, type :press %s", matches[0].label)
	}
	return fmt.Errorf("%q is not a command: type /help for the game or :help for this chat", clip(line))
}

// send hands the bot an interaction and takes in its reply. The source is the message whose
// button, menu or form was used, if any.
func (s *session) send(ctx context.Context, data discordgo.InteractionData, source *message) error {
	s.abandonForm()
	token := s.messenger.issue(s.member)
	interaction := s.interaction(data, source)
	interaction.Token = token.secret
	reply := s.Handle(ctx, commands.Interaction{Interaction: interaction})
	s.applyChanges() // What was edited meanwhile is older than the reply.
	receipts, err := s.receive(reply, source)
	s.messenger.answer(token, receipts[0].Message)
	if reply.OnSent != nil {
		reply.OnSent(receipts)
	}
	return err
}

func (s *session) painter() painter {
	return painter{screen: s.console.screen(), names: s.names, now: s.Now()}
}

// say shows the chat's own words, given as markdown.
func (s *session) say(markdown string) {
	s.print(s.painter().markdown(markdown))
}

// print shows lines as one block, with a blank line after it.
func (s *session) print(lines []string) {
	if _, err := io.WriteString(s.console, strings.Join(lines, "\n")+"\n\n"); err != nil {
		s.writeErr = fmt.Errorf("writing the chat: %w", err)
	}
}

func (s *session) complain(err error) {
	if err == nil {
		return
	}
	plain := screen{width: s.console.screen().width}
	for text := range strings.SplitSeq("error: "+err.Error(), "\n") {
		fmt.Fprintln(s.Err, strings.Join(plain.text(text, 0), "\n"))
	}
}
