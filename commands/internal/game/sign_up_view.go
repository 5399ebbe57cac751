package game

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

// EntrantsRoute lists everyone in a game whose card has no room to. The tournaments answer it.
var EntrantsRoute = route.New[Ref]("tournament/entrants/{game}")

// signUpLines is how many lines of names a phone has room for.
const signUpLines = 16

func (g *Game[S]) signUpCard() ui.Reply {
	cast := g.Cast()
	names := make([]string, len(g.Seats))
	for seat := range names {
		names[seat] = cast.Name(seat)
	}
	list, whole := latestNames(names)
	when := "Sign-ups lapse " + ui.Relative(g.Due) + "."
	if g.Scheduled {
		when = fmt.Sprintf("It starts %s, on %s, if at least %d have joined.", ui.Relative(g.Due), ui.DateAndTime(g.Due), g.kind.Lobby.MinSeats)
	}
	embed := &discordgo.MessageEmbed{
		Title: g.kind.Lobby.Title,
		Description: ui.Paragraphs(
			ui.Lines(ui.BoldName(g.Host)+" hosts "+g.kind.Lobby.Terms(g), when),
			ui.Lines(fmt.Sprintf("**%d of %d places taken**", len(names), g.capacity()), list),
		),
		Color: ui.Gold,
	}
	forPlayers := append(g.waysIn(g.joinButton()), ui.Button("Leave", g.id(actionLeave)))
	forHost := ui.Row(ui.Button("Start", g.id(actionStart)), ui.Danger("Cancel", g.id(actionCancel)))
	if !whole {
		forHost.Components = append(forHost.Components, ui.Button("Entrants", EntrantsRoute.ID(Ref{Game: g.ID})))
	}
	return ui.Card(embed, ui.Row(forPlayers...), forHost)
}

// latestNames drops the earliest until the rest fit, so that whoever has just joined sees their own.
func latestNames(names []string) (list string, whole bool) {
	list, whole = strings.Join(names, ", "), true
	for dropped := 2; dropped < len(names) && ui.TextLines(list) > signUpLines; dropped++ {
		list, whole = fmt.Sprintf("%s and %d others", strings.Join(names[dropped:], ", "), dropped), false
	}
	return list, whole
}
