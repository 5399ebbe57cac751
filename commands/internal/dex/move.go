package dex

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func move(m *pokedex.Move, related []pokedex.Entry, tab Tab, number int) ui.Reply {
	entry := pokedex.Entry{Move: m}
	embed := &discordgo.MessageEmbed{Title: ui.Escape(m.Name), Description: badges(m.Type) + " move", Color: ui.TypeColour(m.Type)}
	if m.Main != nil {
		add(embed, "Main series", mainFigures(m.Main))
	}
	if g := m.Go; g != nil {
		kind, energy := "Special", "spends"
		if g.Fast {
			kind, energy = "Fast", "gains"
		}
		add(embed, "Pokémon GO", fmt.Sprintf("%s move, no. %d · %s %d energy", kind, g.ID, energy, g.Energy),
			fmt.Sprintf("%d damage in %s s · %s dps", g.Damage, decimal(float64(g.DurationMS)/1000), decimal(g.DPS)))
	}

	where, learners := "the main series", m.Learners
	if tab == GoLearners || len(learners) == 0 {
		tab, where, learners = GoLearners, "Pokémon GO", m.GoLearners
	} else {
		tab = Overview
	}
	page := ui.Paginate(len(learners), menuSize, number)
	shown := learners[page.Start:page.End]
	add(embed, fmt.Sprintf("Learned in %s by %d", where, len(learners)), names(shown))
	if len(learners) == 0 {
		embed.Description += "\nNo Pokémon has it in its list of moves."
	}
	embed.Footer = ui.Footer(page.String())

	controls := page.Buttons(tabPages(entry, tab))
	if len(m.Learners) > 0 && len(m.GoLearners) > 0 {
		controls = append(controls, tabButton("Main series", entry, Overview, tab), tabButton("Pokémon GO", entry, GoLearners, tab))
	}
	return ui.Card(embed, ui.Row(controls...), Buttons(related), menu("Open a Pokémon", entriesOf(shown...)))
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
