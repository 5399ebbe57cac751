package live

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

const (
	movesAcross = 2
	// lowPP is the most that a move's label tells of.
	lowPP = 3
)

// moveRows keeps each move in its place, whether or not it can be chosen. A label has no emoji, so that two fit side by side.
func (p panel) moveRows() (rows []discordgo.ActionsRow) {
	for _, only := range []live.Choice{live.Struggle, live.Continue} {
		if p.offers(only) {
			return ui.Rows(ui.Row(p.moveButton(only, p.choiceName(only))))
		}
	}
	var buttons []discordgo.MessageComponent
	for slot, move := range p.own().Moves {
		hint, pp := "", ""
		if hints := p.moveHints(slot); p.offers(live.UseMove(slot)) && len(hints) == 1 {
			hint = mark(hints[0])
		}
		if move.PP <= lowPP {
			pp = fmt.Sprint(move.PP, " PP")
		}
		buttons = append(buttons, p.moveButton(live.UseMove(slot), ui.Dotted(move.Name, hint, pp)))
	}
	for pair := range slices.Chunk(buttons, movesAcross) {
		rows = append(rows, ui.Row(pair...))
	}
	return rows
}

// teraRow stands above the moves, so that nothing shifts when it goes. It is empty once Tera is spent.
func (p panel) teraRow() discordgo.ActionsRow {
	own := p.own()
	if own.Tera == "" || p.Sides[p.viewer].UsedTera {
		return ui.Row()
	}
	toggled := p.armed ^ live.Wait.WithTera()
	button := ui.Button("Tera", armRoute.ID(armRef{Game: p.game.ID, Step: p.game.Step, Armed: uint16(toggled)}))
	button.Emoji = &discordgo.ComponentEmoji{Name: "💎"}
	button.Disabled = !slices.ContainsFunc(p.offered, live.Choice.IsTera)
	if p.armed.IsTera() {
		button.Style = discordgo.SuccessButton
	}
	return ui.Row(button)
}

// linesLostToButtons is the room that text must give up for a fifth row, and for pairs of moves too wide to stand side by side.
func linesLostToButtons(rows []discordgo.ActionsRow) int {
	const usualRows, lettersAcross = 4, 33
	extra := max(len(rows)-usualRows, 0)
	for _, row := range rows {
		letters := 0
		for _, control := range row.Components {
			if button, isButton := control.(discordgo.Button); isButton {
				letters += utf8.RuneCountInString(button.Label)
			}
		}
		if letters > lettersAcross {
			extra++
		}
	}
	return (extra*9 + 2) / 4 // A row of buttons is a little over two lines tall.
}

func (p panel) moveButton(choice live.Choice, label string) discordgo.Button {
	button := ui.Primary(label, chooseRoute.ID(choiceRef{Game: p.game.ID, Step: p.game.Step, Choice: uint8(choice)}))
	button.Disabled = !p.offers(choice)
	if choice == p.chosen.Plain() {
		button.Style = discordgo.SuccessButton
	}
	return button
}

// switchMenu stays, disabled, while nobody can come out, so that the moves above it do not shift.
func (p panel) switchMenu() discordgo.ActionsRow {
	team := p.Sides[p.viewer].Team
	if len(team) == 1 {
		return ui.Row()
	}
	menu := discordgo.SelectMenu{Placeholder: "Switch", CustomID: string(chooseRoute.MenuID(choiceRef{Game: p.game.ID, Step: p.game.Step}, "choice"))}
	for slot, member := range team {
		if choice := live.SwitchTo(slot); p.offers(choice) {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{
				Label:       ui.Dotted(member.Form, percent(member.Percent), member.Status.String()),
				Description: ui.Clip(ui.Dotted(typing(member), moveNames(member)), ui.MaxChoiceText),
				Emoji:       &discordgo.ComponentEmoji{Name: typeEmoji(member.Types[0])},
				Value:       strconv.Itoa(int(choice)),
				Default:     choice == p.chosen,
			})
		}
	}
	if len(menu.Options) == 0 {
		menu.Disabled = true
		menu.Options = []discordgo.SelectMenuOption{{Label: "Nobody can come out", Value: strconv.Itoa(int(live.Wait))}} // Discord takes no empty menu.
	}
	return ui.Row(menu)
}

// page is what a panel shows. The first four are in the order of their buttons.
type page int

const (
	infoPage page = iota
	teamPage
	logPage
	forfeitPage
	mainPage
)

// pageRow ends every page of a panel. Back takes the place of the button that led there, so a second tap undoes the first.
func pageRow(g *battle, shown page) discordgo.ActionsRow {
	ref := game.Ref{Game: g.ID}
	buttons := []discordgo.MessageComponent{
		infoPage:    ui.Button("Info", infoRoute.ID(ref)),
		teamPage:    ui.Button("Team", setsRoute.ID(pageRef{g.ID, pageOfActive})),
		logPage:     ui.Button("Log", turnsRoute.ID(pageRef{g.ID, latestTurns})),
		forfeitPage: ui.Danger("Forfeit", askToForfeitRoute.ID(ref)),
	}
	if shown != mainPage {
		back := g.PanelButton()
		back.Label = "Back"
		buttons[shown] = back
	}
	return ui.Row(buttons...)
}

func forfeitView(g *battle, seat int) ui.Reply {
	cost := "It is unrated, so it costs you nothing."
	if !g.Private {
		cost = ui.Lines(g.Cast().Bold(1-seat)+" wins, and it counts as your loss.", ui.Small(describeClock(g, live.Side(seat))))
	}
	embed := &discordgo.MessageEmbed{Title: "Forfeit this battle?", Description: cost, Color: ui.Red}
	return ui.Card(embed, ui.Row(ui.Danger("Forfeit", forfeitRoute.ID(game.Ref{Game: g.ID}))), pageRow(g, forfeitPage))
}
