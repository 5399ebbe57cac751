package calc

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/damagecalc"
)

func view(answer damagecalc.Answer) ui.Reply {
	var corrections, notes, assumed []string
	for _, c := range answer.Corrections {
		corrections = append(corrections, ui.Small(ui.TookToMean(c.Typed, c.Meant)))
	}
	for _, note := range answer.Notes {
		notes = append(notes, ui.Escape(note))
	}
	for _, line := range answer.Assumed {
		assumed = append(assumed, ui.Small(line))
	}
	if len(assumed) > 0 {
		assumed = append([]string{"**Assumed**"}, assumed...)
	}
	embed := &discordgo.MessageEmbed{
		Title: answer.Title(),
		Description: ui.Lines(
			ui.Dotted("**"+answer.Range()+"**", effectiveness(&answer)), answer.Verdict(), ui.Small(answer.RollsLine()),
			ui.Lines(notes...), ui.Lines(assumed...), ui.Lines(corrections...),
		),
		Color:  colourOf(answer.Damage.Type),
		Footer: ui.Footer(answer.Query.String()),
	}
	edit := ui.Button("Edit", editRoute.ID(route.None{}))
	return ui.Card(embed,
		ui.Row(buttons(&answer, firstRow())...),
		ui.Row(append(buttons(&answer, secondRow()), edit)...),
		menu(&answer, "sets", "Change a Pokémon", pokemonMenu()),
		menu(&answer, "field", "Change the field", fieldMenu()),
	)
}

func colourOf(t pokedex.Type) int {
	if t == live.Typeless {
		return ui.Grey
	}
	return ui.TypeColour(t)
}

func effectiveness(a *answer) string {
	times := a.Damage.Multiplier
	if a.Damage.Hits == nil || times == 1 {
		return ""
	}
	return strings.NewReplacer("0.5", "½", "0.25", "¼", "0.125", "⅛").Replace(fmt.Sprint("×", times))
}

func buttons(a *answer, changes []change) (row []discordgo.MessageComponent) {
	for _, c := range changes {
		button := ui.Button(c.labelIn(a), changeRoute.ID(changeRef{c.name}))
		button.Disabled = !c.suits(a)
		row = append(row, button)
	}
	return row
}

func menu(a *answer, name, placeholder string, changes []change) discordgo.ActionsRow {
	var entries []discordgo.SelectMenuOption
	for _, c := range changes {
		if c.suits(a) {
			entries = append(entries, discordgo.SelectMenuOption{Label: c.labelIn(a), Value: c.name})
		}
	}
	return ui.Menu(placeholder, menuRoute.MenuID(menuRef{Menu: name}, "change"), entries)
}
