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
	when := "Sign-ups lapse " + ui.Relative(g.Due) + "."
	if g.Scheduled {
		when = fmt.Sprintf("It starts %s, on %s, if at least %d have joined.", ui.Relative(g.Due), ui.DateAndTime(g.Due), g.kind.Lobby.MinSeats)
	}
	embed := &discordgo.MessageEmbed{
		Title: g.kind.Lobby.Title,
		Description: fmt.Sprintf("%s hosts %s\n%s\n\n**%d of %d places taken**\n%s",
			ui.BoldName(g.Host), g.kind.Lobby.Terms(g), when, len(names), g.capacity(), strings.Join(names, ", ")),
		Color: ui.Gold,
	}
	forPlayers := append(g.waysIn(g.joinButton()), ui.Button("Leave", g.id(actionLeave)))
	forHost := ui.Row(ui.Button("Start", g.id(actionStart)), ui.Danger("Cancel", g.id(actionCancel)))
	return ui.Card(embed, ui.Row(forPlayers...), forHost)
}
