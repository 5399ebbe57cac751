package commands

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
)

// refusal is an error that is safe to show. It says what was wrong and what to do instead.
type refusal struct {
	text string
	rows []discordgo.ActionsRow
}

func (r *refusal) Error() string { return r.text }

var errUnknownRoute = offer("I don't know that command or button; it may be from another version of me. `/help` lists what I can do.",
	layout.Styled(discordgo.PrimaryButton, "Help", layout.NewRoute("help", "topic", "start")))

// refuse formats a refusal in markdown. Users' text among the arguments must be escaped.
func refuse(format string, arguments ...any) error {
	return &refusal{text: fmt.Sprintf(format, arguments...)}
}

// refuseInput passes on what a parser said of a user's text, which it may quote.
func refuseInput(err error) error { return &refusal{text: layout.Escape(layout.Sentence(err.Error()))} }

// offer is a refusal with a button that leads on.
func offer(text string, button discordgo.Button) error {
	return &refusal{text: text, rows: layout.Rows(layout.Row(button))}
}
