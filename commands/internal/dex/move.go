package dex

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// olderMark follows a Pokémon that learns a move, but not in its latest generation.
const olderMark = "†"

func move(m *pokedex.Move, related []pokedex.Entry, tab Tab, number int) ui.Reply {
	entry := pokedex.Entry{Move: m}
	embed := &discordgo.MessageEmbed{Title: ui.Escape(m.Name), Description: ui.Lines(badges(m.Type)+" "+moveKind(m), m.Effect), Color: ui.TypeColour(m.Type)}
	if m.Main != nil {
		add(embed, "Main series", mainFigures(m.Main), inChampions(m))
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
		case !p.LearnsNow(m):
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
		addFootnote(embed, olderMark+" only in older games, Champions or Legends")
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

// inChampions says only what differs there.
func inChampions(m *pokedex.Move) string {
	c := m.Champions
	if c == nil {
		return ""
	}
	var changes []string
	if c.Type != m.Type {
		changes = append(changes, c.Type.String()+" type")
	}
	if c.Power != m.Main.Power {
		changes = append(changes, fmt.Sprint("power ", c.Power))
	}
	if c.Accuracy == 0 && m.Main.Accuracy > 0 {
		changes = append(changes, "never misses")
	} else if c.Accuracy != m.Main.Accuracy {
		changes = append(changes, fmt.Sprintf("accuracy %d%%", c.Accuracy))
	}
	changes = append(changes, fmt.Sprint(c.PP, " PP"))
	return strings.TrimSpace("In Champions: " + strings.Join(changes, ", ") + ". " + c.Effect)
}
