package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// form is a form that is being filled in, one input a line unless it is a long one.
type form struct {
	id     string
	source *message
	inputs []*discordgo.TextInput
	// answers has a row for each input answered so far.
	answers []discordgo.MessageComponent
	// lines are those typed so far into a long input.
	lines []string
}

// endOfText is the line that ends the answer to a long input, which may have blank lines of its own.
const endOfText = "."

func (f *form) current() *discordgo.TextInput { return f.inputs[len(f.answers)] }

func (s *session) openForm(reply commands.Reply, rows []discordgo.MessageComponent, source *message) error {
	f := &form{id: string(reply.FormID), source: source}
	for _, component := range components(rows) {
		if input, ok := component.(*discordgo.TextInput); ok {
			f.inputs = append(f.inputs, input)
		}
	}
	if len(f.inputs) == 0 {
		return errors.New("the bot sent a form with nothing to fill in")
	}
	s.form = f
	p := s.painter()
	s.print(append(p.text(reply.FormTitle, bold), p.form(f.inputs)...))
	return nil
}

// abandonForm closes the open form, if any, without sending it.
func (s *session) abandonForm() {
	if s.form != nil {
		s.form = nil
		s.say("-# Form cancelled.")
	}
}

// answer fills the current input, and submits the form after the last.
func (s *session) answer(ctx context.Context, line string) error {
	f, input := s.form, s.form.current()
	if input.Style == discordgo.TextInputParagraph {
		if line != endOfText {
			f.lines = append(f.lines, line)
			return nil
		}
		line, f.lines = strings.TrimSpace(strings.Join(f.lines, "\n")), nil
	}
	value := cmp.Or(line, input.Value)
	if value == "" && input.Required {
		return fmt.Errorf("%q needs an answer: type one, or :cancel to close the form", input.Label)
	}
	if value != "" {
		if err := checkLength(input.Label, value, input.MinLength, input.MaxLength); err != nil {
			return err
		}
	}
	f.answers = append(f.answers, &discordgo.ActionsRow{Components: []discordgo.MessageComponent{
		&discordgo.TextInput{CustomID: input.CustomID, Value: value},
	}})
	if len(f.answers) < len(f.inputs) {
		return nil
	}
	s.form = nil
	return s.send(ctx, discordgo.ModalSubmitInteractionData{CustomID: f.id, Components: f.answers}, f.source)
}
