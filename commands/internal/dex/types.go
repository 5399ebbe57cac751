package dex

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func badges(types ...pokedex.Type) string {
	return strings.Join(each(types, func(t pokedex.Type) string { return ui.TypeEmoji(t) + " " + t.String() }), "  ")
}

func times(effect float64) string {
	switch effect {
	case 0.5:
		return "×½"
	case 0.25:
		return "×¼"
	default:
		return "×" + decimal(thousandths(effect))
	}
}

func strong(effect float64) bool { return effect > 1 }
func feeble(effect float64) bool { return effect < 1 && effect > 0 }
func anyEffect(float64) bool     { return true }
func futile(effect float64) bool { return effect == 0 }

// matchupLines gives a line to each multiplier that is wanted.
func matchupLines(matchups []pokedex.Matchup, wanted func(float64) bool) []string {
	var lines []string
	for _, m := range matchups {
		if wanted(m.Effect) {
			lines = append(lines, "**"+times(m.Effect)+"** "+ui.TypeNames(m.Types))
		}
	}
	return lines
}

func weaknesses(defending []pokedex.Matchup) string {
	return cmp.Or(ui.Lines(matchupLines(defending, strong)...), "Nothing")
}

func addDefence(embed *discordgo.MessageEmbed, defending []pokedex.Matchup) {
	add(embed, "🛡️ Weak to", weaknesses(defending))
	add(embed, "🛡️ Resists", matchupLines(defending, feeble)...)
	add(embed, "🛡️ Immune to", matchupLines(defending, futile)...)
}

func (v *View) addOffence(embed *discordgo.MessageEmbed, types []pokedex.Type) {
	if len(types) == 1 {
		attacking := v.Dex.Attacking(types[0])
		add(embed, "⚔️ Effective against", matchupLines(attacking, strong)...)
		add(embed, "⚔️ Weak against", matchupLines(attacking, feeble)...)
		add(embed, "⚔️ No effect on", matchupLines(attacking, futile)...)
		return
	}
	for _, t := range types {
		add(embed, "⚔️ "+t.String()+" moves", matchupLines(v.Dex.Attacking(t), anyEffect)...)
	}
}

func (v *View) types(types []pokedex.Type, related []pokedex.Entry, tab Tab) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: badges(types...), Color: ui.TypeColour(types[0]), Footer: ui.Footer("⚔️ attacking · 🛡️ defending"),
	}
	if tab == Go {
		v.goTypes(embed, types)
	} else {
		tab = Overview
		v.addOffence(embed, types)
		addDefence(embed, v.Dex.Defending(types...))
	}
	entry := pokedex.Entry{Types: types}
	games := ui.Row(tabButton("Main series", entry, Overview, tab), goButton(entry, tab))

	examples, row := v.Dex.Examples(6, types...), Buttons(related[:min(len(related), 4)])
	add(embed, "Example Pokémon", names(examples))
	if len(examples) == 0 {
		embed.Description = "No Pokémon has this typing."
	} else {
		embed.Thumbnail = thumbnail(examples[0])
		row.Components = append(row.Components, ui.Button("List them all", Listing{Filter: pokedex.Filter{Types: types}}.id(1)))
	}
	return ui.Card(embed, menu("Open an example", entriesOf(examples...)), row, games)
}
