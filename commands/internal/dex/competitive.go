package dex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/competitive"
)

// competitivePage fills in the page of a Pokémon's Speed, its tier or its sets.
func competitivePage(embed *discordgo.MessageEmbed, p *pokedex.Pokemon, tab Tab, page int) []discordgo.ActionsRow {
	var rows []discordgo.ActionsRow
	switch {
	case !competitive.Applies(p):
		embed.Description += "\nI have only its figures in Pokémon GO, so no Speed, tier or sets."
		return nil
	case tab == Speed:
		addSpeeds(embed, p)
	case !competitive.InBattles(p):
		embed.Description += "\nLive battles do not have this form, so I know no tier or sets for it."
	case tab == Tier:
		addTiers(embed, p)
	default:
		rows = sets(embed, p, page)
	}
	return append(rows, ui.Row(competitiveTabs(p, tab)...))
}

func competitiveTabs(p *pokedex.Pokemon, tab Tab) []discordgo.MessageComponent {
	entry := pokedex.Entry{Pokemon: p}
	return []discordgo.MessageComponent{
		tabButton("Speed", entry, Speed, tab),
		tabButton("Tier", entry, Tier, tab),
		// With no page, its id would be that of the menu of rules.
		asTab(ui.Button("Sets", tabPages(entry, Sets)(1)), tab == Sets),
	}
}

func addSpeeds(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) {
	const columns = "%-11s %4v %4v"
	lines := []string{fmt.Sprintf(columns, "At level", 50, 100)}
	for _, speed := range competitive.Speeds(p) {
		lines = append(lines, fmt.Sprintf(columns, speed.Name, speed.Level50, speed.Level100))
	}
	add(embed, fmt.Sprint("Speed · base ", p.Stats.Speed), codeBlock(lines), ui.Lines(each(competitive.SpeedNotes, ui.Small)...))
}

func addTiers(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) {
	add(embed, "Tiers on Showdown", each(competitive.Tiers(p), func(t competitive.Tier) string { return t.Ladder + ": **" + t.Tier + "**" })...)
	add(embed, "Under the rules of /battle", each(ruleset.All(), func(rules *ruleset.Ruleset) string {
		standing, mark := rules.Standing(p.Name), "❌"
		if standing.Allowed {
			mark = "✅"
		}
		return mark + " `" + rules.Name + "`: " + competitive.Verdict(rules, standing)
	})...)
	embed.Footer = ui.Footer("Tiers and bans are as of " + ruleset.Date)
}

// sets has a page for each set of rules, in their usual order. It opens at the first that has any.
func sets(embed *discordgo.MessageEmbed, p *pokedex.Pokemon, page int) []discordgo.ActionsRow {
	var options []discordgo.SelectMenuOption
	var shown *ruleset.Ruleset
	var list []live.Set
	for i, rules := range ruleset.All() {
		own := rules.SetsAs(p.Name)
		if len(own) == 0 {
			continue
		}
		if shown == nil || i+1 == page {
			shown, list = rules, own
		}
		options = append(options, discordgo.SelectMenuOption{Label: rules.Title, Value: fmt.Sprint(i + 1)})
	}
	if shown == nil {
		embed.Description += "\nI have no set for this form."
		return nil
	}
	heading, note := "Sets for "+shown.Title, "These are its rentals, made legal and trained. They are not from usage"
	if shown.Dealt {
		heading, note = "Rentals for "+shown.Title, ""
	}
	add(embed, heading, each(list, func(set live.Set) string { return setLines(set, shown) })...)
	embed.Footer = ui.Footer(note)
	options = slices.DeleteFunc(options, func(o discordgo.SelectMenuOption) bool { return o.Label == shown.Title })
	return ui.Rows(ui.Menu("Sets for other rules", showRoute.MenuID(entryRef{Tab: Sets, Entry: reference(pokedex.Entry{Pokemon: p})}, "page"), options))
}

func setLines(set live.Set, rules *ruleset.Ruleset) string {
	var tera, level string
	if set.Tera != "" {
		tera = "Tera " + set.Tera
	}
	if rules.Dealt {
		level = fmt.Sprint("Level ", set.Level)
	}
	return ui.Lines(
		ui.Dotted("**"+cmp.Or(set.Item, "No item")+"**", set.Ability),
		strings.Join(set.Moves, ", "),
		ui.Small(ui.Dotted(level, tera, set.Nature, training(set, rules))),
	)
}

// training is empty for a rental, all of which are trained alike.
func training(set live.Set, rules *ruleset.Ruleset) string {
	if rules.Dealt || set.EVs == nil {
		return ""
	}
	var parts []string
	for stat, figure := range set.EVs {
		if figure > 0 {
			parts = append(parts, fmt.Sprint(figure, "\u00a0", live.Stat(stat)))
		}
	}
	return strings.Join(parts, " / ")
}
