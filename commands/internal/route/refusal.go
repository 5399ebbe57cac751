package route

import (
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// RefusalError is an error that is safe to show. It says what was wrong and what to do instead.
type RefusalError struct {
	text    string
	buttons []discordgo.MessageComponent
}

// ErrUnknown answers a command or an id that no feature has declared, or whose arguments are wrong.
var ErrUnknown = Refuse("I don't know that command or button; it may be from another version of me. `/help` lists what I can do.").
	With(ui.Primary("Help", "1/help/topic/start"))

// Refuse formats a refusal in markdown. Users' text among the arguments must be escaped.
func Refuse(format string, arguments ...any) *RefusalError {
	return &RefusalError{text: fmt.Sprintf(format, arguments...)}
}

// RefuseInput passes on what a parser said of a user's text, which it may quote.
func RefuseInput(err error) *RefusalError {
	return &RefusalError{text: ui.Escape(ui.Sentence(err.Error()))}
}

// IsRefusal tells a refusal from a fault.
func IsRefusal(err error) bool {
	_, refused := errors.AsType[*RefusalError](err)
	return refused
}

// With returns the refusal with buttons for the obvious next steps.
func (r *RefusalError) With(buttons ...discordgo.MessageComponent) *RefusalError {
	return &RefusalError{text: r.text, buttons: buttons}
}

func (r *RefusalError) Error() string { return r.text }

// Reply returns the private message that shows the refusal.
func (r *RefusalError) Reply() ui.Reply { return ui.Whisper(r.text, ui.Row(r.buttons...)) }
