package holdem

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
)

// panelView is one player's cards. It has the hand's story and, on their turn, its buttons too, since on a
// phone the card may have scrolled away.
func panelView(g *table, seat int) ui.Reply {
	if !g.Running() {
		return resultView(g)
	}
	s := newScene(g)
	own := g.State.Table.View(seat).Seats[seat]
	embed := &discordgo.MessageEmbed{
		Title:       fmt.Sprint("Your cards · hand ", s.Hand),
		Description: withNames(g, s.holding(seat, own), s.story(), s.prompt()),
		Color:       ui.Blue,
	}
	if own.Place != 0 {
		return ui.Card(embed, ui.Row(handsButton(g)))
	}

	var rows []discordgo.ActionsRow
	switch {
	case g.State.sittingOut(seat):
		rows = ui.Rows(ui.Row(backButton(g)))
	case s.Turn == seat:
		rows = s.turnRows()
		embed.Title = fmt.Sprint("Your turn · hand ", s.Hand)
		embed.Color = ui.Gold
	case s.Result != nil && !slices.Contains(g.State.Ready, seat):
		rows = s.turnRows()
	}
	leave := ui.Button("Leave the table", askToGoRoute.ID(game.Ref{Game: g.ID}))
	return ui.Card(embed, append(rows, ui.Row(handsButton(g), leave))...)
}

func (s scene) holding(seat int, own holdem.Seat) string {
	if own.Place != 0 {
		return "You are out, in " + ordinal(own.Place) + " place."
	}
	stack := "You have " + chips(own.Stack) + "."
	if s.game.State.sittingOut(seat) {
		stack += fmt.Sprintf(" After %d misses you are sitting out, so I check or fold for you.", maxMisses)
	}
	switch {
	case own.Folded:
		return ui.Lines("You folded "+code(own.Cards)+".", stack)
	case len(s.Board) == 0:
		return ui.Lines("## "+code(own.Cards), stack)
	default:
		best := poker.Evaluate(slices.Concat(own.Cards, s.Board))
		return ui.Lines("## "+code(own.Cards), "With the board: "+best.String()+". "+stack)
	}
}

func leaveView(g *table) ui.Reply {
	cost := "It is unrated, so it costs you nothing."
	if g.Rated() {
		cost = "It counts as finishing below everyone who is still in, and as a loss if another member wins."
	}
	stay := g.PanelButton()
	stay.Label = "Keep playing"
	embed := &discordgo.MessageEmbed{Title: "Leave this table?", Description: "You fold, and cannot come back. " + cost, Color: ui.Red}
	return ui.Card(embed, ui.Row(stay, ui.Danger("Leave the table", resignRoute.ID(game.Ref{Game: g.ID}))))
}
