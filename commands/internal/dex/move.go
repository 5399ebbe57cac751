package dex

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// olderMark follows a Pokémon that learns a move only in games before its latest.
const olderMark = "†"

func move(m *pokedex.Move, related []pokedex.Entry, tab Tab, number int) ui.Reply {
	entry := pokedex.Entry{Move: m}
	embed := &discordgo.MessageEmbed{Title: ui.Escape(m.Name), Description: ui.Lines(badges(m.Type)+" "+moveKind(m), m.Effect), Color: ui.TypeColour(m.Type)}
	if m.Main != nil {
		add(embed, "Main series", mainFigures(m.Main))
	}
	if g := m.Go; g != nil {
		energy := "spends"
		if g.Fast {
			energy = "gains"
		}
		add(embed, "Pokémon GO, in gyms and raids", fmt.Sprintf("%s move, no. %d · %s %d energy", ui.Capital(goSpeed(g)), g.ID, energy, g.Energy),
			fmt.Sprintf("%d damage in %s s · %s dps", g.Damage, decimal(float64(g.DurationMS)/1000), decimal(g.DPS)))
	}

	where, learners := "the main series", m.Learners
	if tab == Go || len(learners) == 0 {
		tab, where, learners = Go, "Pokémon GO", m.GoLearners
	} else {
		tab = Overview
	}
	page := ui.Paginate(len(learners), menuSize, number)
	shown := learners[page.Start:page.End]
	list := strings.Join(each(shown, func(p *pokedex.Pokemon) string {
		switch {
		case tab == Go:
			return name(p) + eliteMark(p, m)
		case onlyInOlderGames(p, m):
			return name(p) + olderMark
		default:
			return name(p)
		}
	}), ", ")
	add(embed, fmt.Sprintf("Learned in %s by %d", where, len(learners)), list)
	if len(learners) == 0 && !m.Z && !m.Max {
		embed.Description += "\nNo Pokémon has it in its list of moves."
	}
	addFootnote(embed, page.String())
	if strings.Contains(list, olderMark) {
		addFootnote(embed, olderMark+" only in older games")
	}
	if strings.Contains(list, elite) {
		addFootnote(embed, eliteNote)
	}

	var games discordgo.ActionsRow
	if len(m.Learners) > 0 && len(m.GoLearners) > 0 {
		games = ui.Row(tabButton("Main series", entry, Overview, tab), goButton(entry, tab))
	}
	return ui.Card(embed, menu("Open a Pokémon", entriesOf(shown...)), Buttons(related), ui.Row(page.Buttons(tabPages(entry, tab))...), games)
}

func moveKind(m *pokedex.Move) string {
	switch {
	case m.Z:
		return "Z-Move"
	case m.Max:
		return "Max Move"
	default:
		return "move"
	}
}

func mainFigures(m *pokedex.MainMove) string {
	power, accuracy, priority := "", "", ""
	if m.Power > 0 {
		power = fmt.Sprint("power ", m.Power)
	}
	if m.Accuracy > 0 {
		accuracy = fmt.Sprintf("accuracy %d%%", m.Accuracy)
	}
	if m.Priority != 0 {
		priority = fmt.Sprintf("priority %+d", m.Priority)
	}
	return ui.Dotted(m.Category, power, accuracy, fmt.Sprint(m.PP, " PP"), priority)
}
