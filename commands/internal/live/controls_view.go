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

// lowPP is the most that a move's label tells of.
const lowPP = 3

func draftID(g *battle, draft live.Choice) ui.ID {
	return chooseRoute.ID(choiceRef{Game: g.ID, Step: g.Step, Choice: uint32(draft)})
}

// partID leads to a draft with a part for the position that is being chosen for.
func (p panel) partID(part live.Choice) ui.ID { return draftID(p.game, p.draftWith(part)) }

func inPairs(buttons []discordgo.MessageComponent) (rows []discordgo.ActionsRow) {
	for pair := range slices.Chunk(buttons, 2) {
		rows = append(rows, ui.Row(pair...))
	}
	return rows
}

// moveRows keeps each move in its place, whether or not it can be chosen. A label has no type's emoji, so that two fit side by side.
func (p panel) moveRows() []discordgo.ActionsRow {
	for _, only := range []live.Choice{live.Struggle, live.Continue} {
		if p.offers(only) {
			return ui.Rows(ui.Row(p.moveButton(only, p.choiceName(p.own(), only))))
		}
	}
	var buttons []discordgo.MessageComponent
	for slot, move := range p.own().Moves {
		hint, pp := "", ""
		if p.offers(live.UseMove(slot)) {
			hint = p.marks(slot)
		}
		if move.PP <= lowPP {
			pp = fmt.Sprint(move.PP, " PP")
		}
		buttons = append(buttons, p.moveButton(p.aimed(slot), ui.Dotted(move.Name, hint, pp)))
	}
	return inPairs(buttons)
}

// armButton is Tera or Mega, until that is spent. It stands above the moves, so that nothing shifts when it goes.
func (p panel) armButton() []discordgo.MessageComponent {
	label, emoji, extra := "Tera", "💎", live.Wait.WithTera()
	switch own := p.own(); {
	case own.Mega != "":
		label, emoji, extra = "Mega", "🧬", live.Wait.WithMega()
	case own.Tera == "" || p.Sides[p.viewer].UsedTera:
		return nil
	}
	toggled := placed(p.armed^extra, p.position)
	button := ui.Button(label, armRoute.ID(armRef{Game: p.game.ID, Step: p.game.Step, Armed: uint32(toggled)}))
	button.Emoji = &discordgo.ComponentEmoji{Name: emoji}
	_, partnerMoves := p.settled.At(0).Move()
	taken := partnerMoves && p.game.State.Armed[p.viewer].At(0) != live.Wait
	button.Disabled = taken || !slices.ContainsFunc(p.offered, func(part live.Choice) bool { return part&extra != 0 })
	if p.armed == extra {
		button.Style = discordgo.SuccessButton
	}
	return []discordgo.MessageComponent{button}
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

func (p panel) moveButton(part live.Choice, label string) discordgo.Button {
	button := ui.Primary(label, p.partID(part))
	button.Disabled = !p.offers(part) && !slices.Contains(p.offered, part)
	if part == p.whole {
		button.Style = discordgo.SuccessButton
	}
	return button
}

// switchMenu stays, disabled, while nobody can come out, so that the moves above it do not shift.
func (p panel) switchMenu() discordgo.ActionsRow {
	if team := p.Sides[p.viewer]; team.Size == len(team.Active) && !p.canSwitch() {
		return ui.Row()
	}
	menu := discordgo.SelectMenu{
		Placeholder: "Switch",
		CustomID:    string(chooseRoute.MenuID(choiceRef{Game: p.game.ID, Step: p.game.Step}, "choice")),
		Options:     p.switchEntries(),
	}
	if len(menu.Options) == 0 {
		menu.Disabled = true
		menu.Options = []discordgo.SelectMenuOption{{Label: "Nobody can come out", Value: strconv.Itoa(int(live.Wait))}} // Discord takes no empty menu.
	}
	return ui.Row(menu)
}

func (p panel) switchEntries() (entries []discordgo.SelectMenuOption) {
	team := p.Sides[p.viewer].Team
	for slot, member := range team {
		part := live.SwitchTo(slot)
		if !p.offers(part) {
			continue
		}
		entry := discordgo.SelectMenuOption{
			Label:       ui.Dotted(member.Form+namesakeNumber(team, slot), percent(member.Percent), member.Status.String()),
			Description: ui.Clip(ui.Dotted(typing(member), moveNames(member)), ui.MaxChoiceText),
			Emoji:       &discordgo.ComponentEmoji{Name: typeEmoji(member.Types[0])},
			Value:       strconv.Itoa(int(p.draftWith(part))),
			Default:     part == p.whole,
		}
		if !p.offers(live.Wait) || p.own().Percent == 0 {
			entries = append(entries, entry)
			continue
		}
		// Two must leave and only one can come in, so the choice is of who stays.
		for position, leaver := range p.fighters(p.viewer) {
			instead := entry
			instead.Label += " · for " + shortName(leaver.PokemonView)
			instead.Value = strconv.Itoa(int(placed(part, position)))
			entries = append(entries, instead)
		}
	}
	return entries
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
