package commands

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// refusal is an error that is safe to show. It says what was wrong and what to do instead.
type refusal struct {
	text string
	rows []discordgo.ActionsRow
}

func (r *refusal) Error() string { return r.text }

var errUnknownRoute = offer("I don't know that command or button; it may be from another version of me. `/help` lists what I can do.",
	ui.Styled(discordgo.PrimaryButton, "Help", ui.NewRoute("help", "topic", "start")))

// refuse formats a refusal in markdown. Users' text among the arguments must be escaped.
func refuse(format string, arguments ...any) error {
	return &refusal{text: fmt.Sprintf(format, arguments...)}
}

// refuseInput passes on what a parser said of a user's text, which it may quote.
func refuseInput(err error) error { return &refusal{text: ui.Escape(ui.Sentence(err.Error()))} }

// offer is a refusal with a button that leads on.
func offer(text string, button discordgo.Button) error {
	return &refusal{text: text, rows: ui.Rows(ui.Row(button))}
}
