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

// Config connects a chat to the bot and to the person typing. Every field is required.
type Config struct {
	Commands []*discordgo.ApplicationCommand
	Handle   func(context.Context, *discordgo.Interaction) commands.Reply
	// In is read with line editing when it and Out are terminals. Otherwise each line is
	// echoed to Out after its prompt, so that Out reads as a transcript.
	In io.Reader
	// Out shows the chat, and Err the mistakes in what was typed.
	Out, Err io.Writer
}

const firstHint = "**Your first battle:** type `/team 2 3 1`, then `/battle @pokebot`.\n" +
	"To play both sides: `/battle @misty`, `:as misty`, `:press Accept`.\n" +
	"`/help` explains the game, `:help` this chat, and `:quit` leaves."

// Run chats until the input ends, the member leaves or ctx is cancelled, and then returns nil.
// It fails only if In cannot be read or Out written. A read of In that is waiting when ctx is
// cancelled is abandoned.
func Run(ctx context.Context, cfg Config) error {
	s := newSession(cfg)
	s.console = openConsole(ctx, cfg, func(typed string) []candidate { return s.complete(ctx, typed) })
	s.say(firstHint)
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
			s.complain(s.enter(ctx, strings.TrimSpace(normalise(line))))
		}
	}
	return s.writeErr
}

// session is the state of one chat.
type session struct {
	Config
	console console
	names   *directory
	// member is the name of whoever is typing.
	member string
	// messages run from the oldest to the one drawn last.
	messages []*message
	// form is the form being filled in, if any.
	form     *form
	lastID   uint64
	left     bool
	writeErr error
}

func newSession(cfg Config) *session {
	return &session{Config: cfg, names: newDirectory(), member: firstMember}
}

func (s *session) prompt() string {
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

// send hands the bot an interaction and shows its reply. The source is the message whose
// button, menu or form was used, if any.
func (s *session) send(ctx context.Context, data discordgo.InteractionData, source *message) error {
	s.abandonForm()
	return s.receive(s.Handle(ctx, s.interaction(data, source)), source)
}

func (s *session) painter() painter {
	return painter{screen: s.console.screen(), names: s.names, now: time.Now()}
}

// say shows the chat's own words, given as markdown.
func (s *session) say(markdown string) {
	s.print(s.painter().markdown(markdown))
}

// print shows lines as one block, with a blank line after it.
func (s *session) print(lines []string) {
	if _, err := io.WriteString(s.Out, strings.Join(lines, "\n")+"\n\n"); err != nil {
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
