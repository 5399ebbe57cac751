package dex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// firstStage is the root of p's evolution tree. A form outside any tree, such as a Mega, takes its species'.
func firstStage(p *pokedex.Pokemon) *pokedex.Pokemon {
	if p.EvolvesFrom == nil && len(p.EvolvesTo) == 0 {
		p = p.Species
	}
	for p.EvolvesFrom != nil {
		p = p.EvolvesFrom
	}
	return p
}

// lineage lists a Pokémon and all that it can become.
func lineage(p *pokedex.Pokemon) []*pokedex.Pokemon {
	list := []*pokedex.Pokemon{p}
	for _, next := range p.EvolvesTo {
		list = append(list, lineage(next)...)
	}
	return list
}

func otherForms(p *pokedex.Pokemon) []*pokedex.Pokemon {
	return slices.DeleteFunc(append([]*pokedex.Pokemon{p.Species}, p.Species.Forms...), func(form *pokedex.Pokemon) bool { return form == p })
}

func marked(p, current *pokedex.Pokemon) string {
	if p == current {
		return "**" + name(p) + "**"
	}
	return name(p)
}

// evolutionLines gives a line to each branch that goes on, and one to all those that end at the next stage.
func evolutionLines(p, current *pokedex.Pokemon) []string {
	var lines, ends []string
	for _, next := range p.EvolvesTo {
		if len(next.EvolvesTo) == 0 {
			ends = append(ends, marked(next, current))
		}
		lines = append(lines, evolutionLines(next, current)...)
	}
	if last := len(ends) - 1; last > 0 {
		lines = append(lines, strings.Join(ends[:last], ", ")+" or "+ends[last])
	} else {
		lines = append(lines, ends...)
	}
	return each(lines, func(line string) string { return marked(p, current) + " → " + line })
}

func evolutions(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) []discordgo.ActionsRow {
	tree := lineage(firstStage(p))
	if len(tree) == 1 {
		embed.Description += "\nIt does not evolve."
		return nil
	}
	for _, stage := range tree {
		add(embed, name(stage)+" evolves into", each(stage.EvolvesTo, func(next *pokedex.Pokemon) string {
			how := ui.Escape(ui.Capital(next.Condition))
			if next.Go.Candy > 0 {
				how = ui.Dotted(how, fmt.Sprintf("%d candy in GO", next.Go.Candy))
			}
			if how != "" {
				how = "-# " + how
			}
			return ui.Lines(ui.TypeEmoji(next.Types...)+" "+marked(next, p), how)
		})...)
	}
	return ui.Rows(menu("Open a stage", entriesOf(tree...)))
}

var languages = map[string]string{
	"de": "German", "es": "Spanish", "es-419": "Latin American Spanish", "fr": "French", "it": "Italian", "ja": "Japanese",
	"ja-Latn": "Romaji", "ko": "Korean", "ru": "Russian", "th": "Thai", "zh-Hans": "Simplified Chinese", "zh-Hant": "Traditional Chinese",
}

func forms(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) []discordgo.ActionsRow {
	others := otherForms(p)
	if len(others) == 0 {
		embed.Description += "\nIt has no other form."
	}
	add(embed, "Other forms", each(others, func(form *pokedex.Pokemon) string {
		if form.GoOnly {
			return ui.TypeEmoji(form.Types...) + " " + name(form) + " · only in GO"
		}
		return fmt.Sprintf("%s %s · total %d", ui.TypeEmoji(form.Types...), name(form), form.Stats.Total())
	})...)
	named := p
	if len(p.Names) == 0 {
		named = p.Species
	}
	add(embed, name(named)+" in other languages", each(named.Names, func(local pokedex.LocalName) string {
		return cmp.Or(languages[local.Language], local.Language) + ": " + ui.Escape(local.Name)
	})...)
	return ui.Rows(menu("Open a form", entriesOf(others...)))
}
