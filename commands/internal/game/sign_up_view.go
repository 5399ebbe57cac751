package game

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

func (g *Game[S]) signUpCard() ui.Reply {
	cast := g.Cast()
	names := make([]string, len(g.Seats))
	for seat := range names {
		names[seat] = cast.Name(seat)
	}
	embed := &discordgo.MessageEmbed{
		Title: g.kind.Lobby.Title,
		Description: ui.Paragraphs(
			ui.Lines(ui.BoldName(g.Host)+" hosts "+g.kind.Lobby.Terms(g), "Sign-ups lapse "+ui.Relative(g.Due)+"."),
			ui.Lines(fmt.Sprintf("**%d of %d places taken**", len(names), g.capacity()), strings.Join(names, ", ")),
		),
		Color: ui.Gold,
	}
	forPlayers, forHost := g.SignUpButtons()
	return ui.Card(embed, ui.Row(forPlayers...), ui.Row(forHost...))
}

// SignUpButtons are those that any card of sign-ups has.
func (g *Game[S]) SignUpButtons() (forPlayers, forHost []discordgo.MessageComponent) {
	forPlayers = append(g.waysIn(g.joinButton()), ui.Button("Leave", g.id(actionLeave)))
	forHost = append(forHost, ui.Button("Start", g.id(actionStart)), ui.Danger("Cancel", g.id(actionCancel)))
	return forPlayers, forHost
}
